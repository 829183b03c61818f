"""The head of a handout: dice, a title and the handout's own over a rule, with a subtitle under it."""

from reportlab.lib.units import mm

from printkit.blocks import Masthead
from printkit.pdf.metrics import Metrics
from printkit.pdf.pen import MEDIUM, Pen
from printkit.pdf.strips import HEADING_HOLD, Strip

_DIE_MM = 7.5
_DIE_INSET = MEDIUM / 2  # keeps the first die's border out of the margin
_BETWEEN_DICE = 1 * mm
_AFTER_DICE = 2 * mm
_AFTER_TITLE = 5 * mm
_WIDEST_HANDOUT_TITLE = 0.4  # of the width
_HANDOUT_TITLE_DROP = 1.5  # brings the smaller type nearer the title's baseline
_AROUND_RULE = 1.2 * mm
_RULE_WEIGHT = 1.6


def masthead_strip(head: Masthead, width: float, metrics: Metrics) -> Strip:
    """It holds to what follows, as a heading does."""
    die_size = metrics.length(_DIE_MM)
    die_step = die_size + _BETWEEN_DICE
    indent = 0
    handout_title = metrics.paragraph(head.handout_title, "heading", width * _WIDEST_HANDOUT_TITLE)
    title = metrics.paragraph(head.title, "title", width - indent - handout_title.width - _AFTER_TITLE)
    subtitle = metrics.paragraph(head.subtitle, "table", width)
    title_height = max(title.height, handout_title.height, die_size)
    rule_at = title_height + _AROUND_RULE

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        for index, die in enumerate(()):
            pen.die(die, x + _DIE_INSET + index * die_step, y + (title_height - die_size) / 2, die_size)
        pen.write_in_box(title, x + indent, y, 0, title_height, "left")
        pen.write_in_box(handout_title, x, y + _HANDOUT_TITLE_DROP, width, title_height, "right")
        pen.line((x, y + rule_at), (x + width, y + rule_at), weight=_RULE_WEIGHT)
        pen.write(subtitle, x, y + rule_at + _AROUND_RULE)

    return Strip(rule_at + _AROUND_RULE + subtitle.height, paint, hold=HEADING_HOLD)
