"""Add the dice in pictures."""

from collections.abc import Iterator

from printkit.blocks import Blocks
from printkit.questions.kind import TRIES, Case, Kind, Values, case
from printkit.questions.rolled import box, dice_cell, dice_over_boxes, rolls, sum_fact
from printkit.rules.dice import Dice
from printkit.rules.game import Game
from printkit.wording.voice import Voice


def cases(game: Game) -> Iterator[Case]:
    dice = Dice(min(max(game.dice.count, 2), 3), game.dice.faces)
    for attempt in range(TRIES):
        shown = rolls(dice, 4, "read", attempt)
        if len(set(shown)) == len(shown):
            totals = list(map(sum, shown))
            yield case(attempt, asks=map(sum_fact, shown), sides=dice.faces, shown=shown, totals=totals)


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    pictures = [dice_cell(values["sides"], roll) for roll in values["shown"]]
    return (dice_over_boxes(pictures, [box(total, solved) for total in values["totals"]], solved),)


KIND = Kind(level=1, place=10, topic="adding", marks=2, minutes=2, cases=cases, figure=figure)
