"""List the ways to make a total with three or more dice."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.questions.context import Context
from printkit.questions.events import Event, Totals, total_event
from printkit.questions.kind import CHARTED_GAMES, Case, Kind
from printkit.rules.game import ChartedGame
from printkit.wording.roll_pictures import SIGNS

_FEWEST_DICE = 3  # two have a grid instead
_SHORT_LIST, _MOST_WAYS = 6, 10
_MOST_OUTCOMES = 10_000  # to search through


@dataclass(frozen=True)
class Solution:
    """A total, and the rolls that make it."""

    total: int
    event: Event
    sign: str | None  # between the faces, if they make a sum
    rolls: tuple[tuple[int, ...], ...]  # every one that makes the total
    ways: int


def cases(game: ChartedGame, context: Context) -> Iterator[Case[Solution]]:
    """Each total with few enough ways to write out."""
    dice = game.dice
    if dice.count < _FEWEST_DICE or dice.outcomes > _MOST_OUTCOMES:
        return
    # A list could not show which of two equal faces a die has landed on.
    if any(len(set(die.faces)) < len(die.faces) for die in dice.each):
        return
    for total, ways in dice.ways.items():
        # The sheet gives the ways of each row, so a total with a row to itself is no question.
        if 1 < ways <= _MOST_WAYS and all(row.on != (total,) for row in game.chart.rows):
            rolls = tuple(Totals(dice, (total,)).rolls)
            yield Case(
                Solution(total, total_event(dice, total, context.say), SIGNS.get(dice.read), rolls, ways),
                str(total),
                effort=ways > _SHORT_LIST,
            )


KIND = Kind(
    suits=CHARTED_GAMES,
    any_chart=True,
    cases=cases,
    place=32,
    topic="counting",
    marks=2,
    minutes=4,
    room=30,
    ways="unused",
    reads_a_value=True,
)
