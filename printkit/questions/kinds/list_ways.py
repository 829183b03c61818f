"""List the ways to make a total with three or more dice."""

from collections.abc import Iterator

from printkit.questions.events import outcomes
from printkit.questions.kind import Case, Kind, case
from printkit.rules.game import ChartGame

_MOST_WAYS = 10


def cases(game: ChartGame) -> Iterator[Case]:
    dice = game.dice
    if dice.count < 3 or dice.outcomes > 10_000:
        return
    for total, count in dice.ways.items():
        # The sheet gives the ways of each row, so a total with a row to itself is no question.
        if 1 < count <= _MOST_WAYS and len(game.chart.row_for(total).on) > 1:
            yield case(total, total=total, ways=[roll for roll in outcomes(dice) if sum(roll) == total])


KIND = Kind(level=2, place=32, topic="counting", marks=2, minutes=4, cases=cases, room=18, games=(ChartGame,))
