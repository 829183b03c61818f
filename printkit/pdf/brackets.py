"""Match cards joined by lines. Every position is worked out before anything is drawn."""

from dataclasses import dataclass
from itertools import accumulate

from reportlab.lib.units import mm

from printkit.blocks import WRITING_HEIGHT, Bracket, Card
from printkit.pdf.pen import THICK, Pen
from printkit.pdf.strips import Strip
from printkit.pdf.typeset import Paragraph, Setting

_CARD_GAP = 2 * mm
_WIDEST_CARD = 72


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
    def family(self) -> list["_Placed"]:
        return [*(each for feeder in self.feeders for each in feeder.family), self]


def bracket_strip(bracket: Bracket, width: float, setting: Setting) -> Strip:
    sides = _columns(bracket, width, setting)
    root = _placed(bracket.root, sides[0][:1], setting)
    feeders = bracket.root.feeders
    root.feeders = [_placed(card, sides[n % len(sides)][1:], setting) for n, card in enumerate(feeders)]
    extra = _placed(bracket.extra, sides[0][:1], setting) if bracket.extra else None
    trees = root.feeders if bracket.two_sided else [root]
    label = setting.size("label") * 1.24 + 0.8 * mm
    prize_height = setting.length(12)
    above = (prize_height + 2 * label + 4 * mm) * bool(bracket.prize)
    below = extra.height + label + 6 * mm if extra else 0

    def arrange(gap: float) -> tuple[float, float]:
        """Places every card, and gives the top and bottom of the whole."""
        bottoms = [_stack(tree, 0, gap) for tree in trees]
        if bracket.two_sided:
            root.middle = max(bottoms) / 2
            for tree, bottom in zip(trees, bottoms, strict=True):
                for each in tree.family:
                    each.middle += (max(bottoms) - bottom) / 2
        edges = [(each.middle - each.height / 2, each.middle + each.height / 2) for each in root.family]
        top = min(root.middle - root.height / 2 - above, *(top - label for top, _ in edges))
        return top, max(root.middle + root.height / 2 + below, *(bottom for _, bottom in edges))

    top, bottom = arrange(_CARD_GAP)
    least = bottom - top
    gaps = max(1, max(tree.card.leaves for tree in trees) - 1)

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        top, _ = arrange(_CARD_GAP + (height - least) / gaps)
        y -= top
        for each in root.family:
            for feeder in each.feeders:
                _join(pen, feeder, each, x, y)
        stages = set()
        for each in sorted(root.family, key=lambda each: (not each.card.number, each.middle)):
            stage = (each.card.stage, each.column)
            highest = min(o.middle - o.height / 2 for o in root.family if (o.card.stage, o.column) == stage)
            if stage not in stages:
                _paint_stage(pen, each, x, y + highest)
            stages.add(stage)
            _paint_card(pen, each, x, y)
        column, foot = root.column, y + root.middle - root.height / 2 - label - 4 * mm
        if bracket.prize:
            text = setting.paragraph(bracket.prize, "label", column.width, shrink=True)
            pen.write(text, x + column.x, foot - prize_height - text.height - 0.8 * mm)
            pen.rounded(x + column.x, foot - prize_height, column.width, prize_height, 4, 2)
            stem = x + column.x + column.width * 0.88
            pen.line((stem, foot), (stem, y + root.middle - root.height / 2), weight=THICK)
        if extra:
            extra.middle = root.middle + root.height / 2 + below - extra.height / 2
            _paint_stage(pen, extra, x, y + extra.middle - extra.height / 2)
            _paint_card(pen, extra, x, y)

    return Strip(least, paint, gaps * setting.length(16) * (bracket.root.leaves > 1))


def _columns(bracket: Bracket, width: float, setting: Setting) -> list[list[_Column]]:
    """For each side, the columns from the root outward."""
    count, inset = bracket.root.columns, setting.length(3.5)
    if not bracket.two_sided:
        gap = setting.length(8)
        wide = min((width - inset - gap * (count - 1)) / count, setting.length(_WIDEST_CARD))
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


def _placed(card: Card, columns: list[_Column], setting: Setting) -> _Placed:
    room = columns[0].width - setting.length(7) - _badge_width(card, setting) / 2 - 1.4 * mm
    texts = [
        setting.paragraph(slot.name or slot.hint, "body" if slot.name else "note", room, shrink=True)
        for slot in card.slots
    ]
    # A hint sits at the top of its row, over room for the name that replaces it.
    rows = [
        max(setting.length(WRITING_HEIGHT), text.height + (setting.length(6) if slot.hint else 1))
        for slot, text in zip(card.slots, texts, strict=True)
    ]
    feeders = [_placed(feeder, columns[1:], setting) for feeder in card.feeders if columns[1:]]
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


def _paint_stage(pen: Pen, placed: _Placed, x: float, top: float) -> None:
    column = placed.column
    text = pen.setting.paragraph(placed.card.stage, "label")
    pen.write(
        text, x + column.x, top - text.height - 0.5 * mm, column.width, "right" if column.mirrored else "left"
    )


def _paint_card(pen: Pen, placed: _Placed, x: float, y: float) -> None:
    setting, column, card = pen.setting, placed.column, placed.card
    left, top = x + column.x, y + placed.middle - placed.height / 2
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
