"""Drawing on a page, in points measured down from its top."""

from collections.abc import Callable, Hashable

from printkit.blocks import Align, Die
from printkit.pdf.canvas import DocumentCanvas
from printkit.pdf.fonts import body_font, is_ordinary
from printkit.pdf.metrics import Metrics, Paragraph
from printkit.pdf.outlines import Point

# Weights of line, in points.
HAIRLINE = 0.5
THIN = 0.6
MEDIUM = 0.8
FIRM = 0.9
THICK = 1.2

# Greys, from 0 for black.
BLACK = 0
_DARK = 0.15
SHADE = 0.92
WHITE = 1

SPARE_ROOM_ON_LEFT: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_CAPITAL_HEIGHT = 0.69  # of the size of the type
_DASHES = "[4 3] 0 d "
_FORM_BLEED = 2  # so that a line along a form's edge is not cut in half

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

    def __init__(self, canvas: DocumentCanvas, metrics: Metrics) -> None:
        self.canvas = canvas
        self.metrics = metrics
        self._top = metrics.page_height
        self._form_names: dict[Hashable, str] = {}

    def line(self, *points: Point, weight: float = THIN, dashed: bool = False) -> None:
        """Joins the points in order."""
        start, *rest = (f"{x:.1f} {self._top - y:.1f}" for x, y in points)
        dashes = _DASHES if dashed else ""
        self.canvas.addLiteral(f"q {weight} w {dashes}{start} m {' l '.join(rest)} l S Q")

    def box(
        self, x: float, y: float, width: float, height: float, weight: float = THIN, grey: float = WHITE
    ) -> None:
        """A box with a border. A white one is left unfilled."""
        self._rectangle(x, y, width, height, weight, grey, "S" if grey == WHITE else "B")

    def shade(self, x: float, y: float, width: float, height: float) -> None:
        """A grey patch with no border."""
        self._rectangle(x, y, width, height, THIN, SHADE, "f")

    def _rectangle(
        self, x: float, y: float, width: float, height: float, weight: float, grey: float, operator: str
    ) -> None:
        where = f"{x:.1f} {self._top - y - height:.1f} {width:.1f} {height:.1f}"
        self.canvas.addLiteral(f"q {weight} w {grey} g {where} re {operator} Q")

    def rounded_box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float,
        weight: float = THIN,
        grey: float = WHITE,
    ) -> None:
        """A filled box with round corners, which hides whatever is under it."""
        left, right, high, low = x, x + width, self._top - y, self._top - y - height
        # Clockwise: where each curve starts, the corner that it bends toward, and where it ends.
        corners = (
            (right - radius, high, right, high, right, high - radius),
            (right, low + radius, right, low, right - radius, low),
            (left + radius, low, left, low, left, low + radius),
            (left, high - radius, left, high, left + radius, high),
        )
        path = " ".join("{:.1f} {:.1f} l {:.1f} {:.1f} {:.1f} {:.1f} y".format(*corner) for corner in corners)
        self.canvas.addLiteral(f"q {weight} w {grey} g {left + radius:.1f} {high:.1f} m {path} b Q")

    def die(self, die: Die, x: float, y: float, size: float) -> None:
        """One face. Only a face with pips can be dark, since numerals and pencil are black."""
        dark = die.dark and die.pips and die.face is not None
        self.rounded_box(x, y, size, size, size * _DIE_RADIUS, MEDIUM, _DARK if dark else WHITE)
        if die.face is None:
            return
        if die.pips:
            self._pips(die.face, x, y, size, WHITE if dark else BLACK)
        else:
            self.write_in_box(self.metrics.paragraph(str(die.face), "label"), x, y, size, size)

    def _pips(self, face: int, x: float, y: float, size: float, grey: float) -> None:
        middle_x, middle_y, step = x + size / 2, self._top - y - size / 2, size * _PIP_STEP
        places = [(middle_x + right * step, middle_y + up * step) for right, up in _PIPS[face]]
        # A very short line with round ends is a dot.
        dots = " ".join(f"{px:.1f} {py:.1f} m {px + 0.01:.2f} {py:.1f} l" for px, py in places)
        self.canvas.addLiteral(f"q 1 J {size * _PIP_SIZE:.1f} w {grey} G {dots} S Q")

    def write(
        self, paragraph: Paragraph, x: float, y: float, width: float = 0, align: Align = "left"
    ) -> None:
        """Writes from `y` down, with each line aligned between `x` and `x + width`."""
        size = paragraph.size
        baseline = y + (paragraph.line_height + size * _CAPITAL_HEIGHT) / 2
        for line, line_width in zip(paragraph.lines, paragraph.line_widths, strict=True):
            start = x + (width - line_width) * SPARE_ROOM_ON_LEFT[align]
            for text, bold in line:
                self.write_run(text, start, self._top - baseline, size, bold)
                start += self.metrics.text_width(text, size, bold)
            baseline += paragraph.line_height

    def write_in_box(
        self, paragraph: Paragraph, x: float, y: float, width: float, height: float, align: Align = "centre"
    ) -> None:
        """Writes halfway down a box, which is not drawn."""
        self.write(paragraph, x, y + (height - paragraph.height) / 2, width, align)

    def write_run(self, text: str, x: float, baseline: float, size: float, bold: bool = False) -> None:
        """One line of text in one weight. The baseline is measured up the page, as PDF does."""
        if is_ordinary(text):
            self.canvas.add_text(text, x, baseline, size, bold)
            return
        outline = self.metrics.fonts.outline(text, bold)
        # Hidden text under the outlines lets a reader search for the name and copy it.
        font = body_font(bold)
        stand_in = "".join(each if ord(each) in font.face.charToGlyph else "•" for each in text)
        stretch_percent = 100 * outline.width / (font.stringWidth(stand_in, 1) or 1)
        self.canvas.addLiteral(f"q /Span <</ActualText <feff{text.encode('utf-16-be').hex()}>>> BDC")
        self.canvas.add_hidden_text(stand_in, x, baseline, size, bold, stretch_percent)
        self.canvas.addLiteral(f"EMC {size} 0 0 {size} {x:.1f} {baseline:.1f} cm {outline.path} f Q")

    def graph(
        self, key: Hashable, draw: Callable[[], None], x: float, y: float, width: float, height: float
    ) -> None:
        """Places what `draw` draws, which is measured up from its own bottom left corner.

        It is drawn once for each key and size, and stored as a PDF form however many pages show it.
        """
        name = self._form_names.setdefault((key, width, height), f"Graph{len(self._form_names)}")
        if not self.canvas.hasForm(name):
            self.canvas.beginForm(name, -_FORM_BLEED, -_FORM_BLEED, width + _FORM_BLEED, height + _FORM_BLEED)
            draw()
            self.canvas.endForm()
        self.canvas.saveState()
        self.canvas.translate(x, self._top - y - height)
        self.canvas.doForm(name)
        self.canvas.restoreState()
