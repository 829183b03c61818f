"""What one cell of a table holds: text, pictures, and a note in its corner."""

from math import ceil
from typing import NamedTuple

from reportlab.lib.units import mm

from printkit.blocks import Cell
from printkit.pdf.metrics import Metrics, Paragraph
from printkit.pdf.pen import HAIRLINE, SPARE_ROOM_ON_LEFT, Pen

_TICK_BOX_MM = 4.4
_YOUNG_TICK_BOX_MM = 6
_SIDE_PADDING = 1.8 * mm
_CENTRED_PADDING = 1.6 * mm  # both sides together
_UPRIGHT_PADDING = 2.6 * mm  # likewise, for words that wrap under a picture
_TEXT_PADDING = 1.3 * mm  # above and below together
_PICTURE_PADDING = 2 * mm  # likewise
_GAP = 1 * mm  # between pictures
_BEFORE_TEXT = 1 * mm  # besides that gap
_SLACK = 1.5 * _GAP  # in a column that is as wide as its content
_HAIR = 0.1  # so that a word is not broken for a rounding error
_CORNER_LEFT = 1.6 * mm  # clear of a card's round corner
_CORNER_TOP = 0.7 * mm
_NUMERAL_WIDTH = 0.7  # of the size of the type, with room to spare


class MeasuredCell(NamedTuple):
    """A cell fitted to its column. A picture is a die, a tick box or an icon."""

    cell: Cell
    width: float
    text: Paragraph
    corner: Paragraph
    captions: tuple[Paragraph, ...]
    picture_size: float
    pictures_per_line: int
    pictures_height: float

    @property
    def upright_height(self) -> float:
        """Of its pictures, text and captions, one under another."""
        return self.pictures_height + self.text.height + sum(caption.height for caption in self.captions)

    @property
    def height(self) -> float:
        """The least that it needs."""
        height = self.text.height + _TEXT_PADDING
        if self.cell.upright:
            height = self.upright_height + _PICTURE_PADDING
        elif self.pictures_height:
            height = max(height, self.pictures_height + _PICTURE_PADDING)
        # A corner note takes room of its own only if something could run into it.
        if self.text.lines or self.pictures_height:
            height += self.corner.height
        return height


def tick_box_size(metrics: Metrics) -> float:
    """The side of a box to tick."""
    return max(metrics.length(_TICK_BOX_MM), _YOUNG_TICK_BOX_MM * mm if metrics.young else 0)


def narrowest_width(cell: Cell, metrics: Metrics) -> float:
    """The least width in which none of its words is broken."""
    longest_word = max(
        metrics.narrowest_width(cell.text, cell.style, cell.lead),
        metrics.narrowest_width(" ".join(cell.captions), "note"),
    )
    return longest_word + _padding(cell) + _HAIR if longest_word else 0


def natural_width(cell: Cell, die_mm: float, metrics: Metrics) -> float:
    """The width in which it all fits on one line."""
    pictures = _picture_count(cell) * (_picture_size(cell, die_mm, metrics) + _GAP)
    text = metrics.paragraph(cell.text, cell.style, lead=cell.lead, highlights=cell.highlights)
    content = max(pictures, text.width) if cell.upright else pictures + text.width
    return content + 2 * _SIDE_PADDING + _SLACK


