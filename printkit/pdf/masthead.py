"""The heads of handouts and of their sections."""

from typing import NamedTuple

from reportlab.lib.units import mm

from printkit.blocks import Heading, Masthead, Style
from printkit.pdf.fonts import is_ordinary
from printkit.pdf.metrics import Metrics
from printkit.pdf.pen import ACCENT, FIRM, MEDIUM, Pen
from printkit.pdf.strips import HEADING_HOLD, Strip

_EMBLEM_SHARE = 0.66  # of its ring
_WIDEST_PILL = 0.36  # of the width
_BEFORE_PILL = 4 * mm
_UNDER_PILL = 1 * mm
_BLANK = 24 * mm
_BEFORE_BLANK = 1.5 * mm
_OVER_BLANK = 2 * mm  # for tall handwriting

_ICON_SIZE = 1.3  # times the size of a heading's type
_AFTER_ICON = 1.8 * mm
_BEFORE_RULE = 2.2 * mm
_UNDER_HEADING = 1.5 * mm


class _Sizes(NamedTuple):
    ring: float
    after_ring: float
    title: Style
    subtitle: Style
    pill: Style
    beside_pill_words: float
    over_pill_words: float


_FULL = _Sizes(16 * mm, 4 * mm, "title", "body", "strong", 4 * mm, 1.4 * mm)
_SLIM = _Sizes(9 * mm, 2.5 * mm, "heading", "table", "label", 3 * mm, 1 * mm)


def masthead_strip(head: Masthead, width: float, metrics: Metrics) -> Strip:
    """It holds to what follows, as a heading does."""
    sizes = _SLIM if head.slim else _FULL
    indent = sizes.ring + sizes.after_ring if head.emblem else 0
    pill = metrics.paragraph(head.handout_title, sizes.pill, width * _WIDEST_PILL)
    pill_width = pill.width + 2 * sizes.beside_pill_words if pill.lines else 0
    pill_height = pill.height + 2 * sizes.over_pill_words if pill.lines else 0
    occasion = [metrics.paragraph("", "table", width * _WIDEST_PILL, line) for line in _lines(head.occasion)]
    blank_room = _BEFORE_BLANK + _BLANK if head.occasion_blank else 0
    under_pill = _UNDER_PILL + (_OVER_BLANK if head.occasion_blank else 0)
    right_width = max([pill_width, *(line.width + blank_room for line in occasion)])
    right_height = pill_height + (sum(line.height for line in occasion) + under_pill if occasion else 0)
    words_width = width - indent - right_width - _BEFORE_PILL
    title = metrics.paragraph(head.title, sizes.title, words_width)
    # In large print a subtitle runs to many lines, so it gets the whole width, under all the rest.
    subtitle = metrics.paragraph(head.subtitle, sizes.subtitle, width if metrics.large else words_width)
    words_height = title.height if metrics.large else title.height + subtitle.height
    band = max(sizes.ring, words_height, right_height)

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        if head.emblem:
            top, inset = y + (band - sizes.ring) / 2, sizes.ring * (1 - _EMBLEM_SHARE) / 2
            pen.circle(x, top, sizes.ring)
            pen.icon(head.emblem, x + inset, top + inset, sizes.ring * _EMBLEM_SHARE)
        top = y + (band - words_height) / 2
        with pen.tags.heading(1):
            pen.write(title, x + indent, top, tone=ACCENT)
        pen.headings.append(head.handout_title or head.title)
        right_top, right_left = y + (band - right_height) / 2, x + width - right_width
        if pill.lines:
            left = right_left + (right_width - pill_width) / (1 if blank_room else 2)
            radius = pill.first_line_middle + sizes.over_pill_words
            pen.rounded_box(left, right_top, pill_width, pill_height, radius, FIRM, border=ACCENT)
            pen.write_in_box(pill, left, right_top, pill_width, pill_height)
        line_top = right_top + pill_height + under_pill
        for line in occasion:
            pen.write(
                line, right_left, line_top, right_width - blank_room, "right" if blank_room else "centre"
            )
            line_top += line.height
        if blank_room:
            with pen.figure(pen.picture_words.blank):
                pen.line((x + width - _BLANK, line_top), (x + width, line_top))
        if metrics.large:
            pen.write(subtitle, x, y + band + _UNDER_PILL)
        else:
            pen.write(subtitle, x + indent, top + title.height)

    below = subtitle.height + _UNDER_PILL if metrics.large and subtitle.lines else 0
    return Strip(band + below, paint, hold=HEADING_HOLD, is_masthead=True)


def _lines(occasion: tuple[str, ...]) -> tuple[str, ...]:
    """On one line, a part that runs right to left would reorder the words of the others."""
    joined = " · ".join(occasion)
    return (joined,) if joined and is_ordinary(joined) else occasion


def heading_strip(heading: Heading, width: float, metrics: Metrics) -> Strip:
    """The rule is left out where the words leave no room for it."""
    icon_size = metrics.size("heading") * _ICON_SIZE
    indent = icon_size + _AFTER_ICON if heading.icon else 0
    words = metrics.paragraph(heading.text, "heading", width - indent)
    rule_from = indent + words.width + _BEFORE_RULE

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        middle = y + words.first_line_middle
        if heading.icon:
            pen.icon(heading.icon, x, middle - icon_size / 2, icon_size)
        with pen.tags.heading(2):
            pen.write(words, x + indent, y, tone=ACCENT)
        pen.headings.append(heading.text)
        if len(words.lines) == 1 and rule_from + _BEFORE_RULE < width:
            pen.line((x + rule_from, middle), (x + width, middle), weight=MEDIUM, tone=ACCENT)

    return Strip(words.height + _UNDER_HEADING, paint, hold=HEADING_HOLD)
