"""What is on a PDF's pages: each piece of text and each shape, where it is, in the order it was drawn.

Lengths are in points, and heights are measured up the page.
"""

import ctypes
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

import pypdfium2
from pypdfium2 import raw

_UNMOVED = pypdfium2.PdfMatrix()
_LONGEST_TEXT = 512
_PAGES_KEPT_OPEN = 32  # tests keep thousands, and an open one takes much memory
# What pdfium puts in place of a hyphen that ends a line.
_HYPHENS = str.maketrans("\x02\ufffe", "--")
_NEAR = 0.3
_CAPITAL_HEIGHT = 0.7
_BRACKET_DROP = 0.34  # under the line, times the size of the type
_NUMERATOR_LIFT = 0.565  # times the size of the type


@dataclass(frozen=True)
class Box:
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points):
        across, up = zip(*points, strict=True)
        return cls(min(across), min(up), max(across), max(up))

    @property
    def corners(self):
        return (self.left, self.bottom), (self.right, self.top)

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.top - self.bottom

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def holds(self, point):
        """A point on the edge counts."""
        x, y = point
        return self.left - _NEAR <= x <= self.right + _NEAR and self.bottom - _NEAR <= y <= self.top + _NEAR


@dataclass(frozen=True)
class Text:
    """Some words on one line, in one weight."""

    words: str
    box: Box
    start: tuple[float, float]  # where its baseline begins
    size: float
    is_bold: bool
    mark: int = -1  # its number in the page's tagged content; decoration has none


@dataclass(frozen=True)
class Shape:
    strokes: tuple[tuple[tuple[float, float], ...], ...]  # each unbroken run of points
    box: Box
    fill: float | None  # from 0 for black to 1 for white
    outline: float | None
    line_width: float
    is_curved: bool
    has_round_ends: bool
    is_dashed: bool

    @property
    def points(self):
        return [point for stroke in self.strokes for point in stroke]

    @property
    def is_rectangle(self):
        edges = self.box
        return (
            len(self.strokes) == 1
            and len(self.points) >= 4
            and all(x in (edges.left, edges.right) and y in (edges.bottom, edges.top) for x, y in self.points)
        )


class Ink:
    """A page, or one graph on it. Most tests want only its words, so each part is read when asked for."""

    def __init__(self, pdf, number, forms=()):
        """`forms` leads from the page to a graph, by each one's place among the things around it."""
        self._pdf, self._number, self._forms = pdf, number, forms

    @cached_property
    def texts(self):
        page, things, outer = self._opened()
        text_page = page.get_textpage()
        return [
            _text(thing, words, outer, _matrix_of(thing, outer))
            for kind, thing in things
            if kind == raw.FPDF_PAGEOBJ_TEXT and (words := _words(thing, text_page.raw))
        ]

    @cached_property
    def shapes(self):
        _page, things, outer = self._opened()
        return [
            _shape(thing, _matrix_of(thing, outer)) for kind, thing in things if kind == raw.FPDF_PAGEOBJ_PATH
        ]

    @cached_property
    def graphs(self):
        _, things, _ = self._opened()
        return [
            Ink(self._pdf, self._number, (*self._forms, place))
            for place, (kind, _) in enumerate(things)
            if kind == raw.FPDF_PAGEOBJ_FORM
        ]

    def _opened(self):
        """The page, the things to read, and the matrix that places them. They last as long as the page."""
        (page, things), outer = _open_page(self._pdf, self._number), _UNMOVED
        for place in self._forms:
            _, form = things[place]
            things = _things_in(form, raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject)
            outer = _matrix_of(form, outer)
        return page, things, outer


def read_ink(pdf):
    """Each page's size, and what is on it."""
    document = _open_document(pdf)
    return [(document.get_page_size(number), Ink(pdf, number)) for number in range(len(document))]


@lru_cache(maxsize=_PAGES_KEPT_OPEN)
def _open_document(pdf):
    return pypdfium2.PdfDocument(pdf)


@lru_cache(maxsize=_PAGES_KEPT_OPEN)
def _open_page(pdf, number):
    page = _open_document(pdf)[number]
    return page, _things_in(page.raw, raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject)


