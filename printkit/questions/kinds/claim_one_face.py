"""Judge the claim that at least one 5 on two dice is 12/36."""

from collections.abc import Iterator
from fractions import Fraction

from printkit.odds.trials import at_least_once
from printkit.questions.kind import Case, Kind, Priority, case
from printkit.rules.game import Game


def cases(game: Game) -> Iterator[Case]:
    sides = game.dice.faces
    for face in range(1, min(sides, 8) + 1):
        yield case(
            face,
            asks=["one face of two"],
            face=face,
            sides=sides,
            ways=at_least_once(Fraction(1, sides), 2) * sides**2,
        )


KIND = Kind(
    level=4, place=28, topic="claims", marks=2, minutes=2, cases=cases, lines=2, priority=Priority.EXTRA
)
