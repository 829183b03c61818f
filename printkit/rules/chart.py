"""Charts: what each total does."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from printkit.rules.dice import Dice


class Effect(NamedTuple):
    points: int = 0
    opponent_points: int = 0
    again: bool = False
    wins: bool = False
    out: bool = False

    @property
    def gain(self) -> int:
        """The change in the roller's lead."""
        return self.points - self.opponent_points

    def plus(self, other: "Effect") -> "Effect":
        return Effect(
            self.points + other.points,
            self.opponent_points + other.opponent_points,
            self.again or other.again,
            self.wins or other.wins,
            self.out or other.out,
        )


@dataclass(frozen=True)
class ChartRow:
    id: str
    name: str
    on: tuple[int, ...]
    effect: Effect
    then: "Chart | None" = None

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
    dice: Dice
    rows: tuple[ChartRow, ...]
    name: str = ""
    id: str = ""  # its key under follow_ups; the main chart has none

    def row_for(self, total: int) -> ChartRow:
        return next(row for row in self.rows if total in row.on)

    def chance(self, row: ChartRow) -> Fraction:
        return self.dice.chance(row.on)

    @cached_property
    def effects(self) -> dict[Effect, Fraction]:
        chances: dict[Effect, Fraction] = defaultdict(Fraction)
        for row in self.rows:
            of_row = self.chance(row)
            for effect, chance in row.effects.items():
                chances[effect] += of_row * chance
        return dict(chances)

    @cached_property
    def follow_ups(self) -> tuple["Chart", ...]:
        """Every chart that this one can lead to, in the order met."""
        reached = (chart for row in self.rows if row.then for chart in (row.then, *row.then.follow_ups))
        return tuple(dict.fromkeys(reached))
