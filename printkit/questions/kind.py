"""What a kind of question declares, and the finished questions made from it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from printkit.blocks import Blocks
from printkit.questions import kinds
from printkit.rules.game import ChartGame, PoolGame
from printkit.wording.voice import Voice

Values = dict[str, Any]
TRIES = 40  # how many cases a kind makes from rolled dice


@dataclass(frozen=True)
class Case:
    """One way to ask a kind of question. Its label should outlive a change of rules."""

    label: str
    values: Values  # for its template and figure
    asks: frozenset[str]  # facts that the pupil must find, and that nothing on the sheet may show
    shows: frozenset[str]


def case(*label: object, asks: Iterable[str] = (), shows: Iterable[str] = (), **values: Any) -> Case:
    return Case(" ".join(map(str, label)), values, frozenset(asks), frozenset(shows))


class Priority(IntEnum):
    """Which kinds a sheet takes first."""

    SPECIAL = 0  # about a mechanic that few games have
    CORE = 1
    EXTRA = 2


@dataclass(frozen=True)
class Kind:
    level: int
    place: int  # within its level's sequence
    topic: str
    marks: int
    minutes: int
    cases: Callable[[Any], Iterable[Case]]  # none, for a game that it does not suit
    games: tuple[type, ...] = (ChartGame, PoolGame)
    figure: Callable[[Values, Voice, bool], Blocks] | None = None  # the flag asks for it filled in
    priority: Priority = Priority.CORE
    room: float = 0  # millimetres to work in
    lines: int = 0  # to explain on


@dataclass(frozen=True)
class Question:
    kind: str
    title: str
    marks: int
    prompt: str  # as it opens on the sheet
    text: str  # with what its answer lines go on to ask
    answer: str
    brief: str  # the answer for a marking table
    working: str
    accept: str
    slip: str
    pool: str  # TEMPORARY: use `class_results`
    class_results: tuple[str, ...]  # an experiment's row headings in the table of the class's results
    figure: Blocks  # with the room to answer in
    solved: Blocks
    values: Values = field(compare=False, repr=False)


@cache
def all_kinds() -> dict[str, Kind]:
    names = (module.name for module in iter_modules(kinds.__path__))
    found = {name: import_module(f"{kinds.__name__}.{name}").KIND for name in names}
    return dict(sorted(found.items(), key=lambda item: (item[1].level, item[1].place, item[0])))
