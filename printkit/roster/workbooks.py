"""The cells of xlsx, xls and ods files, and of the web pages that some systems name .xls."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from html.parser import HTMLParser
from io import BytesIO

from printkit import limits
from printkit.problems import InputError, refusal
from printkit.roster.result import Line, require_few_lines

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLE))


def sheets(content: bytes, where: str) -> Iterator[tuple[str, list[Line]]]:
    """Each visible sheet that holds anything, with its name."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        if content.startswith(_ZIP):
            _require_modest(content, where)
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        for sheet in book.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                cells = book.get_sheet_by_name(sheet.name)
                require_few_lines(cells.height, where)
                top, left = cells.start or (0, 0)
                rows = ([""] * left + [_text(cell) for cell in row] for row in cells.to_python())
                if lines := [Line(number, row) for number, row in enumerate(rows, top + 1) if any(row)]:
                    yield sheet.name, lines
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise refusal(
            "This is not a spreadsheet that can be read. It may be another kind of file, damaged, or locked "
            "with a password.",
            "Open it and save the names as CSV or plain text.",
            where,
        ) from None


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()


def _require_modest(content: bytes, where: str) -> None:
    """The reader builds a full grid out to the furthest cell, so a tiny file can ask for gigabytes."""
    with zipfile.ZipFile(BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
            raise _too_large(where)
        for member in archive.infolist():
            # Reading also proves the stated size, since the checksum of a longer member would not match.
            with archive.open(member) as file:
                xml = file.read(member.file_size + 1)
            if max(_xlsx_cells(xml), _ods_cells(xml)) > limits.SHEET_CELLS:
                raise _too_large(where)


def _too_large(where: str) -> InputError:
    return refusal(
        "This spreadsheet is far larger inside than a class list can be.",
        "Copy just the names into a new file.",
        where,
    )


def _xlsx_cells(xml: bytes) -> int:
    filled = re.findall(rb"""[<:]c\s[^<>]*?\br=["']([A-Z]{1,7})(\d{1,12})["'][^<>/]*>""", xml)
    if not filled:
        return 0
    letters = max({column for column, _ in filled}, key=lambda column: (len(column), column))
    columns = sum((letter - ord("@")) * 26**place for place, letter in enumerate(reversed(letters)))
    return int(columns * max(int(row) for _, row in filled))


def _ods_cells(xml: bytes) -> int:
    rows = columns = last_row = last_column = 0
    for kind, attributes in re.findall(rb"<table:(table-row|table-cell|table)(\s[^<>]*|/?)>", xml):
        repeated = re.search(rb"""-repeated=["'](\d{1,12})""", attributes)
        count = int(repeated[1]) if repeated else 1
        if kind == b"table":
            rows = 0
        elif kind == b"table-row":
            rows, columns = rows + count, 0
        else:
            columns += count
            if b"value-type" in attributes:
                last_row, last_column = max(last_row, rows), max(last_column, columns)
    return last_row * last_column


def is_web_table(text: str) -> bool:
    return text.lstrip().startswith("<") and bool(re.search(r"<table[\s>]", text[:100_000], re.I))


def web_table(text: str) -> list[Line]:
    parser = _TableParser()
    parser.feed(text)
    rows = ([cell.strip() for cell in row] for row in parser.rows)
    return [Line(number, row) for number, row in enumerate(rows, 1) if any(row)]


class _TableParser(HTMLParser):
    """Reads HTML, and Excel's XML format too."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self._in_cell = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in ("tr", "row"):
            self.rows.append([])
            self._in_cell = False
        elif tag in ("td", "th", "cell") and self.rows:
            self.rows[-1].append("")
            self._in_cell = True

    def handle_endtag(self, tag: str) -> None:
        self._in_cell &= tag not in ("td", "th", "cell", "table")

    def handle_data(self, data: str) -> None:
        if self._in_cell:
            self.rows[-1][-1] += data
