"""Dice and the ways to make each total."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate


@dataclass(frozen=True)
class Dice:
    """So many like dice, rolled together and added up."""

    count: int
    faces: int

    def __str__(self) -> str:
        return f"{self.count}d{self.faces}"

    @property
    def outcomes(self) -> int:
        """How many equally likely ways the dice can land."""
        return int(self.faces**self.count)

    @property
    def totals(self) -> range:
        """Every total that the dice can make."""
        return range(self.count, self.count * self.faces + 1)

    @cached_property
    def ways(self) -> dict[int, int]:
        """How many of the outcomes make each total."""
        ways = [1]
        for _ in range(self.count):
            # Adding a die sums a sliding window of the ways so far.
            sums = [0] * self.faces + list(accumulate(ways + [0] * (self.faces - 1)))
            ways = [high - low for low, high in zip(sums, sums[self.faces :], strict=False)]
        return dict(zip(self.totals, ways, strict=True))

    def ways_of(self, totals: Iterable[int]) -> int:
        """How many of the outcomes make any of these totals."""
        return sum(self.ways[total] for total in totals)

    def chance(self, totals: Iterable[int]) -> Fraction:
        """The chance of rolling any of these totals."""
        return Fraction(self.ways_of(totals), self.outcomes)

    def roll(self, roll_die: Callable[[int], int]) -> tuple[int, ...]:
        """The face of each die. `roll_die` takes a number of faces, and gives the one that comes up."""
        return tuple(roll_die(self.faces) for _ in range(self.count))
