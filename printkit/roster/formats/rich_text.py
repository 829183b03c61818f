"""The paragraphs and tables of an RTF file, as TextEdit, WordPad and Word save them.

The libraries that strip RTF give a table as lines of text, where a second paragraph in a cell of notes
would pass for the next pupil.
"""

import codecs
import re
from bisect import bisect_left
from dataclasses import dataclass, field, replace

from printkit.roster.formats.document import Cell, Document
from printkit.roster.formats.sheets import require_little_markup

RTF_MARK = b"{\\rtf"

_TOKEN = re.compile(
    rb"\\(?P<word>[a-zA-Z]{1,32})(?P<number>-?\d{1,10})? ?|\\'(?P<byte>[0-9a-fA-F]{2})|\\(?P<symbol>.)"
    rb"|(?P<brace>[{}])|(?P<text>[^\\{}\r\n]+)",
    re.S,
)
# Groups whose text is not on the page, or was deleted. A group that opens with \* is another.
_UNSEEN = re.compile(
    r"\*|colortbl|stylesheet|info|pict|object|(?:head|foot)er[lrf]?|footnote|annotation|fldinst|nonesttables"
    r"|listtable|listoverridetable|revtbl|xe|tc|NeXTGraphic"
)
_SIGNS = {
    "tab": "\t",
    "emdash": "—",
    "endash": "–",
    "bullet": "•",
    "lquote": "‘",
    "rquote": "’",
    "ldblquote": "“",
    "rdblquote": "”",
    "emspace": " ",
    "enspace": " ",
    "~": " ",
    "_": "-",
}
_LINE_ENDS = ("par", "line", "sect", "page", "column", "nestcell", "\n", "\r")
# By the number after \fcharset.
_FONT_ENCODINGS = {
    77: "mac_roman",
    128: "cp932",
    129: "cp949",
    134: "gbk",
    136: "cp950",
    161: "cp1253",
    162: "cp1254",
    163: "cp1258",
    177: "cp1255",
    178: "cp1256",
    186: "cp1257",
    204: "cp1251",
    222: "cp874",
    238: "cp1250",
}
_UTF16_UNITS = 0x10000  # \u gives one as a signed number


@dataclass(frozen=True)
class _Group:
    """The settings that last until a closing brace."""

    is_unseen: bool = False
    is_font_table: bool = False
    is_hidden: bool = False
    is_in_table: bool = False
    font: int | None = None
    stand_ins: int = 1  # how many letters follow each \u, for programs that cannot show it


@dataclass
class _Row:
    texts: list[str] = field(default_factory=list)
    edges: list[int] = field(default_factory=list)  # where each cell ends, across the page
    continued: set[int] = field(default_factory=set)  # the cells that are merged with the one above


def rich_text(content: bytes, where: str) -> Document:
    require_little_markup(sum(map(content.count, (b"\\", b"{", b"\n"))), where)
    return _Reader(where).read(content)


