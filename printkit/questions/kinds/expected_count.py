"""How often to expect an event in many rolls."""

from collections.abc import Iterator

from printkit.questions.events import events
from printkit.questions.kind import Case, Kind, case
from printkit.rules.game import Game


def cases(game: Game) -> Iterator[Case]:
    for each in events(game):
        for lots in (2, 3, 5, 10):
            count = lots * game.dice.outcomes * (5 if game.dice.outcomes < 20 else 1)
            yield case(each.id, lots, event=each, rolls=count, expected=each.chance * count)


KIND = Kind(level=3, place=40, topic="expectation", marks=2, minutes=2, cases=cases, room=7)
