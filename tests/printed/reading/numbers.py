"""Numbers as they are printed, and whether they are true of a value."""

import re
from fractions import Fraction

NUMBER_WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_FLOAT_ERROR = 1e-7
_ABOUT = 0.15  # how far "about 1 in 7" may be from the truth, as a share of the rarer outcome


def in_words(count):
    return NUMBER_WORDS[count] if count < len(NUMBER_WORDS) else str(count)


def totals_in(words):
    """ "3–5, 9 or 10" as a list of totals."""
    runs = re.findall(r"(\d+)(?:–(\d+))?", words)
    return [total for low, high in runs for total in range(int(low), int(high or low) + 1)]


def rounds_to(value, shown, places=1):
    """Whether "12.5" is a value rounded to at least so many places. Only an exact number may have fewer."""
    digits = len(shown.partition(".")[2])
    allowed = 10**-digits / 2 if digits >= places else 0
    return abs(float(shown) - value) <= allowed + _FLOAT_ERROR


def is_percent_of(chance, shown):
    number = shown.removesuffix("%")
    if number == "<0.1":
        return 0 < chance < 0.0005
    if number == ">99.9":
        return 0.9995 <= chance < 1
    if float(number) in (0, 100):
        return abs(100 * chance - float(number)) < _FLOAT_ERROR
    return shown.endswith("%") and rounds_to(100 * chance, number)


def is_one_in_of(chance, shown):
    """For "1 in 2", and "about 2 in 5"."""
    if shown == "always":
        return abs(chance - 1) < _FLOAT_ERROR
    about, some, every = re.fullmatch(r"(about )?(\d+) in (\d+)", shown.replace(",", "")).groups()
    allowed = _ABOUT * min(chance, 1 - chance) if about else _FLOAT_ERROR
    return abs(Fraction(int(some), int(every)) - chance) <= allowed


def found(pattern, text):
    """The groups of a pattern that has to be there. `#` stands for a number or a percent, as a group."""
    match = re.search(pattern.replace("#", r"(\d+(?:\.\d+)?%?)"), text)
    assert match, f"Nothing like “{pattern}” in: {text}"
    return match.groups()
