"""The table that keeps the score of a series or a dual."""

from collections.abc import Sequence

from printkit.blocks import Cell, Table, row
from printkit.rules.game import Series
from printkit.wording.voice import Voice


def series_table(say: Voice, series: Series) -> Table:
    numbers = [str(number) for number in range(1, series.matches + 1)]
    top = _labels([say("scoresheet.series"), *numbers, say("scoresheet.wins")])
    sides = [
        row(*_labels([say("scoresheet.series_side", letter=side)]), *[""] * (len(numbers) + 1), height=8)
        for side in "ab"
    ]
    return Table((row(*top), *sides), (0, *[1] * len(numbers), 0))


def _labels(texts: Sequence[str]) -> list[Cell]:
    return [Cell(text, "label", "centre", shaded=True) for text in texts]
