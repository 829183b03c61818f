"""Judge a claim that a game is fair, from what each side can expect."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from printkit.questions.context import Context
from printkit.questions.given_scores import GivenScores, given_scores
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.sides import has_dice_to_pick
from printkit.rules.game import SideGame

_TIMES = (2, 3, 4, 5)


@dataclass(frozen=True)
class Solution:
    """What Tam claims, and the gap after more rolls."""

    given: GivenScores
    opening: str  # which states them
    says_fair: bool
    is_right: bool
    times: int
    rolls: int
    later_gap: int


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """A game has one verdict, so it is the claim that varies."""
    for given in given_scores(game):
        opening = context.say("counting.given_scores", given=given)
        for times, says_fair in product(_TIMES, (True, False)):
            is_right = says_fair == (not given.gap)
            solution = Solution(
                given, opening, says_fair, is_right, times, times * given.rolls, times * given.gap
            )
            yield replace(given.case(solution, f"{times} {says_fair}"), verdict=str(is_right))


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    place=125,
    topic="fairness",
    marks=3,
    minutes=4,
    priority=Priority.SPECIAL,
    grid="no help",
    ways="unused",
    is_stopgap=True,
    needs_its_topic=has_dice_to_pick,
)
