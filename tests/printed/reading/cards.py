"""The match cards on a page, and the arrows between them, known by their shapes alone."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import dist

from tests.printed.reading.ink import Box

_NEAR = 0.5
_WIDEST_TAG = 45


@dataclass(frozen=True)
class Slot:
    """One side's line on a card."""

    name: str
    hint: str
    room: Box  # for the name, clear of any hint
    score: Box | None
    tick_boxes: int
    box: Box


@dataclass(frozen=True)
class Card:
    number: int
    heading: str  # the words on its band, if it has one
    slots: tuple[Slot, Slot]
    box: Box
    exit: tuple[float, float]  # where the tag with its number joins it


@dataclass(frozen=True)
class Arrow:
    points: tuple[tuple[float, float], ...]  # to its tip

    @property
    def start(self):
        return self.points[0]

    @property
    def tip(self):
        return self.points[-1]

    @property
    def legs(self):
        return list(pairwise(self.points))


def borders_on(page):
    """The box of every rounded shape."""
    return [shape.box for shape in page.ink.shapes if shape.is_curved and shape.outline is not None]


@cache
def cards_on(page):
    """In the order drawn. A card is a rounded border with a numbered tag just outside one edge."""
    borders, cards = borders_on(page), []
    for tag in borders:
        if tag.width < _WIDEST_TAG and (number := page.words_in(tag)).isdigit():
            level = tag.middle[1]
            for box in (box for box in borders if box.bottom < tag.bottom and tag.top < box.top):
                if abs(box.right - tag.left) < _NEAR:
                    cards.append(_card(page, int(number), box, (box.right, level)))
                elif abs(box.left - tag.right) < _NEAR:
                    cards.append(_card(page, int(number), box, (box.left, level)))
    return cards


def _card(page, number, box, exit):
    inside = [shape for shape in page.ink.shapes if all(map(box.holds, shape.box.corners))]
    levels = [shape.box.top for shape in inside if not shape.box.height and shape.box.width > box.width - 1]
    dividers = [shape.box.left for shape in inside if not shape.box.width and len(shape.points) == 2]
    *band, upper, lower = pairwise([box.top, *sorted(levels, reverse=True), box.bottom])
    edges = list(pairwise([box.left, *sorted(dividers), box.right]))
    is_mirrored = exit[0] == box.left
    names, *scores, ticks = reversed(edges) if is_mirrored else edges

    def slot(top, bottom):
        name, *boxes, tick = (Box(left, bottom, right, top) for left, right in (names, *scores, ticks))
        score = boxes[0] if boxes else None
        tints = [
            each.box for each in inside if each.is_rectangle and each.fill and name.holds(each.box.middle)
        ]
        room = Box(tints[0].right if tints else name.left, bottom, name.right, top)
        tick_boxes = sum(each.is_curved and all(map(tick.holds, each.box.corners)) for each in inside)
        hint = page.words_in(tints[0]) if tints else ""
        return Slot(page.words_in(room), hint, room, score, tick_boxes, Box(box.left, bottom, box.right, top))

    heading = page.words_in(Box(names[0], band[0][1], names[1], box.top)) if band else ""
    return Card(number, heading, (slot(*upper), slot(*lower)), box, exit)


def triangles_on(page):
    """The corners of each black triangle: an arrowhead, or half a joining mark."""
    return [tuple(dict.fromkeys(shape.points)) for shape in page.ink.shapes if _is_triangle(shape)]


def _is_triangle(shape):
    return not shape.is_curved and shape.fill == 0 and len(set(shape.points)) == 3


@cache
def arrows_on(page):
    """A line, with a triangle whose base it ends on."""
    arrows = []
    for line, head in pairwise(page.ink.shapes):
        if line.fill is None and not line.is_curved and _is_triangle(head):
            tip, *base = dict.fromkeys(head.points)
            if dist(Box.around(base).middle, line.points[-1]) < _NEAR:
                arrows.append(Arrow((*line.points[:-1], tip)))
    return arrows


def source_of(arrow, page):
    """The card that an arrow leaves. None, if it comes in from another sheet."""
    return next((card for card in cards_on(page) if card.box.holds(arrow.start)), None)


def target_of(arrow, page):
    """The card that an arrow points at, and which of its slots. None, if it points at no card."""
    for card in cards_on(page):
        if card.box.holds(arrow.tip):
            return card, 0 if arrow.tip[1] > card.exit[1] else 1
    return None


def endings_on(page):
    """For each match whose arrow leads to no card: the box that it does lead to."""
    return {
        source_of(arrow, page).number: next(box for box in borders_on(page) if box.holds(arrow.tip))
        for arrow in arrows_on(page)
        if not target_of(arrow, page)
    }


def line_off_sheet(page):
    """The match whose line runs to the edge with no arrowhead, and where that line ends."""
    starts = {arrow.start for arrow in arrows_on(page)}
    lines = [
        shape.points for shape in page.ink.shapes if not shape.is_curved and shape.points[0] not in starts
    ]
    leaving = (
        (card, line[-1]) for line in lines for card in cards_on(page) if dist(line[0], card.exit) < _NEAR
    )
    return next(leaving, None)
