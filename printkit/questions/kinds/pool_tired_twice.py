"""The chance that two big moves both cost a die."""

from collections.abc import Iterator
from itertools import combinations

from printkit.questions.kind import Case, Kind, Priority, case
from printkit.rules.game import BIG_MOVE_SIZES, POOL_DIE, PoolGame


def cases(game: PoolGame) -> Iterator[Case]:
    for sizes in combinations(BIG_MOVE_SIZES[:-1], 2):
        one, other = (POOL_DIE.chance(game.tiring_faces(size)) for size in sizes)
        yield case(*sizes, sizes=sizes, one=one, other=other)


KIND = Kind(
    level=3,
    place=54,
    topic="combined",
    marks=2,
    minutes=3,
    cases=cases,
    priority=Priority.SPECIAL,
    room=5,
    games=(PoolGame,),
)
