"""Dice, how they are read, and the ways to make each value."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, reduce
from itertools import accumulate, product
from math import prod
from operator import add, mul
from typing import Literal

Read = Literal["total", "product", "highest", "lowest", "difference", "contest"]

# What a contest can come to. No other read gives a negative value, so these are never taken for numbers.
FIRST_HIGHER, SECOND_HIGHER, EQUAL = CONTEST_VALUES = (-3, -2, -1)


def _contest(first: int, second: int) -> int:
    if first == second:
        return EQUAL
    return FIRST_HIGHER if first > second else SECOND_HIGHER


# How each read joins the value so far to the next die. The last two are for exactly two dice.
_JOIN: dict[Read, Callable[[int, int], int]] = {
    "total": add,
    "product": mul,
    "highest": max,
    "lowest": min,
    "difference": lambda first, second: abs(first - second),
    "contest": _contest,
}
READS_OF_TWO_DICE: tuple[Read, ...] = ("difference", "contest")


@dataclass(frozen=True)
class GameDie:
    """The number on each face, lowest first. Every face is equally likely, and a number may repeat."""

    faces: tuple[int, ...]
    name: str = ""  # as it is printed, if the die is one of a game's `dice_set`

    @classmethod
    def ordinary(cls, sides: int) -> "GameDie":
        """Numbered from 1."""
        return cls(tuple(range(1, sides + 1)))

    @property
    def is_ordinary(self) -> bool:
        """Whether its faces are numbered from 1, each number once."""
        return self.faces == tuple(range(1, len(self.faces) + 1))


@dataclass(frozen=True)
class Dice:
    """Dice that are rolled together, and read as one value."""

    each: tuple[GameDie, ...]
    read: Read = "total"

    def __str__(self) -> str:
        if self.are_ordinary:
            return f"{self.count}d{self.faces}"
        return " + ".join(
            f"d{len(die.faces)}" if die.is_ordinary else str(list(die.faces)) for die in self.each
        )

    @property
    def count(self) -> int:
        return len(self.each)

    @cached_property
    def are_ordinary(self) -> bool:
        """Whether they are all alike, nameless and numbered from 1, however they are read."""
        return len(set(self.each)) == 1 and self.each[0].is_ordinary and not self.each[0].name

    @property
    def are_plain(self) -> bool:
        """Whether they are ordinary, and are added up."""
        return self.are_ordinary and self.read == "total"

    @property
    def faces(self) -> int:
        """How many each has. Only ordinary dice can be summed up like this."""
        assert self.are_ordinary, "Each of these dice has faces of its own."
        return len(self.each[0].faces)

    @property
    def totals(self) -> range:
        """The `values` of plain dice, which have no gaps."""
        assert self.are_plain, "These dice have values, which may not be totals."
        return range(self.count, self.count * self.faces + 1)

    @cached_property
    def outcomes(self) -> int:
        """How many equally likely ways the dice can land."""
        return prod(len(die.faces) for die in self.each)

    @cached_property
    def values(self) -> tuple[int, ...]:
        """Every value that can come up, lowest first."""
        return tuple(self.ways)

    @cached_property
    def ways(self) -> dict[int, int]:
        """How many of the outcomes make each value, lowest first."""
        if not self.are_plain:
            return self.ways_without(())
        ways = [1]
        for _ in range(self.count):
            # Adding a die sums a sliding window of the ways so far.
            sums = [0] * self.faces + list(accumulate(ways + [0] * (self.faces - 1)))
            ways = [high - low for low, high in zip(sums, sums[self.faces :], strict=False)]
        return dict(zip(self.totals, ways, strict=True))

    def ways_without(self, numbers: Sequence[int]) -> dict[int, int]:
        """Like `ways`, for the outcomes in which no die shows one of these numbers."""
        join = _JOIN[self.read]
        ways, *later = (Counter(face for face in die.faces if face not in numbers) for die in self.each)
        for die in later:
            joined = Counter[int]()
            for (so_far, ways_so_far), (face, repeats) in product(ways.items(), die.items()):
                joined[join(so_far, face)] += ways_so_far * repeats
            ways = joined
        return dict(sorted(ways.items()))

    def ways_all_show(self, number: int) -> int:
        """How many of the outcomes have this number on every die."""
        return prod(die.faces.count(number) for die in self.each)

    def ways_of(self, values: Iterable[int]) -> int:
        """How many of the outcomes make any of these values."""
        return sum(self.ways[value] for value in values)

    def chance(self, values: Iterable[int]) -> Fraction:
        """The chance of rolling any of these values."""
        return Fraction(self.ways_of(values), self.outcomes)

    def value_of(self, faces: Iterable[int]) -> int:
        """What one roll is read as."""
        return reduce(_JOIN[self.read], faces)

    def every_roll(self) -> Iterator[tuple[int, ...]]:
        """The faces of each outcome. There may be far too many to list, so look at `outcomes` first."""
        return product(*(die.faces for die in self.each))

    def roll(self, roll_die: Callable[[int], int]) -> tuple[int, ...]:
        """The face of each die. `roll_die` takes a number of faces, and picks one, counting from 1."""
        return tuple(die.faces[roll_die(len(die.faces)) - 1] for die in self.each)


def plain_dice(count: int, faces: int) -> Dice:
    """So many ordinary dice, added up."""
    return Dice((GameDie.ordinary(faces),) * count)
