"""Whole-number weights over whole-number values, and the figures that can be read from them."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil

from printkit.odds import costs

Weights = dict[int, int]  # from a value, such as a score or a lead, to its weight

_MOST_RANGES_READ = 48  # one for each bar of the widest graph
_SUMS_READ = 6  # passes over the weights for a mean, a few percentiles and a graph
_SKIP_STEPS = 25  # to pass over a value that is outside a range


def mirrored(weights: Weights) -> Weights:
    """The same leads as the other side sees them."""
    return {-value: weight for value, weight in weights.items()}


def mean_bits(weights: Weights) -> int:
    """The average length of a weight."""
    return sum(map(int.bit_length, weights.values())) // len(weights) if weights else 0


@dataclass(frozen=True)
class Spread:
    """Chances of values, as weights over one denominator. They may add up to less than 1."""

    weights: Weights
    denominator: int

    def between(self, low: int, high: int) -> Fraction:
        """The chance of a value from low to high, both included."""
        inside = sum(weight for value, weight in self.weights.items() if low <= value <= high)
        return Fraction(inside, self.denominator)

    @cached_property
    def mean(self) -> Fraction:
        """The average value, given that one of them comes up."""
        return Fraction(sum(value * weight for value, weight in self.weights.items()), self._total)

    def percentile(self, share: Fraction) -> int:
        """The least value whose cumulative chance reaches the share, given that one of them comes up."""
        needed = ceil(share * self._total)
        so_far = 0
        for value in sorted(self.weights):
            so_far += self.weights[value]
            if so_far >= needed:
                return value
        raise ValueError("an empty spread has no percentiles")

    def middle(self, percent: int) -> tuple[int, int]:
        """The range that holds at least this much of the chance, leaving out equal tails at most."""
        tail = Fraction(100 - percent, 100) / 2
        return self.percentile(tail), self.percentile(1 - tail)

    def reading_steps(self) -> int:
        """The work of reading a page's worth of figures from it.

        The solver pays this before it hands a spread over, so that reading one is never refused.
        """
        values, bits = len(self.weights), self.denominator.bit_length()
        ranges = min(values, _MOST_RANGES_READ)
        sums = _SUMS_READ * values * costs.adding(mean_bits(self.weights))
        return sums + ranges * (values * _SKIP_STEPS + costs.reducing(bits, bits))

    @cached_property
    def _total(self) -> int:
        return sum(self.weights.values())
