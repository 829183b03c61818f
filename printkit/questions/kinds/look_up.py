"""Add the dice, then find the result in the chart."""

from collections.abc import Iterator

from printkit.blocks import Blocks
from printkit.questions.kind import TRIES, Case, Kind, Values, case
from printkit.questions.rolled import MOST_PICTURED, box, dice_cell, dice_over_boxes, rolls, sum_fact
from printkit.rules.game import ChartGame
from printkit.wording.voice import Voice


def cases(game: ChartGame) -> Iterator[Case]:
    if game.dice.count > MOST_PICTURED:
        return
    for attempt in range(TRIES):
        shown = rolls(game.dice, 3, "look up", attempt)
        names = [game.chart.row_for(sum(roll)).name for roll in shown]
        if len(set(shown)) == len(shown) and len(set(names)) > 1:
            asks = [*(f"name of {sum(roll)}" for roll in shown), *map(sum_fact, shown)]
            yield case(attempt, asks=asks, sides=game.dice.faces, shown=shown, names=names)


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    pictures = [dice_cell(values["sides"], roll) for roll in values["shown"]]
    return (dice_over_boxes(pictures, [box(name, solved) for name in values["names"]], solved),)


KIND = Kind(
    level=1, place=20, topic="scoring", marks=3, minutes=3, cases=cases, figure=figure, games=(ChartGame,)
)
