"""The ink on a PDF's pages: runs of words and drawn shapes, in points from the top left."""

import re
from collections import defaultdict
from collections.abc import Iterable
from ctypes import c_float, c_int, c_uint, c_ushort, create_string_buffer
from dataclasses import dataclass, field, replace
from pathlib import Path

import pypdfium2
from pypdfium2 import raw

NEAR = 0.7  # points; two places closer than this are the same place
MILLIMETRE = 72 / 25.4
SLASHED = re.compile(r"\d+/\d+")
_BRACKETED = re.compile(r"\(\d+/\d+\)[⁰¹²³⁴⁵⁶⁷⁸⁹]*")
_LONGEST_RUN = 500
_BAR_HEIGHT = 0.35  # over the baseline, times the size of the type


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def holds(self, other: "Box") -> bool:
        """Whether the other's middle is inside this one."""
        return self.left < other.x < self.right and self.top < other.y < self.bottom

    def is_level_with(self, other: "Box") -> bool:
        return self.top < other.y < self.bottom


@dataclass(frozen=True)
class Run(Box):
    """Words on one line, in one weight. The box stands on their baseline, and is one type size tall."""

    text: str
    bold: bool
    is_stacked: bool = False  # a fraction


@dataclass(frozen=True)
class Shape(Box):
    points: tuple[tuple[float, float], ...]
    curved: bool
    filled: bool
    dark: bool  # its fill if it has one, or else its line

    @property
    def is_across(self) -> bool:
        return self.height < NEAR < self.width

    @property
    def is_upright(self) -> bool:
        return self.width < NEAR < self.height

    @property
    def is_square(self) -> bool:
        return abs(self.width - self.height) < NEAR

    @property
    def is_rectangle(self) -> bool:
        return not self.curved and len(set(self.points)) == 4 and self.points[0] == self.points[-1]


@dataclass
class Ink:
    """Runs and shapes in the order drawn. A graph is a drawing of its own, kept whole."""

    runs: list[Run] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    drawings: list["Ink"] = field(default_factory=list)

    def take_runs(self, wanted) -> list[Run]:
        """Removes the runs that pass a test, so that what nobody has read is left over at the end."""
        taken = [run for run in self.runs if wanted(run)]
        self.runs = [run for run in self.runs if not wanted(run)]
        return taken

    def take_shapes(self, wanted) -> list[Shape]:
        """As `take_runs`."""
        taken = [shape for shape in self.shapes if wanted(shape)]
        self.shapes = [shape for shape in self.shapes if not wanted(shape)]
        return taken


def words(runs: Iterable[Run]) -> str:
    """A line may be broken after a hyphen, where there was no space."""
    return "".join(run.text if run.text.endswith("-") else f"{run.text} " for run in runs).rstrip()


def joined(pages: list[Ink]) -> Ink:
    return Ink(
        [run for page in pages for run in page.runs],
        [shape for page in pages for shape in page.shapes],
        [drawing for page in pages for drawing in page.drawings],
    )


def in_rows(boxes: Iterable[Box]) -> list[list]:
    """From top to bottom, and each row from left to right."""
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.y):
        if rows and rows[-1][0].is_level_with(box):
            rows[-1].append(box)
        else:
            rows.append([box])
    return [sorted(row, key=lambda box: box.left) for row in rows]


def read_pages(path: Path) -> list[dict[int | None, Ink]]:
    """Each page's ink, by the number of its mark. Each page lies below the one before."""
    pages = []
    document = pypdfium2.PdfDocument(path.read_bytes())
    for number, page in enumerate(document, 1):
        marked, text_page = defaultdict(Ink), page.get_textpage()
        foot = number * page.get_height()
        for index in range(raw.FPDFPage_CountObjects(page)):
            each = raw.FPDFPage_GetObject(page.raw, index)
            _read(each, marked[_mark_of(each)], text_page.raw, 0, foot)
        pages.append(dict(marked))
    document.close()
    return pages


def _mark_of(handle) -> int | None:
    number = c_int()
    is_tagged = raw.FPDFPageObjMark_GetParamIntValue(raw.FPDFPageObj_GetMark(handle, 0), b"MCID", number)
    return number.value if is_tagged else None


