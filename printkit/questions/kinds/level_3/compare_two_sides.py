"""The chance that a roll moves each of two sides of a race, and how many times likelier one is."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.humane import preferring
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.sides import CountedSide, many_sides, scoring_pairs
from printkit.rules.game import SideGame

_TENTHS = 10


@dataclass(frozen=True)
class Solution:
    """The first side is the likelier."""

    first: CountedSide
    second: CountedSide
    ratio: Fraction
    gap: int  # in ways, which is the likely slip
    gap_is_ratio: bool


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """Those whose answer has one decimal place at most, if there are any."""
    pairs = (pair for pair in scoring_pairs(many_sides(game, context.say)) if pair[0].ways > pair[1].ways)
    for first, second in preferring(pairs, lambda pair: _TENTHS * pair[0].ways % pair[1].ways == 0):
        ratio, gap = Fraction(first.ways, second.ways), first.ways - second.ways
        yield Case(
            Solution(first, second, ratio, gap, gap_is_ratio=gap == ratio),
            f"{first}, {second}",
            asks={first.fact, second.fact},
            effort=ratio.denominator == 1,
        )


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    place=100,
    topic="fairness",
    other_topics=("fractions",),
    marks=3,
    minutes=3,
    priority=Priority.SPECIAL,
)
