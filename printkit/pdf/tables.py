"""Tables: the widths of their columns, and a strip for each row."""

from collections.abc import Iterator
from itertools import accumulate

from printkit.blocks import Cell, Table, TableRow
from printkit.pdf.cells import measure_cell, narrowest_width, natural_width, paint_cell
from printkit.pdf.metrics import Metrics
from printkit.pdf.pen import HAIRLINE, SHADE, THICK, THIN, WHITE, Pen
from printkit.pdf.strips import Strip

_MOST_ROWS_KEPT_WHOLE = 22
_FEWEST_OPENING_ROWS = 3  # of a table that runs over pages
_FEWEST_CLOSING_ROWS = 2

# Shares of the table's width.
_MOST_FOR_UNWEIGHTED = 0.7  # when weighted columns need the rest
_MOST_FOR_WHOLE_WORDS = 0.9  # past this, long words are broken rather than squeeze out the other columns
_NARROWING_STEP = 0.97


def table_strips(table: Table, width: float, metrics: Metrics) -> list[Strip]:
    """A strip for each row. A table that runs over pages repeats its heading."""
    if table.widest:
        width = min(width, metrics.length(table.widest))
    edges = [0.0, *accumulate(_column_widths(table, width, metrics))]
    strips: list[Strip] = []
    for index, row in enumerate(table.rows):
        strip = _row_strip(table, row, edges, metrics, is_heading=table.headed and index == 0)
        hold = 1 if _stays_with_next_row(index, len(table.rows)) else 0
        heading = strips[0] if table.headed and index > 0 else None
        strips.append(strip._replace(hold=hold, heading=heading))
    return strips


def _stays_with_next_row(index: int, rows: int) -> bool:
    """Whether a page should not break after this row."""
    before, after = index + 1, rows - index - 1
    if after == 0:
        return False
    return rows <= _MOST_ROWS_KEPT_WHOLE or before < _FEWEST_OPENING_ROWS or after < _FEWEST_CLOSING_ROWS


def _cells_by_column(row: TableRow) -> Iterator[tuple[int, Cell]]:
    """Each cell, with the first column that it spans."""
    column = 0
    for cell in row.cells:
        yield column, cell
        column += cell.span


def _column_widths(table: Table, width: float, metrics: Metrics) -> list[float]:
    """An unweighted column gets what its content needs, and the weighted ones share the rest."""
    narrowest, natural = [0.0] * len(table.weights), [0.0] * len(table.weights)
    distinct_cells = dict.fromkeys(each for row in table.rows for each in _cells_by_column(row))
    for column, cell in distinct_cells:
        if cell.span == 1:
            narrowest[column] = max(narrowest[column], narrowest_width(cell, metrics))
            if not table.weights[column]:
                natural[column] = max(natural[column], natural_width(cell, table.die_size, metrics))
    natural = _narrowed(natural, width * _MOST_FOR_UNWEIGHTED if any(table.weights) else width)
    return _with_weighted_columns(natural, narrowest, table.weights, width)


def _narrowed(widths: list[float], total: float) -> list[float]:
    """The widest columns give way first, so that short ones never wrap."""
    while sum(widths) > total:
        limit = max(widths) * _NARROWING_STEP
        widths = [min(width, limit) for width in widths]
    return widths


def _with_weighted_columns(
    unweighted: list[float], narrowest: list[float], weights: tuple[float, ...], total: float
) -> list[float]:
    """A weighted column gets its share, or more if its longest word would otherwise be broken."""
    widths = list(unweighted)
    waiting = [column for column, weight in enumerate(weights) if weight]
    words_fit = sum(widths) + sum(narrowest[column] for column in waiting) < total * _MOST_FOR_WHOLE_WORDS
    while waiting:
        unit = (total - sum(widths)) / sum(weights[column] for column in waiting)
        too_narrow = [column for column in waiting if weights[column] * unit < narrowest[column]]
        if not (too_narrow and words_fit):
            for column in waiting:
                widths[column] = weights[column] * unit
            break
        for column in too_narrow:
            widths[column] = narrowest[column]
            waiting.remove(column)
    return widths


def _row_strip(table: Table, row: TableRow, edges: list[float], metrics: Metrics, is_heading: bool) -> Strip:
    lefts, cells = [], []
    for column, cell in _cells_by_column(row):
        lefts.append(edges[column])
        cells.append(measure_cell(cell, edges[column + cell.span] - edges[column], table.die_size, metrics))

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        for left, measured in zip(lefts, cells, strict=True):
            cell = measured.cell
            if table.lines == "grid" and not cell.open:
                pen.box(x + left, y, measured.width, height, THIN, SHADE if cell.shaded else WHITE)
            elif cell.shaded:
                # It starts just clear of any rule above.
                pen.shade(x + left, y + THICK / 2, measured.width, height - THICK / 2)
            paint_cell(pen, measured, x + left, y, height)
        if table.lines == "rules":
            pen.line((x, y + height), (x + edges[-1], y + height), weight=THICK if is_heading else HAIRLINE)

    least = max(metrics.length(row.height), *(measured.height for measured in cells))
    return Strip(least, paint, max(0, metrics.length(row.height + row.give) - least))
