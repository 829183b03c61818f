"""Drawing on a page, in points measured down from its top. All that is drawn is tagged as it goes."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext

from printkit.blocks import FRACTION_SLASH, TALLY_OF_FIVE, Align, Die, Document, Mark
from printkit.pdf import inline
from printkit.pdf.canvas import DocumentCanvas
from printkit.pdf.fonts import is_ordinary
from printkit.pdf.icon_outlines import icon_path
from printkit.pdf.metrics import Metrics, Paragraph
from printkit.pdf.outlines import Point
from printkit.pdf.paths import border_slice, rounded_rectangle
from printkit.pdf.structure_tree import text_string
from printkit.pdf.tones import Tone, colour_operators, palette

# Weights of line, in points.
HAIRLINE = 0.5
THIN = 0.6
MEDIUM = 0.8
FIRM = 0.9
THICK = 1.2

BLACK, ACCENT, SHADE, WHITE = Tone.BLACK, Tone.ACCENT, Tone.SHADE, Tone.WHITE

CARD_RADIUS = 7.0
SPARE_ROOM_ON_LEFT: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_DASHES = "[5 3] 0 d "  # to cut along
_DOTS = "[1 2.5] 0 d "  # to fold along
_BLEED = 2  # so that a line along the edge of a form or a clip is not cut in half
_TICK_BOX_RADIUS = 2.5
_MARK_ICONS: dict[Mark, str] = {"tick": "check-bold", "equals": "equal"}

# Shares of the size of the type.
_CAPITAL_HEIGHT = 0.69
_BESIDE_BAR = 0.22  # from a fraction's bar to its figures
_BRACKET_STRETCH = 1.95  # to be as tall as a fraction
_BRACKET_MIDDLE = 0.35  # over its baseline, before it is stretched
_POWER_LIFT = 0.15  # of its baseline, over the bar
_TALLY_RISE = 0.25  # of the crossing stroke, on each side of its middle
_HIGHLIGHT_HEIGHT = 1.15
_HIGHLIGHT_OVERHANG = 0.1

# Steps right and up from the middle of the face.
_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}
# Shares of a die's size.
_PIP_STEP = 0.26
_PIP_SIZE = 0.19
_DIE_RADIUS = 0.2


class Pen:
    """Draws on the current page. It writes PDF operators, several times faster than the canvas would."""

    def __init__(self, canvas: DocumentCanvas, metrics: Metrics, document: Document) -> None:
        self.canvas = canvas
        self.metrics = metrics
        self.tags = canvas.tags
        self.picture_words = document.picture_words
        self.palette = palette(document.colour)
        self.headings: list[str] = []  # of the sections drawn so far, for bookmarks
        self._fill = {tone: colour_operators(rgb)[0] for tone, rgb in self.palette.items()}
        self._stroke = {tone: colour_operators(rgb)[1] for tone, rgb in self.palette.items()}
        self._form_names: dict[Hashable, str] = {}

    @property
    def _top(self) -> float:
        return self.metrics.page_height

    def figure(self, words: str) -> AbstractContextManager[None]:
        """A screen reader says these words in place of what is drawn within. With none, it says nothing."""
        return self.tags.element("Figure", words) if words else self.tags.decoration()

    def line(
        self,
        *points: Point,
        weight: float = THIN,
        dashed: bool = False,
        dotted: bool = False,
        tone: Tone = BLACK,
    ) -> None:
        """Joins the points in order."""
        start, *rest = (f"{x:.1f} {self._top - y:.1f}" for x, y in points)
        pattern = _DASHES if dashed else _DOTS if dotted else ""
        self._shape(f"{weight} w {self._stroke[tone]} {pattern}{start} m {' l '.join(rest)} l S")

    def polygon(self, *corners: Point) -> None:
        """Filled in black."""
        start, *rest = (f"{x:.1f} {self._top - y:.1f}" for x, y in corners)
        self._shape(f"{self._fill[BLACK]} {start} m {' l '.join(rest)} l f")

    def outline(self, corners: Sequence[Point], fill: Tone) -> None:
        """A filled shape, with a border in the accent."""
        start, *rest = (f"{x:.2f} {self._top - y:.2f}" for x, y in corners)
        self._shape(
            f"1 j {THIN} w {self._fill[fill]} {self._stroke[ACCENT]} {start} m {' l '.join(rest)} l b"
        )

    def box(
        self, x: float, y: float, width: float, height: float, weight: float = THIN, fill: Tone = WHITE
    ) -> None:
        """A box with a border. A white one is left unfilled."""
        where = self._rectangle(x, y, width, height)
        self._shape(f"{weight} w {self._fill[fill]} {where} {'S' if fill is WHITE else 'B'}")

    def shade(self, x: float, y: float, width: float, height: float) -> None:
        """A tinted patch with no border."""
        self._shape(f"{self._fill[SHADE]} {self._rectangle(x, y, width, height)} f")

    def rounded_box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float,
        weight: float = THIN,
        fill: Tone = WHITE,
        border: Tone = BLACK,
        dashed: bool = False,
    ) -> None:
        """A filled box with round corners, which hides whatever is under it."""
        path = rounded_rectangle(x, self._top - y, x + width, self._top - y - height, radius, radius)
        pattern = _DASHES if dashed else ""
        self._shape(f"{weight} w {self._fill[fill]} {self._stroke[border]} {pattern}{path} B")

    def circle(self, x: float, y: float, size: float, fill: Tone = WHITE) -> None:
        """In the accent, within the square whose top left corner is given."""
        self.rounded_box(x, y, size, size, size / 2, FIRM, fill, ACCENT)

    def tick_box(self, x: float, y: float, size: float, mark: Mark = "") -> None:
        """A box for a pupil to mark, unless it is marked already."""
        words = self.picture_words
        with self.figure({"": words.tick_box, "tick": words.ticked_box, "equals": "="}[mark]):
            self.rounded_box(x, y, size, size, _TICK_BOX_RADIUS)
            if mark:
                self.icon(_MARK_ICONS[mark], x, y, size)

    @contextmanager
    def card_slice(
        self, x: float, y: float, width: float, height: float, is_top: bool, is_foot: bool
    ) -> Iterator[None]:
        """Keeps the shapes drawn within to one slice of a rounded card, and then draws its border."""
        radius = min(CARD_RADIUS, height / 2)
        top, foot = radius if is_top else 0, radius if is_foot else 0
        high, low = self._top - y, self._top - y - height
        clip_high, clip_low = high if top else high + _BLEED, low if foot else low - _BLEED
        self.tags.mark_shape()
        self.canvas.addLiteral(f"q {rounded_rectangle(x, clip_high, x + width, clip_low, top, foot)} W n")
        yield
        self.canvas.addLiteral("Q")
        self._shape(f"{FIRM} w {self._stroke[ACCENT]} {border_slice(x, high, x + width, low, top, foot)} S")

    def icon(self, name: str, x: float, y: float, size: float, words: str = "") -> None:
        """In the accent. It is decoration, unless it has words."""
        if path := icon_path(name):
            with self.figure(words) if words else nullcontext():
                place = f"{size:.1f} 0 0 {size:.1f} {x:.1f} {self._top - y - size:.1f} cm"
                self._shape(f"{self._fill[ACCENT]} {place} {path} f")

    def die(self, die: Die, x: float, y: float, size: float) -> None:
        """One face. Only a face with pips can be dark, since numerals and pencil are black."""
        dark, words = die.dark and die.pips and die.face is not None, self.picture_words
        said = words.blank_die if die.face is None else words.dark_die if dark else words.die
        with self.figure(said.replace("{face}", str(die.face))):
            self.rounded_box(x, y, size, size, size * _DIE_RADIUS, MEDIUM, Tone.DARK if dark else WHITE)
            if die.face is None:
                return
            if die.pips:
                self._pips(die.face, x, y, size, WHITE if dark else BLACK)
            else:
                self.write_in_box(self.metrics.paragraph(str(die.face), "label"), x, y, size, size)

    def write(
        self,
        paragraph: Paragraph,
        x: float,
        y: float,
        width: float = 0,
        align: Align = "left",
        tone: Tone = BLACK,
    ) -> None:
        """Writes from `y` down, with each line aligned between `x` and `x + width`."""
        if not paragraph.lines:
            return
        runs = list(paragraph.placed_runs(x, y, width * SPARE_ROOM_ON_LEFT[align], SPARE_ROOM_ON_LEFT[align]))
        size = paragraph.size
        for run in runs if paragraph.has_highlights else ():
            if run.bold:
                self._highlight(run.text, run.left, run.middle, size)
        with self.tags.element("P") if self.tags.needs_paragraph else nullcontext():
            for run in runs:
                self._write_with_pictures(run.text, run.left, run.middle, size, run.bold, tone)
        self.tags.end_mark()

    def write_in_box(
        self,
        paragraph: Paragraph,
        x: float,
        y: float,
        width: float,
        height: float,
        align: Align = "centre",
        tone: Tone = BLACK,
    ) -> None:
        """Writes halfway down a box, which is not drawn."""
        self.write(paragraph, x, y + (height - paragraph.height) / 2, width, align, tone)

    def write_run(self, text: str, x: float, baseline: float, size: float, bold: bool = False) -> None:
        """One line of letters in one weight. The baseline is measured up the page, as PDF does."""
        if is_ordinary(text):
            self.canvas.add_text(text, x, baseline, size, bold)
            return
        outline = self.metrics.fonts.outline(text, bold)
        hidden = self.canvas.hidden_text(self.metrics.fonts).operators(text, size, bold)
        origin, scale = f"1 0 0 1 {x:.1f} {baseline:.1f} cm", f"{size} 0 0 {size} 0 0 cm"
        self.canvas.addLiteral(f"q {origin} {hidden} {scale} {outline.path} f Q")

    def graph(
        self, key: Hashable, draw: Callable[[], None], x: float, y: float, width: float, height: float
    ) -> None:
        """Places what `draw` draws, which is measured up from its own bottom left corner.

        It is drawn once for each key and size, and stored as a PDF form however many pages show it.
        """
        name = self._form_names.setdefault(
            (key, width, height, self.metrics), f"Graph{len(self._form_names)}"
        )
        if not self.canvas.hasForm(name):
            self.canvas.beginForm(name, -_BLEED, -_BLEED, width + _BLEED, height + _BLEED)
            with self.tags.paused():
                draw()
            self.canvas.endForm()
        self.tags.mark_shape()
        self.canvas.saveState()
        self.canvas.translate(x, self._top - y - height)
        self.canvas.doForm(name)
        self.canvas.restoreState()

    def _shape(self, operators: str) -> None:
        self.tags.mark_shape()
        self.canvas.addLiteral(f"q {operators} Q")

    def _rectangle(self, x: float, y: float, width: float, height: float) -> str:
        return f"{x:.1f} {self._top - y - height:.1f} {width:.1f} {height:.1f} re"

    def _pips(self, face: int, x: float, y: float, size: float, tone: Tone) -> None:
        middle_x, middle_y, step = x + size / 2, self._top - y - size / 2, size * _PIP_STEP
        places = [(middle_x + right * step, middle_y + up * step) for right, up in _PIPS[face]]
        # A very short line with round ends is a dot.
        dots = " ".join(f"{px:.1f} {py:.1f} m {px + 0.01:.2f} {py:.1f} l" for px, py in places)
        self._shape(f"1 J {size * _PIP_SIZE:.1f} w {self._stroke[tone]} {dots} S")

    def _highlight(self, text: str, x: float, middle: float, size: float) -> None:
        start = x + self.metrics.text_width(" " if text.startswith(" ") else "", size, bold=True)
        width, height = self.metrics.text_width(text.strip(" "), size, bold=True), size * _HIGHLIGHT_HEIGHT
        overhang = size * _HIGHLIGHT_OVERHANG
        self.shade(start - overhang, middle - height / 2, width + 2 * overhang, height)

    def _write_with_pictures(
        self, text: str, x: float, middle: float, size: float, bold: bool, tone: Tone
    ) -> None:
        baseline = self._top - middle - size * _CAPITAL_HEIGHT / 2
        if not inline.has_pictures(text):  # nearly all text, which then needs no measuring
            self._write_letters(text, x, baseline, size, bold, tone)
            return
        for piece, is_picture in inline.pieces(text):
            if not is_picture:
                self._write_letters(piece, x, baseline, size, bold, tone)
            elif piece == TALLY_OF_FIVE:
                self._write_tally(x, middle, size, bold)
            elif FRACTION_SLASH in piece:
                self._write_fraction(piece, x, middle, size, bold)
            else:
                side = size * inline.DIE_SIZE
                for die, along in inline.placed_dice(piece):
                    self.die(die, x + along * size, middle - side / 2, side)
            x += self.metrics.text_width(piece, size, bold)

    def _write_letters(
        self, text: str, x: float, baseline: float, size: float, bold: bool, tone: Tone
    ) -> None:
        self.tags.mark_text()
        if tone is BLACK:
            self.write_run(text, x, baseline, size, bold)
        else:
            self.canvas.addLiteral(f"q {self._fill[tone]}")
            self.write_run(text, x, baseline, size, bold)
            self.canvas.addLiteral("Q")

    @contextmanager
    def _read_as(self, typed: str) -> Iterator[None]:
        """What is written within is read, found and copied as this."""
        self.tags.mark_text()
        self.canvas.addLiteral(f"/Span <</ActualText {text_string(typed)}>> BDC")
        yield
        self.canvas.addLiteral("EMC")

    def _write_tally(self, x: float, middle: float, size: float, bold: bool) -> None:
        """Four strokes, and a fifth across them."""
        uprights, level, rise = inline.UPRIGHTS_OF_A_TALLY, self._top - middle, size * _TALLY_RISE
        with self._read_as(uprights + uprights[0]):
            self.canvas.add_text(uprights, x, level - size * _CAPITAL_HEIGHT / 2, size, bold)
        right = x + self.metrics.text_width(uprights, size, bold)
        self.canvas.addLiteral(
            f"q {FIRM} w {x:.1f} {level - rise:.1f} m {right:.1f} {level + rise:.1f} l S Q"
        )

    def _write_fraction(self, picture: str, x: float, middle: float, size: float, bold: bool) -> None:
        """Any brackets are as tall as it, with any power at their top. It all reads as it would be typed."""
        before, fraction, after, power = inline.fraction_parts(picture)
        left = x + self.metrics.text_width(before, size, bold)
        right, bar = left + self.metrics.text_width(fraction, size, bold), self._top - middle
        baselines = (bar + size * _BESIDE_BAR, bar - size * (_BESIDE_BAR + _CAPITAL_HEIGHT))
        under_brackets = bar - size * _BRACKET_MIDDLE * _BRACKET_STRETCH
        with self._read_as(picture.replace(FRACTION_SLASH, "/")):
            if before:
                self.canvas.add_text(before, x, under_brackets, size, bold, _BRACKET_STRETCH)
            for figures, baseline in zip(fraction.split(FRACTION_SLASH), baselines, strict=True):
                start = (left + right - self.metrics.text_width(figures, size, bold)) / 2
                self.canvas.add_text(figures, start, baseline, size, bold)
            if power:
                start = right + self.metrics.text_width(after, size, bold)
                self.canvas.add_text(power, start, bar + size * _POWER_LIFT, size, bold)
            if after:
                self.canvas.add_text(after, right, under_brackets, size, bold, _BRACKET_STRETCH)
        inset = size * inline.FRACTION_PADDING / 2
        ends = f"{left + inset:.1f} {bar:.1f} m {right - inset:.1f} {bar:.1f} l"
        self.canvas.addLiteral(f"q {FIRM if bold else THIN} w {ends} S Q")
