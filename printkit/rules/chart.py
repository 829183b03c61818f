"""Charts: what each roll does."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

from printkit.rules.claims import Claim
from printkit.rules.dice import Dice

Loss = Literal["pot", "all"]  # the turn's pot, or the pot and the whole score

_MOST_REROLLS = 100


class Effect(NamedTuple):
    """What a roll does. `points` are the roller's, unless its row belongs to a side."""

    points: int = 0
    opponent_points: int = 0
    again: bool = False
    wins: bool = False
    out: bool = False
    loses: Loss | None = None  # only in a game with a pot

    @property
    def gain(self) -> int:
        """The change in the roller's lead."""
        return self.points - self.opponent_points

    @property
    def rolls_again(self) -> bool:
        """Whether `again` stands: an out or a win cancels it."""
        return self.again and not (self.out or self.wins)

    def plus(self, other: "Effect") -> "Effect":
        """Both effects as one. Points add up, but one roll gives at most one out and one extra roll."""
        if self.loses or other.loses:
            return Effect(loses="all" if "all" in (self.loses, other.loses) else "pot")
        return Effect(
            points=self.points + other.points,
            opponent_points=self.opponent_points + other.opponent_points,
            again=self.again or other.again,
            wins=self.wins or other.wins,
            out=self.out or other.out,
        )


@dataclass(frozen=True)
class ChartRow:
    """What some rolls do. The effect of its follow-up, `then`, is added to its own.

    A row on doubles holds only some of the rolls that make each of its values, so its chance comes from
    `ways`, and never from `on`.
    """

    id: str
    name: str
    claim: Claim
    on: tuple[int, ...]  # the values that it can hold. Only a side's row can have none
    ways_by_value: tuple[int, ...]  # how many outcomes it holds of each of those
    effect: Effect
    then: "Chart | None" = None
    scores_roll: bool = False  # its points are the value read, and those of `effect` are 0
    reroll: bool = False  # of a follow-up: it is ignored, and that follow-up is rolled again
    side: str = ""  # whose its points are, whoever rolled it
    icon: str = field(default="", compare=False)  # by default it follows from the effect

    @property
    def ways(self) -> int:
        """How many of the outcomes belong to it."""
        return sum(self.ways_by_value)

    @property
    def scores(self) -> bool:
        """Whether it has points of its own."""
        return self.scores_roll or self.effect.points > 0

    def effect_of(self, value: int) -> Effect:
        """Its own effect, when the dice are read as this value."""
        return self.effect._replace(points=value) if self.scores_roll else self.effect

    @cached_property
    def own_effects(self) -> dict[Effect, Fraction]:
        """What this row can do before any follow-up roll, given that it comes up."""
        if not self.scores_roll:
            return {self.effect: Fraction(1)}
        ways = zip(self.on, self.ways_by_value, strict=True)
        return {self.effect_of(value): Fraction(of_value, self.ways) for value, of_value in ways}

    @cached_property
    def effects(self) -> dict[Effect, Fraction]:
        """What this row can come to once its follow-up rolls are made."""
        if self.then is None:
            return self.own_effects
        chances: dict[Effect, Fraction] = defaultdict(Fraction)
        for own, of_own in self.own_effects.items():
            for effect, chance in self.then.effects.items():
                chances[own.plus(effect)] += of_own * chance
        return dict(chances)


class RolledRow(NamedTuple):
    """One roll on one chart."""

    faces: tuple[int, ...]  # none, for a follow-up that nearly always says `reroll`
    value: int
    row: ChartRow

    @property
    def effect(self) -> Effect:
        return self.row.effect_of(self.value)


@dataclass(frozen=True)
class Chart:
    """Dice, and a row for every roll of them: a game's main chart, or a follow-up."""

    dice: Dice
    rows: tuple[ChartRow, ...]  # in order of precedence, and then of value
    name: str = ""  # a follow-up's; the main chart has none
    id: str = ""  # its key under follow_ups; the main chart has none

    @cached_property
    def looks_at_faces(self) -> bool:
        """Whether two rolls of one value may belong to different rows."""
        return any(row.claim.is_on_faces for row in self.rows)

    @cached_property
    def is_plain(self) -> bool:
        """Whether here, and in each follow-up, the total of plain dice picks a row with a fixed effect."""
        if not self.dice.are_plain or self.looks_at_faces:
            return False
        if any(row.scores_roll or row.reroll for row in self.rows):
            return False
        return all(row.then.is_plain for row in self.rows if row.then)

    def row_for(self, value: int) -> ChartRow:
        """The one row that covers a value. For any chart at all, use `row_of`."""
        assert not self.looks_at_faces, "A value alone does not pick a row of this chart."
        return next(row for row in self.rows if value in row.on)

    def row_of(self, faces: Sequence[int]) -> ChartRow:
        """The row that a roll belongs to."""
        value = self.dice.value_of(faces)
        return next(row for row in self.rows if row.claim.covers(faces, value))

    def chance(self, row: ChartRow) -> Fraction:
        """The chance that one roll gives this row."""
        return Fraction(row.ways, self.dice.outcomes)

    @cached_property
    def final_chances(self) -> dict[ChartRow, Fraction]:
        """The chance of each row that can stand, once any that say `reroll` have been rolled again."""
        standing = [row for row in self.rows if row.ways and not row.reroll]
        ways = sum(row.ways for row in standing)
        return {row: Fraction(row.ways, ways) for row in standing}

    @cached_property
    def effects(self) -> dict[Effect, Fraction]:
        """What a roll on this chart can come to once its follow-up rolls are made."""
        chances: dict[Effect, Fraction] = defaultdict(Fraction)
        for row, of_row in self.final_chances.items():
            for effect, chance in row.effects.items():
                chances[effect] += of_row * chance
        return dict(chances)

    @cached_property
    def follow_ups(self) -> tuple["Chart", ...]:
        """Every chart that this one can lead to, in the order met."""
        reached: list[Chart] = []
        for row in self.rows:
            if row.then:
                reached += [row.then, *row.then.follow_ups]
        return tuple(dict.fromkeys(reached))

    def roll(self, roll_die: Callable[[int], int]) -> list[RolledRow]:
        """A roll on this chart, and then on each follow-up that it leads to. Rerolled rows are left out."""
        rolled = self._standing_roll(roll_die)
        return [rolled, *(rolled.row.then.roll(roll_die) if rolled.row.then else ())]

    def _standing_roll(self, roll_die: Callable[[int], int]) -> RolledRow:
        for _ in range(_MOST_REROLLS):
            faces = self.dice.roll(roll_die)
            if not (row := self.row_of(faces)).reroll:
                return RolledRow(faces, self.dice.value_of(faces), row)
        # So few rolls stand that waiting for one might never end. This picks one with the same chances.
        standing = [RolledRow((), value, row) for row in self.final_chances for value in row.on]
        ends = list(accumulate(ways for row in self.final_chances for ways in row.ways_by_value))
        return standing[bisect_left(ends, roll_die(ends[-1]))]


def whole_effect(rolled: Sequence[RolledRow]) -> Effect:
    """What a roll and its follow-up rolls come to."""
    effect = Effect()
    for each in rolled:
        effect = effect.plus(each.effect)
    return effect
