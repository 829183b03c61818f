"""Web pages and Excel's XML, which school systems often name .xls. Both are read leniently, as HTML."""

import re
from html import escape
from html.parser import HTMLParser

from printkit.roster.formats.document import Cell, Document, count_in
from printkit.roster.formats.sheets import Sheet, require_few_lines, require_little_markup, unreadable

_OPENING = 100_000  # enough of a file to get past its styles
_UNSEEN = {"script", "style", "title", "comment", "select", "button", "noscript", "template", "rt"}
_VOID = {"br", "hr", "img", "input", "link", "meta", "col", "wbr"}
_BLOCKS = {"p", "div", "li", "h1", "h2", "h3", "h4", "h5", "h6", "caption", "dt", "dd"}
_TABLE_PARTS = {"table", "tr", "td", "th"}
# Excel and Word keep a cell's comment, or a footnote, in elements with such classes and styles.
_HIDDEN = re.compile(r"display\s*:\s*none|msocom|mso-element\s*:\s*(?:comment|footnote)", re.I)
_HIDDEN_SHEET = ("SheetHidden", "SheetVeryHidden")

Attributes = list[tuple[str, str | None]]


def is_excel_xml(text: str) -> bool:
    return _opens_with_tag(text) and bool(
        re.search(r"<(?:\w+:)?Workbook\s[^<]*:spreadsheet", text[:_OPENING])
    )


def is_web_page(text: str) -> bool:
    return _opens_with_tag(text) and bool(re.search(r"<(?:table|html|body)[\s>]", text[:_OPENING], re.I))


def excel_xml_sheets(text: str, where: str) -> list[Sheet]:
    """Each visible sheet."""
    parser = _ExcelXmlParser(where)
    _parse(parser, _with_cdata_escaped(text), where)
    return [Sheet(name, document.lines()) for name, document in parser.sheets]


def web_page(text: str, where: str) -> Document:
    parser = _WebPageParser(where)
    _parse(parser, text, where)
    return parser.document


def _opens_with_tag(text: str) -> bool:
    return text[:_OPENING].lstrip().startswith("<")


def _parse(parser: HTMLParser, text: str, where: str) -> None:
    require_little_markup(text.count("<"), where)
    try:
        # A last tag flushes the last text. `close` would too, but is very slow on unclosed tags.
        parser.feed(text + "<wbr>")
    except (AssertionError, ValueError):  # what the parser raises for "<![x" and for "&#" with a huge number
        raise unreadable(where) from None


def _with_cdata_escaped(text: str) -> str:
    before, *sections = text.split("<![CDATA[")
    parts = (section.partition("]]>") for section in sections)
    return before + "".join(escape(inside) + after for inside, _, after in parts)


class _WebPageParser(HTMLParser):
    def __init__(self, where: str) -> None:
        super().__init__()
        self.document = Document(where)
        self._unseen_tag = ""
        self._unseen_depth = 0

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        values = dict(attrs)
        if self._unseen_depth:
            self._unseen_depth += tag == self._unseen_tag
        elif tag in _UNSEEN or (tag not in _VOID | _TABLE_PARTS and _is_hidden(values)):
            self._unseen_tag, self._unseen_depth = tag, 1
        elif tag == "table":
            self.document.open_table()
        elif tag == "tr":
            self.document.open_row()
        elif tag in ("td", "th"):
            self.document.open_cell(Cell(count_in(values.get("colspan")), count_in(values.get("rowspan"))))
        elif tag == "br" or tag in _BLOCKS:
            self.document.end_line(even_if_empty=tag == "br")
            if tag in ("h1", "h2"):
                self.document.mark_as_title()

    def handle_endtag(self, tag: str) -> None:
        if self._unseen_depth and tag == self._unseen_tag:
            self._unseen_depth -= 1
        elif self._unseen_depth and self.document.cell is None:
            return
        elif tag in _TABLE_PARTS:
            # A hidden element that was never closed ends with its cell.
            self._unseen_depth = 0
            self.document.close_cell()
            if tag == "table":
                self.document.close_table()
        elif tag in _BLOCKS and not self._unseen_depth:
            self.document.end_line(even_if_empty=False)

    def handle_data(self, data: str) -> None:
        if not self._unseen_depth:
            self.document.write(re.sub(r"[ \t\n]+", " ", data))


def _is_hidden(values: dict[str, str | None]) -> bool:
    return "hidden" in values or bool(_HIDDEN.search(f"{values.get('style')} {values.get('class')}"))


class _ExcelXmlParser(HTMLParser):
    """The format leaves out empty rows and cells, and gives the next one's place as its Index."""

    def __init__(self, where: str) -> None:
        super().__init__()
        self.sheets: list[tuple[str, Document]] = []
        self._where = where
        self._document = Document(where)
        self._rows = self._rows_in_all = 0
        self._in_data = self._in_comment = False

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        values = {_unprefixed(name): value for name, value in attrs}
        match _unprefixed(tag):
            case "worksheet":
                self._document, self._rows = Document(self._where), 0
                self.sheets.append((values.get("name") or "", self._document))
            case "row":
                self._open_row(count_in(values.get("index"), self._rows + 1))
            case "cell":
                across, down = count_in(values.get("mergeacross"), 0), count_in(values.get("mergedown"), 0)
                index = count_in(values.get("index"), 0)
                self._document.open_cell(Cell(across + 1, down + 1, index - 1 if index else None))
                self._in_data = self._in_comment = False
            case "comment" | "phonetictext":
                self._in_comment = True
            case "data":
                self._in_data = True

    def handle_endtag(self, tag: str) -> None:
        match _unprefixed(tag):
            case "comment" | "phonetictext":
                self._in_comment = False
            case "data":
                self._in_data = False
            case "cell":
                self._document.close_cell()

    def handle_data(self, data: str) -> None:
        if self._document.cell:
            if self._in_data and not self._in_comment:
                self._document.write(data)
        elif data.strip() in _HIDDEN_SHEET and self.sheets and self.sheets[-1][1] is self._document:
            self.sheets.pop()

    def _open_row(self, number: int) -> None:
        added = max(number - self._rows, 1)
        self._rows, self._rows_in_all = self._rows + added, self._rows_in_all + added
        require_few_lines(self._rows_in_all, self._where)
        for _ in range(added):
            self._document.open_row()


def _unprefixed(name: str) -> str:
    return name.rpartition(":")[2]
