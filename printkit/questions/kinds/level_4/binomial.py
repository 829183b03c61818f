"""The chance of an event an exact number of times."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from printkit.odds.trials import successes
from printkit.questions.context import Context
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.game import Game

_ROLLS_AND_HITS = ((5, 2), (6, 2), (8, 3), (10, 2), (10, 4))
_FEWEST_HITS = 2  # whose orders can be counted by hand
_LEAST_CHANCE = Fraction(1, 100)  # or three decimal places would show too little


@dataclass(frozen=True)
class Solution:
    """The chance of one order of hits and misses, times the number of orders."""

    event: Event
    rolls: int
    hits: int
    misses: int
    orders: int  # in which the hits and misses can come
    chance: Fraction


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each event over a few numbers of rolls and hits."""
    for event in context.events:
        for rolls, hits in _ROLLS_AND_HITS:
            chance = successes(event.chance, rolls).between(hits, hits)
            if chance > _LEAST_CHANCE:
                solution = Solution(
                    event, rolls, hits, misses=rolls - hits, orders=comb(rolls, hits), chance=chance
                )
                yield Case(
                    solution,
                    f"{event.id} {rolls} {hits}",
                    about={event.id},
                    effort=(is_long_count(event), hits > _FEWEST_HITS),
                    sums={f"{hits} of {rolls} at {event.chance}"},
                )


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=50,
    topic="combined",
    marks=3,
    minutes=3,
    room=16,
    ways="rounded",
)
