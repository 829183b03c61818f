"""Find the big move that the dice on the table make."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from printkit.blocks import Blocks
from printkit.questions.context import Context
from printkit.questions.figures import dice_line
from printkit.questions.kind import POOL_GAMES, Case, Kind, Priority
from printkit.questions.rolling import ATTEMPTS, roll_pool
from printkit.rules.game import Move, PoolGame
from printkit.wording.voice import Voice

_MOST_MOVES = 4  # for a young child to check
_FEWEST_DICE = 5


@dataclass(frozen=True)
class Solution:
    """The one move that the dice make, and what it leaves."""

    moves: tuple[Move, ...]
    faces: tuple[int, ...]  # on the table
    lacking: dict[Move, list[int]]  # the faces that each other move is short of
    playable: Move
    dice_count: int
    used: int
    left: int


def cases(game: PoolGame, context: Context) -> Iterator[Case[Solution]]:
    """Tables on which exactly one of the big moves can be played."""
    moves = tuple(move for move in game.moves if len(move.needs) > 1)[:_MOST_MOVES]
    if len(moves) <= 1:
        return
    dice_count = max(_FEWEST_DICE, *(len(move.needs) for move in moves))
    for attempt in range(3 * ATTEMPTS):
        faces = roll_pool(dice_count, "table", attempt)
        short_of = {move: Counter(move.needs) - Counter(faces) for move in moves}
        lacking = {move: sorted(short.elements()) for move, short in short_of.items() if short}
        playable = [move for move in moves if move not in lacking]
        if len(playable) == 1:
            used = len(playable[0].needs)
            solution = Solution(moves, faces, lacking, playable[0], dice_count, used, left=dice_count - used)
            yield Case(solution, str(attempt))


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """The dice on the table."""
    return (dice_line(solution.faces),)


KIND = Kind(
    suits=POOL_GAMES,
    cases=cases,
    figure=figure,
    place=24,
    topic="scoring",
    marks=2,
    minutes=3,
    priority=Priority.SPECIAL,
    figure_share=0.35,
)
