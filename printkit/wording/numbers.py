"""Exact numbers as people read them."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from itertools import groupby
from math import floor

_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MOST_PLACES = 3
_BILLION = 10**9


def exact(number: Fraction | int) -> str:
    """Lowest terms, at any length: str() refuses an integer past 4,300 digits, but Decimal does not."""
    whole = f"{Decimal(number.numerator):f}"
    return whole if number.denominator == 1 else f"{whole}/{Decimal(number.denominator):f}"


def fraction(number: Fraction | int) -> str:
    return exact(number).replace("-", "−")


def rounded(number: Fraction | int, places: int = 0) -> Fraction:
    """Halves go away from zero, as pupils are taught."""
    size = Fraction(floor(abs(number) * 10**places + Fraction(1, 2)), 10**places)
    return size if number >= 0 else -size


def decimal(number: Fraction | int, places: int = 2, padded: bool = False) -> str:
    """Unless padded, trailing zeros are kept only where the number was rounded."""
    near = rounded(number, places)
    whole, part = divmod(int(abs(near) * 10**places), 10**places)
    digits = f"{part:0{places}}" if places else ""
    digits = digits.rstrip("0") if near == number and not padded else digits
    return f"{'−' * (near < 0)}{whole}{'.' * bool(digits)}{digits}"


def equals(number: Fraction | int, places: int = 2) -> str:
    """The decimal behind an honest sign: "= 0.25" or "≈ 0.33"."""
    return f"{'=' if rounded(number, places) == number else '≈'} {decimal(number, places)}"


def percent(chance: Fraction | int, places: int = 1) -> str:
    """Takes more places, or gives a bound, sooner than call a possible event 0% or 100%."""
    for tried in range(places, max(places, _MOST_PLACES) + 1):
        if chance in (0, 1) or rounded(chance * 100, tried) not in (0, 100):
            return f"{decimal(chance * 100, tried)}%"
    least = Fraction(1, 10**_MOST_PLACES)
    if chance < Fraction(1, 2):
        return f"under {decimal(least, _MOST_PLACES)}%"
    return f"over {decimal(100 - least, _MOST_PLACES)}%"


def narrow_percent(chance: Fraction) -> str:
    """For a crowded table: one place at most, with a bound beyond that."""
    if chance in (0, 1) or rounded(chance * 100, 1) not in (0, 100):
        return percent(chance)
    return "<0.1%" if chance < Fraction(1, 2) else ">99.9%"


def forms(chance: Fraction, outcomes: int = 0) -> str:
    """The ways to write a chance: "9/36 = 1/4 = 0.25 = 25%"."""
    ways = chance * outcomes
    unreduced = [f"{ways}/{outcomes}"] if ways.denominator == 1 and outcomes > chance.denominator else []
    fractions = " = ".join([*unreduced, fraction(chance)])
    sign = "=" if rounded(chance, 3) == chance else "≈"
    return f"{fractions} {sign} {chance_decimal(chance)} {sign} {percent(chance)}"


def chance_decimal(chance: Fraction, places: int = 3) -> str:
    """Takes more places sooner than call a possible event 0 or 1."""
    while rounded(chance, places) in (0, 1) and chance not in (0, 1):
        places += 1
    return decimal(chance, places)


def raised(power: int) -> str:
    return str(power).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))


def percents_miss_the_whole(chances: Iterable[Fraction]) -> bool:
    shown = [percent(chance).rstrip("%") for chance in chances]
    return any(" " in text for text in shown) or sum(map(Fraction, shown)) != 100


def one_in(chance: Fraction) -> str:
    """A chance in small whole numbers: "about 1 in 24", "about 2 in 5"."""
    rare = min(chance, 1 - chance)
    if not rare:
        return "always" if chance else "never"
    if rare < Fraction(1, _BILLION):
        return "almost never" if rare == chance else "almost always"
    near = 1 / rounded(1 / rare) if rare < Fraction(1, 7) else rare.limit_denominator(10)
    near = near if rare == chance else 1 - near
    return f"{'about ' * (near != chance)}{near.numerator:,} in {near.denominator:,}"


def in_words(count: int) -> str:
    return _SMALL[count] if 0 <= count < len(_SMALL) else str(count)


def runs(totals: Iterable[int]) -> list[str]:
    """Whole numbers with their runs closed up: ["2–5", "9", "10"]."""
    parts: list[str] = []
    for _, pairs in groupby(enumerate(sorted(totals)), lambda pair: pair[1] - pair[0]):
        run = [total for _, total in pairs]
        parts += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else map(str, run)
    return parts
