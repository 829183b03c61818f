"""Carrying a class's attendance over to its list as it has since been edited.

An absent pupil is followed only where there is no doubt who they are. Otherwise the user is asked,
since a wrong guess would put an absent child in the draw, or leave a present one out.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from printkit.keyed import digest
from printkit.problems import InputError, Option, Problem, mention, nearest
from printkit.roster.attendance import Attendance, labelled, pupils_meant
from printkit.roster.headings import folded

_CLASS_DIGITS = 16
_PUPIL_DIGITS = 10
_NUMBERED = re.compile(r"(.*) \(\d+\)")


@dataclass(frozen=True)
class Fingerprint:
    """Enough of a class list to see later how it changed, without holding its names."""

    present: str  # one digest of all who were present, in any order
    pupils: tuple[str, ...] | None  # a digest of each, in the list's order; a format 1 record has none

    @classmethod
    def of(cls, attendance: Attendance) -> "Fingerprint":
        return cls(_class_digest(attendance.present), tuple(map(_pupil_digest, attendance.pupils)))

    def is_same_class(self, other: "Fingerprint") -> bool:
        """Whether most of the pupils are the same."""
        if self.pupils is None or other.pupils is None:
            return self.present == other.present
        return 2 * len(set(self.pupils) & set(other.pupils)) > max(len(self.pupils), len(other.pupils))


@dataclass(frozen=True)
class Answers:
    """What the user says of absent pupils who can no longer be found. Names are as typed."""

    absent: tuple[str, ...] = ()  # what they are now called
    left: tuple[str, ...] = ()  # what they were called, if they have left the class


@dataclass
class CarriedOver:
    attendance: Attendance
    notes: list[str] = field(default_factory=list)
    answers_used: set[str] = field(default_factory=set)


def carry_over(earlier: Attendance, seen: Fingerprint, names: Sequence[str], answers: Answers) -> CarriedOver:
    """The attendance for `names`, with the same pupils absent. `seen` is the list as it was."""
    edit = _Edit(labelled(names), earlier, seen)
    result, absent, doubtful = CarriedOver(earlier), [], []
    for pupil in earlier.absent:
        if edit.namesakes_changed(pupil):
            doubtful.append(pupil)
        elif pupil in edit.pupils:
            absent.append(pupil)
            if not edit.was_listed(pupil):
                result.notes.append(f"{pupil} is back on the list, and stays left out as absent.")
        elif respelt := edit.respellings.get(pupil):
            absent.append(respelt)
            result.notes.append(f"{pupil} was absent, and is now {respelt} on the list, who stays left out.")
        elif edit.strangers and edit.was_listed(pupil):
            doubtful.append(pupil)
        else:
            # They have been taken off the list. If that was only for a while, they are still absent.
            absent.append(pupil)
    absent += _answered(doubtful, edit, answers, result)
    result.attendance = _in_earlier_order(
        replace(earlier, pupils=tuple(edit.pupils), absent=tuple(absent)), seen
    )
    return result


class _Edit:
    """How a list differs from the one that was fingerprinted."""

    def __init__(self, pupils: list[str], earlier: Attendance, seen: Fingerprint) -> None:
        self.pupils, self.file = pupils, earlier.file
        self._listed = None if seen.pupils is None else set(seen.pupils)
        others = [pupil for pupil in pupils if pupil not in earlier.absent]
        missing = [pupil for pupil in earlier.absent if pupil not in pupils]
        if self._listed is not None:
            newcomers = [pupil for pupil in others if not self.was_listed(pupil)]
            self.respellings = _respellings(missing, newcomers)
        else:
            # With only the whole class's digest, a guess stands if it gives that digest back.
            guessed = {} if _class_digest(others) == seen.present else _respellings(missing, others)
            is_proved = (
                _class_digest([each for each in others if each not in guessed.values()]) == seen.present
            )
            self.respellings, newcomers = (guessed, []) if is_proved else ({}, others)
        # Those who may be new to the list, or may be an absent pupil under another name.
        self.strangers = [pupil for pupil in newcomers if pupil not in self.respellings.values()]

    def was_listed(self, pupil: str) -> bool:
        return self._listed is None or _pupil_digest(pupil) in self._listed

    def namesakes(self, pupil: str) -> list[str]:
        return [
            other for other in self.pupils if _unnumbered(other).casefold() == _unnumbered(pupil).casefold()
        ]

    def namesakes_changed(self, pupil: str) -> bool:
        """Namesakes are known only by their order, so one more or fewer puts each in doubt."""
        if not _NUMBERED.fullmatch(pupil) or not (namesakes := self.namesakes(pupil)):
            return False
        one_more = f"{_unnumbered(pupil)} ({len(namesakes) + 1})"
        one_has_gone = self._listed is not None and self.was_listed(one_more)
        return one_has_gone or any(namesake in self.strangers for namesake in namesakes)

    def candidates(self, pupil: str) -> list[str]:
        """Those on the list who might be this pupil."""
        return list(dict.fromkeys([*self.namesakes(pupil), *self.strangers]))


def _respellings(missing: list[str], newcomers: list[str]) -> dict[str, str]:
    """Pairs that differ only in capitals, accents, punctuation or word order, and from no one else so."""

    def words(name: str) -> list[str]:
        return sorted(folded(name).split())

    found = {}
    for pupil in missing:
        alike = [newcomer for newcomer in newcomers if words(newcomer) == words(pupil)]
        if len(alike) == 1 and [words(other) for other in missing].count(words(pupil)) == 1:
            found[pupil] = alike[0]
    return found


def _answered(doubtful: list[str], edit: _Edit, answers: Answers, result: CarriedOver) -> list[str]:
    """Who the user says the doubtful pupils now are. Asks about any that the answers do not settle."""
    found: list[str] = []
    questions = []
    for pupil in doubtful:
        if gone := [typed for typed in answers.left if pupils_meant(doubtful, typed) == [pupil]]:
            result.answers_used.update(gone)
            continue
        candidates = [each for each in edit.candidates(pupil) if each not in found]
        for typed in answers.absent:
            if typed not in result.answers_used and len(meant := pupils_meant(candidates, typed)) == 1:
                found += meant
                result.answers_used.add(typed)
                break
        else:
            questions.append(_question(pupil, candidates, edit))
    if questions:
        raise InputError(*questions)
    return found


def _question(pupil: str, candidates: list[str], edit: _Edit) -> Problem:
    only_one = candidates[0] if len(candidates) == 1 else None
    likeliest = nearest(pupil, candidates) or only_one or "NAME"
    return Problem(
        f'"{pupil}" was absent, and the list has changed so that it is not clear who that is now.',
        mention(
            "If they are still on it, say who they are, as in {}. If they have left the class, add {}.",
            Option("absent", likeliest),
            Option("left", pupil),
        ),
        str(edit.file),
    )


def _in_earlier_order(attendance: Attendance, seen: Fingerprint) -> Attendance:
    """Sorting a list changes no handout, so the same pupils keep the order that they were printed in."""
    if seen.pupils is None or _class_digest(attendance.present) != seen.present:
        return attendance
    places = {pupil: place for place, pupil in enumerate(seen.pupils)}
    pupils = sorted(attendance.pupils, key=lambda pupil: places.get(_pupil_digest(pupil), len(places)))
    return replace(attendance, pupils=tuple(pupils))


def _unnumbered(pupil: str) -> str:
    found = _NUMBERED.fullmatch(pupil)
    return found[1] if found else pupil


def _class_digest(present: Sequence[str]) -> str:
    return digest(*sorted(present))[:_CLASS_DIGITS]


def _pupil_digest(pupil: str) -> str:
    return digest("pupil", pupil)[:_PUPIL_DIGITS]