def measure_cell(cell: Cell, width: float, die_mm: float, metrics: Metrics) -> MeasuredCell:
    """Pictures take what they need of the width, and the text wraps beside them."""
    text_width = width - _padding(cell)
    size, per_line, pictures_height = 0.0, 1, 0.0
    if count := _picture_count(cell):
        size = _picture_size(cell, die_mm, metrics)
        per_line = max(1, min(count, int((text_width + _GAP) / (size + _GAP))))
        if cell.dice and per_line < count:
            metrics.words_squeezed += 1  # a roll should be read along one line, as a word is
        pictures_height = ceil(count / per_line) * (size + _GAP) - _GAP
        if not cell.upright:
            text_width -= per_line * (size + _GAP) + _BEFORE_TEXT
    text_width = max(text_width, metrics.smallest_size)
    text = metrics.paragraph(cell.text, cell.style, text_width, cell.lead, highlights=cell.highlights)
    corner = metrics.paragraph(cell.corner, "note", width - 1.5 * _CORNER_LEFT)
    captions = tuple(
        metrics.paragraph(caption, metrics.caption_style, text_width) for caption in cell.captions
    )
    return MeasuredCell(cell, width, text, corner, captions, size, per_line, pictures_height)


def paint_cell(pen: Pen, measured: MeasuredCell, x: float, y: float, height: float) -> None:
    """Paints what the cell holds. Its border and shading are the table's."""
    cell, text = measured.cell, measured.text
    if cell.slash:
        pen.line((x, y + height), (x + measured.width, y), weight=HAIRLINE)
    if cell.corner:
        pen.write(measured.corner, x + _CORNER_LEFT, y + _CORNER_TOP)
        y, height = y + measured.corner.height, height - measured.corner.height
    if cell.upright:
        _paint_upright(pen, measured, x, y + _PICTURE_PADDING / 2)
        return
    pictures_width = _pictures_width(measured)
    spare = measured.width - 2 * _SIDE_PADDING - pictures_width - text.width
    left = x + _SIDE_PADDING + spare * SPARE_ROOM_ON_LEFT[cell.align]
    _paint_pictures(pen, measured, left, y + (height - measured.pictures_height) / 2)
    pen.write_in_box(text, left + pictures_width, y, text.width, height, cell.align)


def _paint_upright(pen: Pen, measured: MeasuredCell, x: float, top: float) -> None:
    """The pictures over the text, all centred. They start at the top, to be level along the row."""
    across = measured.pictures_per_line * (measured.picture_size + _GAP) - _GAP
    _paint_pictures(pen, measured, x + (measured.width - across) / 2, top)
    top += measured.pictures_height
    for words in (measured.text, *measured.captions):
        pen.write(words, x, top, measured.width, "centre")
        top += words.height


def _pictures_width(measured: MeasuredCell) -> float:
    """With the gap before any text."""
    if not measured.pictures_height:
        return 0
    with_gaps = measured.pictures_per_line * (measured.picture_size + _GAP)
    return with_gaps + _BEFORE_TEXT if measured.cell.text or measured.cell.lead else with_gaps - _GAP


def _paint_pictures(pen: Pen, measured: MeasuredCell, left: float, top: float) -> None:
    size = measured.picture_size
    for index in range(_picture_count(measured.cell)):
        down, across = divmod(index, measured.pictures_per_line)
        x, y = left + across * (size + _GAP), top + down * (size + _GAP)
        if measured.cell.dice:
            pen.die(measured.cell.dice[index], x, y, size)
        elif measured.cell.icon:
            pen.icon(measured.cell.icon, x, y, size, measured.cell.icon_words)
        else:
            pen.tick_box(x, y, size)


def _picture_count(cell: Cell) -> int:
    return len(cell.dice) or (1 if cell.icon else cell.ticks)


def _picture_size(cell: Cell, die_mm: float, metrics: Metrics) -> float:
    """A die grows if it must, to hold its numerals."""
    numerals = max((len(str(die.face)) for die in cell.dice if not die.pips), default=0)
    usual = metrics.length(die_mm) if cell.dice or cell.icon else tick_box_size(metrics)
    return max(usual, numerals * metrics.smallest_size * _NUMERAL_WIDTH)


def _padding(cell: Cell) -> float:
    """Both sides together. Centred text may come closer to the borders, since it seldom reaches them."""
    if cell.upright:
        return _UPRIGHT_PADDING
    return _CENTRED_PADDING if cell.align == "centre" else 2 * _SIDE_PADDING
