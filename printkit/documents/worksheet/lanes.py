"""The chart of a race of many sides, whose rows differ only in whose they are."""

from printkit.blocks import Blocks, Cell, Table, batches, spaced, table_row
from printkit.documents.shared.chart_tables import ChartLine, line_label
from printkit.documents.shared.edition import Edition
from printkit.rules.chart import ChartRow
from printkit.rules.comparison import row_key
from printkit.rules.game import ChartedGame, SideGame

_FEWEST_ROWS = 8  # fewer fit on one line of an ordinary chart
# Of the longest word in a column, and so of all the columns in a line.
_LETTERS_IN_A_LINE, _LETTERS_IN_BIG_TYPE, _LETTERS_IN_LARGE_PRINT = 90, 72, 48
_GAP_IN_LETTERS = 1


def has_many_lanes(game: ChartedGame) -> bool:
    """Whether its chart is long, and each row just gives one point to a side."""
    rows = game.chart.rows
    return (
        isinstance(game, SideGame)
        and len(rows) >= _FEWEST_ROWS
        and all(row.effect.points == 1 and not row.then for row in rows)
    )


def lanes_chart(edition: Edition, game: ChartedGame) -> Blocks:
    """Each side under what it is on. A sentence says, once for all, what a side gets."""
    chart = game.chart

    def label(row: ChartRow) -> Cell:
        words = line_label(edition, chart, ChartLine(row.on, row))
        return Cell(words, "strong", "centre", shaded=True, is_heading=True)

    def side(row: ChartRow) -> Cell:
        name = edition.marked(row.name, row_key(chart, row))
        if row.name == row.side:
            return Cell(name, "note", "centre")
        return Cell(row.side, "note", "centre", upright=True, captions=(name,))

    columns = [(label(row), side(row)) for row in chart.rows]
    texts = (text for column in columns for cell in column for text in (cell.text, *cell.captions))
    width = max(len(word) for text in texts for word in text.split()) + _GAP_IN_LETTERS
    letters = _LETTERS_IN_BIG_TYPE if edition.young else _LETTERS_IN_A_LINE
    lines = batches(columns, max(1, (_LETTERS_IN_LARGE_PRINT if edition.large else letters) // width))
    tables = (
        Table(tuple(table_row(*cells, height=6) for cells in zip(*line, strict=True)), (1,) * len(line))
        for line in lines
    )
    return spaced(tables, 1.5)
