"""The words that schools' exports use, in each language of languages/*.toml.

All the languages are tried at once, since a file does not say which it is in and often mixes two.
"""

import re
import tomllib
import unicodedata
from enum import StrEnum, auto
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from printkit.roster.names import UNSPACED_LETTERS, folded

LANGUAGES = Path(__file__).with_name("languages")
LONGEST_LABEL = 80  # longer text is no heading, title or role

_MOST_WORDS_IN_A_PHRASE = 14  # each Thai or Japanese letter counts as a word
_SHORTEST_PREFIX = 4
_LABELS_CACHED = 4096
_ENDS_IN_A_LETTER = re.compile(r" [A-Z]$")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_WORD = re.compile(rf"[{UNSPACED_LETTERS}]|\d+|[^\s\d{UNSPACED_LETTERS}]+")
# Turkish capitals lose the difference between its two i's, and Arabic is often typed without hamzas.
_LOOSE_SPELLINGS = str.maketrans({"ı": "i", "\u0653": None, "\u0654": None, "\u0655": None})


class Sense(StrEnum):
    """What a word stands for. Each, in lower case, is a key of a language's file."""

    # The parts of a name.
    NAME = auto()  # the whole name or, beside one half, the other half
    WHOLE = auto()
    FIRST = auto()
    LAST = auto()
    SECOND_LAST = auto()
    MIDDLE = auto()
    PARTICLE = auto()  # the column for "van der"
    NICKNAME = auto()
    PREFERRED_LAST = auto()
    PREFERRED = auto()
    LEGAL = auto()
    SPELLING = auto()  # marks a second copy of a name, in other letters
    # Whose it is. These are also the values of a role column.
    PUPIL = auto()
    ADULT = auto()
    # Other columns.
    ID = auto()
    NUMBER = auto()
    EMAIL = auto()
    LOGIN = auto()
    ROLE = auto()
    STATUS = auto()
    ACTIVE = auto()
    LEAVING = auto()  # the date of it
    CLASS = auto()
    GROUP = auto()  # perhaps a class, and perhaps part of one or several
    MEETING = auto()  # found only in a log of joining and leaving
    JOINED = auto()  # found in such a log, but in other lists too
    BORN = auto()
    NOTES = auto()  # free text, or anything else that is private
    OTHER = auto()
    # Words in the rows.
    CONDITION = auto()  # a medical one, which is never printed
    LEFT = auto()
    ATTENDANCE = auto()  # for one day, so "Left" beside it does not mean for good
    TOTAL = auto()
    SEX = auto()
    HONORIFIC = auto()
    FILLER = auto()  # changes no meaning
    # These two are no keys.
    DIGITS = auto()
    UNKNOWN = auto()


_RUN_ON = (Sense.PUPIL, Sense.ADULT, Sense.PREFERRED, Sense.LEGAL, Sense.FIRST, Sense.LAST)


class Term(NamedTuple):
    """A word or phrase, as it is understood."""

    sense: Sense
    is_also_a_name: bool = False  # listed under also_names, so that alone it proves nothing
    family_name_first: bool = False  # in its language


@lru_cache(_LABELS_CACHED)
def terms_in(text: str) -> tuple[Term, ...]:
    """Takes the longest known phrase at each point, whatever its capitals, accents and spaces."""
    if len(text) > LONGEST_LABEL:
        return (Term(Sense.UNKNOWN),)
    if _ENDS_IN_A_LETTER.search(text):
        # The A of "Team A" is not the "a" of any language.
        return (*terms_in(text[:-2]), Term(Sense.UNKNOWN))
    known, words = _known_phrases(), _words(text)
    terms: list[Term] = []
    while words:
        lengths = range(min(len(words), _MOST_WORDS_IN_A_PHRASE), 0, -1)
        length = next((length for length in lengths if "".join(words[:length]) in known), 0)
        terms += [known["".join(words[:length])]] if length else _unlisted(words[0])
        del words[: length or 1]
    return tuple(terms)


def senses_in(text: str) -> set[Sense]:
    """Without fillers."""
    return {term.sense for term in terms_in(text)} - {Sense.FILLER}


def could_be_a_name(text: str) -> bool:
    """Whether every word is unknown, or is known to be a name too."""
    return all(term.sense is Sense.UNKNOWN or term.is_also_a_name for term in terms_in(text))


def phrase_key(phrase: str) -> str:
    """One form for "First name", "firstName" and "FIRSTNAME"."""
    return "".join(_words(phrase))


def _words(text: str) -> list[str]:
    plain = folded(_CAMEL_HUMP.sub(" ", text)).translate(_LOOSE_SPELLINGS)
    return _WORD.findall(unicodedata.normalize("NFC", plain))


def _unlisted(word: str) -> list[Term]:
    """A number, two words run together as in "studentname", or an unknown word."""
    if word.isdecimal():
        return [Term(Sense.DIGITS)]
    known = _known_phrases()
    for cut in range(_SHORTEST_PREFIX, len(word) - 1):
        start, end = known.get(word[:cut]), known.get(word[cut:])
        if start and end and start.sense in _RUN_ON and end.sense is not Sense.FILLER:
            return [start, end]
    return [Term(Sense.UNKNOWN)]


@cache
def _known_phrases() -> dict[str, Term]:
    known: dict[str, Term] = {}
    for path in sorted(LANGUAGES.glob("*.toml")):
        language = tomllib.loads(path.read_text(encoding="utf-8"))
        also_names = language.pop("also_names", [])
        family_name_first = language.pop("family_name_first", False)
        for key, phrases in language.items():
            for phrase in phrases:
                known[phrase_key(phrase)] = Term(Sense(key), phrase in also_names, family_name_first)
    return known
