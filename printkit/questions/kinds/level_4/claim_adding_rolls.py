"""Judge the claim that 18 rolls give 18/36."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.odds.trials import at_least_once
from printkit.questions.context import Context
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event
from printkit.questions.facts import at_least_once_fact
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.game import Game

_CLAIMED_CHANCES = (Fraction(1, 2), Fraction(2, 3), Fraction(1))  # never over 1, which would give it away
_MOST_ROLLS = 100


@dataclass(frozen=True)
class Solution:
    """What adding the rolls' chances gives, and the true chance."""

    event: Event
    rolls: int
    claimed_ways: int
    chance: Fraction


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each event, with as many rolls as bring the claim near to a round chance."""
    for event in context.events:
        for rolls in sorted({int(claimed / event.chance) for claimed in _CLAIMED_CHANCES}):
            if 1 < rolls <= _MOST_ROLLS:
                solution = Solution(event, rolls, rolls * event.ways, at_least_once(event.chance, rolls))
                # The claim states the chance of one roll, which no question at this level asks for alone.
                yield Case(
                    solution,
                    f"{event.id} {rolls}",
                    asks={at_least_once_fact(event.chance, rolls)},
                    shows={event.fact},
                    about={event.id},
                    effort=is_long_count(event),
                )


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=25,
    topic="claims",
    other_topics=("mistakes",),
    marks=3,
    minutes=3,
    room=12,
    grid="no help",
    ways="rounded",
)
