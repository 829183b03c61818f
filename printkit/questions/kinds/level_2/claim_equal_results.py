"""Judge a claim that a row's chance is, or is not, an equal share."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, get_args

from printkit.questions.context import Context
from printkit.questions.effort import is_long_count
from printkit.questions.events import MOST_ROWS, Event, row_event
from printkit.questions.kind import CHARTED_GAMES, Case, Kind, Priority
from printkit.rules.game import ChartedGame

Relation = Literal["equal", "more", "less"]


@dataclass(frozen=True)
class Solution:
    """A row whose chance is not one over the number of rows."""

    event: Event
    row_count: int
    all_can_come_up: bool
    claimed: Relation  # to that equal share
    is_right: bool
    is_more: bool  # in truth


def cases(game: ChartedGame, context: Context) -> Iterator[Case[Solution]]:
    """Each row that has more or less than an equal share, with each claim about it."""
    rows = game.chart.rows
    all_can_come_up = all(row.ways for row in rows)
    for row in rows[:MOST_ROWS]:
        event = row_event(game, row, context.say)
        if event.chance in (0, 1, Fraction(1, len(rows))):
            continue
        is_more = event.chance > Fraction(1, len(rows))
        for claimed in get_args(Relation):
            is_right = claimed == ("more" if is_more else "less")
            yield Case(
                Solution(event, len(rows), all_can_come_up, claimed, is_right, is_more),
                event.id if claimed == "equal" else f"{event.id} {claimed}",
                asks={event.fact},
                about={event.id},
                effort=is_long_count(event),
                verdict=str(is_right),
            )


KIND = Kind(
    suits=CHARTED_GAMES,
    any_chart=True,
    cases=cases,
    place=72,
    topic="claims",
    marks=2,
    minutes=3,
    priority=Priority.EXTRA,
    ways="rounded",
)
