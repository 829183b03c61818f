"""Judge a claim that turns on 5-6 and 6-5 being two outcomes."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product

from printkit.questions.context import Context
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.game import Game

_MOST_FACES = 8


@dataclass(frozen=True)
class Solution:
    """Two different faces, which come in two orders, against a double or another such pair."""

    low: int
    high: int
    other_low: int
    other_high: int
    is_against_double: bool
    other_ways: int
    says_twice: bool  # as likely; or else Ida says just as likely
    is_right: bool


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """With two dice, each pair of neighbouring faces. Either claim can be right, so pupils must count."""
    if game.dice.count != 2 or not game.dice.are_ordinary or game.dice.read == "contest":
        return
    pairs = list(pairwise(range(1, min(game.dice.faces, _MOST_FACES) + 1)))
    for low, high in pairs:
        apart = [pair for pair in pairs if low not in pair and high not in pair]
        for other, says_twice in product([(low, low), (high, high), *apart[:2]], (False, True)):
            other_ways = len(set(other))
            is_against_double = other_ways == 1
            is_right = says_twice == is_against_double
            solution = Solution(low, high, *other, is_against_double, other_ways, says_twice, is_right)
            label = f"{low} {high} {other[0]} {says_twice}"
            yield Case(solution, label, verdict=str(is_right))


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=70,
    topic="claims",
    marks=2,
    minutes=3,
    grid="no help",
    ways="unused",
    reads_a_value=True,
)
