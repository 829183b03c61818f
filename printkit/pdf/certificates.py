"""Painting a certificate: a border of dice, a medal, and a name that fills the middle of the page."""

from math import cos, pi, radians, sin

from reportlab.lib.units import mm

from printkit.blocks import MOST_PIPS, Certificate, Die, Field
from printkit.pdf.metrics import Metrics, Paragraph
from printkit.pdf.outlines import Point
from printkit.pdf.pen import ACCENT, BLACK, CARD_RADIUS, FIRM, SHADE, THICK, WHITE, Pen
from printkit.pdf.strips import Strip

_LEAST_HEIGHT = 0.75  # of the page's
_BORDER = 13 * mm  # the band that holds the dice
_OUTER_LINE = 2.2
_DIE = 6.6 * mm
_BETWEEN_DICE = 12.5 * mm  # middle to middle, or as near as divides a side
_DIAMOND = 1.1 * mm  # from its middle to each point
_INSIDE_BORDER = 7 * mm
_BESIDE_WORDS = 12 * mm
_NAME_RULE_SHARE = 0.62  # of the width inside the border
_SIGNING_LINE = 58 * mm

# Sizes of type, in points. They are all past those of large print.
_EVENT_SIZE, _TITLE_SIZE, _NAME_SIZE, _WORDS_SIZE = 20, 54, 42, 18
_LEAST_NAME_SIZE = 22  # a name that needs less takes two lines

_MEDAL_RADIUS = 15 * mm
_MEDAL_HEIGHT = 3.35  # radii, with its ribbons and laurels
_MEDAL_POINTS = 24
# The rest of the medal is in radii, from its middle.
_NOTCH, _RING, _ICON = 0.9, 0.76, 1.08
_RIBBON = ((0.1, 0.5), (0.68, 0.4), (1.02, 1.62), (0.66, 1.48), (0.44, 1.82))
_WREATH = 1.42
_WREATH_ANGLES = range(40, -61, -16)  # in degrees below level, from its foot up
_LEAF_LENGTH, _LEAF_WIDTH, _LEAF_SPREAD = 0.44, 0.085, radians(30)
_LEAF_STEPS = 8


def certificate_strip(certificate: Certificate, width: float, metrics: Metrics) -> Strip:
    """It takes the whole of a page."""
    room = width - 2 * (_BORDER + _BESIDE_WORDS)
    event = metrics.paragraph(certificate.event, "strong", room, size=_EVENT_SIZE, shrink=True)
    title = metrics.paragraph(certificate.title, "title", room, size=_TITLE_SIZE, shrink=True)
    preamble = metrics.paragraph(certificate.preamble, "body", room, size=_WORDS_SIZE, shrink=True)
    name = metrics.paragraph(certificate.name, "title", room, size=_NAME_SIZE, shrink=True)
    if name.size < _LEAST_NAME_SIZE:
        name = metrics.paragraph(certificate.name, "title", room, size=_LEAST_NAME_SIZE)
    deed = metrics.paragraph(certificate.deed, "body", room, size=_WORDS_SIZE, shrink=True)
    words = (event, title, preamble, name, deed)

    def paint(pen: Pen, x: float, y: float, height: float) -> None:
        _paint_border(pen, certificate.emblem, x, y, width, height)
        middle, top, foot = x + width / 2, y + _BORDER + _INSIDE_BORDER, y + height - _BORDER - _INSIDE_BORDER
        medal_top = foot - _MEDAL_HEIGHT * _MEDAL_RADIUS
        spare = max(0, medal_top - top - sum(each.height for each in words))
        # The shares of the spare height that go under each line.
        for paragraph, share in zip(words, (0.04, 0.3, 0.1, 0.2, 0.36), strict=True):
            if paragraph is title:
                with pen.tags.heading(1):
                    pen.write(title, x, top, width, "centre", ACCENT)
            else:
                pen.write(paragraph, x, top, width, "centre", BLACK)
            top += paragraph.height + spare * share
            if paragraph is name:
                _paint_rule(pen, middle, top - spare * share / 2, max(name.width, room * _NAME_RULE_SHARE))
        _paint_medal(pen, certificate, middle, foot - _RIBBON[-1][1] * _MEDAL_RADIUS)
        lefts = (middle - room / 2, middle + room / 2 - _SIGNING_LINE)
        for field, left in zip(certificate.signing, lefts, strict=True):
            _paint_signing(pen, field, left, foot)

    least = metrics.page_height * _LEAST_HEIGHT
    return Strip(least, paint, stretch=metrics.page_height - least)


