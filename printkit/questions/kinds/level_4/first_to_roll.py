"""Sum a race to roll an event as a geometric series."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.effort import fraction_size
from printkit.questions.events import Event
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.game import ChartGame, Game


@dataclass(frozen=True)
class Solution:
    """A series whose first term is the event's chance."""

    event: Event
    ratio: Fraction  # the chance that both miss
    chance: Fraction


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """One for each event, unless a plain game has a tiebreak, which is a series of its own to sum."""
    if isinstance(game, ChartGame) and game.is_plain and game.schedule.tiebreak:
        return
    for event in context.events:
        ratio = event.miss_chance**2
        yield Case(
            Solution(event, ratio, event.chance / (1 - ratio)),
            event.id,
            about={event.id},
            effort=fraction_size(ratio),
            sums={f"race at {event.chance}"},
        )


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=62,
    topic="series",
    marks=4,
    minutes=4,
    room=22,
    ways="rounded",
)
