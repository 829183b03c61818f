"""Repeated independent trials."""

from fractions import Fraction
from math import comb
from operator import mul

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
    # picks[other][n][times]: the weighted ways for it to take so many of n trials.
    picks = {
        other: [[comb(n, times) * other**times for times in range(n + 1)] for n in range(trials + 1)]
        for other in set(other_ways)
    }
    favourable = 0
    for count in range(1, trials + 1):
        left = trials - count
        if left < count:
            rest = sum(other_ways) ** left
        else:
            # runs[n]: the weighted orders in which n trials fall among the others, each under `count` times.
            runs = [1] + [0] * left
            for other in other_ways:
                runs = [sum(map(mul, picks[other][n][:count], runs[n::-1])) for n in range(left + 1)]
            rest = runs[left]
        favourable += comb(trials, count) * ways**count * rest
    return Fraction(favourable, (ways + sum(other_ways)) ** trials)
