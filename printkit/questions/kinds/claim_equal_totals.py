"""Judge the claim that all totals are equally likely."""

from collections.abc import Iterator
from itertools import combinations

from printkit.questions.events import is_countable, total_event
from printkit.questions.kind import Case, Kind, case
from printkit.rules.game import Game


def cases(game: Game) -> Iterator[Case]:
    dice = game.dice
    if dice.count != 2 or not is_countable(dice):
        return
    for one, other in combinations(dice.totals, 2):
        if abs(dice.ways[one] - dice.ways[other]) > 1:
            yield case(one, other, one=total_event(game, one), other=total_event(game, other))


KIND = Kind(level=2, place=60, topic="claims", marks=2, minutes=3, cases=cases, lines=2)
