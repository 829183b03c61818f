"""Painting a bracket: match cards, the arrows between them, and a box for the winner."""

from collections.abc import Callable
from dataclasses import replace
from math import dist

from printkit.blocks import Bracket, Card, Style
from printkit.pdf.bracket_columns import (
    INDENT_MM,
    PADDING_MM,
    box_widths,
    on_two_lines,
    plan_columns,
    tag_width,
)
from printkit.pdf.bracket_plan import JOINING_MARK_MM, Area, BracketPlan, PlacedCard
from printkit.pdf.metrics import Metrics, Paragraph
from printkit.pdf.outlines import Point
from printkit.pdf.pen import ACCENT, CARD_RADIUS, FIRM, SHADE, THICK, Pen
from printkit.pdf.strips import Strip

_TICK_BOX_MM = 4
_TAG_HEIGHT = 1.5  # times the size of its figures
_TAG_RADIUS = 2
_ARROWHEAD_MM = 2.4
_ARROWHEAD_SPREAD = 0.5  # each side of its line, as a share of its length
_PRIZE_PADDING_MM = 4
_PRIZE_WRITING_MM = 10  # over the line for the winner's name
_TROPHY_SHARE = 0.3  # the most of the prize's width
_FITTING_STEPS = 9  # each halves the doubt about how roomy a bracket can be
_TOO_TALL = 2  # pages


def bracket_strip(bracket: Bracket, width: float, metrics: Metrics) -> Strip:
    """It spreads out to fill the height that it is allowed."""
    across = plan_columns(bracket, width, metrics)
    too_tall = metrics.page_height * _TOO_TALL
    if not across.fits:
        return Strip(too_tall)

    def planned(roominess: float, spread: float, shown: Bracket = bracket) -> BracketPlan:
        return BracketPlan(shown, across, width, metrics, roominess, spread)

    alike = [replace(bracket, half="left"), replace(bracket, half="right")] if bracket.half else [bracket]

    def height_at(roominess: float) -> float:
        """Two halves go by the taller, so that their cards are the same size."""
        return max(planned(roominess, roominess, each).height for each in alike)

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        roominess = spread = _greatest(lambda trial: height_at(trial) <= height)
        if bracket.half:
            # The half with fewer cards spreads them out, to start level with the other.
            level = height_at(roominess)
            spread = _greatest(lambda trial: planned(roominess, trial).height <= level, least=roominess)
        plan = planned(roominess, spread)
        # Two halves are measured from the foot of the page, so that they meet whatever is above each.
        y = y + height - plan.foot if bracket.half else y - plan.top
        _Painter(pen, bracket, x, y).paint(plan, width)

    least = height_at(0)
    stretch = metrics.page_height if bracket.half else max(0, height_at(1) - least)
    return Strip(min(least, too_tall), paint, stretch)


def _greatest(fits: Callable[[float], bool], least: float = 0) -> float:
    """About the greatest number up to 1 that fits. The least is taken to."""
    low, high = least, 1.0
    if fits(high):
        return high
    for _ in range(_FITTING_STEPS):
        middle = (low + high) / 2
        low, high = (middle, high) if fits(middle) else (low, middle)
    return low


