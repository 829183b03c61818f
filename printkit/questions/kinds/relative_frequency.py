"""Compare a relative frequency with the theory."""

from collections.abc import Iterator
from fractions import Fraction

from printkit.questions.events import events
from printkit.questions.kind import Case, Kind, case
from printkit.questions.rolled import rolls
from printkit.rules.game import Game
from printkit.wording.numbers import rounded


def cases(game: Game) -> Iterator[Case]:
    for count in (20, 25, 30, 50, 60):
        totals = list(map(sum, rolls(game.dice, count, "frequency", count)))
        for each in events(game):
            seen = sum(total in each.totals for total in totals)
            share = Fraction(seen, count)
            # A small gap could well widen with more rolls.
            if seen and abs(share - each.chance) > Fraction(1, 25) and 0 < rounded(each.chance, 2) < 1:
                yield case(each.id, count, asks=[each.fact], event=each, rolls=count, seen=seen, share=share)


KIND = Kind(level=3, place=70, topic="experiments", marks=3, minutes=3, cases=cases, room=7)
