"""Tables, and rows of labelled lines to write on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate

from reportlab.lib.units import mm

from printkit.blocks import Cell, Field, Fields, Table, TableRow
from printkit.pdf.pen import ALIGNED, SHADE, THICK, THIN, Pen
from printkit.pdf.strips import Strip
from printkit.pdf.typeset import Paragraph, Setting

_PAD = 1.4 * mm
_GAP = 1 * mm
_TICK = 4.2
_SHORT_TABLE = 22


@dataclass(frozen=True)
class _SetCell:
    cell: Cell
    x: float
    width: float
    text: Paragraph
    corner: Paragraph
    picture: float  # the size of each die or tick box
    per_line: int  # how many of them fit side by side

    @property
    def pictures(self) -> int:
        return len(self.cell.dice) + self.cell.ticks

    @property
    def picture_height(self) -> float:
        return -(-self.pictures // self.per_line) * (self.picture + _GAP) - _GAP if self.pictures else 0

    @property
    def height(self) -> float:
        content = max(self.text.height + 1.3 * mm, self.picture_height + 2 * mm * bool(self.pictures))
        return content + self.corner.height * bool(self.text.lines or self.pictures)


def table_strips(table: Table, width: float, setting: Setting) -> list[Strip]:
    width = min(width, setting.length(table.widest) or width)
    edges = [0.0, *accumulate(_column_widths(table, width, setting))]
    strips: list[Strip] = []
    for index, row in enumerate(table.rows):
        strip = _row_strip(table, row, edges, setting, table.headed and not index)
        at_an_end = index < 2 or index == len(table.rows) - 2
        keep = index < len(table.rows) - 1 and (at_an_end or len(table.rows) <= _SHORT_TABLE)
        strips.append(replace(strip, keep=keep, heading=strips[0] if table.headed and index else None))
    return strips


def _placed(row: TableRow) -> Iterator[tuple[int, Cell]]:
    return zip(accumulate((cell.span for cell in row.cells), initial=0), row.cells, strict=False)


def _picture_size(table: Table, cell: Cell, setting: Setting) -> float:
    numerals = max((len(str(die.face)) for die in cell.dice if not die.pips), default=0)
    return max(setting.length(table.die_size if cell.dice else _TICK), numerals * setting.floor * 0.7)


def _column_widths(table: Table, width: float, setting: Setting) -> list[float]:
    """A weighted column gets its share, or more if its longest word would otherwise be broken."""
    least, natural = [0.0] * len(table.weights), [0.0] * len(table.weights)
    for column, cell in {placed for row in table.rows for placed in _placed(row) if placed[1].span == 1}:
        word = setting.longest_word(cell.text, cell.style, cell.lead)
        least[column] = max(least[column], word and word + _padding(cell) + 0.1)
        if not table.weights[column]:
            pictures = (len(cell.dice) + cell.ticks) * (_picture_size(table, cell, setting) + _GAP)
            text = setting.paragraph(cell.text, cell.style, lead=cell.lead).width
            natural[column] = max(natural[column], pictures + text + 2 * _PAD + 1.5 * _GAP)
    # The widest columns give way first, so that short ones never wrap.
    while sum(natural) > width * (0.7 if any(table.weights) else 1):
        cap = max(natural) * 0.97
        natural = [min(wide, cap) for wide in natural]
    shares = {column: weight for column, weight in enumerate(table.weights) if weight}
    can_spare_words = sum(natural) + sum(least[column] for column in shares) < width * 0.9
    while shares:
        unit = (width - sum(natural)) / sum(shares.values())
        tight = [column for column in shares if can_spare_words and shares[column] * unit < least[column]]
        for column in tight or list(shares):
            natural[column] = least[column] if tight else shares[column] * unit
            del shares[column]
    return natural


def _padding(cell: Cell) -> float:
    return _PAD / 2 if cell.align == "centre" else 2 * _PAD


def _set_cell(table: Table, cell: Cell, x: float, width: float, setting: Setting) -> _SetCell:
    size, count = _picture_size(table, cell, setting), len(cell.dice) + cell.ticks
    inner = width - _padding(cell)
    per_line = max(1, min(count, int((inner + _GAP) / (size + _GAP))))
    beside = per_line * (size + _GAP) + _GAP / 2 if count else 0
    text = setting.paragraph(cell.text, cell.style, max(inner - beside, setting.floor), cell.lead)
    return _SetCell(
        cell, x, width, text, setting.paragraph(cell.corner, "note", width - _GAP), size, per_line
    )


def _row_strip(table: Table, row: TableRow, edges: list[float], setting: Setting, is_heading: bool) -> Strip:
    cells = [
        _set_cell(table, cell, edges[column], edges[column + cell.span] - edges[column], setting)
        for column, cell in _placed(row)
    ]

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        for each in cells:
            border = THIN if table.lines == "grid" and not each.cell.open else 0
            if border or each.cell.shaded:
                inset = 0 if border else THICK / 2
                grey = SHADE if each.cell.shaded else 1
                pen.box(x + each.x, y + inset, each.width, height - inset, border, grey)
            _paint_content(pen, each, x + each.x, y, height)
        if table.lines == "rules":
            pen.line((x, y + height), (x + edges[-1], y + height), weight=THICK if is_heading else 0.5)

    least = max(setting.length(row.height), *(cell.height for cell in cells))
    return Strip(least, paint, max(0, setting.length(row.height + row.give) - least))


def _paint_content(pen: Pen, each: _SetCell, x: float, y: float, height: float) -> None:
    cell, step = each.cell, each.picture + _GAP
    if cell.slash:
        pen.line((x, y + height), (x + each.width, y), weight=0.5)
    if cell.corner:
        pen.write(each.corner, x + _GAP * 0.7, y + 0.5)
        y, height = y + each.corner.height, height - each.corner.height
    beside = each.per_line * step + (_GAP / 2 if cell.text or cell.lead else -_GAP) if each.pictures else 0
    left = x + _PAD + (each.width - 2 * _PAD - beside - each.text.width) * ALIGNED[cell.align]
    top = y + (height - each.picture_height) / 2
    for index in range(each.pictures):
        down, across = divmod(index, each.per_line)
        if cell.dice:
            pen.die(cell.dice[index], left + across * step, top + down * step, each.picture)
        else:
            pen.box(left + across * step, top + down * step, each.picture, each.picture)
    pen.centred(each.text, left + beside, y, each.text.width, height, cell.align)


@dataclass(frozen=True)
class _SetField:
    label: Paragraph
    line: float = 0
    value: str = ""
    is_choice: bool = False
    grows: bool = False


def field_strips(fields: Fields, width: float, setting: Setting) -> list[Strip]:
    """Fields flow like words, and a field's tick boxes stay together where they can."""
    tick, gap = setting.length(_TICK) + 1.5 * mm, 4 * mm

    def wide(*pieces: _SetField) -> float:
        return sum(piece.label.width + piece.line + tick * piece.is_choice + gap for piece in pieces) - gap

    rows: list[list[_SetField]] = [[]]
    for field in fields.fields:
        pieces = _set_field(field, width, tick, setting)
        for index, piece in enumerate(pieces):
            if rows[-1] and wide(*rows[-1], *([piece] if index else pieces)) > width:
                rows.append([])
            rows[-1].append(piece)

    def strip(row: list[_SetField]) -> Strip:
        extra = (width - wide(*row)) / max(1, sum(piece.grows for piece in row))
        lines = [piece.line + extra * piece.grows for piece in row]
        values = [
            setting.paragraph(piece.value, "strong", max(line - 3 * mm, 1), shrink=True)
            for piece, line in zip(row, lines, strict=True)
        ]

        def paint(pen: Pen, x: float, y: float, height: float) -> None:
            foot = y + height - 0.5 * mm
            for piece, line, value in zip(row, lines, values, strict=True):
                if piece.is_choice:
                    side = setting.length(_TICK)
                    pen.box(x, foot - (piece.label.height + side) / 2, side, side, 0.8)
                    x += tick
                pen.write(piece.label, x, foot - piece.label.height)
                x += piece.label.width
                if line:
                    pen.line((x + 1.5 * mm, foot - 2), (x + line, foot - 2))
                    pen.write(value, x + 2.5 * mm, foot - 2 - value.height)
                x += line + gap

        tallest = max(text.height for text in (*values, *(piece.label for piece in row)))
        return Strip(max(setting.length(fields.height), tallest + 1.5 * mm), paint)

    return [strip(row) for row in rows]


def _set_field(field: Field, width: float, tick: float, setting: Setting) -> list[_SetField]:
    if field.choices:
        label = [_SetField(setting.paragraph(field.label, "body", width))] if field.label else []
        texts = (setting.paragraph(choice, "body", width - tick) for choice in field.choices)
        return label + [_SetField(text, is_choice=True) for text in texts]
    line = min(
        max(field.length * mm, setting.width(field.value, setting.floor, True) + 3 * mm) + 1.5 * mm,
        width * 0.6,
    )
    return [
        _SetField(setting.paragraph(field.label, "body", width - line), line, field.value, grows=field.grows)
    ]
