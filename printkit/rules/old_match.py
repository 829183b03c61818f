"""TEMPORARY: the schedule as one bag of flags, for code that does not yet use rules/schedule.py."""

from dataclasses import dataclass, fields
from enum import Enum
from typing import Literal

from printkit.rules.schedule import Rounds, Schedule

Start = Literal["first", "second", "second chooses"]


class Length(Enum):
    """What a match's length counts. The values are the keys in a definition."""

    ROLLS = "rolls_per_period"
    TURNS = "turns_per_side"
    TARGET = "target"


@dataclass(frozen=True)
class Tiebreak:
    """Rounds of so many turns a side or, with no count, the first score."""

    turns_per_side: int | None = None


@dataclass(frozen=True)
class Match:
    length: Length
    count: int
    periods: int = 1
    starts: tuple[Start, ...] = ("first", "second")
    extra_rolls: int = 1
    outs: int | None = None
    win_by: int = 1
    rolls_per_turn: int = 1
    win_by_lead: int | None = None
    tiebreak: Tiebreak | None = None
    period_minutes: int | None = None

    @property
    def by_turns(self) -> bool:
        return self.length is Length.TURNS

    @property
    def is_race(self) -> bool:
        return self.length is Length.TARGET

    @property
    def openers(self) -> tuple[Start, ...]:
        return tuple(self.starts[period % len(self.starts)] for period in range(self.periods))

    def lead_wins(self, lead: int) -> bool:
        return self.win_by_lead is not None and abs(lead) >= self.win_by_lead


def old_match(schedule: Schedule) -> Match:
    values = {field.name: getattr(schedule, field.name) for field in fields(schedule)}
    if tiebreak := schedule.tiebreak:
        values["tiebreak"] = Tiebreak(tiebreak.turns_per_side if isinstance(tiebreak, Rounds) else None)
    return Match(Length(schedule.length_key), values.pop(schedule.length_key), **values)
