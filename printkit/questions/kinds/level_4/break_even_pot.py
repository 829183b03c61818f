"""Find the pot at which one more roll is expected to gain nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.kind import POT_GAMES, Case, Kind, Priority
from printkit.questions.pots import BREAK_EVEN, Risk, possible_pots, risks
from printkit.rules.game import PotGame

_POTS_ASKED = 12  # for each score


@dataclass(frozen=True)
class Solution:
    """The expected change at one pot, and the pot at which it is 0."""

    risk: Risk
    pot: int
    change: Fraction
    gain_less_score: Fraction  # the expected change with nothing in the pot


def cases(game: PotGame, context: Context) -> Iterator[Case[Solution]]:
    """Each starts from a pot that is still worth risking."""
    for risk in risks(game, context.say):
        pots = [pot for pot in possible_pots(game, int(risk.break_even)) if pot < risk.break_even]
        for pot in pots[:_POTS_ASKED]:
            solution = Solution(risk, pot, risk.gain - risk.loss(pot), risk.gain - risk.loss(pot=0))
            yield Case(solution, f"{risk.score} {pot}", asks={BREAK_EVEN})


KIND = Kind(
    suits=POT_GAMES,
    cases=cases,
    place=135,
    topic="strategy",
    other_topics=("expectation",),
    marks=5,
    minutes=6,
    room=24,
    priority=Priority.SPECIAL,
)
