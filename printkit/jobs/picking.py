"""Picking names, or making teams, without printing them."""

from dataclasses import dataclass
from typing import Any

from printkit.handouts.options import PickOptions, TeamsOptions
from printkit.roster.attendance import require_present
from printkit.tournament import picker


@dataclass(frozen=True)
class NamesPicked:
    seed: int
    names: list[str]

    def as_json(self) -> dict[str, Any]:
        return {"seed": self.seed, "picked": self.names}


@dataclass(frozen=True)
class TeamsMade:
    seed: int
    teams: dict[str, tuple[str, ...]]  # by letter

    def as_json(self) -> dict[str, Any]:
        return {"seed": self.seed, "teams": list(self.teams.values())}


def pick(options: PickOptions | TeamsOptions) -> NamesPicked | TeamsMade:
    """The same draw that the handout for these options prints."""
    present, seed = require_present(options.attendance), options.seed
    if isinstance(options, PickOptions):
        return NamesPicked(seed, picker.pick(present, seed, options.count))
    return TeamsMade(seed, picker.teams(present, seed, options.teams, options.team_size))
