"""How big things are in one document: its page, its type, and text set in that type."""

from math import inf
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm

from printkit.blocks import Paper, Style
from printkit.pdf.fonts import Fonts
from printkit.pdf.wrapping import Line, Run, split_at_hyphens, wrap

MARGIN = 12.5 * mm
LINE_SPACING = 1.24  # times the size of the type
_TIGHT_LINE_SPACING = 1.12  # for a name that must fit a box
_LARGE_PRINT_SCALE = 1.3
_SIZES_PER_POINT = 4  # type shrinks by quarter points
_ROUNDING_ERROR = 1e-6  # so that text fits a box which was made exactly as wide as it
_PAGE_SIZES: dict[Paper, tuple[float, float]] = {"a4": A4, "letter": LETTER}


class _Type(NamedTuple):
    normal_size: float
    large_size: float
    bold: bool = False


_STYLES: dict[Style, _Type] = {
    "title": _Type(21, 26, bold=True),
    "heading": _Type(13, 20, bold=True),
    "body": _Type(12, 18),
    "strong": _Type(12, 18, bold=True),
    "table": _Type(10.5, 16),
    "label": _Type(9.5, 14, bold=True),
    "note": _Type(9, 14),
}


class Paragraph(NamedTuple):
    """Text broken into lines, ready to be written."""

    lines: tuple[Line, ...]
    line_widths: tuple[float, ...]
    size: float
    line_height: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.line_height

    @property
    def width(self) -> float:
        return max(self.line_widths, default=0)


class Metrics:
    """The measurements of one document, in points."""

    def __init__(self, paper: Paper, large: bool, landscape: bool, fonts: Fonts) -> None:
        short, long = _PAGE_SIZES[paper]
        self.page_width, self.page_height = (long, short) if landscape else (short, long)
        self.large = large
        self.fonts = fonts
        self.smallest_size = self.size("note")  # type never shrinks below this
        # Most text comes again and again: in each cell of a table, and on each pupil's sheet.
        self._paragraphs: dict[tuple[object, ...], Paragraph] = {}

    def size(self, style: Style) -> float:
        """The size of a style's type."""
        return _STYLES[style].large_size if self.large else _STYLES[style].normal_size

    def length(self, millimetres: float) -> float:
        """A box's or a picture's length. These grow in large print too, though by less than the type."""
        points = millimetres * mm
        return points * _LARGE_PRINT_SCALE if self.large else points

    def text_width(self, text: str, size: float, bold: bool = False) -> float:
        """The width of text on one line."""
        return self.fonts.unit_width(text, bold) * size

    def narrowest_width(self, text: str, style: Style, lead: str = "") -> float:
        """The least width in which the text breaks only at spaces and hyphens."""
        pieces = [
            self.text_width(piece, self.smallest_size, bold)
            for word, bold in self._words(text, style, lead)
            for piece in split_at_hyphens(word)
        ]
        return max(pieces, default=0)

    def paragraph(
        self,
        text: str,
        style: Style,
        width: float = inf,
        lead: str = "",
        size: float | None = None,
        shrink: bool = False,
    ) -> Paragraph:
        """Breaks the text into lines, after `lead` in bold. The size is the style's, unless one is given.

        The type gets smaller sooner than break a word, and with `shrink`, sooner than take a second line.
        """
        key = (text, style, width, lead, size, shrink)
        if key not in self._paragraphs:
            words = self._words(text, style, lead)
            fitted = self._fitted_size(words, size or self.size(style), width, shrink)
            lines = wrap(words, width / fitted + _ROUNDING_ERROR, self.fonts)
            widths = [sum(self.text_width(run, fitted, bold) for run, bold in line) for line in lines]
            spacing = _TIGHT_LINE_SPACING if shrink else LINE_SPACING
            self._paragraphs[key] = Paragraph(tuple(lines), tuple(widths), fitted, fitted * spacing)
        return self._paragraphs[key]

    def _words(self, text: str, style: Style, lead: str) -> list[Run]:
        self.fonts.require_printable(f"{lead} {text}".strip(" "))
        bold = _STYLES[style].bold
        words = [(word, True) for word in lead.split(" ") if word]
        return words + [(word, bold) for word in text.split(" ") if word]

    def _fitted_size(self, words: list[Run], size: float, width: float, on_one_line: bool) -> float:
        if not words:
            return size
        word_widths = [self.fonts.unit_width(word, bold) for word, bold in words]
        if on_one_line:
            needed = sum(word_widths) + self.fonts.unit_width(" ", bold=False) * (len(words) - 1)
        else:
            needed = max(word_widths)
        if not needed or needed * size <= width:
            return size
        fitting = int(width / needed * _SIZES_PER_POINT) / _SIZES_PER_POINT
        return max(min(size, self.smallest_size), fitting)
