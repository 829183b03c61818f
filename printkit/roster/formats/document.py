"""Paragraphs and tables, gathered as a parser meets them, with each cell then put in its true column."""

from dataclasses import dataclass, field

from printkit import limits
from printkit.roster.formats.sheets import Line, require_few_lines, too_large, without_blanks

_LONGEST_NUMBER = 9  # in digits; any longer is past every limit


@dataclass
class Cell:
    width: int = 1
    height: int = 1
    column: int | None = None  # if the file says which
    is_continued: bool = False  # Word marks each lower part of a tall cell, and gives no height
    pieces: list[str] = field(default_factory=list)


@dataclass
class _Table:
    rows: list[list[Cell]] = field(default_factory=list)
    open_cell: Cell | None = None


@dataclass
class _Paragraph:
    pieces: list[str] = field(default_factory=list)


def count_in(text: str | None, default: int = 1) -> int:
    """A span or a position, as a file gives it."""
    digits = (text or "").strip()
    return int(digits[:_LONGEST_NUMBER]) or default if digits.isdecimal() else default


class Document:
    """A table inside another's cell is a table of its own, and no part of that cell's text."""

    def __init__(self, where: str) -> None:
        self._where = where
        self._blocks: list[_Paragraph | _Table] = []
        self._open_tables: list[_Table] = []
        self._paragraph: _Paragraph | None = None
        self._mark = ""
        self._row_count = self._cell_count = 0

    def open_table(self) -> None:
        self._open_tables.append(table := _Table())
        self._blocks.append(table)
        self._paragraph = None

    def close_table(self) -> None:
        del self._open_tables[-1:]

    def open_row(self) -> None:
        if not self._open_tables:
            self.open_table()
        self._row_count += 1
        require_few_lines(self._row_count, self._where)
        self._open_tables[-1].rows.append([])
        self.close_cell()

    def open_cell(self, cell: Cell) -> None:
        if not (self._open_tables and self._open_tables[-1].rows):
            self.open_row()
        self._open_tables[-1].rows[-1].append(cell)
        self._open_tables[-1].open_cell = cell

    def close_cell(self) -> None:
        if self._open_tables:
            self._open_tables[-1].open_cell = None

    @property
    def cell(self) -> Cell | None:
        """The one that is being written in."""
        return self._open_tables[-1].open_cell if self._open_tables else None

    def write(self, text: str) -> None:
        if self.cell:
            self.cell.pieces.append(text)
        elif self._paragraph:
            self._paragraph.pieces.append(text)
        elif text.strip():
            self._paragraph = _Paragraph([self._mark, text.lstrip() if self._mark else text])
            # Text between a table's cells, such as its caption, counts as standing before it.
            is_in_table = bool(self._open_tables) and self._blocks[-1] is self._open_tables[-1]
            self._blocks.insert(len(self._blocks) - is_in_table, self._paragraph)

    def mark_as_title(self) -> None:
        """The paragraph that comes next. It is marked as a typed list would mark it."""
        self._mark = "# "

    def mark_as_item(self, depth: int) -> None:
        """The paragraph that comes next, as part of a list. The outermost has a depth of 0."""
        self._mark = self._mark or ("    • " if depth > 0 else "• ")

    def end_line(self, even_if_empty: bool = True) -> None:
        if self.cell:
            self.cell.pieces.append("\n")
        elif even_if_empty and not self._paragraph and not self._open_tables:
            self._blocks.append(_Paragraph())
        self._paragraph, self._mark = None, ""

    def lines(self) -> list[Line]:
        """A line for each paragraph and each row."""
        lines: list[Line] = []
        for block in self._blocks:
            if isinstance(block, _Paragraph):
                lines.append(Line(len(lines) + 1, ["".join(block.pieces)], is_paragraph=True))
            else:
                lines += self._table_lines(block, len(lines) + 1)
        require_few_lines(len(lines), self._where)
        return without_blanks(lines)

    def _table_lines(self, table: _Table, first_number: int) -> list[Line]:
        lines: list[Line] = []
        tall: dict[int, tuple[int, int]] = {}  # by column: a tall cell's last line, and its width
        for number, row in enumerate(table.rows, first_number):
            tall = {column: reach for column, reach in tall.items() if reach[0] >= number}
            lines.append(self._row_line(number, row, lines[-1].cells if lines else [], tall))
        if first := next((line for line in lines if any(map(str.strip, line.cells))), None):
            first.opens_table = first.follows_gap = True
        return lines

    def _row_line(
        self, number: int, row: list[Cell], above: list[str], tall: dict[int, tuple[int, int]]
    ) -> Line:
        """Adds this row's own tall cells to `tall`."""
        merged_down = set(tall)
        widths = {column: width for column, (_, width) in tall.items()}
        texts, column = {}, 0
        for cell in row:
            column = column if cell.column is None else cell.column
            while column in widths:
                column += widths[column]
            widths[column] = cell.width
            if cell.is_continued:
                merged_down.add(column)
            elif text := "".join(cell.pieces).strip():
                texts[column] = text
            if cell.height > 1:
                tall[column] = (number + cell.height - 1, cell.width)
            column += cell.width
        texts |= {column: above[column] for column in merged_down if column < len(above)}
        length = max(texts, default=-1) + 1
        self._cell_count += max(length, len(widths))
        if self._cell_count > limits.DOCUMENT_CELLS:
            raise too_large(self._where)
        return Line(
            number,
            [texts.get(column, "") for column in range(length)],
            merged_down=merged_down,
            widths={column: width for column, width in widths.items() if width > 1},
        )
