"""Judge the claim that at least one 5 on two dice is 12/36."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.rules.game import Game

_MOST_FACES = 8


@dataclass(frozen=True)
class Solution:
    """The claimed and true ways for two dice to show a face."""

    face: int
    sides: int
    outcomes: int
    claimed_ways: int  # with the double counted twice
    ways: int
    chance: Fraction
    ways_without_double: int  # the likely slip


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each face, on two of the game's dice."""
    if not game.dice.are_ordinary:
        return
    sides = game.dice.faces
    outcomes, claimed_ways = sides**2, 2 * sides
    ways = claimed_ways - 1
    for face in range(1, min(sides, _MOST_FACES) + 1):
        solution = Solution(
            face, sides, outcomes, claimed_ways, ways, Fraction(ways, outcomes), ways_without_double=ways - 1
        )
        yield Case(solution, str(face), asks={"one face of two"})


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=28,
    topic="claims",
    other_topics=("mistakes",),
    marks=2,
    minutes=2,
    priority=Priority.EXTRA,
    ways="unused",
)
