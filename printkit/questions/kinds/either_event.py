"""The chance of one of two events that cannot both happen."""

from collections.abc import Iterator
from itertools import combinations

from printkit.questions.events import event, events
from printkit.questions.kind import Case, Kind, case
from printkit.rules.game import Game


def cases(game: Game) -> Iterator[Case]:
    for one, other in combinations(events(game), 2):
        if one.from_rules and set(one.totals).isdisjoint(other.totals) and one.chance + other.chance < 1:
            both = event(game, "", "", one.totals + other.totals)
            yield case(one.id, other.id, asks=[both.fact], one=one, other=other, chance=both.chance)


KIND = Kind(level=3, place=30, topic="combined", marks=2, minutes=2, cases=cases, room=7)
