"""Judge the claim that a result is due."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from printkit.questions.context import Context
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.game import Game

_RARE = Fraction(1, 3)  # a long wait for anything likelier is hard to believe
_MOST_EVENTS = 4
_TOO_MANY_ROLLS = 100
# Rolls beyond the average wait, and whether Ida then reasons rightly. She may, so pupils must read.
_CLAIMS = ((1, False), (4, True), (7, False))


@dataclass(frozen=True)
class Solution:
    """A long wait, after which the event's chance is what it always was."""

    event: Event
    rolls: int  # without the event
    is_right: bool


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """The rarest events, and those of the game's own rules first."""
    rare = [event for event in context.events if event.chance <= _RARE]
    rare.sort(key=lambda event: (not event.from_rules, event.chance))
    for event in rare[:_MOST_EVENTS]:
        for overdue, is_right in _CLAIMS:
            rolls = ceil(1 / event.chance) + overdue
            if rolls < _TOO_MANY_ROLLS:
                yield Case(
                    Solution(event, rolls, is_right),
                    f"{event.id} {overdue}",
                    asks={event.fact},
                    about={event.id},
                    effort=is_long_count(event),
                    verdict=str(is_right),
                )


KIND = Kind(
    suits=ALL_GAMES, any_chart=True, cases=cases, place=60, topic="claims", marks=2, minutes=2, ways="rounded"
)
