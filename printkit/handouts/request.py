"""Everything needed to make one handout again."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from printkit import limits
from printkit.blocks import Paper
from printkit.plaintext import read_bytes
from printkit.roster.present import absentees, labelled
from printkit.roster.reading import read_class_list
from printkit.roster.result import ClassList
from printkit.tournament import picker
from printkit.tournament.matches import Format

Handout = Literal["chart", "scoresheet", "worksheet", "bracket", "picked", "whats-new"]
_SHORT_SEEDS = range(1000, 10_000)


@dataclass(frozen=True)
class Pupils:
    """A class list as read, and who is away. With no file, the record keeps the names themselves."""

    names: tuple[str, ...] = ()
    file: str | None = None
    columns: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()

    @property
    def present(self) -> list[str]:
        return [label for label in labelled(self.names) if label not in self.absent]

    @classmethod
    def of(
        cls,
        found: ClassList,
        file: Path | None = None,
        columns: Sequence[str] = (),
        absent: Sequence[str] = (),
    ) -> "Pupils":
        away = absentees(labelled(found.names), absent)
        # A pipe cannot be read again.
        return cls(
            tuple(found.names), str(file) if file and file.is_file() else None, tuple(columns), tuple(away)
        )


@dataclass(frozen=True)
class Request:
    handout: Handout
    game: str | None = None
    variations: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    paper: Paper = "a4"
    large_print: bool = False
    font: str | None = None
    seed: int | None = None
    pupils: Pupils | None = None
    # Score sheet
    copies: int = 1
    players: tuple[str, ...] = ()
    # Worksheet
    level: int = 3
    questions: int | None = None
    versions: int = 1
    topics: tuple[str, ...] = ()
    # Bracket
    format: Format = "knockout"
    blank: int | None = None
    third_place: bool = False
    scoresheets: bool = False
    # Names picked
    count: int = 1
    teams: int | None = None
    team_size: int | None = None
    # What's new: the old game by name, or written out whole
    old_game: str | None = None
    old_rules: dict[str, Any] | None = field(default=None, hash=False)


def read_names(path: str | Path, columns: Sequence[str] = ()) -> ClassList:
    return read_class_list(read_bytes(Path(path), limits.CLASS_LIST_BYTES), str(path), columns)


def fresh_seed() -> int:
    return _SHORT_SEEDS[int.from_bytes(os.urandom(4)) % len(_SHORT_SEEDS)]


def picked(request: Request) -> dict[str, tuple[str, ...]]:
    """Teams by letter or, under the one key "", the names picked."""
    names, seed = request.pupils.present if request.pupils else [], request.seed or 0
    if request.teams is None and request.team_size is None:
        return {"": tuple(picker.pick(names, seed, request.count))}
    return picker.teams(names, seed, request.teams, request.team_size)
