"""The chance of an event at least once in several rolls."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.odds.trials import at_least_once
from printkit.questions.context import Context
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event
from printkit.questions.facts import at_least_once_fact
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.rules.game import Game

_ROLL_COUNTS = (3, 4, 6, 10)
_LEAST_CHANCE = Fraction(1, 100)  # either way, or three decimal places would show too little


@dataclass(frozen=True)
class Solution:
    """One minus the chance of missing every time."""

    event: Event
    rolls: int
    chance: Fraction
    never: Fraction  # the likely slip


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each event over a few numbers of rolls."""
    for event in context.events:
        for rolls in _ROLL_COUNTS:
            chance = at_least_once(event.chance, rolls)
            if _LEAST_CHANCE < chance < 1 - _LEAST_CHANCE:
                yield Case(
                    Solution(event, rolls, chance, never=1 - chance),
                    f"{event.id} {rolls}",
                    asks={at_least_once_fact(event.chance, rolls)},
                    about={event.id},
                    effort=is_long_count(event),
                )


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=20,
    topic="combined",
    marks=2,
    minutes=2,
    priority=Priority.EXTRA,
    room=16,
    ways="rounded",
)
