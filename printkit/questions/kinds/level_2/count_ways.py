"""Count the ways to roll an event."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from printkit.questions.context import Context
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event, is_countable
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.game import Game

Slip = Literal["totals", "range", "double", "disorder"]


@dataclass(frozen=True)
class Solution:
    """An event, whose ways are the answer."""

    event: Event
    total_count: int
    slip: Slip


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each event but a single face, which leaves nothing to count."""
    if not is_countable(game.dice):
        return
    for event in context.events:
        total_count = len(event.totals)
        if event.ways > 1 or game.dice.count > 1:
            solution = Solution(event, total_count, _slip(event))
            yield Case(solution, event.id, asks={event.fact}, about={event.id}, effort=is_long_count(event))


def _slip(event: Event) -> Slip:
    dice = event.dice
    if event.is_by_number and event.ways != len(event.totals):
        return "totals"
    if dice.count == 1:
        return "range"
    return "double" if dice.are_plain and event.is_by_number else "disorder"


KIND = Kind(
    suits=ALL_GAMES, any_chart=True, cases=cases, place=30, topic="counting", marks=1, minutes=2, room=16
)
