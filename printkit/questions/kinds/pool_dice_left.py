"""Follow dice as fatigue passes them between blinds."""

from collections.abc import Iterator
from itertools import permutations

from printkit.questions.kind import Case, Kind, Priority, case
from printkit.rules.game import PoolGame


def cases(game: PoolGame) -> Iterator[Case]:
    for lost, won in permutations(range(1, min(game.pool, 6)), 2):
        yield case(lost, won, lost=lost, won=won, ida=game.pool - lost + won, tam=game.pool + lost - won)


KIND = Kind(
    level=1,
    place=42,
    topic="adding",
    marks=2,
    minutes=3,
    cases=cases,
    priority=Priority.SPECIAL,
    games=(PoolGame,),
)
