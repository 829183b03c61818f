"""Write a chance as a fraction."""

from collections.abc import Iterator

from printkit.questions.events import events
from printkit.questions.kind import Case, Kind, case
from printkit.rules.game import Game


def cases(game: Game) -> Iterator[Case]:
    return (case(each.id, asks=[each.fact], event=each) for each in events(game))


KIND = Kind(level=2, place=40, topic="fractions", marks=2, minutes=2, cases=cases, room=7)
