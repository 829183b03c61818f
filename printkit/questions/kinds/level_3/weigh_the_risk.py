"""Weigh what one more roll is expected to gain against what it is expected to lose."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.keyed import shuffled
from printkit.questions.context import Context
from printkit.questions.kind import POT_GAMES, Case, Kind, Priority
from printkit.questions.pots import Risk, possible_pots, risks, target_of
from printkit.rules.game import PotGame

_SPREAD = Fraction(3, 5)  # how far from the break-even pot to go, as a share of it


@dataclass(frozen=True)
class Solution:
    """A pot, and whether to risk it."""

    risk: Risk
    pot: int
    loss: Fraction
    should_roll: bool


def cases(game: PotGame, context: Context) -> Iterator[Case[Solution]]:
    """Pots on both sides of the break-even pot, and near enough to it to need the sum."""
    found = []
    for risk in risks(game, context.say):
        least, most = ((1 + way * _SPREAD) * risk.break_even for way in (-1, 1))
        for pot in possible_pots(game, int(most)):
            if pot >= least and pot != risk.break_even and risk.score + pot < target_of(game):
                solution = Solution(risk, pot, risk.loss(pot), should_roll=pot < risk.break_even)
                label, verdict = f"{risk.score} {pot}", "roll" if solution.should_roll else "bank"
                found.append(Case(solution, label, asks={"expected gain"}, verdict=verdict))
    # They are mixed, since a kind keeps only its first cases.
    yield from shuffled(found, "weigh the risk", label=lambda case: case.label)


KIND = Kind(
    suits=POT_GAMES,
    cases=cases,
    place=135,
    topic="strategy",
    other_topics=("expectation",),
    marks=4,
    minutes=5,
    room=17,
    priority=Priority.SPECIAL,
)
