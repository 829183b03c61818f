"""The dice, icons and graphs on a page, known by their shapes alone."""

from dataclasses import dataclass
from io import BytesIO
from itertools import pairwise
from math import dist

import pdfplumber

from tests.printed.reading.ink import Box

_SAME_PLACE = 0.3
_DIE_LINE = 0.8  # a tick box has a finer line, and a disc a firmer one
_LEAST_CONTRAST = 0.5
_NEXT_TO = 14


@dataclass(frozen=True)
class Die:
    face: int  # the pips that can be seen, or else the numeral
    is_dark: bool
    box: Box
    pips: tuple[tuple[float, float], ...]


def dice_on(page):
    shapes = page.ink.shapes
    dots = [shape for shape in shapes if shape.has_round_ends]
    dice = []
    for body in shapes:
        if body.line_width == _DIE_LINE and _is_a_rounded_square(body):
            pips, numeral = _pips_on(body, dots), page.words_in(body.box)
            dice.append(Die(int(numeral) if numeral else len(pips), body.fill < 0.5, body.box, pips))
    return dice


def _is_a_rounded_square(shape):
    """It has a flat top, unlike the circle round a match's number."""
    box = shape.box
    flat = [x for x, y in shape.points if y == box.top and box.left < x < box.right]
    is_square = abs(box.width - box.height) < _SAME_PLACE
    return shape.is_curved and is_square and bool(flat) and max(flat) - min(flat) > box.width / 4


def _pips_on(body, dots):
    """A pip counts if it stands out from the die, and from every other pip."""
    pips = []
    for shape in dots:
        if body.box.holds(shape.box.middle) and abs(shape.outline - body.fill) > _LEAST_CONTRAST:
            for point, *_ in shape.strokes:
                is_apart = all(dist(point, other) > shape.line_width for other in pips)
                if is_apart and body.box.holds(point) and shape.line_width > body.box.width / 10:
                    pips.append(point)
    return tuple(pips)


def dice_beside(page, passage):
    """The dice that are level with a passage, from left to right."""
    height = passage.box.middle[1]
    level = [die for die in dice_on(page) if die.box.bottom < height < die.box.top]
    return sorted(level, key=lambda die: die.box.left)


def icon_in(page, box):
    """The one icon in a box, as something that is equal for equal icons wherever they are."""
    (icon,) = (
        shape
        for shape in page.ink.shapes
        if shape.outline is None and not shape.is_rectangle and box.holds(shape.box.middle)
    )
    return tuple(map(len, icon.strokes))


def icon_left_of(page, passage):
    box = passage.box
    return icon_in(page, Box(box.left - 2 * _NEXT_TO, box.bottom - 2, box.left, box.top + 2))


def picture_words(pdf):
    """What a screen reader says for each picture, in order."""
    with pdfplumber.open(BytesIO(pdf)) as opened:
        return list(_words_within(opened.structure_tree))


def _words_within(elements):
    for element in elements:
        if "alt_text" in element:
            yield element["alt_text"]
        yield from _words_within(element.get("children", ()))


@dataclass(frozen=True)
class Bar:
    box: Box
    is_hatched: bool


class Graph:
    def __init__(self, ink):
        self._ink = ink
        # Hatching is a run of slanting lines, drawn straight after its bar is filled.
        self.blocks = [
            Bar(shape.box, len(after.strokes) > 1)
            for shape, after in pairwise(ink.shapes)
            if shape.fill is not None and shape.is_rectangle and shape.box.width + shape.box.height > 0
        ]

    @property
    def words(self):
        return [text.words for text in self._ink.texts]

    @property
    def upright_bars(self):
        return sorted(self.blocks, key=lambda bar: bar.box.left)

    @property
    def sideways_bars(self):
        """From the top down, without the samples in the legend."""
        axis = min(bar.box.left for bar in self.blocks)
        on_axis = [bar for bar in self.blocks if bar.box.left < axis + _SAME_PLACE]
        return sorted(on_axis, key=lambda bar: -bar.box.top)

    @property
    def legend(self):
        """Whether each name stands for the hatched bars."""
        bars = self.sideways_bars
        return {self.words_right_of(bar): bar.is_hatched for bar in self.blocks if bar not in bars}

    def words_under(self, bar):
        return self._centred_on(bar, bar.box.bottom - _NEXT_TO, bar.box.bottom)

    def words_over(self, bar):
        return self._centred_on(bar, bar.box.top, bar.box.top + _NEXT_TO)

    def words_right_of(self, bar):
        beside = Box(bar.box.right, bar.box.bottom, bar.box.right + _NEXT_TO, bar.box.top)
        return " ".join(
            text.words for text in self._ink.texts if beside.holds((text.box.left, text.box.middle[1]))
        )

    def words_left_of(self, *bars):
        span = Box.around(corner for bar in bars for corner in bar.box.corners)
        beside = Box(0, span.bottom, span.left, span.top)
        return " ".join(text.words for text in self._ink.texts if beside.holds(text.box.middle))

    def reading_of(self, bar):
        """A bar's height, as the scale at the side gives it."""
        left = self.upright_bars[0].box.left
        marks = [text for text in self._ink.texts if text.words.isdigit() and text.box.right < left]
        highest = max(marks, key=lambda text: text.box.top)
        rules = [shape.box.top for shape in self._ink.shapes if shape.box.width and not shape.box.height]
        level = min(rules, key=lambda height: abs(height - highest.box.middle[1]))
        return int(highest.words) * bar.box.height / (level - bar.box.bottom)

    def _centred_on(self, bar, low, high):
        across = bar.box.middle[0]
        near = Box(across - 2, low, across + 2, high)
        return " ".join(text.words for text in self._ink.texts if near.holds(text.box.middle))


def graph_with(page, words):
    """The one graph that has a label starting with these words."""
    graphs = map(Graph, page.ink.graphs)
    (graph,) = (graph for graph in graphs if any(label.startswith(words) for label in graph.words))
    return graph
