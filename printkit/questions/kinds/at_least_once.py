"""The chance of an event at least once in several rolls."""

from collections.abc import Iterator
from fractions import Fraction

from printkit.odds.trials import at_least_once
from printkit.questions.events import events
from printkit.questions.kind import Case, Kind, Priority, case
from printkit.rules.game import Game


def cases(game: Game) -> Iterator[Case]:
    for each in events(game):
        for count in (3, 4, 6, 10):
            chance = at_least_once(each.chance, count)
            if Fraction(1, 100) < chance < Fraction(99, 100):
                yield case(
                    each.id, count, asks=[f"{each.chance} in {count}"], event=each, rolls=count, chance=chance
                )


KIND = Kind(
    level=4, place=20, topic="combined", marks=2, minutes=2, cases=cases, room=10, priority=Priority.EXTRA
)
