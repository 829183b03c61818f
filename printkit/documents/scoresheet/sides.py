"""What the score sheet of every kind of game has for its two sides: their letters, and a series' wins."""

from printkit.blocks import Cell, Table, label_cell, table_row
from printkit.rules.game import Series
from printkit.wording.voice import Voice


def side_letters(say: Voice) -> tuple[str, str]:
    """What a sheet calls the sides. Either of them may win the toss."""
    return say("scoresheet.side_a"), say("scoresheet.side_b")


def series_table(say: Voice, series: Series) -> Table:
    """A column for each match of a series or a dual, and one for the total of wins."""
    columns = [*range(1, series.matches + 1), say("scoresheet.wins")]
    rows = [table_row(*map(label_cell, [say("scoresheet.series"), *columns]))]
    for letter in side_letters(say):
        label = label_cell(say("scoresheet.name", letter=letter, hint="", teams=series.is_dual))
        rows.append(table_row(label, *[Cell()] * len(columns), height=8))
    return Table(tuple(rows), (0, *[1] * series.matches, 0))
