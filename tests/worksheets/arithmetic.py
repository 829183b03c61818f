"""The numbers and equations in a key's sentences, worked out exactly."""

import re
from fractions import Fraction

from tests.worksheets.writing import RAISED_DIGITS, rounded

NUMBER = r"\d+(?:[./]\d+)?%?"
_TERM = rf"\(?{NUMBER}\)?[{RAISED_DIGITS}]*"
_SUM = rf"{_TERM}(?: [+−×÷] {_TERM})*"
_EQUATION = re.compile(rf"{_SUM}(?: [=≈] {_SUM})+")
_FORMS = re.compile(rf"({NUMBER})(?: [=≈] {NUMBER})*")
_AS_PYTHON = str.maketrans("−×÷" + RAISED_DIGITS, "-*/0123456789")


def value(number: str) -> Fraction:
    return Fraction(number[:-1]) / 100 if number.endswith("%") else Fraction(number)


def numbers_in(text: str) -> list[str]:
    """Of "2/4 = 1/2 = 50%", only the first form."""
    return _FORMS.findall(text)


def stands_for(number: str, exact: Fraction) -> bool:
    """A fraction or a whole number must be exact. A decimal or a percent may be rounded where it stops."""
    places = len(number.rstrip("%").partition(".")[2])
    if number.endswith("%"):
        places += 2
    return value(number) == (rounded(exact, places) if places else exact)


def false_equations(text: str) -> list[str]:
    return [equation for equation in _EQUATION.findall(text) if not _is_true(equation)]


def _is_true(equation: str) -> bool:
    first, *rest = re.split(r" ([=≈]) ", equation)
    exact = _evaluate(first)
    return all(
        _evaluate(side) == exact if sign == "=" else stands_for(side, exact)
        for sign, side in zip(rest[::2], rest[1::2], strict=True)
    )


def _evaluate(expression: str) -> Fraction:
    python = re.sub(NUMBER, r"value('\g<0>')", expression)
    python = re.sub(f"[{RAISED_DIGITS}]+", r"**\g<0>", python).translate(_AS_PYTHON)
    # The patterns above let through nothing but numbers, brackets and the signs of arithmetic.
    return eval(python, {"value": value})
