"""Measures of how hard a case is, for its `effort`. They are coarse, so that versions can still differ."""

from fractions import Fraction

from printkit.questions.events import Totals, is_countable

_FEW_WAYS = 6  # that can be taken in at a glance
_TIMES_TABLES = 100  # the biggest denominator that needs no written sum


def is_long_count(event: Totals) -> bool:
    """Whether pupils must count more of its ways than fit on one diagonal of the dice's grid."""
    dice = event.dice
    few = max(_FEW_WAYS, *(len(die.faces) for die in dice.each)) if dice.count > 1 else _FEW_WAYS
    return is_countable(dice) and event.ways > few


def fraction_size(*numbers: Fraction) -> int:
    """0 within the times tables, and beyond them the figures in the longest denominator."""
    biggest = max(number.denominator for number in numbers)
    return 0 if biggest <= _TIMES_TABLES else len(str(biggest))