def _read(handle, ink: Ink, text_page, left: float, foot: float) -> None:
    """PDF measures up from the foot of the page, or of the form that a drawing is kept in."""
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(handle, matrix)
    x, y = left + matrix.e, foot - matrix.f
    match raw.FPDFPageObj_GetType(handle):
        case raw.FPDF_PAGEOBJ_TEXT:
            if (run := _run(handle, text_page, left, y)).text:
                ink.runs.append(run)
        # An icon, or a letter that the body font lacks, is an outline that is scaled up.
        case raw.FPDF_PAGEOBJ_PATH if matrix.a == 1:
            shape = _shape(handle, x, y)
            if ink.runs and _is_bar_under(ink.runs[-1], shape):
                ink.runs[-1] = _as_a_word(ink.runs[-1], shape)
            elif ink.runs and _is_bar_after_bracket(ink.runs[-1], shape):
                ink.runs[-1] = _with_brackets(ink.runs[-1], shape)
            else:
                ink.shapes.append(shape)
        case raw.FPDF_PAGEOBJ_FORM:
            ink.drawings.append(Ink())
            for index in range(raw.FPDFFormObj_CountObjects(handle)):
                _read(raw.FPDFFormObj_GetObject(handle, index), ink.drawings[-1], text_page, x, y)


def _is_bar_under(run: Run, shape: Shape) -> bool:
    """pdfium gives a stacked fraction's top figures the text of the whole, and its bottom figures none."""
    is_under = shape.left < run.x < shape.right and 0 < shape.y - run.bottom < run.height / 3
    return shape.is_across and is_under and bool(SLASHED.fullmatch(run.text))


def _is_bar_after_bracket(run: Run, shape: Shape) -> bool:
    """Likewise, it gives the opening bracket the text of a fraction in brackets."""
    is_beside = 0 < shape.left - run.right < run.height / 2 and run.is_level_with(shape)
    return shape.is_across and is_beside and bool(_BRACKETED.fullmatch(run.text))


def _with_brackets(opening: Run, bar: Shape) -> Run:
    return replace(_as_a_word(opening, bar), left=opening.left, right=bar.right + bar.left - opening.left)


def _as_a_word(fraction: Run, bar: Shape) -> Run:
    """As wide as its bar, and on the line of the words beside it."""
    baseline = bar.y + _BAR_HEIGHT * fraction.height
    return Run(bar.left, baseline - fraction.height, bar.right, baseline, fraction.text, fraction.bold, True)


def _run(handle, text_page, left: float, baseline: float) -> Run:
    letters, font = (c_ushort * _LONGEST_RUN)(), create_string_buffer(_LONGEST_RUN)
    length = raw.FPDFTextObj_GetText(handle, text_page, letters, 2 * _LONGEST_RUN)
    raw.FPDFFont_GetBaseFontName(raw.FPDFTextObj_GetFont(handle), font, _LONGEST_RUN)
    size, start, end, unused = c_float(), c_float(), c_float(), c_float()
    raw.FPDFTextObj_GetFontSize(handle, size)
    raw.FPDFPageObj_GetBounds(handle, start, unused, end, unused)
    # pdfium reports a hyphen at the end of a line as a control character.
    text = bytes(letters)[:length].decode("utf-16-le").rstrip("\0").replace("\x02", "-")
    bounds = left + start.value, baseline - size.value, left + end.value, baseline
    return Run(*bounds, text.strip(), b"Bold" in font.value)


def _shape(handle, left: float, foot: float) -> Shape:
    points, curved, x, y = [], False, c_float(), c_float()
    for index in range(raw.FPDFPath_CountSegments(handle)):
        segment = raw.FPDFPath_GetPathSegment(handle, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        points.append((left + x.value, foot - y.value))
        curved = curved or raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_BEZIERTO
    fill, red, unused = c_int(), c_uint(), c_uint()
    raw.FPDFPath_GetDrawMode(handle, fill, c_int())
    read_colour = raw.FPDFPageObj_GetFillColor if fill.value else raw.FPDFPageObj_GetStrokeColor
    read_colour(handle, red, unused, unused, unused)
    across, down = zip(*points, strict=True)
    bounds = min(across), min(down), max(across), max(down)
    return Shape(*bounds, tuple(points), curved, bool(fill.value), dark=red.value < 128)
