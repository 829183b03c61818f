"""Write a chance as a fraction, a decimal and a percent."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.game import Game
from printkit.wording.numbers import rounded


@dataclass(frozen=True)
class Solution:
    """An event, whose chance is written in each form."""

    event: Event
    percent: Fraction
    # The likely slip is the event's totals over all the totals, unless that is right or means nothing.
    total_count: int
    all_total_count: int
    counting_totals_works: bool


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each event but one whose chance rounds to 0 or 1, which would teach the wrong thing."""
    for event in context.events:
        if 0 < rounded(event.chance, 3) < 1:
            total_count, all_total_count = len(event.totals), len(game.dice.values)
            solution = Solution(
                event=event,
                percent=100 * event.chance,
                total_count=total_count,
                all_total_count=all_total_count,
                counting_totals_works=not event.is_by_number
                or Fraction(total_count, all_total_count) == event.chance,
            )
            yield Case(solution, event.id, asks={event.fact}, about={event.id}, effort=is_long_count(event))


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=10,
    topic="fractions",
    marks=3,
    minutes=2,
    room=18,
    ways="rounded",
)
