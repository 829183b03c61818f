"""Count each side's ways, and judge a claim about whether the game is fair."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import get_args

from printkit.questions.context import Context
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.pairings import Winner, greater
from printkit.questions.sides import FAIRNESS, CountedSide, has_dice_to_pick, two_sides
from printkit.rules.game import SideGame


@dataclass(frozen=True)
class Solution:
    """Whom the game favours, and whom Tam says that it does."""

    first: CountedSide
    second: CountedSide
    has_equal_points: bool  # for every scoring roll, so that the ways alone settle it
    favoured: Winner
    claimed: Winner
    is_right: bool


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """A game has one verdict, so it is the claim that varies."""
    sides = two_sides(game, context.say)
    if not sides or not all(side.worth for side in sides):
        return
    first, second = sides
    favoured = greater(first.points, second.points)
    facts = {FAIRNESS, first.fact, second.fact}
    for claimed in get_args(Winner):
        is_right = claimed == favoured
        solution = Solution(first, second, first.worth == second.worth, favoured, claimed, is_right)
        yield Case(solution, claimed, asks=facts, verdict=str(is_right))


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    place=100,
    topic="fairness",
    other_topics=("claims",),
    marks=4,
    minutes=5,
    priority=Priority.SPECIAL,
    needs_its_topic=has_dice_to_pick,
)
