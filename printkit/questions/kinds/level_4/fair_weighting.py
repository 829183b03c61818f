"""Find what one side's points must be multiplied by, from what each side can expect."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.given_scores import GivenScores, given_scores
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.sides import has_dice_to_pick
from printkit.rules.game import SideGame


@dataclass(frozen=True)
class Solution:
    """The multiple of the first side's points that matches the second's."""

    given: GivenScores
    opening: str  # which states them
    factor: Fraction


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """Both sides must be able to score."""
    for given in given_scores(game):
        opening = context.say("counting.given_scores", given=given)
        if given.lower:
            yield given.case(Solution(given, opening, Fraction(given.second_points, given.first_points)))


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    place=125,
    topic="fairness",
    marks=3,
    minutes=3,
    room=14,
    priority=Priority.SPECIAL,
    grid="no help",
    ways="unused",
    is_stopgap=True,
    needs_its_topic=has_dice_to_pick,
)
