"""Tables: a strip for each row, and one for any title."""

from contextlib import nullcontext
from itertools import accumulate

from reportlab.lib.units import mm

from printkit.blocks import Cell, Table
from printkit.pdf.cells import MeasuredCell, measure_cell, paint_cell
from printkit.pdf.metrics import Metrics
from printkit.pdf.panels import CARD_PADDING
from printkit.pdf.pen import HAIRLINE, MEDIUM, SHADE, THIN, WHITE, Pen
from printkit.pdf.strips import HEADING_HOLD, Strip, stacked
from printkit.pdf.table_widths import cells_by_column, column_widths

_MOST_ROWS_KEPT_WHOLE = 22
_FEWEST_OPENING_ROWS = 3  # of a table that runs over pages
_FEWEST_CLOSING_ROWS = 2
_OVER_TITLE = 1.1 * mm  # and under its note
_TITLE_SPACING = 1.2  # times the size of the type


def table_strips(table: Table, width: float, metrics: Metrics) -> list[Strip]:
    """A table that runs over pages repeats its title and its heading."""
    width = width * table.share - metrics.length(table.inset)
    if table.widest:
        width = min(width, metrics.length(table.widest))
    measured = _MeasuredTable(table, [0.0, *accumulate(column_widths(table, width, metrics))], metrics)
    title = [measured.title_strip()] if table.title else []
    rows = [measured.row_strip(index) for index in range(len(table.rows))]
    heading = title + rows[:1] if table.headed else title
    repeated = _as_decoration(stacked(heading)) if heading else None
    return title + [
        row._replace(hold=int(_stays_with_next_row(index, len(rows))), heading=repeated if index else None)
        for index, row in enumerate(rows)
    ]


def _stays_with_next_row(index: int, rows: int) -> bool:
    """Whether a page should not break after this row."""
    before, after = index + 1, rows - index - 1
    if after == 0:
        return False
    return rows <= _MOST_ROWS_KEPT_WHOLE or before < _FEWEST_OPENING_ROWS or after < _FEWEST_CLOSING_ROWS


def _as_decoration(strip: Strip) -> Strip:
    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        with pen.tags.decoration():
            strip.paint(pen, x, y, height)

    return strip._replace(paint=paint)


class _MeasuredTable:
    """A table whose columns have their edges. It is also the key of the tag that its rows share."""

    def __init__(self, table: Table, edges: list[float], metrics: Metrics) -> None:
        self._table, self._edges, self._metrics = table, edges, metrics
        is_whole = all(
            sum(cell.span for cell in row.cells if not cell.open) == len(table.weights) for row in table.rows
        )
        self._is_card = table.lines != "none" and is_whole
        # One with no lines only arranges things, and is read straight through.
        self._is_tagged = table.lines != "none"

    def title_strip(self) -> Strip:
        """The title and its note, on a tinted band."""
        width = self._edges[-1]
        title = self._metrics.paragraph(self._table.title, "strong", width - 2 * CARD_PADDING, shrink=True)
        note_width, note_style = width - 1.5 * CARD_PADDING, self._metrics.caption_style
        note = self._metrics.paragraph(self._table.note, note_style, note_width, shrink=True)
        if len(note.lines) > 1:
            note = self._metrics.paragraph(self._table.note, note_style, note_width)

        def paint(pen: Pen, x: float, y: float, height: float) -> None:
            with pen.card_slice(x, y, width, height, is_top=True, is_foot=False):
                pen.shade(x, y, width, height)
            with pen.tags.element("Table", key=self), pen.tags.element("Caption"):
                pen.write(title, x + CARD_PADDING, y + _OVER_TITLE)
                pen.write(note, x + CARD_PADDING, y + height - _OVER_TITLE - note.height)

        # Type that has shrunk keeps its full height, so that cards side by side stay level.
        lines = len(title.lines) * self._metrics.size("strong") + len(note.lines) * self._metrics.size(
            note_style
        )
        return Strip(lines * _TITLE_SPACING + 2 * _OVER_TITLE, paint, hold=HEADING_HOLD)

    def row_strip(self, index: int) -> Strip:
        """It may grow by its row's give."""
        table, edges, metrics = self._table, self._edges, self._metrics
        row = table.rows[index]
        cells = [
            (edges[at], measure_cell(cell, edges[at + cell.span] - edges[at], table.die_size, metrics))
            for at, cell in cells_by_column(row)
        ]
        is_top, is_foot = index == 0 and not table.title, index == len(table.rows) - 1

        def paint(pen: Pen, x: float, y: float, height: float) -> None:
            with pen.card_slice(x, y, edges[-1], height, is_top, is_foot) if self._is_card else nullcontext():
                self._paint_lines(pen, index, cells, x, y, height)
            if self._is_tagged:
                with pen.tags.element("Table", key=self, resume=not is_top), pen.tags.element("TR"):
                    self._paint_tagged_cells(pen, index, cells, x, y, height)
            else:
                for left, measured in cells:
                    paint_cell(pen, measured, x + left, y, height)

        least = max(metrics.length(row.height), *(measured.height for _, measured in cells))
        return Strip(least, paint, max(0, metrics.length(row.height + row.give) - least))

    def _is_heading_row(self, index: int) -> bool:
        return self._table.headed and index == 0

    def _paint_lines(
        self, pen: Pen, index: int, cells: list[tuple[float, MeasuredCell]], x: float, y: float, height: float
    ) -> None:
        table, right = self._table, x + self._edges[-1]
        is_band = self._is_card and table.lines == "rules" and self._is_heading_row(index) and not table.title
        if is_band:
            pen.shade(x, y, self._edges[-1], height)
        for left, measured in cells:
            cell = measured.cell
            if table.lines == "grid" and not cell.open:
                pen.box(x + left, y, measured.width, height, THIN, SHADE if cell.shaded else WHITE)
            elif cell.shaded:
                # It starts just clear of any rule above.
                pen.shade(x + left, y + MEDIUM / 2, measured.width, height - MEDIUM / 2)
                if table.lines == "rules" and index:
                    # On a screen the tint is widened to whole pixels, which can hide that rule.
                    pen.line((x + left, y), (x + left + measured.width, y), weight=HAIRLINE)
        if table.lines != "rules":
            return
        if index == 0 and table.title:
            pen.line((x, y), (right, y), weight=HAIRLINE)
        if not self._is_card or index < len(table.rows) - 1:
            weight = MEDIUM if self._is_heading_row(index) else HAIRLINE
            pen.line((x, y + height), (right, y + height), weight=weight)

    def _paint_tagged_cells(
        self, pen: Pen, index: int, cells: list[tuple[float, MeasuredCell]], x: float, y: float, height: float
    ) -> None:
        plain = [measured.cell for _, measured in cells]
        heads_columns = self._is_heading_row(index) or all(cell.is_heading or cell.open for cell in plain)
        for left, measured in cells:
            role, attributes = _tag_of(measured.cell, heads_columns)
            with pen.tags.element(role, attributes=attributes):
                paint_cell(pen, measured, x + left, y, height)
        # A screen reader counts on every row having every column.
        for _ in range(len(self._table.weights) - sum(cell.span for cell in plain)):
            with pen.tags.element("TD"):
                pass


def _tag_of(cell: Cell, heads_columns: bool) -> tuple[str, str]:
    """Its role, and its attributes."""
    span = f"/ColSpan {cell.span}" if cell.span > 1 else ""
    if heads_columns or cell.is_heading:
        return "TH", f"/O/Table/Scope/{'Column' if heads_columns else 'Row'}{span}"
    return "TD", f"/O/Table{span}" if span else ""
