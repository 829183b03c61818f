"""The two kinds of game."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from printkit.rules.chart import Chart, ChartRow, Effect
from printkit.rules.dice import Dice
from printkit.rules.old_match import Match, old_match
from printkit.rules.schedule import Schedule

FIRST, SECOND = 0, 1


@dataclass(frozen=True)
class BlockRoll:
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
    schedule: Schedule
    block: BlockRoll | None = None
    tallies: tuple[Tally, ...] = ()
    series: Series | None = None

    @property
    def dice(self) -> Dice:
        return self.chart.dice

    @cached_property
    def match(self) -> Match:
        """TEMPORARY: use `schedule`."""
        return old_match(self.schedule)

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
    def winning_rows(self) -> list[ChartRow]:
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
