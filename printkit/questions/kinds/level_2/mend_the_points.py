"""Mend an unfair game by choosing what one side's rolls score."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.questions.context import Context
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.sides import CountedSide, has_dice_to_pick, scoring_pairs, two_sides
from printkit.rules.game import SideGame

_MOST_POINTS = 15  # for one roll


@dataclass(frozen=True)
class Solution:
    """New points for the first side, and those for the second that match them."""

    first: CountedSide
    second: CountedSide
    given: int
    expected: int  # by each side, from all the outcomes
    needed: int


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """Each mend in small whole numbers. Both sides get new points, so it does not show who was favoured."""
    for first, second in scoring_pairs(two_sides(game, context.say)):
        if first.points == second.points or first.ways == second.ways:
            return
        for given in range(1, _MOST_POINTS + 1):
            needed, left_over = divmod(given * first.ways, second.ways)
            if not left_over and needed <= _MOST_POINTS:
                solution = Solution(first, second, given, given * first.ways, needed)
                yield Case(solution, f"{first} {given}", asks={"fair points"})


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    place=105,
    topic="fairness",
    marks=2,
    minutes=4,
    room=17,
    priority=Priority.SPECIAL,
    needs_its_topic=has_dice_to_pick,
)
