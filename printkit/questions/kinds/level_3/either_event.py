"""The chance of one of two events that cannot both happen."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from printkit.questions.context import Context
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.game import Game


@dataclass(frozen=True)
class Solution:
    """Two events, whose ways are added."""

    one: Event
    other: Event
    needs_letters: bool  # since the first name would run on into the second
    chance: Fraction
    ways: int
    doubled_outcomes: int  # the likely slip puts this on the bottom


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each pair of events that share no roll, and leave some out."""
    for one, other in combinations(context.events, 2):
        if one.from_rules and not one.shared_ways(other) and one.chance + other.chance < 1:
            joined = one.joined(other)
            solution = Solution(
                one,
                other,
                one.is_open_ended,
                joined.chance,
                joined.ways,
                doubled_outcomes=2 * game.dice.outcomes,
            )
            yield Case(
                solution,
                f"{one.id} {other.id}",
                asks={joined.fact},
                about={one.id, other.id},
                effort=is_long_count(one) or is_long_count(other),
            )


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=30,
    topic="combined",
    other_topics=("fractions",),
    marks=2,
    minutes=2,
    room=17,
    ways="rounded",
)
