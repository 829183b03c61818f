"""Write a chance as a fraction, a decimal and a percent."""

from collections.abc import Iterator

from printkit.questions.events import events
from printkit.questions.kind import Case, Kind, case
from printkit.rules.game import Game
from printkit.wording.numbers import rounded


def cases(game: Game) -> Iterator[Case]:
    # A chance that rounds to 0 or 1 would teach the wrong thing.
    suited = (each for each in events(game) if 0 < rounded(each.chance, 3) < 1)
    return (case(each.id, asks=[each.fact], event=each) for each in suited)


KIND = Kind(level=3, place=10, topic="fractions", marks=3, minutes=2, cases=cases, room=9)
