"""Painting a bracket: match cards joined by lines, with a box for the winner."""

from reportlab.lib.units import mm

from printkit.blocks import Bracket
from printkit.pdf.bracket_plan import (
    SCORE_WIDTH_MM,
    BracketPlan,
    Column,
    PlacedCard,
    badge_height,
    badge_width,
    plan_bracket,
)
from printkit.pdf.metrics import Metrics
from printkit.pdf.pen import FIRM, THICK, Pen
from printkit.pdf.strips import Strip

_CARD_RADIUS = 3
_PRIZE_RADIUS = 4
_PRIZE_WEIGHT = 2
_UNDER_LABEL = 0.5 * mm
_AFTER_SCORE = 1 * mm
_AFTER_BADGE = 0.8 * mm
_ABOVE_HINT = 1
# An upright line leaves a card near one end, clear of the round's label.
_STEM_AT = 0.88
_MIRRORED_STEM_AT = 0.12
_BEND_AT = 0.35  # of the way from one column to the next


def bracket_strip(bracket: Bracket, width: float, metrics: Metrics) -> Strip:
    """It spreads out to fill the height that it is allowed."""
    least = plan_bracket(bracket, width, metrics, roominess=0).height
    most = plan_bracket(bracket, width, metrics, roominess=1).height

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        plan = plan_bracket(bracket, width, metrics, roominess=(height - least) / (most - least))
        _paint_cards(pen, plan, x, y - plan.top)
        _paint_prize(pen, plan, bracket.prize, x, y - plan.top)

    return Strip(least, paint, most - least)


def _paint_cards(pen: Pen, plan: BracketPlan, x: float, y: float) -> None:
    """The lines go first, so that the cards hide their ends. A round's label goes over its top card."""
    for placed in plan.cards:
        for feeder in placed.feeders:
            _paint_join(pen, feeder, placed, x, y)
    labelled = set()
    for placed in sorted(plan.cards, key=lambda placed: placed.top):
        if (placed.card.stage, placed.column) not in labelled:
            _paint_label(pen, placed.card.stage, placed.column, x, y + placed.top)
            labelled.add((placed.card.stage, placed.column))
        _paint_card(pen, placed, x + placed.column.x, y + placed.top)


def _paint_prize(pen: Pen, plan: BracketPlan, label: str, x: float, y: float) -> None:
    column, top = plan.root.column, y + plan.prize_top
    _paint_label(pen, label, column, x, top)
    pen.rounded_box(x + column.x, top, column.width, plan.prize_height, _PRIZE_RADIUS, _PRIZE_WEIGHT)
    stem = x + column.x + column.width * _STEM_AT
    pen.line((stem, top + plan.prize_height), (stem, y + plan.root.top), weight=THICK)


def _paint_join(pen: Pen, feeder: PlacedCard, into: PlacedCard, x: float, y: float) -> None:
    start, end = feeder.column, into.column
    start_y, end_y = y + feeder.middle, y + into.middle
    if start == end:
        stem = x + start.x + start.width * (_MIRRORED_STEM_AT if start.mirrored else _STEM_AT)
        pen.line((stem, start_y), (stem, end_y), weight=FIRM)
        return
    if start.mirrored:
        start_x, end_x = x + start.x, x + end.x + end.width
    else:
        start_x, end_x = x + start.x + start.width, x + end.x
    bend = start_x + (end_x - start_x) * _BEND_AT
    pen.line((start_x, start_y), (bend, start_y), (bend, end_y), (end_x, end_y), weight=FIRM)


def _paint_label(pen: Pen, label: str, column: Column, x: float, foot: float) -> None:
    text = pen.metrics.paragraph(label, "label")
    top = foot - text.height - _UNDER_LABEL
    pen.write(text, x + column.x, top, column.width, "right" if column.mirrored else "left")


def _paint_card(pen: Pen, placed: PlacedCard, left: float, top: float) -> None:
    """The badge is on a card's outer edge, and the scores on its inner one."""
    card, width = placed.card, placed.column.width
    score_width = pen.metrics.length(SCORE_WIDTH_MM)
    if placed.column.mirrored:
        outer_edge, score_left, divider = left + width, left, left + score_width
        text_left = left + (score_width + _AFTER_SCORE)
    else:
        outer_edge = left
        score_left = divider = left + (width - score_width)
        text_left = left + (badge_width(card, pen.metrics) / 2 + _AFTER_BADGE)
    pen.rounded_box(left, top, width, placed.height, _CARD_RADIUS, FIRM)
    if card.number:
        pen.line((divider, top), (divider, top + placed.height))
    else:
        note = pen.metrics.paragraph(card.note, "note")
        pen.write_in_box(note, score_left, top, score_width, placed.height)
    _paint_slots(pen, placed, left, text_left, top)
    if card.number:
        _paint_badge(pen, placed, outer_edge, top + placed.row_heights[0])


def _paint_slots(pen: Pen, placed: PlacedCard, left: float, text_left: float, top: float) -> None:
    row_top = top
    for slot, text, row_height in zip(placed.card.slots, placed.texts, placed.row_heights, strict=True):
        if row_top > top:
            pen.line((left, row_top), (left + placed.column.width, row_top))
        if slot.hint:
            pen.write(text, text_left, row_top + _ABOVE_HINT)
        else:
            pen.write_in_box(text, text_left, row_top, 0, row_height, "left")
        row_top += row_height


def _paint_badge(pen: Pen, placed: PlacedCard, middle_x: float, middle_y: float) -> None:
    metrics = pen.metrics
    width, height = badge_width(placed.card, metrics), badge_height(metrics)
    left, top = middle_x - width / 2, middle_y - height / 2
    pen.rounded_box(left, top, width, height, height / 2, FIRM)
    number = metrics.paragraph(placed.card.number, "label", size=metrics.smallest_size)
    pen.write_in_box(number, left, top, width, height)