def _things_in(holder, count, get):
    """Each with its kind."""
    things = (get(holder, index) for index in range(count(holder)))
    return [(raw.FPDFPageObj_GetType(thing), thing) for thing in things]


def _matrix_of(thing, outer):
    own = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(thing, own)
    matrix = pypdfium2.PdfMatrix.from_raw(own)
    return matrix if outer is _UNMOVED else matrix.multiply(outer)


def _text(thing, words, outer, matrix):
    edges = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(thing, *edges)
    left, bottom, right, top = outer.on_rect(*(edge.value for edge in edges))
    size, start = _number(raw.FPDFTextObj_GetFontSize, thing), matrix.on_point(0, 0)
    if not matrix.b:
        # Upright text is as tall as its capitals, whichever letters it has.
        bottom, top = start[1], start[1] + size * _CAPITAL_HEIGHT
    if _is_a_stacked_fraction(thing, words):
        # Its top figures, or its opening bracket, stand for it all, and are moved to the line.
        start = (start[0], start[1] - size * (-_BRACKET_DROP if words[0] == "(" else _NUMERATOR_LIFT))
        bottom, top = start[1], start[1] + size * _CAPITAL_HEIGHT
    font = ctypes.create_string_buffer(_LONGEST_TEXT)
    raw.FPDFFont_GetBaseFontName(raw.FPDFTextObj_GetFont(thing), font, _LONGEST_TEXT)
    return Text(words, Box(left, bottom, right, top), start, size, b"Bold" in font.value, _mark_of(thing))


def _is_a_stacked_fraction(thing, words):
    """Its figures are in a span of their own, which says how they would be typed."""
    return bool(re.fullmatch(r"\d+/\d+|\(\d+/\d+\)\S*", words)) and raw.FPDFPageObj_CountMarks(thing) > 1


def _mark_of(thing):
    number = ctypes.c_int(-1)
    if raw.FPDFPageObj_CountMarks(thing):
        raw.FPDFPageObjMark_GetParamIntValue(raw.FPDFPageObj_GetMark(thing, 0), b"MCID", number)
    return number.value


def _words(thing, text_page):
    buffer = (ctypes.c_ushort * _LONGEST_TEXT)()
    length = raw.FPDFTextObj_GetText(thing, text_page, buffer, ctypes.sizeof(buffer))
    return " ".join(bytes(buffer)[:length].decode("utf-16-le").rstrip("\0").translate(_HYPHENS).split())


def _shape(thing, matrix):
    strokes, is_curved = [], False
    x, y = ctypes.c_float(), ctypes.c_float()
    for index in range(raw.FPDFPath_CountSegments(thing)):
        segment = raw.FPDFPath_GetPathSegment(thing, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        is_curved = is_curved or kind == raw.FPDF_SEGMENT_BEZIERTO
        if kind == raw.FPDF_SEGMENT_MOVETO:
            strokes.append([])
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        across, up = matrix.on_point(x.value, y.value)
        strokes[-1].append((round(across, 2), round(up, 2)))
    is_filled, is_outlined = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(thing, is_filled, is_outlined)
    return Shape(
        strokes=tuple(map(tuple, strokes)),
        box=Box.around(point for stroke in strokes for point in stroke),
        fill=_grey(raw.FPDFPageObj_GetFillColor, thing) if is_filled.value else None,
        outline=_grey(raw.FPDFPageObj_GetStrokeColor, thing) if is_outlined.value else None,
        line_width=_number(raw.FPDFPageObj_GetStrokeWidth, thing),
        is_curved=is_curved,
        has_round_ends=raw.FPDFPageObj_GetLineCap(thing) == raw.FPDF_LINECAP_ROUND,
        is_dashed=raw.FPDFPageObj_GetDashCount(thing) > 0,
    )


def _number(getter, thing):
    value = ctypes.c_float()
    getter(thing, value)
    return round(value.value, 2)


def _grey(getter, thing):
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    getter(thing, red, green, blue, alpha)
    return round((red.value + green.value + blue.value) / (3 * 255), 2)
