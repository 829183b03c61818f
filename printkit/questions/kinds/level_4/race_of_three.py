"""Sum a race between three players as a geometric series."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.rules.game import Game

_LEAST_CHANCE = Fraction(1, 100)  # or three decimal places would show too little
_NEARLY_A_THIRD = Fraction(33, 100)  # any closer, and a guess of 1/3 would be as good as right


@dataclass(frozen=True)
class Solution:
    """A series whose first term is the chance that Ida, who rolls last, wins in the first round."""

    event: Event
    first_term: Fraction
    ratio: Fraction  # the chance that all three miss
    chance: Fraction


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each event that leaves the last player a chance worth finding."""
    for event in context.events:
        first_term, ratio = event.miss_chance**2 * event.chance, event.miss_chance**3
        chance = first_term / (1 - ratio)
        if _LEAST_CHANCE < chance < _NEARLY_A_THIRD:
            yield Case(
                Solution(event, first_term, ratio, chance),
                event.id,
                about={event.id},
                effort=is_long_count(event),
                sums={f"race of three at {event.chance}"},
            )


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=63,
    topic="series",
    marks=4,
    minutes=4,
    room=22,
    ways="rounded",
    priority=Priority.ON_REQUEST,
)
