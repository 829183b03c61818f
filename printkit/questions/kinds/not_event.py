"""The chance that an event does not happen."""

from collections.abc import Iterator
from fractions import Fraction

from printkit.questions.events import events
from printkit.questions.kind import Case, Kind, case
from printkit.rules.game import Game


def cases(game: Game) -> Iterator[Case]:
    return (
        case(each.id, asks=[each.fact], event=each) for each in events(game) if each.chance != Fraction(1, 2)
    )


KIND = Kind(level=3, place=20, topic="combined", marks=2, minutes=2, cases=cases, room=7)
