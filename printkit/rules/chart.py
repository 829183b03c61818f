"""Charts: what each total does."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from printkit.rules.dice import Dice


class Effect(NamedTuple):
    """What a roll does. `points` are the roller's."""

    points: int = 0
    opponent_points: int = 0
    again: bool = False
    wins: bool = False
    out: bool = False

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
        return Effect(
            points=self.points + other.points,
            opponent_points=self.opponent_points + other.opponent_points,
            again=self.again or other.again,
            wins=self.wins or other.wins,
            out=self.out or other.out,
        )


@dataclass(frozen=True)
class ChartRow:
    """What some totals do. The effect of its follow-up, `then`, is added to its own."""

    id: str
    name: str
    on: tuple[int, ...]
    effect: Effect
    then: "Chart | None" = None
    icon: str = field(default="", compare=False)  # by default it follows from the effect

    @cached_property
    def effects(self) -> dict[Effect, Fraction]:
        """What this row can come to once its follow-up rolls are made."""
        if self.then is None:
            return {self.effect: Fraction(1)}
        chances: dict[Effect, Fraction] = defaultdict(Fraction)
        for effect, chance in self.then.effects.items():
            chances[self.effect.plus(effect)] += chance
        return dict(chances)


@dataclass(frozen=True)
class Chart:
    """Dice, and a row for every total that they can make: a game's main chart, or a follow-up."""

    dice: Dice
    rows: tuple[ChartRow, ...]
    name: str = ""  # a follow-up's; the main chart has none
    id: str = ""  # its key under follow_ups; the main chart has none

    def row_for(self, total: int) -> ChartRow:
        """The one row that covers a total."""
        return next(row for row in self.rows if total in row.on)

    def chance(self, row: ChartRow) -> Fraction:
        """The chance of rolling this row."""
        return self.dice.chance(row.on)

    @cached_property
    def effects(self) -> dict[Effect, Fraction]:
        """What a roll on this chart can come to once its follow-up rolls are made."""
        chances: dict[Effect, Fraction] = defaultdict(Fraction)
        for row in self.rows:
            of_row = self.chance(row)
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
