"""The chance that one of two dice can counter."""

from collections.abc import Iterator

from printkit.odds.trials import at_least_once
from printkit.questions.kind import Case, Kind, Priority, case
from printkit.rules.game import POOL_DIE, PoolGame


def cases(game: PoolGame) -> Iterator[Case]:
    for face in POOL_DIE.totals[1:]:
        one = POOL_DIE.chance(game.counters_to(face))
        yield case(face, asks=[f"two dice under {face}"], face=face, one=one, chance=at_least_once(one, 2))


KIND = Kind(
    level=3,
    place=52,
    topic="combined",
    marks=3,
    minutes=3,
    cases=cases,
    priority=Priority.SPECIAL,
    room=7,
    games=(PoolGame,),
)
