"""Judge the claim that a wanted face is harder to roll."""

from collections.abc import Iterator

from printkit.questions.kind import Case, Kind, Priority, case
from printkit.rules.game import Game


def cases(game: Game) -> Iterator[Case]:
    if game.dice.count == 1:
        yield from (case(face, face=face) for face in game.dice.totals[:-1][:10])


KIND = Kind(
    level=2, place=74, topic="claims", marks=2, minutes=3, cases=cases, lines=2, priority=Priority.EXTRA
)
