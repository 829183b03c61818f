"""Blocks in a rounded border, and the lines to cut along."""

from reportlab.lib.units import mm

from printkit.blocks import Heading, Panel
from printkit.pdf.items import LayOut
from printkit.pdf.metrics import Metrics
from printkit.pdf.pen import ACCENT, BLACK, CARD_RADIUS, FIRM, SHADE, WHITE, Pen
from printkit.pdf.strips import Strip, stacked

TALLEST_BOX = 0.7  # of a page's height. Taller columns and panels are undone, to run over pages
_TALLEST_CUT_OUT = 0.82  # likewise, with its title. It may have a page to itself, sooner than lose its border
CARD_PADDING = 3 * mm
_OVER_BLOCKS = 2.2 * mm  # and under them
_OVER_TITLE = 1.4 * mm  # likewise
_ICON_SIZE = 1.45  # times the size of the type beside it
_AFTER_ICON = 2 * mm
_LARGE_TITLE = 1.55  # times the size of a usual one
_BEFORE_NOTE = 5 * mm

_SCISSORS = "content-cut"
_SCISSORS_SIZE = 4 * mm
_SCISSORS_INSET = 5 * mm
_CUT_LINE_HEIGHT = 8 * mm


def panel_strips(panel: Panel, width: float, metrics: Metrics, lay_out: LayOut) -> list[Strip]:
    """One strip, whose border takes whatever height it is allowed."""
    size = metrics.size("strong") * (_LARGE_TITLE if panel.note else 1)
    icon_size = size * (1 if panel.note else _ICON_SIZE)
    icon_room = icon_size + _AFTER_ICON if panel.icon else 0
    title_room = width - 2 * CARD_PADDING - icon_room
    title = metrics.paragraph(panel.title, "strong", title_room, size=size, shrink=bool(panel.note))
    note = metrics.paragraph(panel.note, "table", title_room - title.width - _BEFORE_NOTE)
    band = max(title.height, note.height) + 2 * _OVER_TITLE if panel.title else 0
    indent = CARD_PADDING if panel.title else CARD_PADDING + icon_room
    inside = stacked(lay_out(panel.blocks, width - indent - CARD_PADDING, metrics))
    tallest = metrics.page_height * _TALLEST_CUT_OUT - band if panel.cut_out else 0
    if inside.height > max(tallest, metrics.page_height * TALLEST_BOX):
        heading = (Heading(panel.title, panel.icon),) if panel.title else ()
        return lay_out((*heading, *panel.blocks), width, metrics)
    above = _SCISSORS_SIZE / 2 if panel.cut_out else 0

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        y, height = y + above, height - above
        _paint_frame(pen, panel, x, y, width, height, band)
        if panel.icon:
            middle = band / 2 if panel.title else _OVER_BLOCKS + (inside.first_line_middle or icon_size / 2)
            pen.icon(panel.icon, x + CARD_PADDING, y + middle - icon_size / 2, icon_size)
        if panel.title:
            with pen.tags.heading(2):
                pen.write_in_box(title, x + CARD_PADDING + icon_room, y, 0, band, "left")
        if panel.note:
            pen.write_in_box(note, x, y, width - CARD_PADDING, band, "right")
        inside.paint(pen, x + indent, y + band + _OVER_BLOCKS, height - band - 2 * _OVER_BLOCKS)

    return [Strip(above + band + inside.height + 2 * _OVER_BLOCKS, paint, inside.stretch)]


def cut_line_strip(width: float) -> Strip:
    """Right across, from a pair of scissors."""

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        level = y + height / 2
        pen.icon(_SCISSORS, x, level - _SCISSORS_SIZE / 2, _SCISSORS_SIZE)
        pen.line((x + _SCISSORS_SIZE, level), (x + width, level), dashed=True)

    return Strip(_CUT_LINE_HEIGHT, paint)


def _paint_frame(
    pen: Pen, panel: Panel, x: float, y: float, width: float, height: float, band: float
) -> None:
    if panel.cut_out:
        pen.rounded_box(x, y, width, height, CARD_RADIUS, FIRM, WHITE, BLACK, dashed=True)
        left = x + width - _SCISSORS_INSET - _SCISSORS_SIZE
        pen.rounded_box(left, y - _SCISSORS_SIZE / 2, _SCISSORS_SIZE, _SCISSORS_SIZE, 0, border=WHITE)
        pen.icon(_SCISSORS, left, y - _SCISSORS_SIZE / 2, _SCISSORS_SIZE)
    elif panel.tinted or not band:
        pen.rounded_box(x, y, width, height, CARD_RADIUS, FIRM, SHADE if panel.tinted else WHITE, ACCENT)
    else:
        with pen.card_slice(x, y, width, height, is_top=True, is_foot=True):
            pen.shade(x, y, width, band)
            pen.line((x, y + band), (x + width, y + band))
