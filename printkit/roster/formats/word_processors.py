"""The paragraphs and tables of docx and odt files, as they stand with any tracked changes accepted."""

import re
from abc import ABC, abstractmethod
from typing import ClassVar
from xml.parsers import expat

from printkit.roster.formats.document import Cell, Document, count_in
from printkit.roster.formats.sheets import require_little_markup, unreadable

_ODT_TYPE = b"application/vnd.oasis.opendocument.text"
# Word on the web saves the body under the second name.
_DOCX_BODIES = ("word/document.xml", "word/document2.xml")
_TITLE_STYLE = re.compile("Heading|Title|Subtitle")

Attributes = dict[str, str]


def word_processor_document(members: dict[str, bytes], where: str) -> Document | None:
    """None, if the zip file with these members is no such document."""
    for name in _DOCX_BODIES:
        if name in members:
            return _DocxReader(where).read(members[name])
    if members.get("mimetype", b"").startswith(_ODT_TYPE) and "content.xml" in members:
        return _OdtReader(where).read(members["content.xml"])
    return None


class _Reader(ABC):
    """Gives its subclass each element that is seen on the page, by its name without a prefix."""

    unseen: ClassVar[set[str]]

    def __init__(self, where: str) -> None:
        self.document = Document(where)
        self._where = where
        self._unseen_depth = 0

    def read(self, xml: bytes) -> Document:
        require_little_markup(xml.count(b"<"), self._where)
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._on_start, self._on_end
        parser.CharacterDataHandler = self._on_text
        parser.StartDoctypeDeclHandler = self._on_doctype
        try:
            parser.Parse(xml, True)
        except (expat.ExpatError, LookupError, ValueError):  # the last two are for an unknown encoding
            raise unreadable(self._where) from None
        return self.document

    @abstractmethod
    def start(self, tag: str, values: Attributes) -> None: ...

    @abstractmethod
    def end(self, tag: str) -> None: ...

    @abstractmethod
    def text(self, text: str) -> None: ...

    def _on_start(self, name: str, attributes: Attributes) -> None:
        tag = name.rpartition(":")[2]
        if self._unseen_depth or tag in self.unseen:
            self._unseen_depth += 1
        else:
            self.start(tag, {key.rpartition(":")[2]: value for key, value in attributes.items()})

    def _on_end(self, name: str) -> None:
        if self._unseen_depth:
            self._unseen_depth -= 1
        else:
            self.end(name.rpartition(":")[2])

    def _on_text(self, text: str) -> None:
        if not self._unseen_depth:
            self.text(text)

    def _on_doctype(self, *declaration: object) -> None:
        """No word processor writes one, and its entities could make a small file huge."""
        raise unreadable(self._where)


class _DocxReader(_Reader):
    # Deleted text, earlier layouts, tab stops, a text box's second copy, and furigana.
    unseen: ClassVar = {
        "del",
        "moveFrom",
        "tcPrChange",
        "trPrChange",
        "rPrChange",
        "pPrChange",
        "tabs",
        "Fallback",
        "rt",
    }

    def __init__(self, where: str) -> None:
        super().__init__(where)
        self._in_text = self._is_run_hidden = False

    def start(self, tag: str, values: Attributes) -> None:
        document, value = self.document, values.get("val")
        match tag:
            case "tbl":
                document.open_table()
            case "tr":
                document.open_row()
            case "gridBefore" if count_in(value, 0):
                document.open_cell(Cell(count_in(value)))
            case "tc":
                document.open_cell(Cell())
            case "gridSpan" if document.cell:
                document.cell.width = count_in(value)
            case "vMerge" if document.cell:
                document.cell.is_continued = value != "restart"
            case "pStyle" if _TITLE_STYLE.match(value or ""):
                document.mark_as_title()
            case "ilvl":
                document.mark_as_item(count_in(value, 0))
            case "r":
                self._is_run_hidden = False
            case "vanish":
                self._is_run_hidden = value not in ("0", "false", "off")
            case "t":
                self._in_text = True
            case "tab":
                document.write("\t")
            case "noBreakHyphen":
                document.write("-")
            case "br" | "cr" | "txbxContent":
                document.end_line(even_if_empty=False)

    def end(self, tag: str) -> None:
        match tag:
            case "tbl":
                self.document.close_table()
            case "tc":
                self.document.close_cell()
            case "p":
                self.document.end_line()
            case "t":
                self._in_text = False

    def text(self, text: str) -> None:
        if self._in_text and not self._is_run_hidden:
            self.document.write(text)


class _OdtReader(_Reader):
    unseen: ClassVar = {"annotation", "note", "tracked-changes", "ruby-text", "desc", "automatic-styles"}

    def __init__(self, where: str) -> None:
        super().__init__(where)
        self._list_depth = 0

    def start(self, tag: str, values: Attributes) -> None:
        document = self.document
        match tag:
            case "table":
                document.open_table()
            case "table-row":
                document.open_row()
            case "table-cell":
                width = count_in(
                    values.get("number-columns-spanned") or values.get("number-columns-repeated")
                )
                document.open_cell(Cell(width, count_in(values.get("number-rows-spanned"))))
            case "h":
                document.mark_as_title()
            case "list":
                self._list_depth += 1
            case "p" if _TITLE_STYLE.match(values.get("style-name", "")):
                document.mark_as_title()
            case "p" if self._list_depth:
                document.mark_as_item(self._list_depth - 1)
            case "s":
                document.write(" ")
            case "tab":
                document.write("\t")
            case "line-break":
                document.end_line()

    def end(self, tag: str) -> None:
        match tag:
            case "table":
                self.document.close_table()
            case "table-cell":
                self.document.close_cell()
            case "list":
                self._list_depth -= 1
            case "p" | "h":
                self.document.end_line()

    def text(self, text: str) -> None:
        self.document.write(text.replace("\n", " "))
