"""What a column's heading means, put together from the senses of its words."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from printkit.roster.vocabulary import LONGEST_LABEL, Sense, could_be_a_name, senses_in, terms_in


class Holds(Enum):
    """What is in a column."""

    WHOLE_NAME = auto()
    NAME = auto()  # the whole name or, beside one half, the other half
    FIRST = auto()
    LAST = auto()
    SECOND_LAST = auto()
    PARTICLE = auto()
    PREFERRED = auto()
    PREFERRED_LAST = auto()
    ADULT = auto()  # anything about a parent or a teacher
    ID = auto()
    EMAIL = auto()
    LOGIN = auto()
    BORN = auto()
    ROLE = auto()
    STATUS = auto()  # of enrolment
    UNCLEAR_STATUS = auto()
    ACTIVE = auto()
    LEAVING = auto()
    CLASS = auto()
    GROUP = auto()
    MEETING = auto()
    NOTES = auto()
    OTHER = auto()
    UNKNOWN = auto()


WHOLE = (Holds.WHOLE_NAME, Holds.NAME)
GIVEN = (Holds.FIRST, Holds.PREFERRED)
FAMILY = (Holds.LAST, Holds.PREFERRED_LAST)
NAME_PARTS = frozenset({*WHOLE, *GIVEN, *FAMILY, Holds.SECOND_LAST, Holds.PARTICLE})


class Meaning(NamedTuple):
    holds: Holds
    says_pupil: bool = False  # as in "Student name"
    says_only_pupil: bool = False  # as in "Student", which is also a value in a column of roles
    says_legal: bool = False
    has_unknown_words: bool = False
    could_be_a_name: bool = False  # as "Child" could
    family_name_first: bool = False


_HEADINGS_CACHED = 4096
_BRACKETS = re.compile(r"[(\[（][^()\[\]（）]*[)\]）]")
_NAME_SENSES = frozenset(
    {Sense.NAME, Sense.WHOLE, Sense.FIRST, Sense.LAST, Sense.SECOND_LAST, Sense.MIDDLE, Sense.PARTICLE}
    | {Sense.NICKNAME, Sense.PREFERRED_LAST, Sense.PREFERRED}
)
_QUALIFIERS = frozenset({Sense.PUPIL, Sense.LEGAL, Sense.UNKNOWN, Sense.DIGITS})
# One of these senses decides, whatever stands beside it.
_DECIDING = {
    Sense.ADULT: Holds.ADULT,
    Sense.SPELLING: Holds.OTHER,
    Sense.MEETING: Holds.MEETING,
    Sense.LEAVING: Holds.LEAVING,
    Sense.EMAIL: Holds.EMAIL,
    Sense.NOTES: Holds.NOTES,
    Sense.CONDITION: Holds.NOTES,
}
# These can leave a child out, so each counts only beside the senses listed with it: "Lunch status" and
# "School ID" say nothing about who is in the class.
_EXACT = (
    (Holds.STATUS, Sense.STATUS, {Sense.CLASS, Sense.ACTIVE, Sense.ID}),
    (Holds.ACTIVE, Sense.ACTIVE, set[Sense]()),
    (Holds.ROLE, Sense.ROLE, {Sense.STATUS, Sense.CLASS, Sense.DIGITS}),
    (Holds.CLASS, Sense.CLASS, {Sense.NAME, Sense.NUMBER, Sense.ID, Sense.GROUP}),
    (Holds.GROUP, Sense.GROUP, {Sense.NAME, Sense.NUMBER}),
    (Holds.LOGIN, Sense.LOGIN, {Sense.NAME, Sense.ID}),
    (Holds.ID, Sense.ID, {Sense.NUMBER}),
    (Holds.BORN, Sense.BORN, {Sense.OTHER}),
)


@lru_cache(_HEADINGS_CACHED)
def meaning_of(heading: str) -> Meaning:
    text = _without_asides(heading[: 4 * LONGEST_LABEL]).replace("#", " number ")
    senses = senses_in(text)
    return Meaning(
        _holds(text),
        says_pupil=Sense.PUPIL in senses,
        says_only_pupil=senses == {Sense.PUPIL},
        says_legal=Sense.LEGAL in senses,
        has_unknown_words=bool(senses & {Sense.UNKNOWN, Sense.DIGITS}),
        could_be_a_name=could_be_a_name(text),
        family_name_first=any(
            term.family_name_first for term in terms_in(text) if term.sense in _NAME_SENSES
        ),
    )


def _without_asides(heading: str) -> str:
    """Brackets matter in "Name (Parent)" and "Name (First)", but not in "Name (Original Name)"."""

    def kept(aside: re.Match[str]) -> str:
        senses = senses_in(aside[0])
        says_whose = bool(senses & {Sense.ADULT, Sense.SPELLING})
        says_which = len(senses - {Sense.NAME}) == 1 and senses <= _NAME_SENSES | {Sense.LEGAL, Sense.PUPIL}
        return aside[0] if says_whose or says_which else " "

    shorter = _BRACKETS.sub(kept, heading).strip()
    # "Name (First)" is a first name, where "Nom Prénom" is a whole one.
    half = re.fullmatch(r"(.*?)(?:\(| - |: )([^()]*)\)?", shorter)
    if half and Sense.NAME in senses_in(half[1]) and senses_in(half[2]) in ({Sense.FIRST}, {Sense.LAST}):
        return half[2] if senses_in(half[1]) <= {Sense.NAME, Sense.PUPIL} else shorter
    return shorter or heading


def _holds(text: str) -> Holds:
    senses = senses_in(text)
    if senses == {Sense.PUPIL, Sense.ADULT} and "/" in text:
        return Holds.ROLE
    if senses == {Sense.LEFT}:
        return Holds.LEAVING
    for sense, holds in _DECIDING.items():
        if sense in senses:
            return holds
    for holds, sense, companions in _EXACT:
        if sense in senses and senses <= {sense, Sense.PUPIL, *companions}:
            return holds
    if senses == {Sense.PUPIL, Sense.NUMBER}:
        return Holds.ID
    if Sense.STATUS in senses and not senses & {Sense.OTHER, Sense.ATTENDANCE}:
        return Holds.UNCLEAR_STATUS
    if senses - _NAME_SENSES - _QUALIFIERS:
        return Holds.OTHER
    if parts := senses & _NAME_SENSES:
        return _name_part(parts)
    return Holds.WHOLE_NAME if senses == {Sense.PUPIL} else Holds.UNKNOWN


def _name_part(parts: set[Sense]) -> Holds:
    family = parts & {Sense.LAST, Sense.SECOND_LAST}
    given = parts & {Sense.FIRST, Sense.NICKNAME}
    if Sense.PREFERRED_LAST in parts or (Sense.PREFERRED in parts and family and not given):
        return Holds.PREFERRED_LAST
    if Sense.PREFERRED in parts:
        return Holds.PREFERRED
    if Sense.WHOLE in parts or sum(map(bool, (family, given, Sense.NAME in parts))) > 1:
        return Holds.WHOLE_NAME
    for sense, holds in (
        (Sense.FIRST, Holds.FIRST),
        (Sense.NICKNAME, Holds.PREFERRED),
        (Sense.LAST, Holds.LAST),
        (Sense.SECOND_LAST, Holds.SECOND_LAST),
        (Sense.PARTICLE, Holds.PARTICLE),
        (Sense.MIDDLE, Holds.OTHER),
    ):
        if sense in parts:
            return holds
    return Holds.NAME
