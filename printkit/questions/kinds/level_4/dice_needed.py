"""The exact chance of at least one 6 on several dice, and how many dice a higher chance takes."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, product

from printkit.questions.any_face import AnyFace, any_faces
from printkit.questions.context import Context
from printkit.questions.kind import CHARTED_GAMES, Case, Kind, Priority
from printkit.rules.game import ChartedGame

_PERCENTS = (50, 75, 80, 90, 95, 99)


@dataclass(frozen=True)
class Solution:
    """The fewest dice whose chance is over a target."""

    wanted: AnyFace
    percent: int
    needed: int
    one_fewer: int
    chance: Fraction  # with those needed
    chance_with_one_fewer: Fraction


def cases(game: ChartedGame, context: Context) -> Iterator[Case[Solution]]:
    """Each target that the game's own dice fall short of."""
    for wanted, percent in product(any_faces(game), _PERCENTS):
        target = Fraction(percent, 100)
        if wanted.chance < target:
            needed = next(dice for dice in count(wanted.count) if wanted.chance_with(dice) > target)
            chances = (wanted.chance_with(needed), wanted.chance_with(needed - 1))
            solution = Solution(wanted, percent, needed, needed - 1, *chances)
            yield Case(solution, f"{wanted.fact} {percent}", asks={wanted.fact})


KIND = Kind(
    suits=CHARTED_GAMES,
    any_chart=True,
    cases=cases,
    place=22,
    topic="combined",
    marks=4,
    minutes=4,
    room=17,
    priority=Priority.SPECIAL,
    ways="unused",
)
