"""The two kinds of game."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import cached_property
from typing import Literal

from printkit.rules.chart import Chart, Effect, Row
from printkit.rules.dice import Dice

FIRST, SECOND = 0, 1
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


@dataclass(frozen=True)
class Block:
    dice: Dice
    on: tuple[int, ...]


@dataclass(frozen=True)
class Tally:
    id: str
    name: str
    on: tuple[int, ...]
    limit: int
    players: int


@dataclass(frozen=True)
class Series:
    matches: int
    is_dual: bool


@dataclass(frozen=True)
class Words:
    """What a game calls things. An odd plural follows a slash: "child/children"."""

    side: str = "player"
    roller: str = "roller"
    opponent: str = ""
    match: str = "match"
    period: str = "period"
    turn: str = "turn"
    point: str = "point"
    toss: str = "toss"
    tiebreak: str = "the tiebreak"
    lead: str = ""
    block: str = "block"
    out: str = "out"
    nouns: bool = False


@dataclass(frozen=True)
class Flavour:
    """Everything about a game that changes no chance."""

    title: str
    summary: str = ""
    words: Words = Words()
    tips: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()
    minutes: int | None = None
    seconds_per_roll: int = 12
    team_players: int = 0


@dataclass(frozen=True)
class ChartGame:
    flavour: Flavour
    chart: Chart
    match: Match
    block: Block | None = None
    tallies: tuple[Tally, ...] = ()
    series: Series | None = None

    @property
    def dice(self) -> Dice:
        return self.chart.dice

    @property
    def block_chance(self) -> Fraction:
        return self.block.dice.chance(self.block.on) if self.block else Fraction(0)

    @cached_property
    def attempts(self) -> dict[Effect | None, Fraction]:
        """What an attempt to roll can come to. None is a block."""
        chances: dict[Effect | None, Fraction] = {None: self.block_chance}
        for effect, chance in self.chart.effects.items():
            chances[effect] = chance * (1 - self.block_chance)
        return {effect: chance for effect, chance in chances.items() if chance}

    @property
    def again_counts(self) -> bool:
        return not self.match.by_turns or self.match.extra_rolls > 0

    @property
    def can_win_at_once(self) -> bool:
        return any(effect and effect.wins for effect in self.attempts)

    @property
    def winning_rows(self) -> list[Row]:
        return [
            row for chart in (self.chart, *self.chart.follow_ups) for row in chart.rows if row.effect.wins
        ]

    @property
    def can_be_drawn(self) -> bool:
        return self.match.tiebreak is None and not self.match.is_race


POOL_DIE = Dice(1, 6)
BIG_MOVE_SIZES = range(2, 7)


@dataclass(frozen=True)
class Move:
    id: str
    name: str
    needs: tuple[int, ...]
    pins: bool = False


@dataclass(frozen=True)
class PoolGame:
    flavour: Flavour
    pool: int
    kick_out_on: tuple[int, ...]
    fatigue_on_equal: bool
    moves: tuple[Move, ...]
    series: Series | None = None

    @property
    def dice(self) -> Dice:
        return POOL_DIE

    def counters_to(self, face: int) -> tuple[int, ...]:
        return tuple(range(1, face))

    def tiring_faces(self, dice_played: int) -> tuple[int, ...]:
        """The faces of the fatigue die that cost the victim a die."""
        return tuple(face for face in POOL_DIE.totals if face < dice_played + self.fatigue_on_equal)


Game = ChartGame | PoolGame
