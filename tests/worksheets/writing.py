"""Numbers and lists as a pupil writes them."""

import re
from collections.abc import Iterable
from fractions import Fraction
from math import floor

NUMBER_WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_SHORTEST_RANGE = 3


def rounded(number: Fraction, places: int) -> Fraction:
    """Halves go up."""
    return Fraction(floor(number * 10**places + Fraction(1, 2)), 10**places)


def to_places(number: Fraction, places: int) -> str:
    return f"{float(rounded(number, places)):.{places}f}"


def decimal(number: Fraction, places: int = 2) -> str:
    """As `to_places`, but one that ends sooner has no zeros added."""
    text = to_places(number, places)
    return text.rstrip("0").rstrip(".") if places and Fraction(text) == number else text


def percent(chance: Fraction, places: int = 0) -> str:
    return f"{decimal(100 * chance, places)}%"


def comes_to(number: Fraction, places: int = 3) -> str:
    """The end of a sum: "= 0.25" or "≈ 0.333"."""
    sign = "=" if rounded(number, places) == number else "≈"
    return f"{sign} {decimal(number, places)}"


def out_of(outcomes: int, number: Fraction) -> str:
    """As a pupil may leave it, and then in lowest terms, if those differ."""
    ways = number * outcomes
    return (
        f"{ways}/{outcomes} = {number}"
        if ways and ways % 1 == 0 and number.denominator < outcomes
        else str(number)
    )


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def power(base: Fraction | str, exponent: int) -> str:
    return f"({base})" + "".join(RAISED_DIGITS[int(digit)] for digit in str(exponent))


def in_words(count: int) -> str:
    return NUMBER_WORDS[count] if count < len(NUMBER_WORDS) else str(count)


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def a(thing: object) -> str:
    return f"an {thing}" if re.match(r"[aeiou]|8|1[18]$", str(thing)) else f"a {thing}"


def capital(text: str) -> str:
    return text[0].upper() + text[1:]


def joined(items: Iterable[object], between: str = ", ") -> str:
    return between.join(map(str, items))


def listed(items: Iterable[object], last_word: str = "and") -> str:
    *others, last = items
    return f"{joined(others)} {last_word} {last}" if others else str(last)


def ranges(numbers: Iterable[int], between: str = "–") -> list[str]:
    """2, 3, 4, 9 and 10 are "2–4", "9" and "10"."""
    stretches: list[list[int]] = []
    for number in sorted(numbers):
        if stretches and stretches[-1][-1] == number - 1:
            stretches[-1].append(number)
        else:
            stretches.append([number])
    written = []
    for stretch in stretches:
        written += (
            [f"{stretch[0]}{between}{stretch[-1]}"] if len(stretch) >= _SHORTEST_RANGE else map(str, stretch)
        )
    return written


def read_totals(text: str) -> list[int]:
    """The other way: "2–4, 9" or "2 to 4, 9" is 2, 3, 4 and 9."""
    ends = (re.split("–| to ", stretch) for stretch in text.split(", "))
    return [total for each in ends for total in range(int(each[0]), int(each[-1]) + 1)]
