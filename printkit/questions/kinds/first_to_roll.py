"""Sum a race to roll an event as a geometric series."""

from collections.abc import Iterator

from printkit.questions.events import events
from printkit.questions.kind import Case, Kind, case
from printkit.rules.game import ChartGame, Game


def cases(game: Game) -> Iterator[Case]:
    # A game with a tiebreak has its own series to sum.
    for each in () if isinstance(game, ChartGame) and game.match.tiebreak else events(game):
        ratio = (1 - each.chance) ** 2
        yield case(each.id, event=each, ratio=ratio, chance=each.chance / (1 - ratio))


KIND = Kind(level=4, place=62, topic="series", marks=4, minutes=4, cases=cases, room=16)
