"""What stands in a line of text without being letters: stacked fractions, tallies and dice.

Lengths here are for type of one point.
"""

import re
from collections.abc import Callable, Iterator

from printkit.blocks import DIE_FACES, FRACTION_SLASH, TALLY_OF_FIVE, Die

DIE_SIZE = 1.3
FRACTION_PADDING = 0.12  # on each side, under the bar
UPRIGHTS_OF_A_TALLY = "||||"
_DIE_STEP = 1.42
_FRACTION_LINE_HEIGHT = 2.25
_DICE_LINE_HEIGHT = 1.55

_FRACTION = f"[0-9]+{FRACTION_SLASH}[0-9]+"
_DICE = f"[{DIE_FACES}](?:\N{NARROW NO-BREAK SPACE}?[{DIE_FACES}])*"
_IN_BRACKETS = rf"\({_FRACTION}\)[⁰¹²³⁴⁵⁶⁷⁸⁹]*"  # with any power
_PICTURE = re.compile(f"({_IN_BRACKETS}|{_FRACTION}|{TALLY_OF_FIVE}|{_DICE})")
_ATOM = re.compile(f"{_IN_BRACKETS}|{_FRACTION}|.", re.DOTALL)


def has_pictures(text: str) -> bool:
    """Whether it holds a fraction, a tally or a die."""
    return not text.isascii() and bool(_PICTURE.search(text))


def pieces(text: str) -> Iterator[tuple[str, bool]]:
    """Each stretch of letters, fraction, tally and row of dice, and whether it is one of the last three."""
    for index, piece in enumerate(_PICTURE.split(text)):
        if piece:
            yield piece, index % 2 == 1


def letters_of(text: str) -> str:
    """Just what a font must be able to print."""
    return text if text.isascii() else _PICTURE.sub(" ", text)


def atoms(word: str) -> list[str]:
    """The smallest parts that a word may be broken into. A fraction is one."""
    return _ATOM.findall(word)


def picture_width(picture: str, width_of_letters: Callable[[str], float]) -> float:
    """Of a fraction with any brackets and power, of a tally, or of a row of dice."""
    if picture == TALLY_OF_FIVE:
        return width_of_letters(UPRIGHTS_OF_A_TALLY)
    if FRACTION_SLASH in picture:
        before, fraction, after, power = fraction_parts(picture)
        figures = max(map(width_of_letters, fraction.split(FRACTION_SLASH)))
        return figures + 2 * FRACTION_PADDING + width_of_letters(before + after + power)
    return sum(character in DIE_FACES for character in picture) * _DIE_STEP


def fraction_parts(picture: str) -> tuple[str, str, str, str]:
    """Its opening bracket, the fraction itself, its closing bracket and its power."""
    fraction, after, power = picture.removeprefix("(").partition(")")
    return "(" if after else "", fraction, after, power


def placed_dice(row: str) -> Iterator[tuple[Die, float]]:
    """Each die, and how far along it starts. Of those that touch, every other one is dark."""
    left = (_DIE_STEP - DIE_SIZE) / 2
    for touching in row.split("\N{NARROW NO-BREAK SPACE}"):
        for index, face in enumerate(touching):
            yield Die(DIE_FACES.index(face) + 1, dark=index % 2 == 1), left
            left += _DIE_STEP


def least_line_height(text: str) -> float:
    """What its fractions and dice need. It is 0 for letters alone."""
    if not has_pictures(text):
        return 0
    return _FRACTION_LINE_HEIGHT if re.search(_FRACTION, text) else _DICE_LINE_HEIGHT
