"""The match cards on a page, and the arrows between them, known by their shapes alone."""

from dataclasses import dataclass
from itertools import combinations, pairwise

from tests.printed.reading.ink import Box

_WIDEST_BADGE = 40
_LABEL_HEIGHT = 12


@dataclass(frozen=True)
class Card:
    """A match, a bye or the box for a winner."""

    number: int | None
    slots: tuple[str, ...]
    label: str  # the words just above it
    box: Box


def cards_on(page):
    rounded = [shape.box for shape in page.ink.shapes if shape.is_curved and shape.fill is not None]
    badges = [box for box in rounded if box.width < _WIDEST_BADGE and page.words_in(box).isdigit()]
    return [_card(page, box, badges) for box in rounded if box.width >= _WIDEST_BADGE]


def _card(page, box, badges):
    own = [badge for badge in badges if box.holds(badge.middle)]
    dividers = [
        shape.box.top
        for shape in page.ink.shapes
        if not shape.box.height and box.holds(shape.box.middle) and shape.box.width > box.width - 1
    ]
    # The margin leaves out the number, which sits on the card's edge.
    left, right = box.left + 2, box.right - 2
    slots = [
        page.words_in(Box(left, bottom, right, top))
        for top, bottom in pairwise([box.top, *dividers, box.bottom])
    ]
    label = page.words_in(Box(left, box.top + 1, right, box.top + _LABEL_HEIGHT))
    return Card(int(page.words_in(own[0])) if own else None, tuple(slots), label, box)


def joined_cards(page):
    """Each pair of cards that a line runs between."""
    ends = [
        (shape.points[0], shape.points[-1])
        for shape in page.ink.shapes
        if not shape.is_curved and shape.fill is None
    ]
    return [
        (one, other)
        for one, other in combinations(cards_on(page), 2)
        for start, end in ends
        if (one.box.holds(start) and other.box.holds(end)) or (one.box.holds(end) and other.box.holds(start))
    ]
