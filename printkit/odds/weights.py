"""Whole-number weights over whole-number values: the solver's arithmetic."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import gcd

Weights = dict[int, int]
_MANY_VALUES = 40


def add_product(into: Weights, left: Weights, right: Weights) -> Weights:
    """Adds the weights of every sum of a left value and a right value."""
    so_far = into.get
    for shift, factor in right.items():
        for value, weight in left.items():
            value += shift
            into[value] = so_far(value, 0) + weight * factor
    return into


def product(left: Weights, right: Weights) -> Weights:
    if _is_dense(left) and _is_dense(right):
        return _packed_product(left, right)
    return add_product({}, left, right)


def _is_dense(weights: Weights) -> bool:
    return len(weights) > _MANY_VALUES and max(weights) - min(weights) < 4 * len(weights)


def _packed_product(left: Weights, right: Weights) -> Weights:
    """Lays each side's weights end to end in one huge number, which Python multiplies far faster."""
    width = (sum(left.values()) * sum(right.values())).bit_length() // 8 + 1

    def packed(weights: Weights) -> int:
        values = range(min(weights), max(weights) + 1)
        return int.from_bytes(
            b"".join(weights.get(value, 0).to_bytes(width, "little") for value in values), "little"
        )

    values = range(min(left) + min(right), max(left) + max(right) + 1)
    whole = (packed(left) * packed(right)).to_bytes(width * len(values), "little")
    weights = (int.from_bytes(whole[at : at + width], "little") for at in range(0, len(whole), width))
    return {value: weight for value, weight in zip(values, weights, strict=True) if weight}


def scaled(weights: Weights, factor: int) -> Weights:
    return {value: weight * factor for value, weight in weights.items() if factor}


def merged(parts: Iterable[Weights]) -> Weights:
    whole: Weights = {}
    for part in parts:
        add_product(whole, part, {0: 1})
    return whole


def mirrored(weights: Weights) -> Weights:
    return {-value: weight for value, weight in weights.items()}


def power(weights: Weights, times: int) -> Weights:
    """The weights of a sum of draws. Many draws take one pass, by J. C. P. Miller's recurrence."""
    if not weights or times == 1:
        return dict(weights)
    if _is_dense(weights) and times < len(weights) // 50:
        half = power(weights, times // 2)
        return product(product(half, half), weights if times % 2 else {0: 1})
    low = min(weights)
    stride = gcd(*(value - low for value in weights)) or 1
    terms = sorted(((value - low) // stride, weight) for value, weight in weights.items() if value != low)
    result = [weights[low] ** times]
    for n in range(1, times * (max(weights) - low) // stride + 1):
        total = sum((k * (times + 1) - n) * weight * result[n - k] for k, weight in terms if k <= n)
        result.append(total // (n * weights[low]))
    return {low * times + n * stride: weight for n, weight in enumerate(result) if weight}


@dataclass(frozen=True)
class Spread:
    """Chances of values, as weights out of one size. They may add up to less than 1."""

    weights: Weights
    size: int

    def between(self, low: int, high: int) -> Fraction:
        return Fraction(
            sum(weight for value, weight in self.weights.items() if low <= value <= high), self.size
        )

    @property
    def mean(self) -> Fraction:
        return Fraction(
            sum(value * weight for value, weight in self.weights.items()), sum(self.weights.values())
        )

    def percentile(self, share: Fraction) -> int:
        """The least value whose cumulative chance reaches the share."""
        needed, so_far = share * sum(self.weights.values()), 0
        for value in sorted(self.weights):
            so_far += self.weights[value]
            if so_far >= needed:
                return value
        raise ValueError("an empty spread has no percentiles")

    def middle(self, percent: int) -> tuple[int, int]:
        tail = Fraction(100 - percent, 200)
        return self.percentile(tail), self.percentile(1 - tail)
