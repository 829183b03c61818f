"""Judge a head start, and find the one that makes both sides' expected scores equal."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from printkit.questions.context import Context
from printkit.questions.humane import trial_counts
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.pairings import Winner, greater
from printkit.questions.sides import CountedSide, has_dice_to_pick, scoring_pairs, two_sides
from printkit.rules.game import SideGame

_MISSES = (-6, -4, 0, 4, 6)  # by how much an offer is more than the fair one


@dataclass(frozen=True)
class Solution:
    """The head start is for the side that is behind, or for the first if neither is."""

    first: CountedSide
    second: CountedSide
    rolls: int
    times: int  # the outcomes go into the rolls
    offer: int
    first_scores: int  # expected, without it
    second_scores: int
    with_offer: int
    ahead: Winner
    gap: int  # between the expected scores, which is the fair head start
    behind: CountedSide  # and whose that is


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """Offers near the fair size, so that it takes a sum to judge one. They do not name the side in need."""
    outcomes, pairs = game.dice.outcomes, scoring_pairs(two_sides(game, context.say))
    for (first, second), rolls, miss in product(pairs, trial_counts(outcomes), _MISSES):
        times = rolls // outcomes
        own, other = first.points * times, second.points * times
        offer = abs(other - own) + miss
        if offer > 0 and first.points_sum and second.points_sum:
            goes_to_first = own <= other
            ahead = greater(own + offer, other) if goes_to_first else greater(own, other + offer)
            solution = Solution(
                first=first,
                second=second,
                rolls=rolls,
                times=times,
                offer=offer,
                first_scores=own,
                second_scores=other,
                with_offer=min(own, other) + offer,
                ahead=ahead,
                gap=abs(other - own),
                behind=first if goes_to_first else second,
            )
            yield Case(solution, f"{first} {rolls} {miss}", asks={"fair head start"}, verdict=ahead)


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    place=105,
    topic="fairness",
    other_topics=("expectation",),
    marks=3,
    minutes=4,
    room=17,
    priority=Priority.SPECIAL,
    needs_its_topic=has_dice_to_pick,
)
