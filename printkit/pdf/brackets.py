"""Match cards joined by lines. Every position is worked out before anything is drawn."""

from dataclasses import dataclass
from itertools import accumulate

from reportlab.lib.units import mm

from printkit.blocks import WRITING_HEIGHT, Bracket, Card
from printkit.pdf.pen import THICK, Pen
from printkit.pdf.strips import Strip
from printkit.pdf.typeset import Paragraph, Setting

_WIDEST_CARD = 110
# The least of each, and how much it may grow on a page with room.
_GAP, _ROW, _PRIZE = (1, 24), (0, 9), (12, 12)


@dataclass(frozen=True)
class _Column:
    x: float
    width: float
    mirrored: bool = False


@dataclass
class _Placed:
    card: Card
    column: _Column
    texts: list[Paragraph]
    rows: list[float]
    feeders: list["_Placed"]
    middle: float = 0

    @property
    def height(self) -> float:
        return sum(self.rows)

    @property
    def top(self) -> float:
        return self.middle - self.height / 2

    @property
    def family(self) -> list["_Placed"]:
        return [*(each for feeder in self.feeders for each in feeder.family), self]


class _Drawing:
    """A bracket with every card placed. `stretch` runs from 0, the tightest, to 1."""

    def __init__(self, bracket: Bracket, width: float, setting: Setting, stretch: float) -> None:
        gap, row, self._prize_height = (
            setting.length(least + more * stretch) for least, more in (_GAP, _ROW, _PRIZE)
        )
        self._prize = bracket.prize
        label = setting.size("label") * 1.24 + 0.8 * mm
        sides = _columns(bracket, width, setting)
        self._root = root = _placed(bracket.root, sides[0][:1], setting, row)
        feeders = enumerate(bracket.root.feeders)
        root.feeders = [_placed(card, sides[n % len(sides)][1:], setting, row) for n, card in feeders]
        trees = root.feeders if bracket.two_sided else [root]
        feet = [_stack(tree, 0, gap) for tree in trees]
        if bracket.two_sided:
            root.middle = max(feet) / 2
            for tree, foot in zip(trees, feet, strict=True):
                for each in tree.family:
                    each.middle += (max(feet) - foot) / 2
        self._cards = root.family
        if bracket.extra:
            extra = _placed(bracket.extra, sides[0][:1], setting, row)
            extra.middle = root.top + root.height + label + 6 * mm + extra.height / 2
            self._cards.append(extra)
        self._prize_top = root.top - label - 3 * mm - self._prize_height
        self._top = min(self._prize_top, *(each.top for each in self._cards)) - label
        self.height = max(each.top + each.height for each in self._cards) - self._top

    def paint(self, pen: Pen, x: float, y: float) -> None:
        y -= self._top
        for each in self._cards:
            for feeder in each.feeders:
                _join(pen, feeder, each, x, y)
        labelled = set()
        for each in sorted(self._cards, key=lambda each: each.top):
            if (each.card.stage, each.column) not in labelled:
                _paint_label(pen, each.card.stage, each.column, x, y + each.top)
            labelled.add((each.card.stage, each.column))
            _paint_card(pen, each, x, y)
        column, top = self._root.column, y + self._prize_top
        _paint_label(pen, self._prize, column, x, top)
        pen.rounded(x + column.x, top, column.width, self._prize_height, 4, 2)
        stem = x + column.x + column.width * 0.88
        pen.line((stem, top + self._prize_height), (stem, y + self._root.top), weight=THICK)


def bracket_strip(bracket: Bracket, width: float, setting: Setting) -> Strip:
    least, most = (_Drawing(bracket, width, setting, stretch).height for stretch in (0, 1))

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        _Drawing(bracket, width, setting, (height - least) / (most - least)).paint(pen, x, y)

    return Strip(least, paint, most - least)


def _columns(bracket: Bracket, width: float, setting: Setting) -> list[list[_Column]]:
    """For each side, the columns from the root outward."""
    count, inset = bracket.root.columns, setting.length(3.5)
    if not bracket.two_sided:
        gap = setting.length(8)
        wide = min((width - inset - gap * (count - 1)) / count, setting.length(_WIDEST_CARD))
        inset += (width - inset - count * (wide + gap) + gap) / 2
        return [[_Column(inset + n * (wide + gap), wide) for n in reversed(range(count))]]
    # The semi-finals sit in the empty middle of the column before them, which leaves more room for names.
    gap = setting.length(5)
    inner = (width - 2 * inset - gap * (2 * count - 4)) / (2 * count - 5 + 2 * 1.55)
    widths = [inner * 1.55, *[inner] * (count - 3)]
    starts = accumulate((wide + gap for wide in widths), initial=inset)
    left = [_Column(x, wide) for x, wide in zip(starts, widths, strict=False)][::-1]
    right = [_Column(width - column.x - column.width, column.width, True) for column in left]
    centre = _Column((width - inner) / 2, inner)
    return [[centre, side[0], *side] for side in (left, right)]


