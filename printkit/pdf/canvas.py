"""reportlab's canvas, kept apart from the settings and fonts that reportlab shares across a process.

This is the one module that reaches into a canvas's protected parts.
"""

import re
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, Any

from reportlab.lib.rl_accel import escapePDF, fp_str
from reportlab.pdfbase.pdfdoc import BasicFonts
from reportlab.pdfgen.canvas import Canvas

from printkit.pdf.font_subsets import Compression, font_to_embed
from printkit.pdf.fonts import Fonts
from printkit.pdf.structure_tree import add_structure
from printkit.pdf.tags import Tags

if TYPE_CHECKING:
    from printkit.pdf.hidden_text import HiddenText

_LEADING = 1.2  # times the size; PDF wants it with each font, though every line is placed by itself
# In the first subset, ASCII is its own code. Only brackets and the backslash must be escaped.
_OWN_CODES = re.compile(r"[ -'*-\[\]-~]+")


class DocumentCanvas(Canvas):
    """The pages of one PDF. Its y runs up the page, as PDF's does."""

    _doc: Any

    def __init__(self, title: str, language: str, paper_size: tuple[float, float]) -> None:
        self._title = title
        self._file = BytesIO()
        # `invariant` leaves out the date, so that the same document has the same bytes.
        super().__init__(self._file, paper_size, pageCompression=0, invariant=1, lang=language)
        self.tags = Tags(self.addLiteral)
        # pageCompression would add slow and bulky ASCII85, unless that were turned off for the whole process.
        self._doc.defaultStreamFilters = [Compression()]
        self._fonts = {bold: font_to_embed(bold) for bold in (False, True)}
        self._shown: dict[tuple[str, float, bool], str] = {}
        self._hidden_text: HiddenText | None = None
        self.setTitle(title)
        self.setCreator("printkit")
        self.setAuthor("")
        self.setSubject("")
        self.setViewerPreference("PrintScaling", "None")
        self.setViewerPreference("DisplayDocTitle", "true")

    def _make_preamble(self) -> None:
        """What opens each page. reportlab's own adds the host's colour, and a font that is not embedded."""
        self._preamble = "1 0 0 1 0 0 cm "

    def add_text(
        self, text: str, x: float, baseline: float, size: float, bold: bool, stretch: float = 1
    ) -> None:
        """One line in the body font, `stretch` times its usual height."""
        self.addLiteral(f"BT {_moving_to(x, baseline, stretch)} {self._showing(text, size, bold)} ET")

    def hidden_text(self, fonts: Fonts) -> "HiddenText":
        """What writes the text under outlines. Few documents have any, so it loads when first asked for."""
        if self._hidden_text is None:
            from printkit.pdf.hidden_text import HiddenText

            self._hidden_text = HiddenText(fonts)
        return self._hidden_text

    def end_page(self) -> None:
        """What is drawn next is on a new page."""
        self.tags.end_page()
        self.showPage()

    def finish(self) -> bytes:
        """The whole file. Nothing more can be drawn."""
        if self._hidden_text:
            self._doc.idToObject[BasicFonts].dict.update(self._hidden_text.font_objects(self._doc))
        add_structure(self._doc, self.tags, self._title)
        self.save()
        # The canvas and its tags refer to one another, so all of a document would wait for the collector.
        del self.tags
        return self._file.getvalue()

    def _showing(self, text: str, size: float, bold: bool) -> str:
        """The operators that show the text. A font is embedded as subsets of up to 256 characters."""
        if (text, size, bold) not in self._shown:
            font = self._fonts[bold]
            sizes = f"{_number(size)} Tf {_number(size * _LEADING)} TL"
            self._shown[text, size, bold] = " ".join(
                f"{font.getSubsetInternalName(subset, self._doc)} {sizes} ({codes}) Tj"
                for subset, codes in self._encoded(text, bold)
            )
        return self._shown[text, size, bold]

    def _encoded(self, text: str, bold: bool) -> list[tuple[int, str]]:
        """Each stretch that is in one subset, as its number and the inside of a PDF string."""
        if _OWN_CODES.fullmatch(text):  # most text, over which reportlab is slow
            return [(0, text)]
        stretches = self._fonts[bold].splitString(text, self._doc)
        return [(subset, escapePDF(codes)) for subset, codes in stretches]


def _moving_to(x: float, y: float, stretch: float) -> str:
    return f"1 0 0 {_number(stretch)} {_coordinate(x)} {_coordinate(y)} Tm"


@lru_cache(maxsize=4096)  # lines share their left edges, and cells their baselines
def _coordinate(value: float) -> str:
    return _number(round(value, 1))


@lru_cache(maxsize=16_384)  # every tenth of a point on the longest paper
def _number(value: float) -> str:
    """As reportlab writes it, which is slow."""
    return str(fp_str(value))
