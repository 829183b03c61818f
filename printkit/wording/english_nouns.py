"""The plurals and articles of English words. Users choose these words, so the rules go by spelling."""

import re
from functools import lru_cache

_UNCHANGING = "deer dice fish innings series sheep species children feet geese men mice people teeth women"
_WITH_ES = "atlas bias canvas domino echo gas go hero lens potato tomato tornado torpedo veto volcano"
_WITH_S = "epoch german human loch monarch roman shaman stomach talisman"
_WITH_VES = "calf dwarf elf half hoof knife leaf life loaf scarf shelf thief wife wolf"
_ODD_PLURALS = {
    **{word: word for word in _UNCHANGING.split()},
    **{word: word + "es" for word in _WITH_ES.split()},
    **{word: word + "s" for word in _WITH_S.split()},
    **{word: re.sub("fe?$", "ves", word) for word in _WITH_VES.split()},
    "child": "children",
    "die": "dice",
    "foot": "feet",
    "goose": "geese",
    "mouse": "mice",
    "ox": "oxen",
    "person": "people",
    "quiz": "quizzes",
    "tooth": "teeth",
}
# These stay the same in the plural, but "an innings" and "a fish" are good English.
_ALSO_SINGULAR = ("deer", "fish", "innings", "series", "sheep", "species")

# What follows the word that takes the plural: "shot| on goal", "goal| (home)", "foul|!".
_TAIL = re.compile(r"( (of|on|at|in|to|for|from) .+| ?[(\[].*|\W+)$", re.IGNORECASE)
_LAST_WORD = re.compile(r"[0-9A-Za-zÀ-ž]*$")
_LONGEST_INITIALS = 3  # a longer word in capitals is taken to be shouted, not spelled out

_STARTS_WITH_VOWEL_SOUND = re.compile(
    r"""
    [AEFHILMNORSX](?![^\W\d_])                  # a letter said by its name: X-ray, F1
    | [FHLMNRSX][B-DF-HJ-NP-TV-XZ][A-XZ]?\b     # initials that cannot be read as a word: LBW, RBI
    | 8 | 1[18](?!\d)                           # eight, eighty, eleven, eighteen
    | (?i: hour | honest | hono | heir )
    | (?i: (?! u\b | uni[^mn] | u[bfkrstv][aeiou] | eu | ewe | one\b | once ) [aeiouàáâäèéêëíîóôöúü] )
    """,
    re.VERBOSE,
)


@lru_cache
def plural(name: str) -> str:
    """The plural of a word or a short phrase. One that is plural already, or not in Latin letters, stays."""
    start, word, tail = _around_main_word(name)
    if not word or is_plural(name):
        return name
    if word.isupper() and len(word) <= _LONGEST_INITIALS and not re.search("[AEIOUY].|..Y", word):
        return f"{start}{word}s{tail}"
    many = _plural_of_word(word.lower())
    if word.isupper():
        return start + many.upper() + tail
    # Letters that the plural shares with the word keep their capitals.
    letters = [
        new.upper() if old.isupper() else new for old, new in zip(word.ljust(len(many)), many, strict=False)
    ]
    return start + "".join(letters) + tail


def is_plural(name: str) -> bool:
    """Whether a name can only be plural: "Fouls" and "feet", but not "pass", "bonus" or "innings"."""
    word = _around_main_word(name)[1].lower()
    if word in _ODD_PLURALS:
        return _ODD_PLURALS[word] == word and word not in _ALSO_SINGULAR
    return bool(re.search("[^sui]s$", word))


def indefinite_article(words: str) -> str:
    """Either "a" or "an", by the sound that the words start with."""
    return "an" if _STARTS_WITH_VOWEL_SOUND.match(words.lstrip("“‘\"'([")) else "a"


def _around_main_word(name: str) -> tuple[str, str, str]:
    """The word that takes the plural, with what comes before and after it."""
    tail = _TAIL.search(name)
    end = tail.start() if tail else len(name)
    start = _LAST_WORD.sub("", name[:end], count=1)
    return start, name[len(start) : end], name[end:]


def _plural_of_word(word: str) -> str:
    if word in _ODD_PLURALS:
        return _ODD_PLURALS[word]
    if word.endswith("man"):
        return word.removesuffix("man") + "men"
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    if re.search("[^aeiou]y$", word):
        return word.removesuffix("y") + "ies"
    return word + "s"
