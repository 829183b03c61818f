"""The four ways to run a match: periods of rolls, periods of turns, innings and a race.

Each is its own type, and holds only the settings that apply to it. Code that must tell them apart uses
`match`, ending in `assert_never`, so a new schedule fails the type check wherever it is missing.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal, assert_never

Opener = Literal["first", "second", "second chooses"]
DEFAULT_STARTS: tuple[Opener, ...] = ("first", "second")


@dataclass(frozen=True)
class FirstScore:
    """A tiebreak that goes on until a roll or turn puts one side ahead."""


@dataclass(frozen=True)
class Rounds:
    """A tiebreak of so many turns a side, repeated until one side leads."""

    turns_per_side: int


Tiebreak = FirstScore | Rounds


@dataclass(frozen=True, kw_only=True)
class _Periods:
    """What every schedule but a race has."""

    periods: int = 1
    starts: tuple[Opener, ...] = DEFAULT_STARTS  # repeats if there are more periods than this
    period_minutes: int | None = None  # a timer, which then ends each period in place of the count

    @property
    def openers(self) -> tuple[Opener, ...]:
        """Who opens each period."""
        return tuple(self.starts[period % len(self.starts)] for period in range(self.periods))


@dataclass(frozen=True, kw_only=True)
class Rolls(_Periods):
    """The sides share a period's rolls, and a row with `again` keeps the dice."""

    length_key: ClassVar[str] = "rolls_per_period"

    rolls_per_period: int
    win_by_lead: int | None = None
    tiebreak: FirstScore | None = None

    @property
    def rolls_in_all(self) -> int:
        """Before any tiebreak."""
        return self.periods * self.rolls_per_period


@dataclass(frozen=True, kw_only=True)
class Turns(_Periods):
    """The sides alternate, and a row with `again` gives more rolls within the turn."""

    length_key: ClassVar[str] = "turns_per_side"

    turns_per_side: int
    extra_rolls: int = 1
    win_by_lead: int | None = None
    tiebreak: Tiebreak | None = None


@dataclass(frozen=True, kw_only=True)
class Innings(_Periods):
    """Each side takes its turns in a row, and stops early at so many outs. Both always bat."""

    length_key: ClassVar[str] = "turns_per_side"
    win_by_lead: ClassVar[None] = None
    tiebreak: ClassVar[None] = None

    turns_per_side: int
    outs: int
    extra_rolls: int = 1


@dataclass(frozen=True, kw_only=True)
class Race:
    """The first side to reach the target, and to lead by `win_by`, wins."""

    length_key: ClassVar[str] = "target"
    tiebreak: ClassVar[None] = None
    period_minutes: ClassVar[None] = None
    # A race is one period, opened by the toss winner.
    periods: ClassVar[int] = 1
    starts: ClassVar[tuple[Opener, ...]] = DEFAULT_STARTS
    openers: ClassVar[tuple[Opener, ...]] = ("first",)

    target: int
    win_by: int = 1
    rolls_per_turn: int = 1
    win_by_lead: int | None = None


PeriodSchedule = Rolls | Turns | Innings
Schedule = Rolls | Turns | Innings | Race


def lead_wins(schedule: Schedule, lead: int) -> bool:
    """Whether a lead, for either side, is big enough to end the match."""
    return schedule.win_by_lead is not None and abs(lead) >= schedule.win_by_lead


def extra_rolls_in_a_turn(schedule: Schedule) -> int:
    """How many more rolls `again` can add to a turn. Where there are no turns, each roll stands alone."""
    match schedule:
        case Turns() | Innings():
            return schedule.extra_rolls
        case Rolls() | Race():
            return 0
        case _:
            assert_never(schedule)


def is_counted_in_turns(schedule: Schedule) -> bool:
    """Whether each side has its own number of turns, rather than the two sharing a run of rolls."""
    match schedule:
        case Turns() | Innings():
            return True
        case Rolls() | Race():
            return False
        case _:
            assert_never(schedule)
