"""The probability scale: a line from 0 to 1, with labels under it and arrows over it."""

from reportlab.lib.units import mm

from printkit.blocks import Scale
from printkit.pdf.metrics import Metrics
from printkit.pdf.pen import THICK, Pen
from printkit.pdf.strips import Strip

_ROOM_ABOVE_MM = 11
_AFTER_TITLE = 3 * mm
_INSET = 5 * mm  # for the labels at each end
# How far each reaches from the line.
_STEP_TICK = 1.2 * mm
_LABEL_TICK = 2.5 * mm
_LABEL_TOP = 3 * mm
_ARROW_TIP = 1.6 * mm
_ARROW_BARBS = 3 * mm
_ARROW_TAIL = 5.5 * mm
_BARB_SPREAD = 2.5


def scale_strip(scale: Scale, width: float, metrics: Metrics) -> Strip:
    """Its three labels stand at 0, a half and 1."""
    above = metrics.length(_ROOM_ABOVE_MM)
    labels = [metrics.paragraph(label, "body") for label in scale.labels]
    captions = [metrics.paragraph(caption, "note") for caption in scale.captions]
    title = metrics.paragraph(scale.title, "label")
    left = max(title.width + _AFTER_TITLE, captions[0].width / 2)
    length = width - left - max(_INSET, captions[-1].width / 2)
    labels_height = max(label.height for label in labels)
    words = (scale.title, *scale.labels, *(text for _, text in scale.marks))

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        with pen.figure(scale.description or ", ".join(filter(None, words))):
            pen.write(title, x, y + above - title.height / 2)
            paint_line(pen, x + left, y + above)

    def paint_line(pen: Pen, x: float, y: float) -> None:
        pen.line((x, y), (x + length, y), weight=THICK)
        for step in range(scale.steps + 1):
            at = x + length * step / scale.steps
            pen.line((at, y - _STEP_TICK), (at, y + _STEP_TICK))
        for halves, (label, caption) in enumerate(zip(labels, captions, strict=True)):
            at = x + length * halves / 2
            pen.line((at, y), (at, y + _LABEL_TICK), weight=THICK)
            pen.write_in_box(label, at, y + _LABEL_TOP, 0, labels_height)
            pen.write(caption, at, y + _LABEL_TOP + labels_height, align="centre")
        for step, text in scale.marks:
            _paint_arrow(pen, text, x + length * step / scale.steps, y)

    return Strip(above + _LABEL_TOP + labels_height + captions[0].height, paint)


def _paint_arrow(pen: Pen, text: str, x: float, y: float) -> None:
    """Points down at a place on the line."""
    tip, barbs = (x, y - _ARROW_TIP), y - _ARROW_BARBS
    pen.line((x, y - _ARROW_TAIL), tip, weight=THICK)
    pen.line((x - _BARB_SPREAD, barbs), tip, (x + _BARB_SPREAD, barbs), weight=THICK)
    label = pen.metrics.paragraph(text, "label")
    pen.write(label, x, y - _ARROW_TAIL - label.height, align="centre")
