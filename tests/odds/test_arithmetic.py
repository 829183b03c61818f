"""Each fast method for weights against the plain double loop, and a spread's figures against a list."""

from collections import Counter
from fractions import Fraction
from functools import reduce
from math import ceil
from random import Random

import pytest

from printkit.odds import arithmetic
from printkit.odds.budget import Budget
from printkit.odds.weights import Spread, mirrored


def meter():
    return Budget().meter("match.target")


def plain_product(left, right):
    sums = Counter()
    for value, weight in left.items():
        for other, other_weight in right.items():
            sums[value + other] += weight * other_weight
    return dict(sums)


def random_weights(chance, count, bits, stride=1):
    lowest = chance.randint(-50, 50)
    values = chance.sample(range(lowest, lowest + 2 * count * stride, stride), count)
    return {value: chance.getrandbits(bits) + 1 for value in values}


@pytest.fixture
def methods_used(monkeypatch):
    used = set()

    def watch(name):
        method = getattr(arithmetic, name)
        monkeypatch.setattr(arithmetic, name, lambda *arguments: used.add(name) or method(*arguments))

    watch("_packed_product")
    watch("_power_by_recurrence")
    return used


# The longest weights have more decimal digits in their products than int() will read at once.
@pytest.mark.parametrize(
    ("count", "bits", "stride"), [(200, 1, 1), (200, 40, 9), (150, 1200, 2), (60, 7500, 1)]
)
def test_a_packed_product_equals_the_plain_one(count, bits, stride, methods_used):
    chance = Random(bits)
    left, right = (random_weights(chance, count, bits, stride) for _ in range(2))
    assert arithmetic.product(left, right, meter()) == plain_product(left, right)
    assert methods_used == {"_packed_product"}


@pytest.mark.parametrize("seed", range(30))
def test_a_power_of_a_few_values_equals_repeated_products(seed):
    chance = Random(seed)
    weights = random_weights(chance, chance.randint(1, 5), bits=8, stride=chance.randint(1, 4))
    times = chance.randint(1, 9)
    for base in (weights, plain_product(weights, mirrored(weights))):  # the second is symmetrical
        assert arithmetic.power(base, times, meter()) == reduce(plain_product, [base] * times)


@pytest.mark.parametrize(
    ("count", "times", "method"),
    [(4, 30, "_power_by_recurrence"), (200, 2, "_packed_product"), (200, 5, "_packed_product")],
)
def test_both_methods_for_a_power_equal_repeated_products(count, times, method, methods_used):
    weights = random_weights(Random(times), count, bits=8)
    assert arithmetic.power(weights, times, meter()) == reduce(plain_product, [weights] * times)
    assert methods_used == {method}


@pytest.mark.parametrize("seed", range(20))
def test_a_spread_agrees_with_the_list_of_its_values(seed):
    chance = Random(seed)
    values = sorted(chance.choices(range(-6, 9), k=chance.choice([1, 7, 10, 20, 40])))
    unlisted = chance.randint(0, 5)
    spread = Spread(dict(Counter(chance.sample(values, len(values)))), len(values) + unlisted)

    def value_at(share):
        return values[ceil(share * len(values)) - 1]

    assert spread.mean == Fraction(sum(values), len(values))
    assert spread.between(-2, 3) == Fraction(
        sum(-2 <= value <= 3 for value in values), len(values) + unlisted
    )
    for share in (Fraction(twentieths, 20) for twentieths in range(1, 21)):
        assert spread.percentile(share) == value_at(share)
    assert spread.middle(80) == (value_at(Fraction(1, 10)), value_at(Fraction(9, 10)))
    assert spread.middle(90) == (value_at(Fraction(1, 20)), value_at(Fraction(19, 20)))
