"""Judge the claim that 5-6 and 6-5 are one outcome."""

from collections.abc import Iterator
from itertools import pairwise

from printkit.questions.kind import Case, Kind, case
from printkit.rules.game import Game


def cases(game: Game) -> Iterator[Case]:
    if game.dice.count == 2:
        faces = range(1, min(game.dice.faces, 8) + 1)
        for a, b in pairwise(faces):
            for double, right in ((a, False), (b, False), (b, True)):
                yield case(a, b, double, right, a=a, b=b, double=double, right=right)


KIND = Kind(level=2, place=70, topic="claims", marks=2, minutes=3, cases=cases, lines=2)
