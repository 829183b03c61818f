"""Where each card of a bracket goes. Every position is worked out before anything is drawn."""

from collections.abc import Iterator
from typing import NamedTuple

from reportlab.lib.units import mm

from printkit.blocks import WRITING_HEIGHT, Bracket, Card
from printkit.pdf.metrics import LINE_SPACING, Metrics, Paragraph

SCORE_WIDTH_MM = 7
_WIDEST_CARD_MM = 110
_INSET_MM = 3.5  # for the badges, which overhang their cards
_COLUMN_GAP_MM = 8
_TWO_SIDED_COLUMN_GAP_MM = 5
_OUTER_COLUMN_WEIGHT = 1.55  # the first round has the printed names
_NAME_PADDING = 1.4 * mm  # left and right together
_ROW_PADDING = 1
_UNDER_HINT_MM = 5  # room for the name that replaces it
_BADGE_HEIGHT = 1.45  # times the size of its type
_BADGE_PADDING = 4
_LABEL_PADDING = 0.8 * mm
_UNDER_PRIZE = 3 * mm
_ABOVE_EXTRA = 6 * mm


class _Elastic(NamedTuple):
    """A length that grows on a page with room."""

    least_mm: float
    growth_mm: float

    def length(self, roominess: float, metrics: Metrics) -> float:
        return metrics.length(self.least_mm + self.growth_mm * roominess)


_BETWEEN_CARDS = _Elastic(1, 24)
_ROW_GROWTH = _Elastic(0, 9)
_PRIZE_HEIGHT = _Elastic(12, 12)


class Column(NamedTuple):
    """The place of a round's cards. On the right of a two-sided bracket, they are mirrored."""

    x: float
    width: float
    mirrored: bool = False


class PlacedCard:
    """A card measured for its column, with a row for each slot."""

    def __init__(self, card: Card, column: Column, row_growth: float, metrics: Metrics) -> None:
        self.card = card
        self.column = column
        self.feeders: list[PlacedCard] = []
        self.middle = 0.0  # how far down it is
        self.texts: list[Paragraph] = []
        self.row_heights: list[float] = []
        room = column.width - metrics.length(SCORE_WIDTH_MM) - badge_width(card, metrics) / 2 - _NAME_PADDING
        for slot in card.slots:
            if slot.name:
                text = metrics.paragraph(slot.name, "body", room, shrink=True)
            else:
                text = metrics.paragraph(slot.hint, "note", room, shrink=True)
            padding = metrics.length(_UNDER_HINT_MM) if slot.hint else _ROW_PADDING
            self.texts.append(text)
            self.row_heights.append(max(metrics.length(WRITING_HEIGHT), text.height + padding) + row_growth)
        self.height = sum(self.row_heights)

    @property
    def top(self) -> float:
        return self.middle - self.height / 2

    def with_all_feeders(self) -> Iterator["PlacedCard"]:
        """Every card that leads to this one, and then this one."""
        for feeder in self.feeders:
            yield from feeder.with_all_feeders()
        yield self

    def move_down(self, distance: float) -> None:
        """Moves it and every card that leads to it."""
        for each in self.with_all_feeders():
            each.middle += distance


class BracketPlan(NamedTuple):
    """Every card in its place. The prize box and its label can reach above 0, so `top` may be negative."""

    root: PlacedCard
    cards: list[PlacedCard]
    prize_top: float
    prize_height: float
    top: float
    height: float


def plan_bracket(bracket: Bracket, width: float, metrics: Metrics, roominess: float) -> BracketPlan:
    """Places the cards. `roominess` runs from 0, the tightest, to 1."""
    gap, row_growth = _BETWEEN_CARDS.length(roominess, metrics), _ROW_GROWTH.length(roominess, metrics)
    if bracket.two_sided:
        root = _place_two_sided(bracket.root, width, gap, row_growth, metrics)
    else:
        columns = _one_sided_columns(bracket.root.columns, width, metrics)
        root = _measured_tree(bracket.root, columns, row_growth, metrics)
        _stack(root, 0, gap)
    cards = list(root.with_all_feeders())
    label_height = metrics.size("label") * LINE_SPACING + _LABEL_PADDING
    if bracket.extra:
        extra = PlacedCard(bracket.extra, root.column, row_growth, metrics)
        extra.middle = root.top + root.height + label_height + _ABOVE_EXTRA + extra.height / 2
        cards.append(extra)
    prize_height = _PRIZE_HEIGHT.length(roominess, metrics)
    prize_top = root.top - label_height - _UNDER_PRIZE - prize_height
    top = min(prize_top, *(each.top for each in cards)) - label_height
    foot = max(each.top + each.height for each in cards)
    return BracketPlan(root, cards, prize_top, prize_height, top, foot - top)


