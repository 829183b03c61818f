"""What arithmetic on long whole numbers costs, in steps. Every length here is in bits.

Python keeps a whole number as digits of 30 bits, and a step is the work of multiplying one digit by another.
These are prices of single operations. They know nothing of games, or of how often the solver will pay them.
"""

from math import log2

PASS_STEPS = 1500  # the interpreter's own work to start a pass
LOOP_STEPS = 90  # the same for one term of an inner loop
FRACTION_STEPS = 2500  # the same for one operation on Fractions
CONVERSION_STEPS = 500  # the same for turning one number into text, or back

_DIGIT_BITS = 30
_KARATSUBA_DIGITS = 70  # beyond this length, Python multiplies by splitting each number in two
_KARATSUBA_EXPONENT = log2(3) - 1  # each split leaves three products of half the length
_QUOTIENT_DIGIT_STEPS = 5  # to guess each digit of a quotient
_EUCLID_DIGIT_STEPS = 80  # to run Euclid's algorithm on the leading digits, for each digit removed
_CACHED_ENTRIES = 1000
_CACHE_MISS_STEPS = 30


def _digits(bits: int) -> int:
    return bits // _DIGIT_BITS + 1


def adding(bits: int) -> int:
    """One term of a sum."""
    return LOOP_STEPS + _digits(bits)


def looking_up(entries: int) -> int:
    """The wait for memory, at each term, when a table has outgrown the processor's cache."""
    doublings = (entries // _CACHED_ENTRIES).bit_length()
    return doublings * _CACHE_MISS_STEPS


def multiplying(bits: int, other_bits: int) -> int:
    """One term of a sum of products: to multiply two numbers, and add the result to a total."""
    short, long = _digits(bits), _digits(other_bits)
    if short > long:
        short, long = long, short
    if short <= _KARATSUBA_DIGITS:
        return LOOP_STEPS + long * short + long
    return int(long * _KARATSUBA_DIGITS * (short / _KARATSUBA_DIGITS) ** _KARATSUBA_EXPONENT)


def dividing(quotient_bits: int, divisor_bits: int) -> int:
    """Long division."""
    return LOOP_STEPS + _digits(quotient_bits) * (_digits(divisor_bits) + _QUOTIENT_DIGIT_STEPS)


def reducing(bits: int, other_bits: int) -> int:
    """Finding the greatest common divisor of two numbers, as a Fraction does to reach lowest terms."""
    short, long = sorted((bits, other_bits))
    return dividing(long, short) + _digits(short) * _EUCLID_DIGIT_STEPS


def writing_in_decimal(bits: int) -> int:
    """Turning a number into decimal digits, which takes time in the square of its length."""
    return CONVERSION_STEPS + _digits(bits) ** 2
