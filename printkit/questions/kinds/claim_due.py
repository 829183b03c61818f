"""Judge the claim that a result is due."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from printkit.questions.events import events
from printkit.questions.kind import Case, Kind, case
from printkit.rules.game import Game


def cases(game: Game) -> Iterator[Case]:
    rare = sorted(
        (each for each in events(game) if each.chance <= Fraction(1, 3)),
        key=lambda each: (not each.from_rules, each.chance),
    )[:4]
    for each in rare:
        for longer in (1, 4, 7):
            drought = ceil(1 / each.chance) + longer
            if drought < 100:
                yield case(each.id, longer, asks=[each.fact], event=each, drought=drought, right=longer == 4)


KIND = Kind(level=3, place=60, topic="claims", marks=2, minutes=2, cases=cases, lines=2)
