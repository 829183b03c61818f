"""Find the dice in a blind that counter a move."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.blocks import Blocks
from printkit.questions.context import Context
from printkit.questions.facts import counter_fact
from printkit.questions.figures import dice_line
from printkit.questions.kind import POOL_GAMES, Case, Kind, Priority
from printkit.questions.rolling import ATTEMPTS, roll_pool
from printkit.rules.game import PoolGame
from printkit.wording.voice import Voice

_MOST_DICE = 12
_ATTACKS = (3, 4, 5)  # middling faces, so that some dice counter and some do not


@dataclass(frozen=True)
class Solution:
    """A blind, and those of its dice that counter the attack."""

    face: int  # of the attack
    blind: tuple[int, ...]
    counters: tuple[int, ...]
    counter_count: int
    holds_equal: bool  # a die equal to the attack invites the likely slip


def cases(game: PoolGame, context: Context) -> Iterator[Case[Solution]]:
    """Blinds that hold at least one counter."""
    for attempt in range(ATTEMPTS):
        face = _ATTACKS[attempt % len(_ATTACKS)]
        blind = roll_pool(min(game.pool, _MOST_DICE), "counters", attempt)
        if counters := tuple(die for die in blind if die in game.counters_to(face)):
            solution = Solution(face, blind, counters, len(counters), holds_equal=face in blind)
            yield Case(solution, str(attempt), asks={counter_fact(face)})


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """The blind."""
    return (dice_line(solution.blind),)


KIND = Kind(
    suits=POOL_GAMES,
    cases=cases,
    figure=figure,
    place=22,
    topic="scoring",
    marks=2,
    minutes=2,
    priority=Priority.SPECIAL,
)
