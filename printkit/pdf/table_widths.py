"""How a table's columns share its width."""

from collections.abc import Iterator

from printkit.blocks import Cell, Table, TableRow
from printkit.pdf.cells import narrowest_width, natural_width
from printkit.pdf.metrics import Metrics

# Shares of the table's width.
_MOST_FOR_UNWEIGHTED = 0.7  # when weighted columns need the rest
_MOST_FOR_WHOLE_WORDS = 0.9  # past this, long words are broken rather than squeeze out the other columns
_NARROWING_STEP = 0.97


def cells_by_column(row: TableRow) -> Iterator[tuple[int, Cell]]:
    """Each cell, with the first column that it spans."""
    column = 0
    for cell in row.cells:
        yield column, cell
        column += cell.span


def column_widths(table: Table, width: float, metrics: Metrics) -> list[float]:
    """An unweighted column gets what its content needs, and the weighted ones share the rest."""
    narrowest, natural = [0.0] * len(table.weights), [0.0] * len(table.weights)
    distinct_cells = dict.fromkeys(
        each for row in (*table.rows, *table.peers) for each in cells_by_column(row)
    )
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
