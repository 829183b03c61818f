"""Two dice's means, which do not settle which is higher more often."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.humane import preferring
from printkit.questions.kind import CHARTED_GAMES, Case, Kind, Priority
from printkit.questions.pairings import Pairing, Winner, greater, pairings
from printkit.rules.dice import GameDie
from printkit.rules.game import ChartedGame


@dataclass(frozen=True)
class Mean:
    """Of one die's faces."""

    summed: int
    faces: int
    value: Fraction

    @classmethod
    def of(cls, die: GameDie) -> "Mean":
        return cls(sum(die.faces), len(die.faces), Fraction(sum(die.faces), len(die.faces)))


@dataclass(frozen=True)
class Solution:
    """What the means suggest, beside what the count shows."""

    pairing: Pairing
    first_mean: Mean
    second_mean: Mean
    by_mean: Winner
    means_mislead: bool


def cases(game: ChartedGame, context: Context) -> Iterator[Case[Solution]]:
    """Pairings in which the means mislead, if there are any."""
    found = (
        _solution(each)
        for each in pairings(game, context.say)
        if each.first.die.faces != each.second.die.faces
    )
    uncertain = (each for each in found if 0 < each.pairing.chance < 1)
    for solution in preferring(uncertain, lambda each: each.means_mislead):
        pairing = solution.pairing
        yield Case(solution, pairing.label, asks=pairing.facts, verdict=pairing.winner)


def _solution(pairing: Pairing) -> Solution:
    first, second = map(Mean.of, pairing.dice.each)
    by_mean = greater(first.value, second.value)
    return Solution(pairing, first, second, by_mean, means_mislead=by_mean != pairing.winner)


KIND = Kind(
    suits=CHARTED_GAMES,
    any_chart=True,
    cases=cases,
    place=145,
    topic="strategy",
    marks=4,
    minutes=5,
    room=20,
    room_is_wide=True,
    priority=Priority.SPECIAL,
    grid="no help",
)
