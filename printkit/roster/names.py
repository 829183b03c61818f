"""The text of one name: what is part of it, what is only written beside it, and what it looks like."""

import re
import unicodedata
from collections.abc import Sequence

from printkit.plaintext import tidy

EMAIL = r"""[^\s<>()\[\],;:"@]{1,64}@[\w-]+(?:\.[\w-]+)+"""
HAN, KANA, HANGUL = "\u3005\u3400-\u9fff\uf900-\ufaff", "\u3040-\u30ff\uff66-\uff9f", "\uac00-\ud7af"
UNSPACED_LETTERS = f"{HAN}{KANA}{HANGUL}\u0e00-\u0e7f"  # the last are Thai

# Words that stay in lower case inside a name.
PARTICLES = frozenset(
    re.findall(
        r"\S+",
        "'s 't aan af al an ap av ben bin bint binti bte d' da dal das de degli dei del della dem den der di "
        "do dos du e el het i ibn in kızı l' la las le lo los mac nic ní oğlu op te ten ter und uit van "
        "vande vanden vander vd ver vom von y zu zum zur кызы оглы уулу",
    )
)

_MOST_WORDS = 8  # in a name, apart from its particles
_LONGEST_NUMBER = 5  # of a column, in digits
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = (
    r"\b\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}\b"
    rf"|(?i:\b\d{{1,2}}(?:st|nd|rd|th)?[ -]{_MONTH}[ -]\d{{2,4}}\b|\b{_MONTH} \d{{1,2}},? \d{{4}}\b)"
)
_PRIVATE = re.compile(rf"[<(\[]?(?:mailto:)?(?:{EMAIL}|{_DATE})[>)\]]?")
# What teachers jot after a name: a mark, a grade, a tag or a remark. "Sam (B)" and "Team 2" are names.
_JOTTING = re.compile(
    r"(?<=[\w.)\]])(?:,? \d[\d.,]* ?(?:%|/ ?\d+)| [A-F][+*-]|,? (?:SEND?|EHCP|EAL|FSM|IEP|ELL|ESL)"
    r"|,? abs(?:\.|ent)?| [-–—] .+|: .+| ?\([^()]{3,}\)| ?（[^（）]{2,}）| \[[^\[\]]+\])$"
)
_SUFFIX = re.compile(r"(?i:jr|sr|jnr|snr)\.?|II|III|IV")
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "ħ": "h", "æ": "ae", "œ": "oe"})
_ACCENTS = re.compile("[\u0300-\u036f]")
# As in ada.okafor, aokafor12, AOkafor and OkaforAda, but not McKay, DeShawn or A.J.
_LOGIN = re.compile(r"[a-z]\w*[._][a-z][\w.]*|\w*[A-Za-z]\d\w*|[A-Z]{2}[a-z]{2,}|[A-Z][a-z]{3,}[A-Z][a-z]+")


def folded(text: str) -> str:
    """Without case, accents or punctuation."""
    if text.isascii():
        return " ".join(re.findall("[a-z0-9]+", text.lower()))
    letters = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return " ".join("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split())


def as_on_any_keyboard(name: str) -> str:
    """Folded, and without the letters that Unicode does not count as accented ones."""
    return folded(name).translate(_PLAIN_LETTERS)


def index_called(typed: str, labels: Sequence[str]) -> int | None:
    """The sheet or column that the user means. A label beats a number, since a class may be called "2"."""
    for key in (str.casefold, folded):
        if key(typed) and key(typed) in (keys := list(map(key, labels))):
            return keys.index(key(typed))
    is_number = typed.isdecimal() and len(typed) <= _LONGEST_NUMBER
    return int(typed) - 1 if is_number and 1 <= int(typed) <= len(labels) else None


def words_of(name: str) -> frozenset[str]:
    """The same for "Okafor, Ada" as for "ADA OKAFOR"."""
    return frozenset(folded(name).split())


def name_alone(text: str) -> str:
    """Without emails, dates and jottings."""
    if _PRIVATE.search(text):
        text = tidy(_PRIVATE.sub(" ", text)).strip(" ,;:-–'\"")
    while (shorter := _JOTTING.sub("", text)) != text:
        text = shorter
    return text


def without_tag(text: str) -> str:
    """A tag after a comma would otherwise be taken for a first name."""
    return _JOTTING.sub("", text) if re.search(r", \w{3,6}\.?$", text) else text


def comma_parts(name: str) -> list[str]:
    """The pieces between commas, with a suffix such as "Jr." left on the piece before it."""
    parts: list[str] = []
    for part in filter(None, (piece.strip() for piece in re.split("[,，、،]", name))):
        if parts and _SUFFIX.fullmatch(part):
            parts[-1] += f", {part}"
        else:
            parts.append(part)
    return parts


def first_then_last(name: str) -> str:
    """From "Okafor, Ada" to "Ada Okafor"."""
    parts = comma_parts(name)
    if len(parts) != 2:
        return ", ".join(parts)
    given, comma, suffix = parts[1].partition(", ")
    return f"{given} {parts[0]}{comma}{suffix}"


def looks_like_name(text: str) -> bool:
    """A loose test, which any words pass. `looks_like_person` is stricter."""
    # One Latin letter is a mark or a code, but one Chinese character can be a name.
    is_long_enough = len(text) > 1 or not text.isascii()
    return is_long_enough and any(c.isalpha() for c in text) and not re.search(r"[\d@]", text)


def looks_like_person(text: str) -> bool:
    """Whether it is written as names are, with a capital to each word. "Nut allergy" is not."""
    words = [word for word in text.replace(",", " ").split() if word not in PARTICLES]
    return (
        looks_like_name(text)
        and 0 < len(words) <= _MOST_WORDS
        and not any(map(is_lower_case, words))
        and not re.search(r"[:：;!=/_。]", text)
    )


def is_yes_or_no(text: str) -> bool:
    return text.casefold() in ("yes", "no", "y", "n", "true", "false")


def is_lower_case(text: str) -> bool:
    """Georgian letters count as lower case to Python, but its names have no capitals."""
    return text.islower() and text.title() != text


def looks_like_login(text: str) -> bool:
    return bool(_LOGIN.fullmatch(text))


def is_one_word(name: str) -> bool:
    """Whether it could be just half of a name. Chinese and Korean write a whole one as three letters."""
    if re.fullmatch(f"[{HAN}{KANA}{HANGUL}]+", name):
        return len(name) <= 2
    return not re.search("[ ,]", name)
