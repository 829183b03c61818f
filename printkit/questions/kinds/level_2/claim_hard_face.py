"""Judge the claim that a wanted face is harder to roll."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.questions.context import Context
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.rules.game import Game

_MOST_FACES = 10


@dataclass(frozen=True)
class Solution:
    """A face that is exactly as likely as the top one."""

    face: int  # said to be easier than the top one


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """With one die, each face below the top."""
    if game.dice.count == 1:
        for face in range(1, game.dice.faces)[:_MOST_FACES]:
            yield Case(Solution(face), str(face))


KIND = Kind(
    suits=ALL_GAMES, cases=cases, place=74, topic="claims", marks=2, minutes=3, priority=Priority.EXTRA
)
