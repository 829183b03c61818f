"""Rows of labelled places to write in, and of choices to tick."""

from typing import NamedTuple

from reportlab.lib.units import mm

from printkit.blocks import WRITING_HEIGHT, YOUNG_WRITING_HEIGHT, Field, Fields
from printkit.pdf.cells import tick_box_size
from printkit.pdf.metrics import Metrics, Paragraph
from printkit.pdf.pen import MEDIUM, SPARE_ROOM_ON_LEFT, THIN, Pen
from printkit.pdf.strips import Strip

_BETWEEN_FIELDS = 4.5 * mm
_BETWEEN_CHOICES = 3 * mm
_AFTER_TICK_BOX = 1.4 * mm
_AFTER_EMBLEM = 2 * mm
_EMBLEM_SIZE = 1.55  # times the size of the type
_BEFORE_BLANK = 2 * mm
_BEFORE_VALUE = 1 * mm  # and after it
_UNDER_VALUE = 0.5 * mm  # keeps its tails off the line
_LONGEST_LINE = 0.6  # of the width, until it grows into spare room
_ROW_PADDING = 0.7 * mm  # above and below
_ABOVE_A_FRACTION = 2 * mm  # on a row that has wrapped
_BOX_RADIUS = 4
_BESIDE_BAR = 0.9 * mm  # from a fraction's bar to its boxes


class _Piece(NamedTuple):
    """What a row never splits: a label, with any picture before it and any blank after it."""

    field: Field
    label: Paragraph
    gap: float  # before it, unless it opens a row
    emblem_width: float = 0  # of a ring or an icon
    tick_width: float = 0
    blank_width: float = 0
    is_ticked: bool = False

    @property
    def width(self) -> float:
        return self.emblem_width + self.tick_width + self.label.width + self.blank_width

    @property
    def grows(self) -> bool:
        return bool(self.blank_width) and self.field.grows and self.field.shape == "line"


def field_strips(fields: Fields, width: float, metrics: Metrics) -> list[Strip]:
    """Fields flow like words, and a field's tick boxes stay together where they can."""
    rows: list[list[_Piece]] = []
    pieces: list[_Piece] = []
    for field in fields.fields:
        pieces += _pieces(field, width, metrics)
        if field.keeps_with_next:
            continue
        for index, piece in enumerate(pieces):
            must_fit = pieces if index == 0 else [piece]
            if not rows or _width_of(rows[-1] + must_fit) > width:
                rows.append([])
            rows[-1].append(piece)
        pieces = []
    height, share = metrics.length(fields.height), SPARE_ROOM_ON_LEFT[fields.align]
    grown = (_grown(row, width) for row in rows)
    return [
        _row_strip(row, (width - _width_of(row)) * share, height, index > 0, metrics)
        for index, row in enumerate(grown)
    ]


def _pieces(field: Field, width: float, metrics: Metrics) -> list[_Piece]:
    emblem = metrics.size("body") * _EMBLEM_SIZE + _AFTER_EMBLEM if field.ring or field.icon else 0
    blank = 0 if field.choices else _blank_width(field, width, metrics)
    label = metrics.paragraph(field.label, "body", width - emblem - blank, field.lead)
    pieces = []
    if label.lines or emblem or blank:
        pieces.append(_Piece(field, label, _BETWEEN_FIELDS, emblem, blank_width=blank))
    tick_width = tick_box_size(metrics) + _AFTER_TICK_BOX
    for choice in field.choices:
        words = metrics.paragraph(choice, "body", width - tick_width)
        gap = _BETWEEN_CHOICES if pieces else _BETWEEN_FIELDS
        pieces.append(_Piece(field, words, gap, tick_width=tick_width, is_ticked=choice == field.chosen))
    return pieces


def _blank_width(field: Field, width: float, metrics: Metrics) -> float:
    value_width = metrics.text_width(field.value, metrics.smallest_size, bold=True) + 2 * _BEFORE_VALUE
    asked = field.length * mm if field.shape == "line" else metrics.length(field.length)
    return min(max(asked, value_width) + _BEFORE_BLANK, width * _LONGEST_LINE)


def _width_of(pieces: list[_Piece]) -> float:
    return sum(piece.gap + piece.width for piece in pieces) - pieces[0].gap


def _grown(row: list[_Piece], width: float) -> list[_Piece]:
    """Shares the spare width among the lines that may grow."""
    growing = [piece for piece in row if piece.grows]
    if not growing:
        return row
    extra = (width - _width_of(row)) / len(growing)
    return [piece._replace(blank_width=piece.blank_width + extra) if piece.grows else piece for piece in row]


