"""Count the ways for some sides of a race, and pick the best of them all."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.questions.context import Context
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.sides import FAIRNESS, CountedSide, many_sides, moving_fact, scoring_pairs
from printkit.rules.game import SideGame


@dataclass(frozen=True)
class Solution:
    """Two sides to count, and all those with the most ways."""

    first: CountedSide
    second: CountedSide
    best: tuple[CountedSide, ...]
    has_one_best: bool


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """The best are among those to count only if there are too few others, and not all may be the best."""
    sides = many_sides(game, context.say)
    most = max((side.ways for side in sides), default=0)
    best = tuple(side for side in sides if side.ways == most)
    unequal = [(first, second) for first, second in scoring_pairs(sides) if first.ways != second.ways]
    others = [pair for pair in unequal if set(pair).isdisjoint(best)]
    for first, second in others or unequal:
        counted = (first, second, *best)
        yield Case(
            Solution(first, second, best, has_one_best=len(best) == 1),
            f"{first}, {second}",
            asks={FAIRNESS, *(side.fact for side in counted), *(moving_fact(side.name) for side in counted)},
        )


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    place=110,
    topic="fairness",
    other_topics=("counting",),
    marks=4,
    minutes=5,
    priority=Priority.SPECIAL,
)
