"""The chance of holding enough 1s to counter a big move."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.odds.pool import holds
from printkit.odds.trials import successes
from printkit.questions.context import Context
from printkit.questions.kind import POOL_GAMES, Case, Kind, Priority
from printkit.rules.game import POOL_DIE, PoolGame

_MOVE_SIZES = (2, 3)  # a bigger move has too many terms to take away
_BLIND_SIZES = range(6, 13)


@dataclass(frozen=True)
class Solution:
    """One minus the chances of holding too few 1s."""

    size: int  # of the move, and so how many 1s counter it
    held: int
    one_chance: Fraction  # that a die shows 1
    too_few: range  # the numbers of 1s that fail
    too_few_chances: tuple[Fraction, ...]
    chance: Fraction


def cases(game: PoolGame, context: Context) -> Iterator[Case[Solution]]:
    """Each size of move against each size of blind."""
    one_chance = POOL_DIE.chance([1])
    for size in _MOVE_SIZES:
        for held in _BLIND_SIZES:
            ones, too_few = successes(one_chance, held), range(size)
            too_few_chances = tuple(ones.between(count, count) for count in too_few)
            solution = Solution(size, held, one_chance, too_few, too_few_chances, holds((1,) * size, held))
            yield Case(solution, f"{size} {held}")


KIND = Kind(
    suits=POOL_GAMES,
    cases=cases,
    place=52,
    topic="combined",
    marks=3,
    minutes=4,
    priority=Priority.SPECIAL,
    room=24,
)
