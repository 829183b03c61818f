"""Write a chance as a fraction."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.questions.context import Context
from printkit.questions.curriculum import grade_3_scope
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.game import Game


@dataclass(frozen=True)
class Solution:
    """The event's ways over all the ways."""

    event: Event
    can_simplify: bool
    other_ways: int  # the likely slip puts these on the bottom


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """One for each event."""
    for event in context.events:
        solution = Solution(
            event,
            can_simplify=event.chance.denominator != game.dice.outcomes,
            other_ways=game.dice.outcomes - event.ways,
        )
        yield Case(solution, event.id, asks={event.fact}, about={event.id}, effort=is_long_count(event))


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=40,
    topic="fractions",
    scope=grade_3_scope,
    marks=2,
    minutes=2,
    room=18,
    ways="rounded",
)
