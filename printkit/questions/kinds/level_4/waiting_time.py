"""The chance of first getting an event on a given roll, and by then, as a finite series."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from printkit.odds.trials import at_least_once
from printkit.questions.context import Context
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event
from printkit.questions.facts import at_least_once_fact
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.rules.game import Game

_ROLL_COUNTS = (4, 5, 6)
_LEAST_CHANCE = Fraction(1, 100)  # or three decimal places would show too little


@dataclass(frozen=True)
class Solution:
    """The last term of a geometric series, and its sum."""

    event: Event
    rolls: int
    misses: int  # before the last roll
    last_term: Fraction
    chance: Fraction


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each event over a few numbers of rolls."""
    for event, rolls in product(context.events, _ROLL_COUNTS):
        last_term = event.miss_chance ** (rolls - 1) * event.chance
        if last_term > _LEAST_CHANCE:
            yield Case(
                Solution(event, rolls, rolls - 1, last_term, at_least_once(event.chance, rolls)),
                f"{event.id} {rolls}",
                asks={at_least_once_fact(event.chance, rolls)},
                about={event.id},
                effort=is_long_count(event),
            )


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=60,
    topic="series",
    marks=4,
    minutes=4,
    room=20,
    room_is_wide=True,
    ways="rounded",
    priority=Priority.ON_REQUEST,
)
