"""The chance that an event does not happen."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.questions.context import Context
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.game import Game


@dataclass(frozen=True)
class Solution:
    """An event, whose `miss_chance` is the answer."""

    event: Event


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each event but an even chance, for which the likely slip would be right."""
    for event in context.events:
        if event.chance != event.miss_chance:
            yield Case(
                Solution(event), event.id, asks={event.fact}, about={event.id}, effort=is_long_count(event)
            )


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=20,
    topic="combined",
    other_topics=("fractions",),
    marks=2,
    minutes=2,
    room=17,
    ways="rounded",
)
