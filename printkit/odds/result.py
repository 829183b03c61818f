"""The odds of a whole match."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Literal

from printkit.odds import costs
from printkit.odds.weights import Spread, Weights
from printkit.rules.game import FIRST, SECOND

BySide = tuple[Fraction, Fraction]  # for the side that won the toss, and then for the other
BestChoice = Literal["first", "second", "either", "depends"]  # when the side with the choice should roll
NEITHER: BySide = (Fraction(0), Fraction(0))

# The sums in `wins` and `endings`, those that a page makes of them, and writing them out in full.
_REDUCTIONS_TO_READ = 24


@dataclass(frozen=True)
class MatchOdds:
    """How a match ends. Each way of winning has the chance that the first side, then the second, wins so."""

    instant: BySide  # by a row that wins at once, in regular play
    lead: BySide  # by reaching `win_by_lead`
    points: BySide  # by being ahead at the end
    margins: Spread  # the lead when regular play goes the distance
    rolls: BySide  # the rolls on the main chart that each side expects to make in regular play
    tiebreak: BySide = NEITHER
    draw: Fraction = Fraction(0)
    choices: dict[int, BestChoice] = field(default_factory=dict)  # by period, counted from 0

    @cached_property
    def wins(self) -> dict[str, Fraction]:
        """The chances that the first side wins, that the second does, and of a draw."""
        first, second = (
            self.instant[side] + self.lead[side] + self.points[side] + self.tiebreak[side]
            for side in (FIRST, SECOND)
        )
        return {"first": first, "second": second, "draw": self.draw}

    @cached_property
    def endings(self) -> dict[str, Fraction]:
        """The chance of each way to end. They add up to 1."""
        return {
            "instant_first": self.instant[FIRST],
            "instant_second": self.instant[SECOND],
            "lead": either(self.lead),
            "points": either(self.points),
            "tiebreak": either(self.tiebreak),
            "draw": self.draw,
        }

    @cached_property
    def gaps(self) -> Spread | None:
        """How far apart the scores finish, among the matches that go the distance. None if none does."""
        weights: Weights = {}
        for margin, weight in self.margins.weights.items():
            if weight:
                weights[abs(margin)] = weights.get(abs(margin), 0) + weight
        return Spread(weights, sum(weights.values())) if weights else None

    def reading_steps(self) -> int:
        """The work of reading a page's worth of figures from these odds, which the solver pays in advance."""
        chances = (*self.instant, *self.lead, *self.points, *self.tiebreak, *self.rolls, self.draw)
        bits = max(chance.denominator.bit_length() for chance in chances)
        # The gaps fold the margins in two, so they are half the work.
        return _REDUCTIONS_TO_READ * costs.reducing(bits, bits) + self.margins.reading_steps() // 2


def either(chances: BySide) -> Fraction:
    """The two sides' figures together."""
    return chances[FIRST] + chances[SECOND]
