"""What was counted against what the chances lead us to expect, and how surprising the gap is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import exp, fsum, lgamma, log
from operator import mul
from typing import Literal

from printkit.odds.trials import USUAL_TAIL, likely_counts, usual_counts
from printkit.rules.dice import Dice

# All are inside their ranges; a few are just outside; many are; or one is beyond what luck explains.
Verdict = Literal["inside", "few", "many", "far"]

BEYOND_LUCK = Fraction(1, 100)
_FEWEST_THAT_ARE_MANY = 3  # when one count is high another must be low, so two are no more than one
_LEAST_CHANCE = 1e-12  # so that rounding never makes what is possible look impossible


@dataclass(frozen=True)
class Observed:
    """How often something came up, in so many trials."""

    count: int
    trials: int
    chance: Fraction
    usual: tuple[int, int]

    @classmethod
    def of(cls, count: int, trials: int, chance: Fraction) -> "Observed":
        return cls(count, trials, chance, usual_counts(chance, trials))

    @property
    def expected(self) -> Fraction:
        return self.chance * self.trials

    @property
    def is_low(self) -> bool:
        return self.count < self.usual[0]

    @property
    def is_outside(self) -> bool:
        return self.is_low or self.count > self.usual[1]

    @property
    def tail(self) -> float:
        """The chance of this count, or of one further out on the same side."""
        chances = likely_counts(self.chance, self.trials).items()
        if self.count < self.expected:
            return sum(chance for count, chance in chances if count <= self.count)
        return sum(chance for count, chance in chances if count >= self.count)


def observed_values(dice: Dice, counts: Mapping[int, int]) -> dict[int, Observed]:
    """For every value of the dice. One that is left out came up 0 times."""
    rolls = sum(counts.values())
    return {value: Observed.of(counts.get(value, 0), rolls, dice.chance([value])) for value in dice.values}


def verdict_on(outcomes: Sequence[Observed], others: Sequence[Observed] = ()) -> Verdict:
    """On a set of outcomes. `others` group the same trials another way, and count only if far out.

    "far" shares BEYOND_LUCK among both ends of every count, so fair trials earn it less often than that.
    """
    everything = [*outcomes, *others]
    if any_beyond_luck(everything, len(everything)):
        return "far"
    outside = sum(each.is_outside for each in outcomes)
    # Only a guide, since it takes the counts to be independent. No page prints it.
    strays = likely_counts(2 * USUAL_TAIL, len(outcomes))
    as_many = sum(chance for count, chance in strays.items() if count >= outside)
    if outside >= _FEWEST_THAT_ARE_MANY and as_many < BEYOND_LUCK:
        return "many"
    return "few" if outside else "inside"


def any_beyond_luck(outcomes: Sequence[Observed], among: int) -> bool:
    """Whether one of these is too far out for luck, given that `among` counts were looked at in all."""
    return any(each.is_outside and each.tail < BEYOND_LUCK / (2 * among) for each in outcomes)


def chance_of_any_outside(outcomes: Sequence[Observed]) -> Fraction:
    """That fair trials put at least one count outside its range. The outcomes' chances must add up to 1.

    Multinomial counts are independent Poisson counts, given that they add up to the number of trials. So
    P(all inside) = P(each Poisson count is inside, and their sum is n) / P(their sum is n). The formula is
    exact, and floats carry it to some nine places, where whole numbers would take minutes.
    """
    trials = outcomes[0].trials
    possible = [each for each in outcomes if each.chance]
    if len(possible) == 1 or all(each.usual == (0, trials) for each in possible):
        return Fraction(0)
    inside = [
        [_poisson(count, float(each.expected)) for count in range(each.usual[0], each.usual[1] + 1)]
        for each in possible
    ]
    middle, above_lows = len(inside) // 2, trials - sum(each.usual[0] for each in possible)
    all_inside = _chance_of_sum(_sums(inside[:middle]), _sums(inside[middle:]), above_lows)
    return Fraction(min(max(1 - all_inside / _poisson(trials, trials), _LEAST_CHANCE), 1 - _LEAST_CHANCE))


def _poisson(count: int, mean: float) -> float:
    return exp(count * log(mean) - mean - lgamma(count + 1))


def _sums(spreads: Sequence[list[float]]) -> list[float]:
    """The chances of each sum of independent counts. Every list starts at its own least count."""
    sums = [1.0]
    for spread in spreads:
        sums = [_chance_of_sum(sums, spread, total) for total in range(len(sums) + len(spread) - 1)]
    return sums


def _chance_of_sum(one: list[float], other: list[float], total: int) -> float:
    start, end = max(0, total - len(other) + 1), min(total, len(one) - 1)
    return fsum(map(mul, one[start : end + 1], reversed(other[total - end : total - start + 1])))
