"""The chance of an event an exact number of times."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb

from printkit.odds.trials import successes
from printkit.questions.events import events
from printkit.questions.kind import Case, Kind, case
from printkit.rules.game import Game


def cases(game: Game) -> Iterator[Case]:
    for each in events(game):
        for count, times in ((5, 2), (6, 2), (8, 3), (10, 2), (10, 4)):
            chance = successes(each.chance, count).between(times, times)
            if chance > Fraction(1, 100):
                yield case(
                    each.id,
                    count,
                    times,
                    event=each,
                    rolls=count,
                    hits=times,
                    orders=comb(count, times),
                    chance=chance,
                )


KIND = Kind(level=4, place=50, topic="combined", marks=3, minutes=3, cases=cases, room=10)
