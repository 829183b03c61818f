"""How many different totals three or more dice can make."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.questions.context import Context
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.rules.game import Game

_FEWEST_DICE = 3


@dataclass(frozen=True)
class Solution:
    """The ends of the range of totals."""

    low: int
    high: int
    total_count: int
    gap: int  # the likely slip


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Just one. Two dice have a grid that would give it away."""
    if game.dice.count >= _FEWEST_DICE and game.dice.are_plain:
        totals = game.dice.totals
        yield Case(Solution(totals[0], totals[-1], len(totals), totals[-1] - totals[0]))


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=28,
    topic="counting",
    marks=2,
    minutes=2,
    room=14,
    ways="unused",
    priority=Priority.ON_REQUEST,
    reads_a_value=True,
)
