"""Follow dice as fatigue passes them between blinds."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from printkit.questions.context import Context
from printkit.questions.kind import POOL_GAMES, Case, Kind, Priority
from printkit.rules.game import PoolGame

_MOST_HANDED = 5


@dataclass(frozen=True)
class Solution:
    """Each wrestler's dice after two exchanges."""

    lost: int  # by Ida
    won: int  # back again
    ida: int
    tam: int
    tam_without_gain: int  # the likely slip


def cases(game: PoolGame, context: Context) -> Iterator[Case[Solution]]:
    """Each pair of different amounts that leave both with a die."""
    for lost, won in permutations(range(1, min(game.pool - 1, _MOST_HANDED) + 1), 2):
        solution = Solution(
            lost,
            won,
            ida=game.pool - lost + won,
            tam=game.pool + lost - won,
            tam_without_gain=game.pool - won,
        )
        yield Case(solution, f"{lost} {won}")


KIND = Kind(
    suits=POOL_GAMES,
    cases=cases,
    place=42,
    topic="adding",
    marks=2,
    minutes=3,
    priority=Priority.SPECIAL,
)
