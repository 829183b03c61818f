"""Judge the claim that 5-6 and 6-5 are one outcome."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from printkit.questions.context import Context
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.game import Game

_MOST_FACES = 8


@dataclass(frozen=True)
class Solution:
    """Two different faces, which come in two orders, against a double."""

    low: int
    high: int
    double: int  # the face of the double that they are compared with
    is_right: bool


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """With two dice, each pair of neighbouring faces. One claim in three is right, so pupils must read."""
    if game.dice.count != 2:
        return
    for low, high in pairwise(range(1, min(game.dice.faces, _MOST_FACES) + 1)):
        for double, is_right in ((low, False), (high, False), (high, True)):
            yield Case(Solution(low, high, double, is_right), f"{low} {high} {double} {is_right}")


KIND = Kind(suits=ALL_GAMES, cases=cases, place=70, topic="claims", marks=2, minutes=3, grid="no help")
