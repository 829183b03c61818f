"""Work back from an expected count to the number of rolls."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.questions.context import Context
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event
from printkit.questions.experiments import roll_counts
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.rules.game import Game


@dataclass(frozen=True)
class Solution:
    """The count wanted, over the event's chance."""

    event: Event
    wanted: int
    rolls: int


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each event over a few numbers of rolls."""
    for event in context.events:
        for lots, rolls in roll_counts(game.dice).items():
            yield Case(
                Solution(event, int(event.chance * rolls), rolls),
                f"{event.id} {lots}",
                about={event.id},
                effort=is_long_count(event),
                sums={f"{event.chance} of {rolls}"},
            )


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=42,
    topic="expectation",
    marks=2,
    minutes=3,
    room=14,
    ways="rounded",
    priority=Priority.ON_REQUEST,
)
