"""The chance that the next roll loses the pot, which a run of safe rolls does not change."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal, get_args

from printkit.questions.context import Context
from printkit.questions.counted_rolls import CountedRolls
from printkit.questions.kind import POT_GAMES, Case, Kind, Priority
from printkit.questions.pots import losing_rolls, target_of
from printkit.rules.game import PotGame

Claim = Literal["more", "less", "same"]

_SAFE_ROLLS = range(2, 6)


@dataclass(frozen=True)
class Solution:
    """The losing rolls, and how Tam says that their chance has changed."""

    losing: CountedRolls
    safe_rolls: int
    claimed: Claim
    is_right: bool
    can_lose_score: bool


def cases(game: PotGame, context: Context) -> Iterator[Case[Solution]]:
    """Runs that could come before the target does."""
    losing = losing_rolls(game, context.say)
    if losing is None:
        return
    for safe_rolls, claimed in product(_SAFE_ROLLS, get_args(Claim)):
        if safe_rolls * min(game.gains) < target_of(game):
            solution = Solution(losing, safe_rolls, claimed, claimed == "same", bool(game.wipe_out_chance))
            yield Case(
                solution, f"{safe_rolls} {claimed}", asks={losing.fact}, verdict=str(solution.is_right)
            )


KIND = Kind(
    suits=POT_GAMES,
    cases=cases,
    place=135,
    topic="strategy",
    other_topics=("claims",),
    marks=3,
    minutes=4,
    priority=Priority.SPECIAL,
)
