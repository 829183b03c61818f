"""The odds of a whole match."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from printkit.odds.weights import Spread, merged
from printkit.rules.game import FIRST, SECOND

BySide = tuple[Fraction, Fraction]
BestChoice = Literal["first", "second", "either", "depends"]
NEITHER: BySide = (Fraction(0), Fraction(0))


@dataclass(frozen=True)
class MatchOdds:
    """Each pair is the chance that the first side, then the second, wins in that way."""

    instant: BySide
    lead: BySide
    points: BySide
    margins: Spread  # first's lead when regular play goes the distance
    rolls: BySide  # expected chart rolls in regular play
    tiebreak: BySide = NEITHER
    draw: Fraction = Fraction(0)
    choices: dict[int, BestChoice] = field(default_factory=dict)  # when the chooser should roll, by period

    @property
    def wins(self) -> dict[str, Fraction]:
        first, second = (
            self.instant[side] + self.lead[side] + self.points[side] + self.tiebreak[side]
            for side in (FIRST, SECOND)
        )
        return {"first": first, "second": second, "draw": self.draw}

    @property
    def gaps(self) -> Spread | None:
        """How far apart the scores finish, among the matches that go the distance."""
        weights = merged({abs(lead): weight} for lead, weight in self.margins.weights.items() if weight)
        return Spread(weights, sum(weights.values())) if weights else None

    @property
    def endings(self) -> dict[str, Fraction]:
        return {
            "instant_first": self.instant[FIRST],
            "instant_second": self.instant[SECOND],
            "lead": either(self.lead),
            "points": either(self.points),
            "tiebreak": either(self.tiebreak),
            "draw": self.draw,
        }


def either(chances: BySide) -> Fraction:
    return chances[FIRST] + chances[SECOND]
