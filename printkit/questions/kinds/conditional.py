"""The chance of one event, given another."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations

from printkit.questions.events import events
from printkit.questions.kind import Case, Kind, case
from printkit.rules.game import Game


def cases(game: Game) -> Iterator[Case]:
    for known, wanted in permutations(events(game), 2):
        shared = sorted(set(known.totals) & set(wanted.totals))
        ways = game.dice.ways_of(shared)
        if 0 < ways < known.ways and (known.from_rules or wanted.from_rules):
            chance = Fraction(ways, known.ways)
            yield case(
                known.id, wanted.id, known=known, wanted=wanted, shared=shared, ways=ways, chance=chance
            )


KIND = Kind(level=4, place=30, topic="conditional", marks=2, minutes=3, cases=cases, room=10)
