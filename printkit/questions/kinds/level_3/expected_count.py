"""How often to expect an event in many rolls."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event
from printkit.questions.experiments import roll_counts
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.game import Game


@dataclass(frozen=True)
class Solution:
    """The event's chance times the number of rolls."""

    event: Event
    rolls: int
    expected: Fraction


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each event over a few numbers of rolls."""
    for event in context.events:
        for lots, rolls in roll_counts(game.dice).items():
            yield Case(
                Solution(event, rolls, event.chance * rolls),
                f"{event.id} {lots}",
                about={event.id},
                effort=is_long_count(event),
                sums={f"{event.chance} of {rolls}"},
            )


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=40,
    topic="expectation",
    marks=2,
    minutes=2,
    room=12,
    ways="rounded",
)
