"""The four kinds of game."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from operator import add
from typing import ClassVar, assert_never

from printkit.rules.chart import Chart, ChartRow, Effect
from printkit.rules.dice import Dice, GameDie, plain_dice
from printkit.rules.schedule import Innings, Race, Rolls, Schedule, Turns

FIRST, SECOND = 0, 1  # the side that won the toss, and the side that lost it
TWO_SIDES = 2


@dataclass(frozen=True)
class BlockRoll:
    """The other side's roll before each go. On these values, the go is lost."""

    dice: Dice
    on: tuple[int, ...]


@dataclass(frozen=True)
class Tally:
    """Marks, such as fouls, that these values put against the other side. They change no score."""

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
    """A game in which two sides take the dice in turn, and look up each roll on a chart."""

    flavour: Flavour
    chart: Chart
    schedule: Schedule
    block: BlockRoll | None = None
    tallies: tuple[Tally, ...] = ()
    series: Series | None = None
    dice_set: tuple[GameDie, ...] = ()  # of a contest: the named dice, in play or not

    @property
    def dice(self) -> Dice:
        return self.chart.dice

    @property
    def is_plain(self) -> bool:
        """Whether every roll, a block's included, is the total of ordinary dice and has a fixed effect."""
        return self.chart.is_plain and (self.block is None or self.block.dice.are_plain)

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


SidePoints = tuple[int, ...]  # a number for each of a game's sides, in their order


@dataclass(frozen=True)
class SideGame:
    """A game in which each result scores for one side, whoever rolled it. There is no toss.

    Two sides race to a target, or play so many rolls. More than two always race, one point at a time.
    """

    series: ClassVar[None] = None

    flavour: Flavour
    chart: Chart
    sides: tuple[str, ...]  # in order of first mention
    schedule: Race | Rolls
    dice_set: tuple[GameDie, ...] = ()

    @property
    def dice(self) -> Dice:
        return self.chart.dice

    @property
    def has_two_sides(self) -> bool:
        return len(self.sides) == TWO_SIDES

    @property
    def can_be_drawn(self) -> bool:
        """Whether level scores stand."""
        return isinstance(self.schedule, Rolls) and self.schedule.tiebreak is None

    @cached_property
    def roll_points(self) -> dict[SidePoints, Fraction]:
        """What one roll, with its follow-ups, can give the sides."""
        return self._points_from(self.chart)

    @property
    def can_both_score_at_once(self) -> bool:
        """Whether one roll, with its follow-ups, can give points to both of two sides."""
        return any(all(points) for points in self.roll_points)

    def scoring_chance(self, side: str) -> Fraction:
        """The chance that one roll gives this side any points."""
        place = self.sides.index(side)
        return sum((chance for points, chance in self.roll_points.items() if points[place]), Fraction(0))

    def mean_points(self, side: str) -> Fraction:
        """What one roll gives this side on average."""
        place = self.sides.index(side)
        return sum((chance * points[place] for points, chance in self.roll_points.items()), Fraction(0))

    def points_for(self, row: ChartRow, points: int) -> SidePoints:
        """So many points for the row's side, and none for the others."""
        return tuple(points if side == row.side else 0 for side in self.sides)

    def _points_from(self, chart: Chart) -> dict[SidePoints, Fraction]:
        chances: dict[SidePoints, Fraction] = defaultdict(Fraction)
        for row, of_row in chart.final_chances.items():
            later = self._points_from(row.then) if row.then else {self.points_for(row, 0): Fraction(1)}
            for effect, of_effect in row.own_effects.items():
                own = self.points_for(row, effect.points)
                for points, chance in later.items():
                    chances[tuple(map(add, own, points))] += of_row * of_effect * chance
        return dict(chances)


@dataclass(frozen=True)
class PotGame:
    """Push your luck. A turn's points go into a pot, which its player banks, or risks on another roll.

    Every roll either loses or adds at least a point. It is played to a target, or for so many turns each.
    """

    flavour: Flavour
    chart: Chart
    schedule: Race | Turns
    hold_at: tuple[int, ...] = ()  # the strategies to compare. They are no rule; see `Solver.holds`
    series: Series | None = None
    dice_set: tuple[GameDie, ...] = ()

    @property
    def dice(self) -> Dice:
        return self.chart.dice

    @property
    def can_be_drawn(self) -> bool:
        """Whether level scores stand."""
        return isinstance(self.schedule, Turns)

    @cached_property
    def gains(self) -> dict[int, Fraction]:
        """The chance that one roll adds each number of points to the pot, lowest first."""
        return dict(
            sorted((each.points, chance) for each, chance in self.chart.effects.items() if not each.loses)
        )

    @cached_property
    def bust_chance(self) -> Fraction:
        """The chance that one roll loses the pot, with or without the score."""
        return 1 - sum(self.gains.values(), Fraction(0))

    @property
    def wipe_out_chance(self) -> Fraction:
        """The chance that one roll loses the whole score too."""
        return self.chart.effects.get(Effect(loses="all"), Fraction(0))

    @property
    def mean_gain(self) -> Fraction:
        """What one roll adds to the pot on average, counting a bust as adding nothing."""
        return sum((points * chance for points, chance in self.gains.items()), Fraction(0))

    @property
    def break_even_pot(self) -> Fraction:
        """The pot at which one more roll loses, on average, just as much of it as it adds."""
        return self.mean_gain / self.bust_chance


POOL_DIE = plain_dice(1, 6)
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


ChartedGame = ChartGame | SideGame | PotGame  # each has a chart
Game = ChartGame | SideGame | PotGame | PoolGame
