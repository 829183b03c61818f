"""A document's parts onto pages, each with its footer and its number."""

from reportlab.lib.units import mm

from printkit.blocks import Blocks, Document, Part
from printkit.pdf.canvas import DocumentCanvas
from printkit.pdf.layout import block_strips
from printkit.pdf.metrics import MARGIN, Metrics, Paragraph
from printkit.pdf.pagination import Page, fits_unbroken, paginate
from printkit.pdf.pen import Pen
from printkit.pdf.strips import Strip, height_of, stacked

_FOOTER_SIZE = 7.5  # in normal print
_ABOVE_FOOTER = 4.5 * mm
_BESIDE_FOOTER = 5 * mm
_WIDE_PAGE_NUMBER = 88  # the footer leaves room for it before the pages have been counted
_MOST_PAGES_WITHOUT_BOOKMARKS = 4
_TALLEST_RUNNING_HEAD = 0.5  # of a page


class PageWriter:
    """Writes one PDF, a part at a time."""

    def __init__(self, document: Document, metrics: Metrics) -> None:
        metrics.fonts.require_printable(document.title)
        self._document = document
        self._metrics = metrics
        self._canvas = DocumentCanvas(document.title, document.language, metrics.paper_size)
        self._pen = Pen(self._canvas, metrics, document)
        self._has_part_of_several_pages = False
        self._width = metrics.page_width - 2 * MARGIN
        # Copies share most of their blocks, so the last part's are remembered, by each block's id.
        self._measured: dict[int, list[Strip]] = {}

    def add_part(self, part: Part) -> int:
        """Adds the part's pages, and says how many they are."""
        label_width = self._page_label(_WIDE_PAGE_NUMBER, _WIDE_PAGE_NUMBER).width
        footer = self._small_print(part.footer, self._width - label_width - _BESIDE_FOOTER)
        footer_top = self._metrics.page_height - MARGIN - footer.height
        room = footer_top - _ABOVE_FOOTER - MARGIN
        pages = self._pages_of(part, room)
        if self._document.spare_side and len(pages) > 1 and len(pages) % 2 == 1:
            pages.append(self._strips(self._document.spare_side))
        if part.bookmark:
            self._add_bookmark(part.bookmark)
        for number, page in enumerate(pages, 1):
            if self._metrics.zoom != 1:
                self._canvas.scale(self._metrics.zoom, self._metrics.zoom)
            self._pen.headings.clear()
            stacked(page).paint(self._pen, MARGIN, MARGIN, room)
            if len(self._document.parts) == 1 and len(pages) > _MOST_PAGES_WITHOUT_BOOKMARKS:
                for heading in self._pen.headings:
                    self._add_bookmark(heading)
            with self._pen.tags.decoration():
                self._pen.write(footer, MARGIN, footer_top)
                label = self._page_label(number, len(pages))
                self._pen.write(label, MARGIN, footer_top, self._width, "right")
            self._canvas.end_page()
        self._has_part_of_several_pages |= len(pages) > 1
        return len(pages)

    def finish(self) -> bytes:
        """The whole file."""
        self._canvas.setViewerPreference("Duplex", self._duplex_setting())
        return self._canvas.finish()

    def _duplex_setting(self) -> str:
        """Copies of one side each must not share a sheet of paper."""
        if self._document.single_sided or not self._has_part_of_several_pages:
            return "Simplex"
        return "DuplexFlipShortEdge" if self._document.landscape else "DuplexFlipLongEdge"

    def _pages_of(self, part: Part, room: float) -> list[Page]:
        """In the first of its layouts that fits, or else in the last."""
        wanted = {id(block) for layout in (*part.layouts, part.running_head) for block in layout}
        self._measured = {key: strips for key, strips in self._measured.items() if key in wanted}
        running_head = self._strips(part.running_head)
        if height_of(running_head) > room * _TALLEST_RUNNING_HEAD:
            running_head = []
        *preferred, last_resort = part.layouts
        for layout in preferred:
            strips = self._strips(layout)
            if fits_unbroken(strips, room, running_head):
                pages = paginate(strips, room, part.last_page_fill, running_head)
                if not part.most_pages or len(pages) <= part.most_pages:
                    return pages
        return paginate(self._strips(last_resort), room, part.last_page_fill, running_head)

    def _strips(self, content: Blocks) -> list[Strip]:
        strips = []
        for block in content:
            if id(block) not in self._measured:
                self._measured[id(block)] = block_strips(block, self._width, self._metrics)
            strips += self._measured[id(block)]
        return strips

    def _add_bookmark(self, title: str) -> None:
        self._metrics.fonts.require_printable(title)
        key = f"page{self._canvas.getPageNumber()} {title}"
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(title, key)

    def _page_label(self, page: int, pages: int) -> Paragraph:
        label = self._document.page_label.replace("{pages}", str(pages)).replace("{page}", str(page))
        return self._small_print(label, self._width)

    def _small_print(self, text: str, width: float) -> Paragraph:
        size = self._metrics.smallest_size if self._metrics.large else _FOOTER_SIZE
        return self._metrics.paragraph(text, "note", width, size=size)
