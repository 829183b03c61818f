"""The table that keeps the score of a series or a dual."""

from printkit.blocks import Table, label_cell, table_row
from printkit.rules.game import Series
from printkit.wording.voice import Voice


def series_table(say: Voice, series: Series) -> Table:
    numbers = [str(number) for number in range(1, series.matches + 1)]
    top = map(label_cell, [say("scoresheet.series"), *numbers, say("scoresheet.wins")])
    sides = [
        table_row(
            label_cell(say("scoresheet.series_side", letter=side)), *[""] * (len(numbers) + 1), height=8
        )
        for side in "ab"
    ]
    return Table((table_row(*top), *sides), (0, *[1] * len(numbers), 0))
