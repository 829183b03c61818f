"""The two kinds of game."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import assert_never

from printkit.rules.chart import Chart, ChartRow, Effect
from printkit.rules.dice import Dice
from printkit.rules.schedule import Innings, Race, Rolls, Schedule, Turns

FIRST, SECOND = 0, 1  # the side that won the toss, and the side that lost it


@dataclass(frozen=True)
class BlockRoll:
    """The other side's roll before each go. On these totals, the go is lost."""

    dice: Dice
    on: tuple[int, ...]


@dataclass(frozen=True)
class Tally:
    """Marks, such as fouls, that these totals put against the other side. They change no score."""

    id: str
    name: str
    on: tuple[int, ...]
    limit: int
    players: int  # how many of a side can be marked, each up to the limit


@dataclass(frozen=True)
class Series:
    """Several matches: the best of so many or, in a dual, one for each member of a team."""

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
    nouns: bool = False  # whether every row's name reads well after "a"
    # The words that the game gives itself. In place of each other default, a page has its language's word.
    stated: tuple[str, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Flavour:
    """Everything about a game that changes no chance."""

    title: str
    summary: str = ""
    words: Words = Words()
    tips: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()
    minutes: int | None = None  # for a match; by default it follows from the rules
    seconds_per_roll: int = 12
    team_players: int = 0
    emblem: str = ""  # an icon; by default, dice
    colour: str = ""  # of its pages, if they are printed in colour; by default it follows from the title


@dataclass(frozen=True)
class ChartGame:
    """A game in which the sides roll dice and look up the total on a chart."""

    flavour: Flavour
    chart: Chart
    schedule: Schedule
    block: BlockRoll | None = None
    tallies: tuple[Tally, ...] = ()
    series: Series | None = None

    @property
    def dice(self) -> Dice:
        return self.chart.dice

    @property
    def block_chance(self) -> Fraction:
        """The chance that a go is blocked."""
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
        """Whether a row's `again` does anything under this schedule."""
        match self.schedule:
            case Rolls() | Race():
                return True
            case Turns() | Innings():
                return self.schedule.extra_rolls > 0
            case _:
                assert_never(self.schedule)

    @property
    def can_win_at_once(self) -> bool:
        """Whether any roll can end the match there and then."""
        return any(effect and effect.wins for effect in self.attempts)

    @property
    def winning_rows(self) -> list[ChartRow]:
        """The rows that win at once, those of follow-ups included."""
        return [
            row for chart in (self.chart, *self.chart.follow_ups) for row in chart.rows if row.effect.wins
        ]

    @property
    def can_be_drawn(self) -> bool:
        """Whether level scores stand. A race plays on until someone leads."""
        match self.schedule:
            case Rolls() | Turns() | Innings():
                return self.schedule.tiebreak is None
            case Race():
                return False
            case _:
                assert_never(self.schedule)


POOL_DIE = Dice(1, 6)
BIG_MOVE_SIZES = range(2, 7)  # how many dice a big move can need


@dataclass(frozen=True)
class Move:
    """An attack in a pool game, and the faces that must be played to try it."""

    id: str
    name: str
    needs: tuple[int, ...]
    pins: bool = False


@dataclass(frozen=True)
class PoolGame:
    """A game of bluff, in which each side plays dice from a hidden pool. It has no whole-match odds."""

    flavour: Flavour
    pool: int  # how many dice each side starts with
    kick_out_on: tuple[int, ...]
    fatigue_on_equal: bool
    moves: tuple[Move, ...]
    series: Series | None = None

    @property
    def dice(self) -> Dice:
        return POOL_DIE

    def counters_to(self, face: int) -> tuple[int, ...]:
        """The faces that counter an attack with this one."""
        return tuple(range(1, face))

    def tiring_faces(self, dice_played: int) -> tuple[int, ...]:
        """The faces of the fatigue die that cost the victim a die."""
        highest = dice_played if self.fatigue_on_equal else dice_played - 1
        return tuple(face for face in POOL_DIE.totals if face <= highest)


Game = ChartGame | PoolGame
