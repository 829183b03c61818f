"""How many more times to expect one event than another."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from printkit.questions.context import Context
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event
from printkit.questions.experiments import roll_counts
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.rules.game import Game


@dataclass(frozen=True)
class Solution:
    """Two expected counts, and the gap between them."""

    likelier: Event
    rarer: Event
    rolls: int
    likelier_count: Fraction
    rarer_count: Fraction
    gap: Fraction
    gap_in_ways: int  # the likely slip


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each pair of events that share no roll and differ in chance, over the fewest rolls that suit."""
    rolls = min(roll_counts(game.dice).values())
    for pair in combinations(context.events, 2):
        rarer, likelier = sorted(pair, key=lambda event: event.ways)
        if rarer.ways < likelier.ways and not rarer.shared_ways(likelier):
            more, fewer = rolls * likelier.chance, rolls * rarer.chance
            yield Case(
                Solution(likelier, rarer, rolls, more, fewer, more - fewer, likelier.ways - rarer.ways),
                f"{likelier.id} {rarer.id}",
                about={likelier.id, rarer.id},
                effort=is_long_count(likelier),
                sums={f"{event.chance} of {rolls}" for event in pair},
            )


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=44,
    topic="expectation",
    marks=3,
    minutes=3,
    room=17,
    ways="rounded",
    priority=Priority.ON_REQUEST,
)
