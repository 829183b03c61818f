"""Drawing on a page, in points measured down from its top."""

from reportlab.pdfgen.canvas import Canvas

from printkit.blocks import Align, Die
from printkit.pdf.fonts import body_font
from printkit.pdf.typeset import Paragraph, Setting, is_ordinary

THIN, THICK = 0.6, 1.2
SHADE = 0.92
ALIGNED: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_CAPITAL_HEIGHT = 0.69
_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


class Pen:
    """Lines and boxes are written as PDF operators, several times faster than through the canvas."""

    def __init__(self, canvas: Canvas, setting: Setting) -> None:
        self.canvas = canvas
        self.setting = setting
        self.top = setting.page[1]
        self.forms: dict[object, str] = {}

    def line(self, *points: tuple[float, float], weight: float = THIN, dashed: bool = False) -> None:
        start, *rest = (f"{x:.1f} {self.top - y:.1f}" for x, y in points)
        dash = "[4 3] 0 d " if dashed else ""
        self.canvas.addLiteral(f"q {weight} w {dash}{start} m {' l '.join(rest)} l S Q")

    def box(
        self, x: float, y: float, width: float, height: float, weight: float = THIN, grey: float = 1
    ) -> None:
        """A weight of 0 leaves out the border."""
        paint = "f" if not weight else "S" if grey == 1 else "B"
        where = f"{x:.1f} {self.top - y - height:.1f} {width:.1f} {height:.1f}"
        self.canvas.addLiteral(f"q {weight or THIN} w {grey} g {where} re {paint} Q")

    def rounded(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float,
        weight: float = THIN,
        grey: float = 1,
    ) -> None:
        left, right, high, low = x, x + width, self.top - y, self.top - y - height
        corners = (
            (right - radius, high, right, high, right, high - radius),
            (right, low + radius, right, low, right - radius, low),
            (left + radius, low, left, low, left, low + radius),
            (left, high - radius, left, high, left + radius, high),
        )
        path = " ".join("{:.1f} {:.1f} l {:.1f} {:.1f} {:.1f} {:.1f} y".format(*corner) for corner in corners)
        self.canvas.addLiteral(f"q {weight} w {grey} g {left + radius:.1f} {high:.1f} m {path} b Q")

    def die(self, die: Die, x: float, y: float, size: float) -> None:
        dark = die.dark and die.pips and die.face is not None
        self.rounded(x, y, size, size, size / 5, 0.8, 0.15 if dark else 1)
        if die.face is None:
            return
        if not die.pips:
            self.centred(self.setting.paragraph(str(die.face), "label"), x, y, size, size)
            return
        middle, gap = (x + size / 2, self.top - y - size / 2), size * 0.26
        places = [(middle[0] + across * gap, middle[1] + up * gap) for across, up in _PIPS[die.face]]
        # A very short line with round ends is a dot.
        dots = " ".join(f"{px:.1f} {py:.1f} m {px + 0.01:.2f} {py:.1f} l" for px, py in places)
        self.canvas.addLiteral(f"q 1 J {size * 0.19:.1f} w {int(dark)} G {dots} S Q")

    def write(
        self, paragraph: Paragraph, x: float, y: float, width: float = 0, align: Align = "left"
    ) -> None:
        baseline = y + (paragraph.leading + paragraph.size * _CAPITAL_HEIGHT) / 2
        for line, wide in zip(paragraph.lines, paragraph.widths, strict=True):
            start = x + (width - wide) * ALIGNED[align]
            for text, bold in line:
                self.run(text, start, self.top - baseline, paragraph.size, bold)
                start += self.setting.width(text, paragraph.size, bold)
            baseline += paragraph.leading

    def centred(
        self, paragraph: Paragraph, x: float, y: float, width: float, height: float, align: Align = "centre"
    ) -> None:
        self.write(paragraph, x, y + (height - paragraph.height) / 2, width, align)

    def run(self, text: str, x: float, baseline: float, size: float, bold: bool = False) -> None:
        """One line of text in one weight. The baseline is measured up the page, as PDF does."""
        font = body_font(bold)
        line = self.canvas.beginText(round(x, 1), round(baseline, 1))
        line.setFont(font.fontName, size)
        if is_ordinary(text):
            line.textOut(text)
            self.canvas.drawText(line)
            return
        from printkit.pdf.shaping import outline

        shape = outline(text, bold, self.setting.font)
        # Unseen text under the outlines lets a reader search for the name and copy it.
        stand_in = "".join(c if ord(c) in font.face.charToGlyph else "•" for c in text)
        line.setTextRenderMode(3)
        line.setHorizScale(100 * shape.width / (font.stringWidth(stand_in, 1) or 1))
        line.textOut(stand_in)
        self.canvas.addLiteral(f"q /Span <</ActualText <feff{text.encode('utf-16-be').hex()}>>> BDC")
        self.canvas.drawText(line)
        self.canvas.addLiteral(f"EMC {size} 0 0 {size} {x:.1f} {baseline:.1f} cm {shape.path} f Q")
