"""Judge a claim that one side of a race can never move."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.questions.context import Context
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.sides import CountedSide, many_sides, moving_fact
from printkit.rules.claims import Rank
from printkit.rules.game import SideGame

_RAREST = 4  # of the sides that can move, of which the claim could be believed


@dataclass(frozen=True)
class Solution:
    """A side, and what it would need."""

    doubted: CountedSide
    is_right: bool
    lowest: int  # of the values that the dice can make
    highest: int
    is_out_of_range: bool  # all that it is on lies beyond those


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """Only if some side never moves, or the claim would always be wrong."""
    sides = sorted(many_sides(game, context.say), key=lambda side: side.ways)
    stuck = [side for side in sides if not side.ways]
    if not stuck or game.dice.read == "contest":
        return
    lowest, highest = game.dice.values[0], game.dice.values[-1]
    for side in sides[: len(stuck) + _RAREST]:
        claims = [row.claim for row in game.chart.rows if row.side == side.name]
        is_out_of_range = all(
            claim.rank is Rank.VALUES and not any(lowest <= number <= highest for number in claim.numbers)
            for claim in claims
        )
        solution = Solution(side, not side.ways, lowest, highest, is_out_of_range)
        yield Case(solution, side.name, asks={moving_fact(side.name)}, verdict=str(solution.is_right))


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    place=115,
    topic="fairness",
    other_topics=("claims",),
    marks=2,
    minutes=3,
    priority=Priority.SPECIAL,
)
