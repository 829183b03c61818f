"""Choosing cases that can share a sheet."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from printkit.questions.catalog import kind_named
from printkit.questions.kind import Case

MINUTES = 25  # what a sheet should take, unless it is asked for a number of questions
FEWEST_QUESTIONS = 5  # on a plain sheet
# A kind's first question may run the sheet a little over. A second is only worth adding to a short sheet.
_MINUTES_BY_PASS = (MINUTES + 2, MINUTES - 4)
_FEWEST_MINUTES = MINUTES - 3

CasesByKind = Mapping[str, Sequence[Case[Any]]]


class Choice(NamedTuple):
    """One question of a sheet, before it is worded."""

    kind: str
    case: Case[Any]


class Selection:
    """The cases chosen so far for one sheet. None repeats, and none gives away another's answer."""

    def __init__(self) -> None:
        self.choices: list[Choice] = []
        self._labels: set[tuple[str, str]] = set()
        self._asked: set[str] = set()
        self._shown: set[str] = set()
        self._events: set[str] = set()
        self._sums: set[str] = set()

    def add(self, kind: str, cases: Iterable[Case[Any]]) -> bool:
        """Adds the first case that fits, about fresh events if any is. Says whether one did fit."""
        fitting = [case for case in cases if self.fits(kind, case)]
        if not fitting:
            return False
        case = next((case for case in fitting if self._events.isdisjoint(case.about)), fitting[0])
        self.choices.append(Choice(kind, case))
        self._labels.add((kind, case.label))
        self._asked.update(case.asks)
        self._shown.update(case.shows)
        self._events.update(case.about)
        self._sums.update(case.sums)
        return True

    def repeats_a_sum(self, case: Case[Any]) -> bool:
        """Whether the case sets a calculation that is on the sheet already."""
        return not self._sums.isdisjoint(case.sums)

    def fits(self, kind: str, case: Case[Any]) -> bool:
        """Whether the case is new, and neither gives away an answer nor has its own given away."""
        return (
            (kind, case.label) not in self._labels
            and self._asked.isdisjoint(case.asks)
            and self._asked.isdisjoint(case.shows)
            and self._shown.isdisjoint(case.asks)
        )


def total_minutes(choices: Iterable[Choice]) -> int:
    """How long these questions take a pupil."""
    return sum(kind_named(choice.kind).minutes for choice in choices)


def is_thin(choices: Sequence[Choice]) -> bool:
    """Whether they fall well short of the usual time, or set some kind twice."""
    return total_minutes(choices) < _FEWEST_MINUTES or len({choice.kind for choice in choices}) < len(choices)


def fill_the_time(cases: CasesByKind, reading_minutes: int = 0) -> list[Choice]:
    """About `MINUTES` of questions, taking the kinds in the order given, and each once before any twice."""
    selection = Selection()
    for most_minutes in (minutes - reading_minutes for minutes in _MINUTES_BY_PASS):
        for kind in cases:
            if total_minutes(selection.choices) + kind_named(kind).minutes <= most_minutes:
                selection.add(kind, cases[kind])
    return selection.choices


def fill_the_count(cases: CasesByKind, count: int, begun: Sequence[Choice] = ()) -> list[Choice]:
    """So many questions, or as many as there are. The kinds take turns, after any that are already begun."""
    selection = Selection()
    for choice in begun:
        selection.add(choice.kind, [choice.case])
    uses = Counter(choice.kind for choice in begun)
    kinds_left = list(cases)
    while kinds_left and len(selection.choices) < count:
        kind = min(kinds_left, key=uses.__getitem__)
        if selection.add(kind, cases[kind]):
            uses[kind] += 1
        else:
            kinds_left.remove(kind)
    return selection.choices
