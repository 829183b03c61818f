"""The chance that one side wins from near the end of a race."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from printkit.questions.context import Context
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.sides import CountedSide, Finish, counted_sides, scoring_pairs
from printkit.rules.game import SideGame
from printkit.rules.schedule import Race

_STEPS_LEFT = ((1, 2), (1, 3), (2, 3), (3, 2))  # for the side that is asked about, and for the other


@dataclass(frozen=True)
class Solution:
    """Two sides' scores, and the first one's chance."""

    first: CountedSide
    second: CountedSide
    target: int
    first_score: int
    second_score: int
    first_needs: int
    second_needs: int
    finish: Finish
    has_others: bool  # which have dropped out
    all_score: bool  # every roll does, for one of the two


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """For a race that is won by the first to the target, one point at a time."""
    race = game.schedule
    if not isinstance(race, Race) or race.win_by > 1:
        return
    pairs = scoring_pairs(counted_sides(game, context.say))
    for (first, second), (own, other) in product(pairs, _STEPS_LEFT):
        if not first.worth == second.worth == 1 or max(own, other) > race.target:
            continue
        finish = Finish.of(first, own, second, other, context.say)
        if finish.can_be_rounded:
            scores = (race.target - own, race.target - other)
            all_score = finish.both_ways == game.dice.outcomes
            solution = Solution(
                first, second, race.target, *scores, own, other, finish, not game.has_two_sides, all_score
            )
            yield Case(solution, f"{first} {own}, {second} {other}", effort=own > 1)


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    place=110,
    topic="fairness",
    other_topics=("combined",),
    marks=4,
    minutes=5,
    room=20,
    priority=Priority.SPECIAL,
)
