"""The chance that a big move costs its victim a die."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.questions.context import Context
from printkit.questions.events import Totals
from printkit.questions.kind import POOL_GAMES, Case, Kind, Priority
from printkit.rules.game import BIG_MOVE_SIZES, POOL_DIE, PoolGame


@dataclass(frozen=True)
class Solution:
    """The faces of the red die that cost a die."""

    size: int  # of the move
    tiring: Totals
    slip_ways: int  # from taking a roll equal to the size the wrong way


def cases(game: PoolGame, context: Context) -> Iterator[Case[Solution]]:
    """Each size of move that is not certain to tire."""
    for size in BIG_MOVE_SIZES:
        tiring = Totals(POOL_DIE, game.tiring_faces(size))
        if tiring.chance < 1:
            slip_ways = tiring.ways - 1 if game.fatigue_on_equal else tiring.ways + 1
            yield Case(Solution(size, tiring, slip_ways), str(size), asks={tiring.fact})


KIND = Kind(
    suits=POOL_GAMES,
    cases=cases,
    place=42,
    topic="fractions",
    marks=2,
    minutes=2,
    priority=Priority.SPECIAL,
    room=18,
)
