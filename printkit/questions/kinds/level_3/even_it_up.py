"""Find the head start that evens up a long match, from what each side can expect."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.questions.context import Context
from printkit.questions.given_scores import GivenScores, given_scores
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.sides import has_dice_to_pick
from printkit.rules.game import SideGame

_TIMES = (3, 4, 6, 8, 12)


@dataclass(frozen=True)
class Solution:
    """The scores after more rolls, and the gap to close."""

    given: GivenScores
    opening: str  # which states them
    times: int
    rolls: int
    first_points: int
    second_points: int
    later_gap: int


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """A few lengths of match."""
    for given in given_scores(game):
        opening = context.say("counting.given_scores", given=given)
        for times in _TIMES:
            scaled = (
                times * each for each in (given.rolls, given.first_points, given.second_points, given.gap)
            )
            yield given.case(Solution(given, opening, times, *scaled), times)


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    place=125,
    topic="fairness",
    marks=3,
    minutes=4,
    room=14,
    priority=Priority.SPECIAL,
    grid="no help",
    ways="unused",
    is_stopgap=True,
    needs_its_topic=has_dice_to_pick,
)