def _row_strip(
    row: list[_Piece], indent: float, least_height: float, is_wrapped: bool, metrics: Metrics
) -> Strip:
    """Labels, pictures and boxes are centred on one level, as near the foot as they can be."""
    values = [
        metrics.paragraph(
            piece.field.value if piece.blank_width else "",
            "strong",
            max(piece.blank_width - _BEFORE_BLANK - 2 * _BEFORE_VALUE, 1),
            shrink=True,
        )
        for piece in row
    ]
    half = max(_height_of(piece, metrics) for piece in row) / 2 + _ROW_PADDING
    # Two fractions' boxes that nearly touched would look like one tall stack.
    clearance = (
        _ABOVE_A_FRACTION if is_wrapped and any(piece.field.shape == "fraction" for piece in row) else 0
    )

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        x += indent - row[0].gap
        with pen.tags.element("P"):
            for piece, value in zip(row, values, strict=True):
                _paint_piece(pen, piece, value, x + piece.gap, y + height - half)
                x += piece.gap + piece.width

    on_lines = [value.height for piece, value in zip(row, values, strict=True) if piece.field.shape == "line"]
    return Strip(max(least_height, 2 * half + clearance, half + max(on_lines, default=0)), paint)


def _box_height(metrics: Metrics) -> float:
    return max(metrics.length(WRITING_HEIGHT), YOUNG_WRITING_HEIGHT * mm if metrics.young else 0)


def _height_of(piece: _Piece, metrics: Metrics) -> float:
    heights = [piece.label.height, metrics.size("body"), piece.emblem_width - _AFTER_EMBLEM]
    if piece.blank_width and piece.field.shape == "box":
        heights.append(_box_height(metrics))
    elif piece.blank_width and piece.field.shape == "fraction":
        heights.append(2 * (_box_height(metrics) + _BESIDE_BAR))
    return max(heights)


def _paint_piece(pen: Pen, piece: _Piece, value: Paragraph, x: float, middle: float) -> None:
    if piece.emblem_width:
        _paint_emblem(pen, piece.field, x, middle, piece.emblem_width - _AFTER_EMBLEM)
    if piece.tick_width:
        side = tick_box_size(pen.metrics)
        pen.tick_box(x, middle - side / 2, side, "tick" if piece.is_ticked else "")
    x += piece.emblem_width + piece.tick_width
    pen.write(piece.label, x, middle - piece.label.height / 2)
    if piece.blank_width:
        left = x + piece.label.width + _BEFORE_BLANK
        _paint_blank(pen, piece, value, left, middle, piece.blank_width - _BEFORE_BLANK)


def _paint_emblem(pen: Pen, field: Field, x: float, middle: float, size: float) -> None:
    top = middle - size / 2
    if field.ring:
        pen.circle(x, top, size)
        pen.write_in_box(pen.metrics.paragraph(field.ring, "strong"), x, top, size, size)
    else:
        pen.icon(field.icon, x, top, size)


def _paint_blank(pen: Pen, piece: _Piece, value: Paragraph, x: float, middle: float, width: float) -> None:
    words, box_height = pen.picture_words, _box_height(pen.metrics)
    match piece.field.shape:
        case "line":
            level = middle + max(piece.label.height, pen.metrics.size("body")) / 2
            with pen.figure("" if value.lines else words.blank):
                pen.line((x, level), (x + width, level), weight=THIN)
            pen.write(value, x + _BEFORE_VALUE, level - value.height - _UNDER_VALUE)
        case "box":
            with pen.figure("" if value.lines else words.blank):
                pen.rounded_box(x, middle - box_height / 2, width, box_height, _BOX_RADIUS)
            pen.write_in_box(value, x, middle - box_height / 2, width, box_height)
        case "fraction" if value.lines and not piece.field.denominator:
            with pen.figure(""):
                pen.rounded_box(x, middle - box_height, width, 2 * box_height, _BOX_RADIUS)
            pen.write_in_box(value, x, middle - box_height, width, 2 * box_height)
        case "fraction":
            tops = (middle - _BESIDE_BAR - box_height, middle + _BESIDE_BAR)
            with pen.figure("" if value.lines else words.fraction_blank):
                for top in tops:
                    pen.rounded_box(x + _BESIDE_BAR, top, width - 2 * _BESIDE_BAR, box_height, _BOX_RADIUS)
                pen.line((x, middle), (x + width, middle), weight=MEDIUM)
            denominator = pen.metrics.paragraph(piece.field.denominator, "strong", width, shrink=True)
            for figures, top in zip((value, denominator), tops, strict=True):
                pen.write_in_box(figures, x, top, width, box_height)