class _Painter:
    """Paints a plan whose origin is at `x`, `y`."""

    def __init__(self, pen: Pen, bracket: Bracket, x: float, y: float) -> None:
        self._pen, self._bracket, self._x, self._y = pen, bracket, x, y
        self._metrics = pen.metrics
        self._padding = pen.metrics.length(PADDING_MM)
        self._indent = pen.metrics.length(INDENT_MM)
        self._tag_width = tag_width(bracket, pen.metrics)
        self._score_width, self._tick_width = box_widths(bracket, pen.metrics)

    def paint(self, plan: BracketPlan, width: float) -> None:
        """The cards go in order of number, which is how a screen reader then takes them."""
        for arrow in plan.arrows:
            self._arrow(self._on_page(arrow))
        if plan.line_off_sheet:
            self._pen.line(*self._on_page(plan.line_off_sheet), weight=THICK)
        if self._bracket.half:
            self._joining_edge(plan, width)
        for placed in sorted(plan.cards, key=lambda placed: placed.card.number):
            with self._pen.figure(placed.card.description):
                self._card(placed)
        for root, area in plan.endings:
            on_page = area._replace(left=self._x + area.left, top=self._y + area.top)
            if self._bracket.prize:
                self._prize(on_page)
            else:
                self._onward(root, on_page)

    def _on_page(self, points: list[Point]) -> list[Point]:
        return [(self._x + x, self._y + y) for x, y in points]

    def _arrow(self, points: list[Point]) -> None:
        *_, (from_x, from_y), (tip_x, tip_y) = points
        share = self._metrics.length(_ARROWHEAD_MM) / dist((from_x, from_y), (tip_x, tip_y))
        along_x, along_y = (tip_x - from_x) * share, (tip_y - from_y) * share
        base_x, base_y = tip_x - along_x, tip_y - along_y
        aside_x, aside_y = along_y * _ARROWHEAD_SPREAD, along_x * _ARROWHEAD_SPREAD
        self._pen.line(*points[:-1], (base_x, base_y), weight=THICK)
        self._pen.polygon(
            (tip_x, tip_y), (base_x + aside_x, base_y - aside_y), (base_x - aside_x, base_y + aside_y)
        )

    def _joining_edge(self, plan: BracketPlan, width: float) -> None:
        """A dotted line with halves of diamonds, which the other sheet makes whole."""
        size = self._metrics.length(JOINING_MARK_MM)
        edge, inward = (self._x + width, -size) if self._bracket.half == "left" else (self._x, size)
        self._pen.line((edge, self._y + plan.top), (edge, self._y + plan.foot), dotted=True)
        for mark in plan.joining_marks:
            level = self._y + mark
            self._pen.polygon((edge, level - size), (edge + inward, level), (edge, level + size))

    def _card(self, placed: PlacedCard) -> None:
        pen, column = self._pen, placed.column
        left, top, foot = self._x + column.left, self._y + placed.top, self._y + placed.foot
        outer_top, middle = self._y + placed.outer_top, self._y + placed.middle
        if placed.is_mirrored:
            tick_left, score_left = left, left + self._tick_width
            name_left = score_left + self._score_width
        else:
            name_left, score_left = left, left + placed.name_width
            tick_left = score_left + self._score_width
        row_tops = (top, middle)
        with pen.card_slice(left, outer_top, column.width, foot - outer_top, is_top=True, is_foot=True):
            if placed.is_headed:
                pen.shade(left, outer_top, column.width, placed.heading_height)
            for hint, row_top, height in zip(placed.hints, row_tops, placed.row_heights, strict=True):
                if hint.lines:
                    pen.shade(name_left, row_top, column.hint_width, height)
            for level in row_tops if placed.is_headed else (middle,):
                pen.line((left, level), (left + column.width, level))
            for divider in sorted({score_left, score_left + self._score_width}):
                pen.line((divider, top), (divider, foot))
        if placed.is_headed:
            self._heading(placed, name_left, (score_left, tick_left))
        self._number(placed)
        tick = self._metrics.length(_TICK_BOX_MM)
        for slot, hint, name, row_top, height in zip(
            placed.card.slots, placed.hints, placed.names, row_tops, placed.row_heights, strict=True
        ):
            pen.write_in_box(hint, name_left + self._padding, row_top, 0, height, "left")
            pen.write_in_box(name, name_left + self._indent, row_top, 0, height, "left")
            if slot.score and self._score_width:
                score = self._metrics.paragraph(slot.score, "body", self._score_width - self._padding)
                pen.write_in_box(score, score_left, row_top, self._score_width, height)
            pen.tick_box(
                tick_left + (self._tick_width - tick) / 2, row_top + (height - tick) / 2, tick, slot.mark
            )

    def _heading(self, placed: PlacedCard, name_left: float, box_lefts: tuple[float, float]) -> None:
        top, height = self._y + placed.outer_top, placed.heading_height
        self._pen.write_in_box(placed.stage, name_left + self._indent, top, 0, height, "left")
        widths = (self._score_width, self._tick_width)
        for heading, left, width in zip(self._bracket.box_headings, box_lefts, widths, strict=True):
            self._pen.write_in_box(self._metrics.paragraph(heading, "note"), left, top, width, height)

    def _number(self, placed: PlacedCard) -> None:
        number = self._metrics.paragraph(str(placed.card.number), "label")
        width, height = self._tag_width, number.size * _TAG_HEIGHT
        ((x, y),) = self._on_page([placed.exit])
        left, top = x - width if placed.is_mirrored else x, y - height / 2
        self._pen.rounded_box(left, top, width, height, _TAG_RADIUS, FIRM, border=ACCENT)
        self._pen.write_in_box(number, left, top, width, height)

    def _onward(self, root: Card, area: Area) -> None:
        self._pen.rounded_box(*area, CARD_RADIUS / 2, FIRM, SHADE, ACCENT)
        # The root's own description has said where its winner goes.
        with self._pen.figure(""):
            self._pen.write_in_box(self._fitted_note(root.onward, area), *area)

    def _fitted_note(self, note: str, area: Area) -> Paragraph:
        on_one_line = self._metrics.paragraph(note, "label")
        fits = on_one_line.width + 2 * self._padding <= area.width
        return on_one_line if fits else on_two_lines(note, self._metrics)

    def _prize(self, area: Area) -> None:
        """A trophy and the label on a tint, over the name or a line for it."""
        pen, padding = self._pen, self._metrics.length(_PRIZE_PADDING_MM)
        writing = max(self._metrics.length(_PRIZE_WRITING_MM), area.height / 3)
        band = area.height - writing - padding / 2
        with pen.card_slice(*area, is_top=True, is_foot=True):
            pen.shade(area.left, area.top, area.width, band)
        trophy = min(band - padding, area.width * _TROPHY_SHARE)
        room = area.width - trophy - padding - self._padding
        label = self._metrics.paragraph(self._bracket.prize, "title")
        if label.width > room:
            label = self._metrics.paragraph(self._bracket.prize, "figure", room)
        left = area.left + (area.width - trophy - self._padding - label.width) / 2
        pen.icon("trophy", left, area.top + (band - trophy) / 2, trophy)
        pen.write_in_box(label, left + trophy + self._padding, area.top, 0, band, "left")
        if winner := self._bracket.winner:
            name = self._winners_name(winner, area.width - padding, area.height - band)
            pen.write_in_box(name, area.left, area.top + band, area.width, area.height - band)
            return
        level = area.top + band + writing
        with pen.figure(pen.picture_words.blank):
            pen.line((area.left + padding, level), (area.left + area.width - padding, level))

    def _winners_name(self, name: str, width: float, height: float) -> Paragraph:
        """As large as it fits."""
        styles: tuple[Style, ...] = ("title", "figure", "strong")
        tries = (self._metrics.paragraph(name, style, width) for style in styles)
        fitting = (each for each in tries if each.height <= height and not each.is_squeezed)
        return next(fitting, None) or self._metrics.paragraph(name, "label", width, shrink=True)
