"""A document into the bytes of a PDF. The same document always gives the same bytes."""

from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from printkit.blocks import Block, Blocks, Document, Paper, Part
from printkit.pdf.fonts import body_font
from printkit.pdf.layout import block_strips
from printkit.pdf.pen import Pen
from printkit.pdf.strips import Page, Strip, is_whole, paginate, stacked
from printkit.pdf.typeset import MARGIN, Paragraph, Setting

_FOOTER_SIZE = 7.5
_FOOTER_GAP = 2.5 * mm


@dataclass(frozen=True)
class Pdf:
    content: bytes
    pages: tuple[int, ...]  # of each part


def render(
    document: Document,
    paper: Paper = "a4",
    large: bool = False,
    font: Path | None = None,
    advance: Callable[[], object] = lambda: None,
) -> Pdf:
    """Calls `advance` after each part."""
    if font:
        from printkit.pdf.shaping import require_font

        require_font(font)
    setting = Setting(paper, large, document.landscape, font)
    output = BytesIO()
    press = _Press(_canvas(output, document, setting), document, setting)
    pages = []
    for part in document.parts:
        pages.append(press.print(part))
        advance()
    press.pen.canvas.save()
    return Pdf(output.getvalue(), tuple(pages))


def _canvas(output: BytesIO, document: Document, setting: Setting) -> Canvas:
    # Plain compression is smaller and much quicker than reportlab's default, which adds ASCII85.
    rl_config.useA85 = 0
    first_font: Any = body_font(False).fontName  # keeps out Helvetica, which is never embedded
    canvas = Canvas(output, setting.page, invariant=1, initialFontName=first_font, lang="en")
    canvas.setTitle(document.title)
    canvas.setCreator("printkit")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    return canvas


class _Press:
    def __init__(self, canvas: Canvas, document: Document, setting: Setting) -> None:
        self.pen = Pen(canvas, setting)
        self._document, self._setting = document, setting
        self._width = setting.page[0] - 2 * MARGIN
        # Copies share most of their blocks, so the last part's measurements are kept.
        self._measured: dict[int, list[Strip]] = {}

    def print(self, part: Part) -> int:
        footer = self._small(part.footer, self._width - self._page_label(88, 88).width - 5 * mm)
        foot = self._setting.page[1] - MARGIN - footer.height
        room = foot - _FOOTER_GAP - MARGIN
        pages = self._pages(part, room)
        if self._document.spare_side and len(pages) % 2 and len(pages) > 1:
            pages.append(self._strips(self._document.spare_side))
        canvas = self.pen.canvas
        if part.bookmark:
            canvas.bookmarkPage(key := f"page{canvas.getPageNumber()}")
            canvas.addOutlineEntry(part.bookmark, key)
        for number, page in enumerate(pages, 1):
            stacked(page).paint(self.pen, MARGIN, MARGIN, room)
            self.pen.write(footer, MARGIN, foot)
            self.pen.write(self._page_label(number, len(pages)), MARGIN, foot, self._width, "right")
            canvas.showPage()
        return len(pages)

    def _pages(self, part: Part, room: float) -> list[Page]:
        wanted = {id(block) for layout in part.layouts for block in layout}
        self._measured = {key: strips for key, strips in self._measured.items() if key in wanted}
        for layout in part.layouts[:-1]:
            if is_whole(strips := self._strips(layout), room):
                pages = paginate(strips, room, part.last_page_fill)
                if len(pages) <= (part.most_pages or len(pages)):
                    return pages
        return paginate(self._strips(part.layouts[-1]), room, part.last_page_fill)

    def _strips(self, content: Blocks) -> list[Strip]:
        return [strip for block in content for strip in self._measure(block)]

    def _measure(self, block: Block) -> list[Strip]:
        if id(block) not in self._measured:
            self._measured[id(block)] = block_strips(block, self._width, self._setting)
        return self._measured[id(block)]

    def _page_label(self, page: int, pages: int) -> Paragraph:
        label = self._document.page_label.replace("{pages}", str(pages)).replace("{page}", str(page))
        return self._small(label, self._width)

    def _small(self, text: str, width: float) -> Paragraph:
        return self._setting.paragraph(text, "note", width, size=0 if self._setting.large else _FOOTER_SIZE)
