"""The chance that a blind holds two given faces."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.odds.pool import holds
from printkit.questions.context import Context
from printkit.questions.kind import POOL_GAMES, Case, Kind, Priority
from printkit.rules.game import POOL_DIE, Move, PoolGame

_BLIND_SIZES = range(4, 11)


@dataclass(frozen=True)
class Solution:
    """The chance of two faces, by inclusion and exclusion."""

    move: Move
    wanted: tuple[int, ...]  # two different faces that it needs
    held: int
    faces_but_one: int  # how many faces are not a given wanted one
    faces_but_both: int
    chance: Fraction


def cases(game: PoolGame, context: Context) -> Iterator[Case[Solution]]:
    """Each move that needs two different faces, against each size of blind."""
    for move in game.moves:
        different_faces = tuple(dict.fromkeys(move.needs))
        if len(different_faces) == 1:
            continue
        wanted = different_faces[:2]
        for held in _BLIND_SIZES:
            solution = Solution(
                move, wanted, held, POOL_DIE.faces - 1, POOL_DIE.faces - 2, holds(wanted, held)
            )
            yield Case(solution, f"{move.id} {held}", asks={f"two faces in {held}"})


KIND = Kind(
    suits=POOL_GAMES,
    cases=cases,
    place=32,
    topic="combined",
    marks=3,
    minutes=4,
    priority=Priority.SPECIAL,
    room=24,
)
