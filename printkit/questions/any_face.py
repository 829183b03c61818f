"""The chance that some die among several shows a number, which is found from the chance that none does."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.rules.claims import Rank
from printkit.rules.game import ChartedGame
from printkit.wording.numbers import CHANCE_PLACES, rounded

_FEWEST_DICE = 3  # two can be counted on a grid


@dataclass(frozen=True)
class AnyFace:
    """At least one of so many ordinary dice shows one of these numbers."""

    numbers: tuple[int, ...]
    count: int
    miss: Fraction  # for one die

    @property
    def has_several(self) -> bool:
        return len(self.numbers) > 1

    def chance_with(self, count: int) -> Fraction:
        """If so many dice were rolled."""
        return 1 - self.miss**count

    @property
    def chance(self) -> Fraction:
        return self.chance_with(self.count)

    @property
    def fact(self) -> str:
        return f"any of {self.numbers}"


def any_faces(game: ChartedGame) -> Iterator[AnyFace]:
    """One for each row that is on "any" number, unless its chance would round to 0 or 1."""
    dice = game.dice
    if dice.count < _FEWEST_DICE or not dice.are_ordinary:
        return
    for row in game.chart.rows:
        if row.claim.rank is Rank.ANY:
            numbers = tuple(sorted(face for face in dice.each[0].faces if face in row.claim.numbers))
            found = AnyFace(numbers, dice.count, 1 - Fraction(len(numbers), dice.faces))
            if 0 < rounded(found.chance, CHANCE_PLACES) < 1:
                yield found