def _badge_width(card: Card, setting: Setting) -> float:
    return max(setting.floor * 1.45, setting.width(card.number, setting.floor, True) + 4)


def _placed(card: Card, columns: list[_Column], setting: Setting, growth: float) -> _Placed:
    room = columns[0].width - setting.length(7) - _badge_width(card, setting) / 2 - 1.4 * mm
    texts = [
        setting.paragraph(slot.name or slot.hint, "body" if slot.name else "note", room, shrink=True)
        for slot in card.slots
    ]
    # A hint sits at the top of its row, over room for the name that replaces it.
    rows = [
        max(setting.length(WRITING_HEIGHT), text.height + (setting.length(5) if slot.hint else 1)) + growth
        for slot, text in zip(card.slots, texts, strict=True)
    ]
    feeders = [_placed(feeder, columns[1:], setting, growth) for feeder in card.feeders if columns[1:]]
    return _Placed(card, columns[0], texts, rows, feeders)


def _stack(placed: _Placed, top: float, gap: float) -> float:
    """Places a card and all that feed it from `top` down, and gives their foot."""
    if not placed.feeders:
        placed.middle = top + placed.height / 2
        return top + placed.height
    foot = top - gap
    for feeder in placed.feeders:
        foot = _stack(feeder, foot + gap, gap)
    middle = sum(feeder.middle for feeder in placed.feeders) / len(placed.feeders)
    if (overhang := top - (middle - placed.height / 2)) > 0:
        for each in placed.family:
            each.middle += overhang
        middle, foot = middle + overhang, foot + overhang
    placed.middle = middle
    return max(foot, middle + placed.height / 2)


def _join(pen: Pen, feeder: _Placed, into: _Placed, x: float, y: float) -> None:
    start, end = feeder.column, into.column
    if start == end:
        stem = x + start.x + start.width * (0.12 if start.mirrored else 0.88)
        pen.line((stem, y + feeder.middle), (stem, y + into.middle), weight=0.9)
        return
    leaves = x + start.x + start.width * (not start.mirrored)
    enters = x + end.x + end.width * start.mirrored
    bend = leaves + (enters - leaves) * 0.35
    points = ((leaves, feeder.middle), (bend, feeder.middle), (bend, into.middle), (enters, into.middle))
    pen.line(*((across, y + down) for across, down in points), weight=0.9)


def _paint_label(pen: Pen, label: str, column: _Column, x: float, foot: float) -> None:
    text = pen.setting.paragraph(label, "label")
    pen.write(
        text,
        x + column.x,
        foot - text.height - 0.5 * mm,
        column.width,
        "right" if column.mirrored else "left",
    )


def _paint_card(pen: Pen, placed: _Placed, x: float, y: float) -> None:
    setting, column, card = pen.setting, placed.column, placed.card
    left, top = x + column.x, y + placed.top
    score, badge = setting.length(7), _badge_width(card, setting)
    pen.rounded(left, top, column.width, placed.height, 3, 0.9)
    divider = left + (score if column.mirrored else column.width - score)
    if card.number:
        pen.line((divider, top), (divider, top + placed.height))
    else:
        bye = setting.paragraph(card.note, "note")
        pen.centred(bye, divider - score * column.mirrored, top, score, placed.height)
    text_left = left + (score + 1 * mm if column.mirrored else badge / 2 + 0.8 * mm)
    row_top = top
    for slot, text, row in zip(card.slots, placed.texts, placed.rows, strict=True):
        if row_top > top:
            pen.line((left, row_top), (left + column.width, row_top))
        pen.centred(
            text, text_left, row_top + 1 * bool(slot.hint), 0, text.height if slot.hint else row, "left"
        )
        row_top += row
    if card.number:
        high = setting.floor * 1.45
        corner = (left + column.width * column.mirrored - badge / 2, top + placed.rows[0] - high / 2)
        pen.rounded(*corner, badge, high, high / 2, 0.9)
        pen.centred(setting.paragraph(card.number, "label", size=setting.floor), *corner, badge, high)
