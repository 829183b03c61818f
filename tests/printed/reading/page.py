"""A page as a reader takes it in: passages of text, set side by side in rows, and ruled boxes."""

from dataclasses import dataclass
from functools import cached_property

from tests.printed.reading.ink import Box

_LINE_SPACING = 1.24  # times the size of the type
_WIDEST_SPACE = 0.45  # likewise
_SAME_PLACE = 0.25
_LIGHTEST_SHADE = 0.97
_TICK_LINE = 0.6
_WIDEST_TICK = 18


@dataclass(frozen=True)
class Passage:
    """A paragraph, a label or the words in a table's cell, however many lines it takes."""

    words: str
    box: Box


@dataclass(frozen=True)
class Cell:
    """A ruled rectangle: part of a grid."""

    words: str
    box: Box
    is_shaded: bool


class Page:
    def __init__(self, size, ink):
        self.size, self.ink = size, ink

    @cached_property
    def passages(self):
        groups = []
        for text in self.ink.texts:
            if groups and _carries_on(groups[-1], text):
                groups[-1].append(text)
            else:
                groups.append([text])
        return [Passage(_joined(group), _box_around(group)) for group in groups]

    @cached_property
    def rows(self):
        """Passages that were written one after another, from left to right."""
        rows = []
        for passage in self.passages:
            if rows and _is_beside(rows[-1][-1].box, passage.box):
                rows[-1].append(passage)
            else:
                rows.append([passage])
        return rows

    @cached_property
    def text(self):
        return " ".join(passage.words for passage in self.passages)

    @property
    def footer(self):
        return words_of(self.rows[-1])

    @cached_property
    def cells(self):
        return [
            Cell(self.words_in(shape.box), shape.box, (shape.fill or 1) < _LIGHTEST_SHADE)
            for shape in self.ink.shapes
            if shape.is_rectangle and shape.outline is not None
        ]

    @cached_property
    def cell_rows(self):
        """The rows of every grid."""
        rows = []
        for cell in self.cells:
            if rows and abs(rows[-1][-1].box.top - cell.box.top) < _SAME_PLACE:
                rows[-1].append(cell)
            else:
                rows.append([cell])
        return rows

    @cached_property
    def ticks(self):
        """The boxes to tick: small, empty, rounded squares, in a finer line than a die's."""
        return [
            shape.box
            for shape in self.ink.shapes
            if shape.is_curved
            and shape.line_width == _TICK_LINE
            and shape.outline is not None
            and abs(shape.box.width - shape.box.height) < _SAME_PLACE
            and shape.box.width < _WIDEST_TICK
        ]

    def words_in(self, box):
        return _joined(text for text, middle in self._middles if box.holds(middle))

    def ticks_in(self, cell):
        return sum(cell.box.holds(tick.middle) for tick in self.ticks)

    def rows_after(self, opening):
        """The rows that follow the first one to start with these words, short of the footer."""
        for index, row in enumerate(self.rows):
            if row[0].words.startswith(opening):
                return self.rows[index + 1 : -1]
        raise AssertionError(f"No row starts with “{opening}”.")

    def table_after(self, opening):
        """The next rows, for as long as they have several columns."""
        table = []
        for row in self.rows_after(opening):
            if len(row) > 1:
                table.append(row)
            elif table:
                break
        return table

    @cached_property
    def _middles(self):
        return [(text, text.box.middle) for text in self.ink.texts]


def words_of(row):
    return [each.words for each in row]


def _joined(texts):
    """A line that ends in a hyphen was broken inside a word."""
    words = ""
    for text in texts:
        is_joined = not words or words.endswith(("-", "(")) or text.words[0] in ",.;:?)"
        words += text.words if is_joined else f" {text.words}"
    return words


def _box_around(texts):
    return Box.around(corner for text in texts for corner in text.box.corners)


def _carries_on(group, text):
    last = group[-1]
    if max(text.mark, last.mark) >= 0:
        return text.mark == last.mark
    if text.size != last.size:
        return False
    drop = last.start[1] - text.start[1]
    if abs(drop) < _SAME_PLACE:
        return 0 <= text.start[0] - last.box.right < text.size * _WIDEST_SPACE
    so_far = _box_around(group)
    is_beneath = text.box.left < so_far.right and so_far.left < text.box.right
    return is_beneath and abs(drop - text.size * _LINE_SPACING) < _SAME_PLACE


def _is_beside(one, other):
    return one.right <= other.left and one.bottom < other.top and other.bottom < one.top
