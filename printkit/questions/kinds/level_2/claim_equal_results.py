"""Judge the claim that each row of a chart is equally likely."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.events import MOST_ROWS, Event, row_event
from printkit.questions.kind import CHART_GAMES, Case, Kind, Priority
from printkit.rules.game import ChartGame


@dataclass(frozen=True)
class Solution:
    """A row whose chance is not one over the number of rows."""

    event: Event
    row_count: int


def cases(game: ChartGame, context: Context) -> Iterator[Case[Solution]]:
    """Each row for which the claim is wrong."""
    rows = game.chart.rows
    for row in rows[:MOST_ROWS]:
        event = row_event(game, row, context.say)
        if event.chance != Fraction(1, len(rows)):
            yield Case(Solution(event, len(rows)), event.id, asks={event.fact}, about={event.id})


KIND = Kind(
    suits=CHART_GAMES, cases=cases, place=72, topic="claims", marks=2, minutes=3, priority=Priority.EXTRA
)
