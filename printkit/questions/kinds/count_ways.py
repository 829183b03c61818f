"""Count the ways to roll an event."""

from collections.abc import Iterator

from printkit.questions.events import events, is_countable
from printkit.questions.kind import Case, Kind, case
from printkit.rules.game import Game


def cases(game: Game) -> Iterator[Case]:
    for each in events(game) if is_countable(game.dice) else ():
        if len(each.totals) > 1 or game.dice.count > 1:
            yield case(each.id, asks=[each.fact], event=each)


KIND = Kind(level=2, place=30, topic="counting", marks=1, minutes=2, cases=cases, room=5)
