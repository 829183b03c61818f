"""Arithmetic on weights, each operation paid for before it is done.

Think of weights as a polynomial, with the values as its exponents. The weights of a sum of two independent
values are then the product of their polynomials, and those of a sum of many alike are a power.
"""

from collections.abc import Iterable, Iterator
from decimal import MAX_EMAX, MAX_PREC, Context, Decimal
from functools import cache
from math import ceil, gcd, log2, log10
from typing import NamedTuple

from printkit.odds import costs
from printkit.odds.budget import Meter
from printkit.odds.weights import Weights, mean_bits

_FEW_VALUES = 16  # with no more than this on one side, packing never pays
_MOST_DIGITS_READ_AT_ONCE = 640  # int() reads this many, however strictly Python has been set up
_PACKED_BIT_STEPS = 13  # the decimal module's work for each bit of a very long product


def total(weights: Weights, meter: Meter) -> int:
    """The weight of all the values together."""
    whole = sum(weights.values())
    meter.charge(len(weights) * costs.adding(whole.bit_length()) // 2)  # sum() runs no Python for a term
    return whole


def scaled(weights: Weights, factor: int, meter: Meter) -> Weights:
    """Every weight times a factor."""
    return add_product({}, weights, {0: factor}, meter) if factor else {}


def merged(parts: Iterable[Weights], meter: Meter) -> Weights:
    """The weights of several exclusive cases, added value by value."""
    whole: Weights = {}
    for part in parts:
        if not whole:
            whole = dict(part)
            continue
        meter.charge(len(part) * costs.adding(mean_bits(part)))
        for value, weight in part.items():
            whole[value] = whole.get(value, 0) + weight
    return whole


def add_product(into: Weights, left: Weights, right: Weights, meter: Meter) -> Weights:
    """Adds the product to `into`, term by term, and returns it. It is fastest with the longer on the left."""
    if not left or not right:
        return into
    meter.charge(_term_by_term_steps(left, right))
    so_far = into.get
    for shift, factor in right.items():
        if not into:
            into.update({value + shift: weight * factor for value, weight in left.items()})
            continue
        for value, weight in left.items():
            reached = value + shift
            into[reached] = so_far(reached, 0) + weight * factor
    return into


def product(left: Weights, right: Weights, meter: Meter) -> Weights:
    """The weights of a left value plus a right value, by the cheaper of two methods."""
    if min(len(left), len(right)) > _FEW_VALUES:
        extent = _extent_of_product(left, right)
        if _packed_steps(extent) < _term_by_term_steps(left, right):
            return _packed_product(left, right, extent, meter)
    return add_product({}, left, right, meter)


def power(weights: Weights, times: int, meter: Meter) -> Weights:
    """The weights of the sum of so many independent values, by the cheaper of two methods."""
    if not weights or times == 1:
        return dict(weights)
    extent = _extent_of_power(weights, times)
    # Each squaring is at most half the work of the next, so all of them cost under twice the last.
    if _recurrence_steps(weights, extent) <= 2 * _packed_steps(extent):
        return _power_by_recurrence(weights, times, extent, meter)
    half = power(weights, times // 2, meter)
    other_half = product(half, weights, meter) if times % 2 else half
    return product(half, other_half, meter)


class _Extent(NamedTuple):
    """The evenly spaced values that a result can have, and a length that none of its weights exceeds."""

    values: range
    bits: int


def _stride(weights: Weights) -> int:
    lowest = min(weights)
    return gcd(*(value - lowest for value in weights))


def _extent_of_product(left: Weights, right: Weights) -> _Extent:
    stride = gcd(_stride(left), _stride(right)) or 1
    values = range(min(left) + min(right), max(left) + max(right) + 1, stride)
    return _Extent(values, sum(left.values()).bit_length() + sum(right.values()).bit_length())


def _extent_of_power(weights: Weights, times: int) -> _Extent:
    values = range(times * min(weights), times * max(weights) + 1, _stride(weights) or 1)
    return _Extent(values, ceil(times * log2(sum(weights.values()))) + 1)


def _term_by_term_steps(left: Weights, right: Weights) -> int:
    each_term = costs.multiplying(mean_bits(left), mean_bits(right)) + costs.looking_up(len(left))
    return costs.PASS_STEPS + len(left) * len(right) * each_term


def _packed_steps(extent: _Extent) -> int:
    # The two factors have as many values between them as their product, with weights half as long.
    writing = costs.writing_in_decimal(extent.bits // 2)
    reading = costs.CONVERSION_STEPS + costs.multiplying(extent.bits, extent.bits)
    return len(extent.values) * (writing + _PACKED_BIT_STEPS * extent.bits + reading)


def _packed_product(left: Weights, right: Weights, extent: _Extent, meter: Meter) -> Weights:
    """Kronecker substitution: lays each side's weights end to end in one number, and multiplies the two.

    The fields are wide enough that none carries into the next. The numbers are Decimals, used as exact
    whole numbers, because that module multiplies very long ones in nearly linear time and int does not.
    """
    meter.charge(_packed_steps(extent))
    width = ceil(extent.bits * log10(2)) + 1

    def packed(weights: Weights) -> Decimal:
        values = range(min(weights), max(weights) + 1, extent.values.step)
        return Decimal("".join(str(Decimal(weights.get(value, 0))).zfill(width) for value in values))

    exactly = Context(prec=MAX_PREC, Emax=MAX_EMAX)
    digits = str(exactly.multiply(packed(left), packed(right))).zfill(width * len(extent.values))
    fields = _read_fields(digits, width)
    return {value: weight for value, weight in zip(extent.values, fields, strict=True) if weight}


def _read_fields(digits: str, width: int) -> Iterator[int]:
    """The whole number in each field. A long one is read in halves, which is far quicker than all at once."""
    power_of_ten = cache(lambda exponent: 10**exponent)

    def read(field: str) -> int:
        if len(field) <= _MOST_DIGITS_READ_AT_ONCE:
            return int(field)
        low_digits = len(field) // 2
        return int(read(field[:-low_digits]) * power_of_ten(low_digits) + read(field[-low_digits:]))

    return (read(digits[start : start + width]) for start in range(0, len(digits), width))


def _count_to_work_out(weights: Weights, extent: _Extent) -> int:
    """How many of a power's weights must be computed: half, if they read the same from either end."""
    ends = min(weights) + max(weights)
    if all(weights.get(ends - value) == weight for value, weight in weights.items()):
        return (len(extent.values) + 1) // 2
    return len(extent.values)


def _recurrence_steps(weights: Weights, extent: _Extent) -> int:
    terms = (len(weights) - 1) * (costs.LOOP_STEPS + costs.multiplying(extent.bits, mean_bits(weights)))
    division = costs.dividing(extent.bits, weights[min(weights)].bit_length())
    return _count_to_work_out(weights, extent) * (terms + division) + len(extent.values) * costs.LOOP_STEPS


def _power_by_recurrence(weights: Weights, times: int, extent: _Extent, meter: Meter) -> Weights:
    """J. C. P. Miller's recurrence, which finds each weight of a power from those before it.

    If Q = P ** times then P Q' = times P' Q. With p and q numbered in strides from the lowest value,
    comparing coefficients gives  n p[0] q[n] = the sum, over k from 1, of (k (times + 1) - n) p[k] q[n - k].
    """
    meter.charge(_recurrence_steps(weights, extent))
    lowest, stride = min(weights), extent.values.step
    later_terms = [
        ((value - lowest) // stride, weight) for value, weight in weights.items() if value > lowest
    ]
    result = [weights[lowest] ** times]
    for n in range(1, _count_to_work_out(weights, extent)):
        right_side = sum(
            (k * (times + 1) - n) * weight * result[n - k] for k, weight in later_terms if k <= n
        )
        result.append(right_side // (n * weights[lowest]))
    mirror_half = result[: len(extent.values) - len(result)]
    result.extend(reversed(mirror_half))
    return {value: weight for value, weight in zip(extent.values, result, strict=True) if weight}
