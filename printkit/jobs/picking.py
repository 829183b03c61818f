"""Picking names, or making teams, with or without a memory of earlier draws."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from printkit.folder.lock import locked
from printkit.folder.picker_memory import read_memory, write_memory
from printkit.handouts.options import PickOptions, TeamsOptions
from printkit.handouts.picks import Teams, names_picked, teams_advice, teams_made
from printkit.tournament.memory import Memory

PickerOptions = PickOptions | TeamsOptions


@dataclass(frozen=True)
class NamesPicked:
    seed: int
    names: list[str]
    notes: list[str] = field(default_factory=list)

    def as_json(self) -> dict[str, Any]:
        return {"seed": self.seed, "picked": self.names}


@dataclass(frozen=True)
class TeamsMade:
    seed: int
    teams: Teams
    notes: list[str] = field(default_factory=list)

    def as_json(self) -> dict[str, Any]:
        return {"seed": self.seed, "teams": list(self.teams.values())}


def pick(options: PickerOptions) -> NamesPicked | TeamsMade:
    """The same draw that the handout for these options prints."""
    if isinstance(options, PickOptions):
        return NamesPicked(options.seed, names_picked(options))
    teams = teams_made(options)
    return TeamsMade(options.seed, teams, list(teams_advice(options, teams)))


def pick_remembering(
    options: PickerOptions,
    folder: Path,
    start_again: bool = False,
    ticket: str = "",
    before_saving: Callable[[PickerOptions], object] = lambda options: None,
) -> NamesPicked | TeamsMade:
    """Picks by what the folder remembers of the class, and remembers this too.

    Teams take the place of the last ones, if those had the same `ticket`. `before_saving` is given the
    options with the memory in them, under the folder's lock. If it raises, nobody loses their turn.
    """
    pupils, present = options.attendance.pupils, options.attendance.present
    pick(replace(options, memory=None))  # so that a refusal makes no folder
    with locked(folder):
        memory = Memory() if start_again else read_memory(folder, pupils).without_teaming(ticket)
        options = replace(options, memory=memory)
        result = pick(options)
        before_saving(options)
        if isinstance(result, NamesPicked):
            memory = memory.after_picking(result.names)
            result.notes.append(turns_left(memory, present))
        else:
            memory = memory.after_teaming(result.teams.values(), ticket)
        write_memory(folder, pupils, memory)
    return result


def amend_memory(folder: Path, pupils: Sequence[str], amended: Callable[[Memory], Memory]) -> None:
    with locked(folder):
        write_memory(folder, pupils, amended(read_memory(folder, pupils)))


def turns_left(memory: Memory, present: Sequence[str]) -> str:
    if waiting := memory.waiting(present):
        return f"{len(waiting)} of {len(present)} still to be picked."
    return "Everyone has had a turn. The next draw starts again."
