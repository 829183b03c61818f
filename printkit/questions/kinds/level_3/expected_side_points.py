"""What two sides can expect to score, and how the gap between them grows."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.questions.context import Context
from printkit.questions.humane import trial_counts
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.sides import CountedSide, has_dice_to_pick, many_sides, scoring_pairs, two_sides
from printkit.rules.game import SideGame


@dataclass(frozen=True)
class Solution:
    """Their points in as many rolls as there are outcomes, and their gap in so many times that."""

    first: CountedSide
    second: CountedSide
    scores_one: bool  # every scoring roll does, so the points are the ways
    gap: int
    rolls: int
    times: int
    later_gap: int


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """Both sides of two, or two unequal sides of a race."""
    outcomes = game.dice.outcomes
    lanes = scoring_pairs(many_sides(game, context.say))
    pairs = scoring_pairs(two_sides(game, context.say)) or [(a, b) for a, b in lanes if a.ways != b.ways]
    for first, second in pairs:
        if not (first.points_sum and second.points_sum):
            continue
        gap, scores_one = abs(first.points - second.points), first.worth == second.worth == 1
        for rolls in trial_counts(outcomes):
            times = rolls // outcomes
            solution = Solution(first, second, scores_one, gap, rolls, times, gap * times)
            yield Case(
                solution,
                f"{first}, {second} {rolls}",
                asks={first.fact, second.fact},
                sums={f"{side.chance} of {rolls}" for side in (first, second)},
            )


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    place=105,
    topic="fairness",
    other_topics=("expectation",),
    marks=3,
    minutes=4,
    room=17,
    room_is_wide=True,
    priority=Priority.SPECIAL,
    needs_its_topic=has_dice_to_pick,
)
