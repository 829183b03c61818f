"""One die beats a second, and the second beats a third. Does the first beat the third?"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from printkit.questions.context import Context
from printkit.questions.humane import preferring
from printkit.questions.kind import CHARTED_GAMES, Case, Kind, Priority
from printkit.questions.pairings import Pairing, pairings
from printkit.rules.game import ChartedGame


@dataclass(frozen=True)
class Solution:
    """Two links of a chain, and what Tam says of its ends."""

    upper: Pairing
    lower: Pairing
    claimed: Pairing  # he says that its first die beats its second
    follows_the_chain: bool
    is_right: bool
    is_circle: bool


def cases(game: ChartedGame, context: Context) -> Iterator[Case[Solution]]:
    """Circles, if the set has any. Tam backs either end, so his claim is right as often as not."""
    between = {(each.first, each.second): each for each in pairings(game, context.say)}
    wins = [each for each in between.values() if each.winner == "first"]
    chains = [(upper, lower) for upper, lower in permutations(wins, 2) if upper.second == lower.first]
    # To say how the two dice in play compare would give away the sheet's other questions.
    chains = [chain for chain in chains if not any(link.is_in_play for link in chain)]
    for upper, lower in preferring(chains, lambda chain: between[chain[1].second, chain[0].first] in wins):
        down, back = between[upper.first, lower.second], between[lower.second, upper.first]
        for claimed in (down, back):
            solution = Solution(
                upper, lower, claimed, claimed is down, claimed in wins, is_circle=back in wins
            )
            yield Case(
                solution,
                f"{upper.label}, {claimed.label}",
                asks=claimed.facts,
                shows=upper.facts | lower.facts,
                verdict=str(solution.is_right),
            )


KIND = Kind(
    suits=CHARTED_GAMES,
    any_chart=True,
    cases=cases,
    place=140,
    topic="strategy",
    other_topics=("claims",),
    marks=4,
    minutes=5,
    priority=Priority.SPECIAL,
    grid="no help",
)
