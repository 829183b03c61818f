"""Rows of labelled lines to write on, and of choices to tick."""

from typing import NamedTuple

from reportlab.lib.units import mm

from printkit.blocks import Field, Fields
from printkit.pdf.cells import TICK_BOX_MM
from printkit.pdf.metrics import Metrics, Paragraph
from printkit.pdf.pen import MEDIUM, Pen
from printkit.pdf.strips import Strip

_BETWEEN_PIECES = 4 * mm
_AFTER_TICK_BOX = 1.5 * mm
_BEFORE_LINE = 1.5 * mm
_BEFORE_VALUE = 2.5 * mm  # also from the end of the label
_VALUE_PADDING = 3 * mm  # before and after together
_LONGEST_LINE = 0.6  # of the width, until it grows into spare room
_ROW_PADDING = 1.5 * mm
_UNDER_LABEL = 0.5 * mm
_LINE_LIFT = 2  # from the foot of the label to about its baseline


class _Piece(NamedTuple):
    """What a row never splits: a label, with any tick box before it and any line after it."""

    label: Paragraph
    tick_width: float = 0
    line_length: float = 0
    value: str = ""
    grows: bool = False


def field_strips(fields: Fields, width: float, metrics: Metrics) -> list[Strip]:
    """Fields flow like words, and a field's tick boxes stay together where they can."""
    rows: list[list[_Piece]] = []
    for field in fields.fields:
        pieces = _pieces(field, width, metrics)
        for index, piece in enumerate(pieces):
            must_fit = pieces if index == 0 else [piece]
            if not rows or _width_of(rows[-1] + must_fit) > width:
                rows.append([])
            rows[-1].append(piece)
    return [_row_strip(_grown(row, width), metrics.length(fields.height), metrics) for row in rows]


def _pieces(field: Field, width: float, metrics: Metrics) -> list[_Piece]:
    if field.choices:
        tick_width = metrics.length(TICK_BOX_MM) + _AFTER_TICK_BOX
        pieces = [_Piece(metrics.paragraph(field.label, "body", width))] if field.label else []
        for choice in field.choices:
            pieces.append(_Piece(metrics.paragraph(choice, "body", width - tick_width), tick_width))
        return pieces
    value_width = metrics.text_width(field.value, metrics.smallest_size, bold=True) + _VALUE_PADDING
    length = min(max(field.length * mm, value_width) + _BEFORE_LINE, width * _LONGEST_LINE)
    label = metrics.paragraph(field.label, "body", width - length)
    return [_Piece(label, line_length=length, value=field.value, grows=field.grows)]


def _width_of(pieces: list[_Piece]) -> float:
    widths = (piece.label.width + piece.line_length + piece.tick_width + _BETWEEN_PIECES for piece in pieces)
    return sum(widths) - _BETWEEN_PIECES


def _grown(row: list[_Piece], width: float) -> list[_Piece]:
    """Shares the spare width among the lines that may grow."""
    growing = [piece for piece in row if piece.grows]
    if not growing:
        return row
    extra = (width - _width_of(row)) / len(growing)
    return [piece._replace(line_length=piece.line_length + extra) if piece.grows else piece for piece in row]


def _row_strip(row: list[_Piece], least_height: float, metrics: Metrics) -> Strip:
    values = [
        metrics.paragraph(piece.value, "strong", max(piece.line_length - _VALUE_PADDING, 1), shrink=True)
        for piece in row
    ]

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        foot = y + height - _UNDER_LABEL
        for piece, value in zip(row, values, strict=True):
            if piece.tick_width:
                side = metrics.length(TICK_BOX_MM)
                pen.box(x, foot - (piece.label.height + side) / 2, side, side, MEDIUM)
                x += piece.tick_width
            pen.write(piece.label, x, foot - piece.label.height)
            x += piece.label.width
            if piece.line_length:
                level = foot - _LINE_LIFT
                pen.line((x + _BEFORE_LINE, level), (x + piece.line_length, level))
                pen.write(value, x + _BEFORE_VALUE, level - value.height)
            x += piece.line_length + _BETWEEN_PIECES

    tallest = max(text.height for text in (*values, *(piece.label for piece in row)))
    return Strip(max(least_height, tallest + _ROW_PADDING), paint)
