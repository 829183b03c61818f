"""Judge the claim that each row of a chart is equally likely."""

from collections.abc import Iterator
from fractions import Fraction

from printkit.questions.events import row_event
from printkit.questions.kind import Case, Kind, Priority, case
from printkit.rules.game import ChartGame


def cases(game: ChartGame) -> Iterator[Case]:
    rows = game.chart.rows
    for each in (row_event(game, row) for row in rows[:10]):
        if each.chance != Fraction(1, len(rows)):
            yield case(each.id, asks=[each.fact], event=each, rows=len(rows))


KIND = Kind(
    level=2,
    place=72,
    topic="claims",
    marks=2,
    minutes=3,
    cases=cases,
    lines=2,
    priority=Priority.EXTRA,
    games=(ChartGame,),
)
