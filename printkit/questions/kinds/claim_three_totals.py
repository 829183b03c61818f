"""Judge the claim that any three totals are as likely as any other three."""

from collections.abc import Iterator
from itertools import combinations

from printkit.questions.events import event, is_countable
from printkit.questions.kind import Case, Kind, case
from printkit.rules.game import Game


def cases(game: Game) -> Iterator[Case]:
    if game.dice.count != 2 or not is_countable(game.dice):
        return
    trios = [event(game, f"from {low}", "", range(low, low + 3)) for low in game.dice.totals[:-2]]
    for one, other in combinations(trios, 2):
        if one.totals[-1] < other.totals[0]:
            yield case(
                one.id,
                other.id,
                asks=[one.fact, other.fact],
                one=one,
                other=other,
                right=one.ways == other.ways,
            )


KIND = Kind(level=3, place=35, topic="claims", marks=2, minutes=3, cases=cases, lines=2)
