"""Where each card and arrow of a bracket goes. Every position is worked out before anything is drawn."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from printkit.blocks import WRITING_HEIGHT, Bracket, Card
from printkit.pdf.bracket_columns import (
    FIRST_LEG_MM,
    INDENT_MM,
    LAST_LEG_MM,
    PADDING_MM,
    ROUNDING_ERROR,
    Column,
    ColumnPlan,
    box_widths,
    hint_width,
    is_list,
    levels_of,
    on_two_lines,
    tag_width,
)
from printkit.pdf.metrics import Metrics, Paragraph
from printkit.pdf.outlines import Point

_AROUND_WORDS = 1.5  # points, above and below together
_AROUND_STAGE_MM = 1.1
_MOST_CARDS_ALL_HEADED = 2  # in a column; of more, only the top one has the round's name
_LARGEST_NAME = 1.3  # times the size of body type, on a card with room
_NAME_IN_ROW = 0.45  # the most of its row's height that a name's type takes
_STEM_MM = 8  # an upright arrow
_UNDER_FINAL_MM = 11.5  # the upright arrow from the right half's semi-final
_TUCKED_ARROW_MM = 6  # from a feeder's left edge to its arrow to a tucked card
_AROUND_TUCKED_MM = 3
_AROUND_EXTRA_MM = 3
# Where an arrow passes from one sheet to the next, as a share of the page's height up from the foot.
_CROSSING = 0.5
_CROSSING_IN_LARGE_PRINT = 0.36
_JOINING_MARKS = (1.15, 0.16)  # as shares of that rise
JOINING_MARK_MM = 3.5  # from its middle to each point


class _Elastic(NamedTuple):
    """A length that grows on a page with room."""

    least_mm: float
    growth_mm: float

    def length(self, roominess: float, metrics: Metrics) -> float:
        return metrics.length(self.least_mm + self.growth_mm * roominess)


class _Spacing(NamedTuple):
    between_cards: _Elastic
    row_growth: _Elastic


_IN_A_TREE = _Spacing(_Elastic(2, 22), _Elastic(0, 8))
_IN_A_HALF = _Spacing(_Elastic(2, 70), _Elastic(0, 12))  # which must reach up to the crossing
_IN_A_LIST = _Spacing(_Elastic(2, 0), _Elastic(0, 2))
_PRIZE_HEIGHT = _Elastic(27, 22)


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class PlacedCard:
    """A card measured for its column. A mirrored one has its names on the right."""

    def __init__(
        self, card: Card, column: Column, boxes: float, row_height: float, name_size: float, metrics: Metrics
    ) -> None:
        self.card = card
        self.column = column
        self.is_mirrored = False
        self.feeders: dict[int, PlacedCard] = {}  # by the slot that each feeds
        self.top = 0.0  # of its first slot
        self.is_headed = False
        self.name_width = column.width - boxes
        room = self.name_width - metrics.length(INDENT_MM + PADDING_MM)
        self.stage = metrics.paragraph(card.stage, "label", self.name_width - metrics.length(INDENT_MM))
        self.heading_height = self.stage.height + metrics.length(_AROUND_STAGE_MM)
        self.hints = [on_two_lines(slot.hint, metrics) for slot in card.slots]
        self.names = [_name(slot.name, name_size, room, row_height, metrics) for slot in card.slots]
        self.row_heights = [
            max(row_height, name.height + _AROUND_WORDS, hint.height + _AROUND_WORDS)
            for name, hint in zip(self.names, self.hints, strict=True)
        ]

    @property
    def middle(self) -> float:
        """The level of the line between its slots."""
        return self.top + self.row_heights[0]

    @property
    def foot(self) -> float:
        return self.top + sum(self.row_heights)

    @property
    def outer_top(self) -> float:
        """Its top, with any heading."""
        return self.top - self.heading_height if self.is_headed else self.top

    @property
    def exit(self) -> Point:
        """Where its tag joins it. Its winner's arrow starts here, under the tag."""
        return self.column.left if self.is_mirrored else self.column.right, self.middle

    def entry(self, slot: int) -> Point:
        """Where an arrow meets a slot."""
        level = (self.top + self.middle) / 2 if slot == 0 else (self.middle + self.foot) / 2
        return self.column.right if self.is_mirrored else self.column.left, level

    def with_all_feeders(self) -> Iterator["PlacedCard"]:
        """Every card that leads to this one, and then this one."""
        for feeder in self.feeders.values():
            yield from feeder.with_all_feeders()
        yield self

    def move_down(self, distance: float) -> None:
        """Moves it and every card that leads to it."""
        for each in self.with_all_feeders():
            each.top += distance


