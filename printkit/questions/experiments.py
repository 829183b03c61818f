"""What a class can expect to see when it tries something for itself."""

from dataclasses import dataclass
from fractions import Fraction

from printkit.odds.weights import Spread

_USUAL_PERCENT = 90  # so that only one class in ten, or fewer, sees a count that the key calls unusual


@dataclass(frozen=True)
class UsualRange:
    """The counts that so many trials usually give."""

    trials: int
    low: int
    high: int
    chance: Fraction  # of a count from low to high


def usual_range(counts: Spread, trials: int) -> UsualRange:
    """From the chance of each number of successes."""
    low, high = counts.middle(_USUAL_PERCENT)
    return UsualRange(trials, low, high, counts.between(low, high))