def badge_height(metrics: Metrics) -> float:
    """The height of the badge that holds a match's number."""
    return metrics.smallest_size * _BADGE_HEIGHT


def badge_width(card: Card, metrics: Metrics) -> float:
    """A badge is round, unless its number is too long."""
    number_width = metrics.text_width(card.number, metrics.smallest_size, bold=True)
    return max(badge_height(metrics), number_width + _BADGE_PADDING)


def _one_sided_columns(rounds: int, width: float, metrics: Metrics) -> list[Column]:
    """From the last round, on the right, to the first. They are centred if they do not fill the width."""
    inset, gap = metrics.length(_INSET_MM), metrics.length(_COLUMN_GAP_MM)
    card_width = min((width - inset - gap * (rounds - 1)) / rounds, metrics.length(_WIDEST_CARD_MM))
    left = inset + (width - inset - rounds * (card_width + gap) + gap) / 2
    return [Column(left + index * (card_width + gap), card_width) for index in reversed(range(rounds))]


def _two_sided_columns(rounds: int, width: float, metrics: Metrics) -> tuple[Column, list[Column]]:
    """The final's column, and the left side's from the semi-final to the first round.

    A semi-final sits in the empty middle of the column before it, which leaves more room for names.
    """
    inset, gap = metrics.length(_INSET_MM), metrics.length(_TWO_SIDED_COLUMN_GAP_MM)
    per_side = rounds - 2  # all but the final and the semi-final
    inner_columns = 2 * (per_side - 1) + 1  # with the final's
    inner_width = (width - 2 * inset - gap * (2 * per_side)) / (inner_columns + 2 * _OUTER_COLUMN_WEIGHT)
    columns = [Column(inset, inner_width * _OUTER_COLUMN_WEIGHT)]
    while len(columns) < per_side:
        columns.append(Column(columns[-1].x + (columns[-1].width + gap), inner_width))
    return Column((width - inner_width) / 2, inner_width), [columns[-1], *reversed(columns)]


def _place_two_sided(final: Card, width: float, gap: float, growth: float, metrics: Metrics) -> PlacedCard:
    """The final in the middle, with each half of the draw centred beside it."""
    centre, left = _two_sided_columns(final.columns, width, metrics)
    right = [Column(width - column.x - column.width, column.width, mirrored=True) for column in left]
    root = PlacedCard(final, centre, growth, metrics)
    for semi_final, columns in zip(final.feeders, (left, right), strict=False):
        root.feeders.append(_measured_tree(semi_final, columns, growth, metrics))
    feet = [_stack(half, 0, gap) for half in root.feeders]
    root.middle = max(feet) / 2
    for half, foot in zip(root.feeders, feet, strict=True):
        half.move_down((max(feet) - foot) / 2)
    return root


def _measured_tree(card: Card, columns: list[Column], row_growth: float, metrics: Metrics) -> PlacedCard:
    """The card in the first column, and those that feed it in the later ones."""
    placed = PlacedCard(card, columns[0], row_growth, metrics)
    placed.feeders = [_measured_tree(feeder, columns[1:], row_growth, metrics) for feeder in card.feeders]
    return placed


def _stack(placed: PlacedCard, top: float, gap: float) -> float:
    """Places a card and all that feed it from `top` down, and gives their foot."""
    if not placed.feeders:
        placed.middle = top + placed.height / 2
        return top + placed.height
    foot = top - gap
    for feeder in placed.feeders:
        foot = _stack(feeder, foot + gap, gap)
    placed.middle = sum(feeder.middle for feeder in placed.feeders) / len(placed.feeders)
    # A card can be taller than its one feeder.
    if (overhang := top - placed.top) > 0:
        placed.move_down(overhang)
        foot += overhang
    return max(foot, placed.middle + placed.height / 2)
