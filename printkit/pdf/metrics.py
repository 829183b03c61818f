"""How big things are in one document: its page, its type, and text set in that type."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from reportlab.lib.pagesizes import A3, A4, ELEVENSEVENTEEN, LETTER
from reportlab.lib.units import mm

from printkit.blocks import LARGE_PRINT_SCALE, Document, Paper, Style, TypeSize
from printkit.pdf import inline
from printkit.pdf.fonts import Fonts, is_ordinary
from printkit.pdf.wrapping import Line, Run, split_at_hyphens, wrap

SLIDE_ZOOMS = (2.7, 2.35, 2.0, 1.8, 1.6)  # the last brings the smallest type to just over 14 points
_MARGIN = 12.5 * mm
_FOOTER_SIZE = 7.5  # in normal print
# As they are on the screen, whatever the slide's zoom.
_SLIDE_SIZE = (960, 540)
_SLIDE_MARGIN, _SLIDE_FOOTER_SIZE, _SLIDE_HEADING_SIZE = 13 * mm, 14.2, 34
LINE_SPACING = 1.24  # times the size of the type
_TIGHT_LINE_SPACING = 1.12  # for a name that must fit a box
_SIZES_PER_POINT = 4  # type shrinks by quarter points
_ROUNDING_ERROR = 1e-6  # so that text fits a box which was made exactly as wide as it
_PAGE_SIZES: dict[Paper, tuple[float, float]] = {
    "a4": A4,
    "letter": LETTER,
    "a3": A3,
    "tabloid": ELEVENSEVENTEEN,
}
_ENLARGED_FROM: dict[Paper, Paper] = {"a3": "a4", "tabloid": "letter"}


class _Type(NamedTuple):
    usual_size: float
    young_size: float
    large_size: float
    bold: bool = False


# The type scale.
_STYLES: dict[Style, _Type] = {
    "title": _Type(24, 24, 26, bold=True),
    "figure": _Type(14, 22, 22, bold=True),
    "heading": _Type(13.5, 17, 20, bold=True),
    "body": _Type(12, 16, 18),
    "strong": _Type(12, 16, 18, bold=True),
    "table": _Type(10.5, 16, 16),
    "label": _Type(9.5, 14, 14, bold=True),
    "note": _Type(9, 12, 14),
}


class PlacedRun(NamedTuple):
    """Text in one weight, where it starts, and the middle of its line."""

    text: str
    bold: bool
    left: float
    middle: float


class Paragraph(NamedTuple):
    """Text broken into lines, ready to be written."""

    lines: tuple[Line, ...]
    run_widths: tuple[tuple[float, ...], ...]  # for each line
    line_heights: tuple[float, ...]
    width: float
    height: float
    size: float
    has_highlights: bool  # its bold words are on a tint
    is_squeezed: bool  # a word was too wide, so the type shrank or the word broke

    @property
    def first_line_middle(self) -> float:
        """How far down a label goes, to be level with the opening words."""
        return self.line_heights[0] / 2 if self.lines else 0

    def each_line(self) -> list["Paragraph"]:
        """Its lines, each as a paragraph of its own."""
        return [
            self._replace(
                lines=(line,), run_widths=(widths,), line_heights=(height,), width=sum(widths), height=height
            )
            for line, widths, height in zip(self.lines, self.run_widths, self.line_heights, strict=True)
        ]

    def placed_runs(self, x: float, y: float, anchor: float, share_before: float) -> Iterator[PlacedRun]:
        """Each line has that share of its width to the left of `x + anchor`."""
        for number, line in enumerate(self.lines):
            widths, height = self.run_widths[number], self.line_heights[number]
            left = x + anchor - sum(widths) * share_before
            for index, (text, bold) in enumerate(line):
                # Without a space, a screen reader would join the last word to the next line's first.
                ends_a_word = (
                    index == len(line) - 1 and number < len(self.lines) - 1 and _may_take_a_space(text)
                )
                yield PlacedRun(f"{text} " if ends_a_word else text, bold, left, y + height / 2)
                left += widths[index]
            y += height


def _may_take_a_space(text: str) -> bool:
    """Not after a hyphen, nor after shaped text, in which a space could go on either side."""
    return not text.endswith("-") and is_ordinary(inline.letters_of(text))


class Metrics:
    """The measurements of some pages, in points. An enlarged page is measured before it is enlarged."""

    def __init__(
        self, paper: Paper, type_size: TypeSize, document: Document, fonts: Fonts, slide_zoom: float = 0
    ) -> None:
        """With a `slide_zoom` the page is a slide, and the paper is ignored."""
        short, long = _PAGE_SIZES[paper]
        usual_paper = _ENLARGED_FROM.get(paper, paper) if document.enlarges else paper
        self.zoom = slide_zoom or short / _PAGE_SIZES[usual_paper][0]
        self.paper_size = (long, short) if document.landscape else (short, long)
        self.margin = _MARGIN
        self._is_slide = bool(slide_zoom)
        if self._is_slide:
            self.paper_size, self.margin = _SLIDE_SIZE, _SLIDE_MARGIN / slide_zoom
        self.page_width, self.page_height = (side / self.zoom for side in self.paper_size)
        self.large = type_size.large
        self.young = type_size.young
        self.fonts = fonts
        self.smallest_size = self.size("note")  # type never shrinks below this
        self.words_squeezed = 0  # a running count of the paragraphs that had a word too wide for them
        # Most text comes again and again: in each cell of a table, and on each pupil's sheet.
        self._paragraphs: dict[tuple[object, ...], Paragraph] = {}
        self._narrowest_widths: dict[tuple[str, Style, str], float] = {}

    def size(self, style: Style) -> float:
        """The size of a style's type."""
        if self._is_slide and style == "heading":
            return _SLIDE_HEADING_SIZE / self.zoom
        sizes = _STYLES[style]
        return sizes.large_size if self.large else sizes.young_size if self.young else sizes.usual_size

    @property
    def footer_size(self) -> float:
        """The size of the footer's type."""
        if self._is_slide:
            return _SLIDE_FOOTER_SIZE / self.zoom
        return self.smallest_size if self.large else _FOOTER_SIZE

    @property
    def caption_style(self) -> Style:
        """Of words under a title or a picture. The young have few, which must not crowd out the figures."""
        return "note" if self.young else "table"

    def length(self, millimetres: float) -> float:
        """A box's or a picture's length. These grow in large print too, though by less than the type."""
        points = millimetres * mm
        return points * LARGE_PRINT_SCALE if self.large else points

    def text_width(self, text: str, size: float, bold: bool = False) -> float:
        """The width of text on one line."""
        return self.fonts.unit_width(text, bold) * size

    def narrowest_width(self, text: str, style: Style, lead: str = "") -> float:
        """The least width in which the text breaks only at spaces and hyphens."""
        if (text, style, lead) not in self._narrowest_widths:
            pieces = [
                self.text_width(piece, self.smallest_size, bold)
                for word, bold in self._words(text, style, lead)
                for piece in split_at_hyphens(word)
            ]
            self._narrowest_widths[text, style, lead] = max(pieces, default=0)
        return self._narrowest_widths[text, style, lead]

    def paragraph(
        self,
        text: str,
        style: Style,
        width: float = inf,
        lead: str = "",
        size: float | None = None,
        shrink: bool = False,
        highlights: tuple[int, ...] = (),
    ) -> Paragraph:
        """Breaks the text into lines, after `lead` in bold. The size is the style's, unless one is given.

        The type gets smaller sooner than break a word, and with `shrink`, sooner than take a second line.
        """
        key = (text, style, width, lead, size, shrink, highlights)
        paragraph = self._paragraphs.get(key)
        if paragraph is None:
            words = self._words(text, style, lead, highlights)
            paragraph = self._set(words, size or self.size(style), width, shrink, bool(highlights))
            self._paragraphs[key] = paragraph
        self.words_squeezed += paragraph.is_squeezed
        return paragraph

    def _set(
        self, words: list[Run], size: float, width: float, shrink: bool, has_highlights: bool
    ) -> Paragraph:
        word_widths = [self.fonts.unit_width(word, bold) for word, bold in words]
        fitted = self._fitted_size(word_widths, size, width, shrink)
        lines = tuple(wrap(words, width / fitted + _ROUNDING_ERROR, self.fonts))
        widths = tuple(tuple(self.text_width(run, fitted, bold) for run, bold in line) for line in lines)
        spacing = _TIGHT_LINE_SPACING if shrink else LINE_SPACING
        heights = tuple(
            fitted * max(spacing, *(inline.least_line_height(run) for run, _ in line)) for line in lines
        )
        widest_line = max(map(sum, widths), default=0)
        is_squeezed = max(word_widths, default=0) * size > width + _ROUNDING_ERROR
        return Paragraph(
            lines, widths, heights, widest_line, sum(heights), fitted, has_highlights, is_squeezed
        )

    def _words(self, text: str, style: Style, lead: str, highlights: tuple[int, ...] = ()) -> list[Run]:
        self.fonts.require_printable(inline.letters_of(f"{lead} {text}").strip(" "))
        bold = _STYLES[style].bold
        words = [(word, True) for word in lead.split(" ") if word]
        own = filter(None, text.split(" "))
        return words + [(word, bold or index in highlights) for index, word in enumerate(own)]

    def _fitted_size(self, word_widths: list[float], size: float, width: float, on_one_line: bool) -> float:
        if not word_widths:
            return size
        if on_one_line:
            needed = sum(word_widths) + self.fonts.unit_width(" ", bold=False) * (len(word_widths) - 1)
        else:
            needed = max(word_widths)
        if not needed or needed * size <= width:
            return size
        fitting = int(width / needed * _SIZES_PER_POINT) / _SIZES_PER_POINT
        return max(min(size, self.smallest_size), fitting)
