"""The chance of holding enough 1s to counter a big move."""

from collections.abc import Iterator

from printkit.odds.pool import holds
from printkit.odds.trials import successes
from printkit.questions.kind import Case, Kind, Priority, case
from printkit.rules.game import BIG_MOVE_SIZES, POOL_DIE, PoolGame


def cases(game: PoolGame) -> Iterator[Case]:
    for size in BIG_MOVE_SIZES[:2]:
        for held in range(6, 13):
            ones = successes(POOL_DIE.chance([1]), held)
            terms = [ones.between(count, count) for count in range(size)]
            yield case(size, held, size=size, held=held, terms=terms, chance=holds((1,) * size, held))


KIND = Kind(
    level=4,
    place=52,
    topic="combined",
    marks=3,
    minutes=4,
    cases=cases,
    priority=Priority.SPECIAL,
    room=16,
    games=(PoolGame,),
)
