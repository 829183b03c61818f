"""A list's item: blocks beside a hanging label, which may be a number on a disc."""

from collections.abc import Callable

from reportlab.lib.units import mm

from printkit.blocks import Blocks, Item
from printkit.pdf.metrics import Metrics
from printkit.pdf.pen import ACCENT, FIRM, WHITE, Pen
from printkit.pdf.strips import Strip, held_together

LayOut = Callable[[Blocks, float, Metrics], list[Strip]]

# Times the size of the label's type.
_LEAST_INDENT = 1.2
_DISC_SIZE = 1.36
_NUMBER_ON_DISC = 0.88
_BESIDE_NUMBER = 0.4  # on a disc that a long number stretches

_AFTER_LABEL = 1.5 * mm
_AFTER_COLUMN_OF_LABELS = 3 * mm
_AFTER_DISC = 2.2 * mm
_BEFORE_ASIDE = 4 * mm


def item_strips(item: Item, width: float, metrics: Metrics, lay_out: LayOut) -> list[Strip]:
    """The label and any aside are level with the first line of the first block."""
    size, aside = metrics.size(item.style), metrics.paragraph(item.aside, "note")
    if item.disc:
        number_size = max(metrics.smallest_size, size * _NUMBER_ON_DISC)
        label = metrics.paragraph(item.label, item.style, size=number_size)
        label_height = size * _DISC_SIZE
        label_width = max(label_height, label.width + size * _BESIDE_NUMBER)
        indent = label_width + _AFTER_DISC
    else:
        label = metrics.paragraph(item.label, item.style)
        label_width, label_height = label.width, label.height
        widest = max(metrics.paragraph(each, item.style).width for each in (item.label, *item.peers))
        indent = max(size * _LEAST_INDENT, widest + (_AFTER_COLUMN_OF_LABELS if item.peers else _AFTER_LABEL))
    opening_width = width - indent - (aside.width + _BEFORE_ASIDE if item.aside else 0)
    first, *rest = lay_out(item.blocks[:1], opening_width, metrics)
    rest += lay_out(item.blocks[1:], width - indent, metrics)
    middle = max(label_height / 2, first.first_line_middle)
    drop = middle - first.first_line_middle if first.first_line_middle else 0
    body = object()  # the key of its tag, which later strips carry on

    def paint_label(pen: Pen, x: float, y: float) -> None:
        top = y + middle - label_height / 2
        with pen.tags.element("Lbl"):
            if item.disc:
                pen.rounded_box(x, top, label_width, label_height, label_height / 2, FIRM, ACCENT, ACCENT)
                pen.write_in_box(label, x, top, label_width, label_height, tone=WHITE)
            else:
                pen.write(label, x, top)

    def paint_first(pen: Pen, x: float, y: float, height: float) -> None:
        with pen.tags.element("LI"):
            paint_label(pen, x, y)
            with pen.tags.element("LBody", key=body):
                first.paint(pen, x + indent, y + drop, height - drop)
                pen.write_in_box(aside, x, y, width, 2 * middle, "right")

    height = max(first.height + drop, middle + label_height / 2)
    opening = first._replace(height=height, paint=paint_first, first_line_middle=middle)
    return held_together([opening, *(_indented(strip, indent, body) for strip in rest)])


def _indented(strip: Strip, indent: float, body: object) -> Strip:
    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        with pen.tags.element("LBody", key=body, resume=True):
            strip.paint(pen, x + indent, y, height)

    heading = _indented(strip.heading, indent, body) if strip.heading else None
    return strip._replace(paint=paint, heading=heading)
