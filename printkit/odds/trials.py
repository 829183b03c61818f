"""Repeated independent trials."""

from fractions import Fraction
from math import comb

from printkit.odds.weights import Spread


def at_least_once(chance: Fraction, trials: int) -> Fraction:
    return 1 - (1 - chance) ** trials


def successes(chance: Fraction, trials: int) -> Spread:
    hit, miss = chance.numerator, chance.denominator - chance.numerator
    weights = {
        count: comb(trials, count) * hit**count * miss ** (trials - count) for count in range(trials + 1)
    }
    return Spread(weights, chance.denominator**trials)


def sole_commonest(ways: int, other_ways: list[int], trials: int) -> Fraction:
    """The chance that one outcome comes up more often than each of the others."""
    favourable = 0
    for count in range(1, trials + 1):
        left = trials - count
        if left > (count - 1) * len(other_ways):
            continue
        # runs[n]: the weighted orders in which n trials fall among the others, each fewer than `count` times.
        runs = [1] + [0] * left
        for other in other_ways:
            powers = [other**times for times in range(count)]
            runs = [
                sum(comb(n, times) * powers[times] * runs[n - times] for times in range(min(n + 1, count)))
                for n in range(left + 1)
            ]
        favourable += comb(trials, count) * ways**count * runs[left]
    return Fraction(favourable, (ways + sum(other_ways)) ** trials)
