"""Find the roll on which a pinned wrestler kicks out."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.blocks import Blocks
from printkit.questions.context import Context
from printkit.questions.facts import KICK_OUT
from printkit.questions.figures import dice_line
from printkit.questions.kind import POOL_GAMES, Case, Kind, Priority
from printkit.questions.rolling import ATTEMPTS, roll_pool
from printkit.rules.game import PoolGame
from printkit.wording.voice import Voice

_ROLLS = 7


@dataclass(frozen=True)
class Solution:
    """A run of rolls, and where the first kick-out comes."""

    faces: tuple[int, ...]
    misses: int  # before the kick-out
    kick_out_roll: int  # counting from 1, which is the likely slip


def cases(game: PoolGame, context: Context) -> Iterator[Case[Solution]]:
    """Runs of rolls that kick out, but not at once."""
    for attempt in range(2 * ATTEMPTS):
        faces = roll_pool(_ROLLS, "kick", attempt)
        kick_outs = [index for index, face in enumerate(faces) if face in game.kick_out_on]
        if kick_outs and (misses := kick_outs[0]):
            yield Case(Solution(faces, misses, kick_out_roll=misses + 1), str(attempt), asks={KICK_OUT})


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """The rolls, in order."""
    return (dice_line(solution.faces),)


KIND = Kind(
    suits=POOL_GAMES,
    cases=cases,
    figure=figure,
    place=44,
    topic="scoring",
    marks=1,
    minutes=2,
    priority=Priority.SPECIAL,
    figure_share=0.47,
)
