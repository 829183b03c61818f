"""Say whom a game is better for, from what each side can expect."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.questions.context import Context
from printkit.questions.given_scores import GivenScores, given_scores
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.sides import has_dice_to_pick
from printkit.rules.game import SideGame

_ROLL_COUNTS = (10, 20, 50, 100)
_HIGHEST_SCORE = 100  # that a child of this age counts to


@dataclass(frozen=True)
class Solution:
    """The scores to compare."""

    given: GivenScores
    opening: str  # which states them


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """Each count of rolls that keeps the scores small."""
    for rolls in _ROLL_COUNTS:
        for given in given_scores(game, (rolls,)):
            if 0 < given.higher <= _HIGHEST_SCORE:
                yield given.case(Solution(given, context.say("counting.given_scores", given=given)))


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    place=125,
    topic="fairness",
    marks=2,
    minutes=3,
    priority=Priority.SPECIAL,
    grid="no help",
    ways="unused",
    is_stopgap=True,
    needs_its_topic=has_dice_to_pick,
)