class BracketPlan:
    """Every card in its place. The `top` may be negative.

    `roominess` runs from 0, the tightest, to 1. `spread` is the same, for the gaps between cards alone.
    """

    def __init__(
        self,
        bracket: Bracket,
        across: ColumnPlan,
        width: float,
        metrics: Metrics,
        roominess: float,
        spread: float,
    ) -> None:
        self._bracket, self._width, self._metrics = bracket, width, metrics
        spacing = _IN_A_LIST if is_list(bracket) else _IN_A_HALF if bracket.half else _IN_A_TREE
        self._gap = spacing.between_cards.length(spread, metrics)
        self._tag = tag_width(bracket, metrics)
        self._row_height = metrics.length(WRITING_HEIGHT) + spacing.row_growth.length(roominess, metrics)
        self._prize_height = _PRIZE_HEIGHT.length(0 if bracket.half else roominess, metrics)
        self._boxes = sum(box_widths(bracket, metrics))
        self._type_size = self._name_size(across.columns)
        self.arrows: list[list[Point]] = []
        self.endings: list[tuple[Card, Area]] = []  # the prize, or the note that sends a root's winner on
        self.line_off_sheet: list[Point] = []

        tops = [bracket.roots[0].feeders[bracket.half == "right"]] if bracket.half else bracket.roots
        roots = [self._measured(root, across.columns) for root in tops]
        self.foot = -self._gap
        for root in roots:
            self.foot = self._stack(root, self.foot + self._gap)
        self.cards = [card for root in roots for card in root.with_all_feeders()]
        self._head_columns(all_of_few=not is_list(bracket))
        self.rise = metrics.page_height * (_CROSSING_IN_LARGE_PRINT if metrics.large else _CROSSING)
        self.crossing = self.foot - self.rise
        if bracket.half:
            self._lower_semi_final(roots[0])
        if bracket.half == "left":
            self._lead_off_sheet(roots[0])
        elif bracket.half == "right":
            self._place_final_over(roots[0])
        else:
            self._place_endings(roots, across.ending)
        if bracket.extra and bracket.half != "left":
            self._place_extra(bracket.extra, under=roots[0])
        self.arrows += [
            self._arrow(feeder, card, slot) for card in self.cards for slot, feeder in card.feeders.items()
        ]
        areas = [area for _, area in self.endings]
        self.top = min([card.outer_top for card in self.cards] + [area.top for area in areas])
        self.joining_marks = [self.foot - share * self.rise for share in _JOINING_MARKS if bracket.half]
        self.top = min([self.top, *(level - metrics.length(JOINING_MARK_MM) for level in self.joining_marks)])
        self.foot = max([card.foot for card in self.cards] + [area.top + area.height for area in areas])

    @property
    def height(self) -> float:
        """Infinite for a half whose cards hang below its tree, since its arrow would miss the other's."""
        if self._bracket.half and self.foot > self.crossing + self.rise + ROUNDING_ERROR:
            return inf
        return self.foot - self.top

    def _measured(self, card: Card, columns: list[Column]) -> PlacedCard:
        """The card in the first column, and those that feed it in the later ones."""
        placed = PlacedCard(card, columns[0], self._boxes, self._row_height, self._type_size, self._metrics)
        for index, slot in enumerate(card.slots):
            if slot.feeder and columns[1:]:
                placed.feeders[index] = self._measured(slot.feeder, columns[1:])
        return placed

    def _stack(self, placed: PlacedCard, top: float) -> float:
        """Places a card and all that feed it from `top` down, and gives their foot."""
        placed.top, foot = top, top - self._gap
        feeders = list(placed.feeders.values())
        for feeder in feeders:
            foot = self._stack(feeder, foot + self._gap)
        if feeders:
            placed.top += sum(feeder.middle for feeder in feeders) / len(feeders) - placed.middle
        if placed.column.is_tucked:
            self._make_room(placed, *feeders)
        # A card can be taller than its one feeder.
        if (overhang := top - placed.top) > 0:
            placed.move_down(overhang)
            foot += overhang
        return max(foot, placed.foot)

    def _make_room(self, tucked: PlacedCard, above: PlacedCard, below: PlacedCard) -> None:
        """Parts the two feeders. They alone move, since each has room beside its own feeders."""
        clearance = self._metrics.length(_AROUND_TUCKED_MM)
        tucked.top += tucked.heading_height / 2
        above.top -= max(0, above.foot + clearance + tucked.heading_height - tucked.top)
        below.top += max(0, tucked.foot + clearance - below.top)

    def _head_columns(self, all_of_few: bool) -> None:
        """The round's name goes over a column's top card, and over a second and last if there is room."""
        for column in {card.column for card in self.cards}:
            first, *rest = (card for card in self.cards if card.column == column)
            first.is_headed = True
            if all_of_few and rest and len(rest) < _MOST_CARDS_ALL_HEADED:
                rest[0].is_headed = rest[0].top - first.foot >= 2 * rest[0].heading_height

    def _place_endings(self, roots: list[PlacedCard], column: Column | None) -> None:
        for root in roots:
            if column is None:
                self._place_ending_over(root)
            else:
                height = self._ending_height(root.card)
                area = Area(column.left, root.middle - height / 2, column.width, height)
                self.endings.append((root.card, area))
                self.arrows.append([root.exit, (column.left, root.middle)])

    def _place_ending_over(self, root: PlacedCard) -> None:
        if not self._bracket.prize and not root.card.onward:
            return
        column, height = root.column, self._ending_height(root.card)
        foot, centre = root.outer_top - self._metrics.length(_STEM_MM), column.left + column.width / 2
        self.endings.append((root.card, Area(column.left, foot - height, column.width, height)))
        self.arrows.append([(centre, root.outer_top), (centre, foot)])

    def _ending_height(self, root: Card) -> float:
        if self._bracket.prize:
            return self._prize_height
        return on_two_lines(root.onward, self._metrics).height + 2 * self._metrics.length(PADDING_MM)

    def _lower_semi_final(self, semi_final: PlacedCard) -> None:
        """Leaves room over it for the final. The left half does so too, to be level with the right."""
        final_foot = self.crossing + 1.5 * self._row_height
        clearance = self._metrics.length(_UNDER_FINAL_MM) + semi_final.heading_height
        semi_final.top = max(semi_final.top, final_foot + clearance)
        if lower := semi_final.feeders.get(1):
            # If it stayed above the semi-final, the two arrows into that would run together.
            lower.top += max(0, semi_final.middle - lower.middle)

    def _lead_off_sheet(self, root: PlacedCard) -> None:
        bend = (root.column.right + self._tag + self._width) / 2
        self.line_off_sheet = [
            root.exit,
            (bend, root.middle),
            (bend, self.crossing),
            (self._width, self.crossing),
        ]

    def _place_final_over(self, semi_final: PlacedCard) -> None:
        """Turns the half to face the other sheet, and puts the final where that sheet's arrow comes in."""
        for card in self.cards:
            card.column = card.column._replace(left=self._width - card.column.right)
            card.is_mirrored = True
        # With its tag it is as wide as the semi-final with its own, and so clear of the arrows into that.
        column = semi_final.column._replace(left=semi_final.column.left - self._tag)
        final = self._measured(self._bracket.roots[0], [column])
        final.is_headed = True
        final.top = self.crossing - final.row_heights[0] / 2
        self.cards.append(final)
        under_name = column.left + final.name_width / 2
        self.arrows.append([(under_name, semi_final.outer_top), (under_name, final.foot)])
        self.arrows.append([(0, self.crossing), final.entry(0)])
        self._place_ending_over(final)

    def _place_extra(self, card: Card, under: PlacedCard) -> None:
        """Where there is room, it is wider than the root by its hints, so that its names have as much."""
        hint, column = hint_width([card], self._metrics), under.column
        wider_by = 0 if self._bracket.half else max(0, hint - column.hint_width)
        extra = self._measured(card, [Column(column.left - wider_by, column.width + wider_by, hint)])
        extra.is_headed = True
        margin = self._metrics.length(_AROUND_EXTRA_MM)
        left, right = extra.column.left - margin, extra.column.right + margin
        in_the_way = [
            each.foot for each in self.cards if each.column.left < right and left < each.column.right
        ]
        if wider_by:
            in_the_way += [feeder.middle for feeder in under.feeders.values()]  # their arrows
        extra.top = max(max(in_the_way) + margin + extra.heading_height, self.foot - sum(extra.row_heights))
        self.cards.append(extra)
        if self._bracket.is_extra_for_prize:
            ((_, prize),) = self.endings
            centre = prize.left + prize.width / 2
            self.arrows.append([extra.exit, (centre, extra.middle), (centre, prize.top + prize.height)])

    def _name_size(self, columns: list[Column]) -> float:
        """Larger than body type where the rows are tall, and no name would then have to shrink."""
        body = self._metrics.size("body")
        size = min(body * _LARGEST_NAME, self._row_height * _NAME_IN_ROW)
        for cards, column in zip(levels_of(self._bracket), columns, strict=True):
            room = column.width - self._boxes - self._metrics.length(INDENT_MM + PADDING_MM)
            for name in (slot.name for card in cards for slot in card.slots if slot.name):
                size = min(size, body * room / (self._metrics.paragraph(name, "body").width or room))
        return max(body, int(size))

    def _arrow(self, feeder: PlacedCard, card: PlacedCard, slot: int) -> list[Point]:
        """From a match to the slot in which its winner's name is written."""
        (start_x, start_y), (end_x, end_y) = feeder.exit, card.entry(slot)
        if card.column.is_tucked:
            bend = feeder.column.left + self._metrics.length(_TUCKED_ARROW_MM)
            return [(bend, feeder.foot if slot == 0 else feeder.outer_top), (bend, end_y), (end_x, end_y)]
        clear_of_tag = abs(end_x - start_x) - self._tag
        last_leg = max(self._metrics.length(LAST_LEG_MM), clear_of_tag / 2)
        if clear_of_tag - last_leg < self._metrics.length(FIRST_LEG_MM) - ROUNDING_ERROR:
            last_leg = clear_of_tag + self._tag / 2
        bend = end_x + last_leg if card.is_mirrored else end_x - last_leg
        return [feeder.exit, (bend, start_y), (bend, end_y), (end_x, end_y)]


def _name(name: str, size: float, width: float, row_height: float, metrics: Metrics) -> Paragraph:
    """On one line or on two, whichever gives the larger type in a row of this height."""
    shrunk = metrics.paragraph(name, "body", width, size=size, shrink=True)
    if shrunk.size >= metrics.size("table"):
        return shrunk
    for style in ("body", "table"):
        wrapped = metrics.paragraph(name, style, width)
        if wrapped.height + _AROUND_WORDS <= row_height:
            return wrapped
    return shrunk
