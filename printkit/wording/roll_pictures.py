"""Rolls of any dice, as pictures and as sums."""

from collections.abc import Iterable, Sequence

from printkit.blocks import MOST_PIPS, Die, dice_in_text
from printkit.rules.chart import Chart, ChartRow
from printkit.rules.dice import Dice

_MOST_ROLLS_SEARCHED = 10_000
_MOST_ON_A_NUMERAL_DIE = 100
SIGNS = {"total": "+", "product": "×", "difference": "−"}  # of the reads that are sums


def has_pips(dice: Dice) -> bool:
    """Whether every face is one that an ordinary die has."""
    return all(die.faces[0] >= 1 and die.faces[-1] <= MOST_PIPS for die in dice.each)


def can_be_pictured(dice: Dice) -> bool:
    """Whether every face fits on a picture of a die."""
    return all(die.faces[-1] <= _MOST_ON_A_NUMERAL_DIE for die in dice.each)


def pictured_roll(dice: Dice, faces: Iterable[int | None]) -> tuple[Die, ...]:
    """Every other die is dark, so that the first can be told from the second."""
    return tuple(Die(face, index % 2 == 1, has_pips(dice)) for index, face in enumerate(faces))


def roll_in_text(dice: Dice, faces: Sequence[int]) -> str:
    """The faces to go in a sentence, with the sign between them of any read that is a sum.

    Dice that are added up are pictured side by side, with no sign.
    """
    in_order = sorted(faces, reverse=True) if dice.read == "difference" else faces
    if has_pips(dice) and dice.read in ("total", "highest", "lowest", "contest"):
        return dice_in_text(in_order)
    shown = (dice_in_text([face]) if has_pips(dice) else str(face) for face in in_order)
    return (f" {SIGNS[dice.read]} " if dice.read in SIGNS else ", ").join(shown)


def typical_roll(chart: Chart, row: ChartRow, values: Sequence[int]) -> tuple[int, ...] | None:
    """The middle way to roll this row with the middle one of these values. None if dice are too many."""
    dice = chart.dice
    if not values or dice.outcomes > _MOST_ROLLS_SEARCHED:
        return None
    value = values[len(values) // 2]
    rolls = [
        faces for faces in dice.every_roll() if dice.value_of(faces) == value and chart.row_of(faces) is row
    ]
    return rolls[len(rolls) // 2]
