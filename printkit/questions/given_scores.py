"""What two sides can expect to score, for a question to state where a pupil could not work it out."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, permutations
from typing import TypeVar

from printkit.keyed import shuffled
from printkit.questions.events import Totals, is_countable, scoring_rows
from printkit.questions.kind import Case
from printkit.questions.pairings import Winner, greater
from printkit.questions.sides import FAIRNESS
from printkit.rules.game import SideGame
from printkit.wording.numbers import rounded

SolutionT = TypeVar("SolutionT")

_ROUND_COUNTS = (100, 1000, 10_000)
_MOST_PAIRS = 12


@dataclass(frozen=True)
class GivenScores:
    """Two sides' expected points from so many rolls, to the nearest point."""

    first: str
    second: str
    rolls: int
    first_points: int
    second_points: int
    is_rounded: bool
    facts: frozenset[str]  # the chances that it gives away

    @property
    def favoured(self) -> Winner:
        return greater(self.first_points, self.second_points)

    @property
    def ahead(self) -> str:
        """The favoured side, or nothing if neither is."""
        return {"first": self.first, "second": self.second, "neither": ""}[self.favoured]

    @property
    def behind(self) -> str:
        """The other, or nothing."""
        return {"first": self.second, "second": self.first, "neither": ""}[self.favoured]

    @property
    def lower(self) -> int:
        return min(self.first_points, self.second_points)

    @property
    def higher(self) -> int:
        return max(self.first_points, self.second_points)

    @property
    def gap(self) -> int:
        return self.higher - self.lower

    def case(self, solution: SolutionT, detail: object = "") -> Case[SolutionT]:
        """A question that states these figures."""
        label = f"{self.first}, {self.second} {self.rolls} {detail}"
        return Case(solution, label, asks={FAIRNESS}, shows=self.facts)


def given_scores(game: SideGame, roll_counts: tuple[int, ...] = _ROUND_COUNTS) -> Iterator[GivenScores]:
    """Pairs of sides, each with the first count of rolls whose rounding neither hides a gap nor makes one."""
    means = {side: game.mean_points(side) for side in game.sides}
    for first, second in islice(shuffled(permutations(game.sides, 2), "given scores"), _MOST_PAIRS):
        for rolls in roll_counts:
            scores = _scores(game, {first: means[first] * rolls, second: means[second] * rolls}, rolls)
            is_true = scores.favoured == greater(means[first], means[second])
            if is_true and (scores.lower or not min(means[first], means[second])):
                yield scores
                break


def _scores(game: SideGame, exact: dict[str, Fraction], rolls: int) -> GivenScores:
    (first, own), (second, other) = ((side, int(rounded(points, 0))) for side, points in exact.items())
    # A sheet gives the ways of other dice at its top, so those are no secret.
    secret = exact if is_countable(game.dice) else {}
    facts = frozenset(Totals.of_rows(game.chart, scoring_rows(game, side)).fact for side in secret)
    return GivenScores(first, second, rolls, own, other, [own, other] != list(exact.values()), facts)