class _Reader:
    def __init__(self, where: str) -> None:
        self._document = Document(where)
        self._groups = [_Group()]
        self._encoding = "cp1252"
        self._font_encodings: dict[int | None, str] = {}
        self._bytes = bytearray()  # one letter can take two, so they are decoded together
        self._to_skip = 0
        self._pieces: list[str] = []  # of the paragraph or the cell
        self._row, self._rows = _Row(), list[_Row]()

    def read(self, content: bytes) -> Document:
        position = 0
        while token := _TOKEN.search(content, position):
            position, symbol = token.end(), token["symbol"]
            if token["text"] or token["byte"] or symbol in (b"\\", b"{", b"}"):
                self._add_bytes(token["text"] or symbol or bytes.fromhex(token["byte"].decode()))
                continue
            self._decode_bytes()
            if token["brace"]:
                self._enter_or_leave(token["brace"])
            elif token["word"] == b"bin":
                position += abs(int(token["number"] or 0))
            elif not self._groups[-1].is_unseen:
                self._obey((token["word"] or symbol).decode("latin-1"), int(token["number"] or 1))
        self._decode_bytes()
        self._end_paragraph()
        return self._document

    def _enter_or_leave(self, brace: bytes) -> None:
        self._to_skip = 0
        if brace == b"{":
            self._groups.append(self._groups[-1])
        elif len(self._groups) > 1:
            self._groups.pop()

    def _obey(self, word: str, number: int) -> None:
        group = self._groups[-1]
        if _UNSEEN.fullmatch(word):
            self._groups[-1] = replace(group, is_unseen=True)
        elif word in _SIGNS:
            self._write(_SIGNS[word])
        elif word == "ilvl" and number > 0 and not group.is_in_table:
            self._document.mark_as_item(number)
        elif word == "u":
            self._write(chr(number % _UTF16_UNITS))
            self._to_skip = group.stand_ins
        elif word in _LINE_ENDS and (group.is_in_table or self._row.texts):
            self._write("\n")
        elif word in _LINE_ENDS:
            self._end_paragraph()
        else:
            self._set_style(word, number)
            self._build_row(word, number)

    def _set_style(self, word: str, number: int) -> None:
        group = self._groups[-1]
        match word:
            case "fonttbl":
                self._groups[-1] = replace(group, is_font_table=True)
            case "f" | "deff":
                self._groups[-1] = replace(group, font=number)
            case "uc":
                self._groups[-1] = replace(group, stand_ins=max(number, 0))
            case "v" | "deleted":
                self._groups[-1] = replace(group, is_hidden=bool(number))
            case "plain":
                self._groups[-1] = replace(group, is_hidden=False)
            case "intbl" | "pard":
                self._groups[-1] = replace(group, is_in_table=word == "intbl")
            case "fcharset" if number in _FONT_ENCODINGS:
                self._font_encodings[group.font] = _FONT_ENCODINGS[number]
            case "fcharset" if number == 0:
                self._font_encodings[group.font] = "cp1252"
            case "mac":
                self._encoding = "mac_roman"
            case "ansicpg" if _is_known(f"cp{number}"):
                self._encoding = f"cp{number}"

    def _build_row(self, word: str, number: int) -> None:
        """A row's layout can come before its text, after it, or both, and lasts until the next one."""
        row = self._row
        match word:
            case "trowd":
                row.edges, row.continued = [], set()
            case "clvmrg":
                row.continued.add(len(row.edges))
            case "cellx":
                row.edges.append(number)
            case "cell":
                row.texts.append(self._taken_text())
            case "row":
                self._rows.append(row)
                self._row = _Row([], row.edges[: len(row.texts)], row.continued & set(range(len(row.texts))))

    def _add_bytes(self, data: bytes) -> None:
        self._bytes += data[self._to_skip :]
        self._to_skip = max(self._to_skip - len(data), 0)

    def _decode_bytes(self) -> None:
        if self._bytes:
            encoding = self._font_encodings.get(self._groups[-1].font, self._encoding)
            self._write(self._bytes.decode(encoding, "replace"))
            self._bytes.clear()

    def _write(self, text: str) -> None:
        group = self._groups[-1]
        if not (group.is_unseen or group.is_font_table or group.is_hidden):
            self._pieces.append(text)

    def _taken_text(self) -> str:
        text, self._pieces = "".join(self._pieces), []
        # A letter beyond the first 65,536 comes as two halves.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    def _end_paragraph(self) -> None:
        if self._rows:
            _add_table(self._document, self._rows)
            self._rows = []
        self._document.write(self._taken_text())
        self._document.end_line()


def _is_known(encoding: str) -> bool:
    try:
        return bool(codecs.lookup(encoding))
    except LookupError:
        return False


def _add_table(document: Document, rows: list[_Row]) -> None:
    """A merged cell is only a wider one, so a short row's cells are placed by the fullest row's edges."""
    fullest = max(rows, key=lambda row: len(row.texts))
    grid = sorted(fullest.edges)
    document.open_table()
    for row in rows:
        document.open_row()
        is_merged = len(row.texts) < len(fullest.texts) and len(row.edges) >= len(row.texts) and grid
        column = 0
        for index, text in enumerate(row.texts):
            width = max(_nearest(grid, row.edges[index]) - column + 1, 1) if is_merged else 1
            document.open_cell(Cell(width, is_continued=index in row.continued, pieces=[text]))
            column += width
    document.close_table()


def _nearest(grid: list[int], edge: int) -> int:
    after = min(bisect_left(grid, edge), len(grid) - 1)
    return min(after, max(after - 1, 0), key=lambda index: abs(grid[index] - edge))