def _paint_border(pen: Pen, emblem: str, x: float, y: float, width: float, height: float) -> None:
    """The game's emblem is in each corner, and the faces of a die run round between them."""
    inset = _OUTER_LINE / 2
    pen.rounded_box(
        x + inset,
        y + inset,
        width - 2 * inset,
        height - 2 * inset,
        2 * CARD_RADIUS,
        _OUTER_LINE,
        SHADE,
        ACCENT,
    )
    inner = (x + _BORDER, y + _BORDER, width - 2 * _BORDER, height - 2 * _BORDER)
    pen.rounded_box(*inner, CARD_RADIUS, FIRM, WHITE, ACCENT)
    left, top, right, foot = (
        x + _BORDER / 2,
        y + _BORDER / 2,
        x + width - _BORDER / 2,
        y + height - _BORDER / 2,
    )
    corners = [(left, top), (right, top), (right, foot), (left, foot)]
    dice = 0
    with pen.figure(""):
        for (start_x, start_y), (end_x, end_y) in zip(corners, [*corners[1:], corners[0]], strict=True):
            size = _DIE + 2 * _DIAMOND
            pen.icon(emblem, start_x - size / 2, start_y - size / 2, size)
            half_steps = 2 * round((abs(end_x - start_x) + abs(end_y - start_y)) / _BETWEEN_DICE)
            for step in range(2, half_steps - 1):
                at_x, at_y = (
                    a + (b - a) * step / half_steps for a, b in ((start_x, end_x), (start_y, end_y))
                )
                if step % 2:
                    _paint_diamond(pen, at_x, at_y, _DIAMOND)
                else:
                    pen.die(Die(dice % MOST_PIPS + 1), at_x - _DIE / 2, at_y - _DIE / 2, _DIE)
                    dice += 1


def _paint_diamond(pen: Pen, x: float, y: float, size: float) -> None:
    pen.outline([(x, y - size), (x + size, y), (x, y + size), (x - size, y)], ACCENT)


def _paint_rule(pen: Pen, middle: float, level: float, length: float) -> None:
    pen.line((middle - length / 2, level), (middle + length / 2, level), weight=FIRM, tone=ACCENT)
    for end in (middle - length / 2, middle + length / 2):
        _paint_diamond(pen, end, level, _DIAMOND)


def _paint_medal(pen: Pen, certificate: Certificate, x: float, y: float) -> None:
    def placed(points: list[Point], side: int = 1) -> list[Point]:
        return [(x + side * across * _MEDAL_RADIUS, y + down * _MEDAL_RADIUS) for across, down in points]

    for side in (-1, 1):
        pen.outline(placed(list(_RIBBON), side), SHADE)
        if certificate.has_laurels:
            stem = [
                _polar(_WREATH, radians(angle))
                for angle in range(_WREATH_ANGLES[0] + 8, _WREATH_ANGLES[-1] - 1, -4)
            ]
            pen.line(*placed(stem, side), weight=THICK, tone=ACCENT)
            for leaf in _leaves():
                pen.outline(placed(leaf, side), ACCENT)
    edge = [_polar(_NOTCH if step % 2 else 1, pi * step / _MEDAL_POINTS) for step in range(2 * _MEDAL_POINTS)]
    pen.outline(placed(edge), SHADE)
    ring, icon = _RING * _MEDAL_RADIUS, _ICON * _MEDAL_RADIUS
    pen.circle(x - ring, y - ring, 2 * ring)
    pen.icon(certificate.medal, x - icon / 2, y - icon / 2, icon)


def _leaves() -> list[list[Point]]:
    """Of the right-hand branch: in pairs along its stem, with one at the tip."""
    leaves = []
    for angle in map(radians, _WREATH_ANGLES):
        along = angle - pi / 2
        leaves += [_leaf(_polar(_WREATH, angle), along + turn) for turn in (-_LEAF_SPREAD, _LEAF_SPREAD)]
    return leaves


def _leaf(foot: Point, direction: float) -> list[Point]:
    (foot_x, foot_y), (along_x, along_y) = foot, _polar(1, direction)
    shares = [step / _LEAF_STEPS for step in range(_LEAF_STEPS + 1)]
    edges = [(share, 1) for share in shares] + [(share, -1) for share in reversed(shares)]
    points = []
    for share, side in edges:
        length, width = _LEAF_LENGTH * share, side * _LEAF_WIDTH * sin(pi * share)
        points.append(
            (foot_x + along_x * length - along_y * width, foot_y + along_y * length + along_x * width)
        )
    return points


def _polar(radius: float, angle: float) -> Point:
    return radius * cos(angle), radius * sin(angle)


def _paint_signing(pen: Pen, field: Field, left: float, foot: float) -> None:
    label = pen.metrics.paragraph(field.label, "body", _SIGNING_LINE)
    value: Paragraph = pen.metrics.paragraph(field.value, "body", _SIGNING_LINE)
    level = foot - label.height - _INSIDE_BORDER / 2
    pen.write(label, left, level + 1 * mm, _SIGNING_LINE, "centre")
    pen.write(value, left, level - value.height - 1 * mm, _SIGNING_LINE, "centre")
    with pen.figure("" if field.value else pen.picture_words.blank):
        pen.line((left, level), (left + _SIGNING_LINE, level))
