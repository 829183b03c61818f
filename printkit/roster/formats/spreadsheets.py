"""The cells of xlsx, xls and ods files."""

import re
from io import BytesIO
from typing import TYPE_CHECKING

from printkit import limits
from printkit.problems import refusal
from printkit.roster.formats.archives import packed
from printkit.roster.formats.sheets import (
    SAVE_AS_CSV,
    Line,
    Sheet,
    require_few_lines,
    too_large,
    unreadable,
    without_blanks,
)

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

OLE_MARK = b"\xd0\xcf\x11\xe0"

# In an xls file: the type and length of a cell style, its font, and then its number format.
_XLS_NUMBER_FORMAT = re.compile(rb"(\xe0\x00\x14\x00..)..", re.S)
_XLSX_STYLES = ("xl/styles.xml", "xl/styles.bin")


class _OutOfRange(Exception):
    """A number is formatted as a date or a duration, and is too large to be one."""


def spreadsheet_sheets(content: bytes, members: dict[str, bytes], where: str) -> list[Sheet]:
    """Each visible sheet. `members` holds what is in the file, if it is a zip file."""
    # The library builds a full grid out to the furthest cell, so a tiny file can ask for gigabytes.
    if sum(max(_xlsx_cells(xml), _ods_cells(xml)) for xml in members.values()) > limits.SHEET_CELLS:
        raise too_large(where)
    try:
        return _sheets(content, where)
    except _OutOfRange:
        pass
    try:
        return _sheets(_without_number_formats(content, members), where)
    except _OutOfRange:
        raise refusal("A date or a time in it is too large to be read.", SAVE_AS_CSV, where) from None


def _without_number_formats(content: bytes, members: dict[str, bytes]) -> bytes:
    """One such cell costs the library its whole row, and no name is a date or a duration."""
    if members:
        return packed({name: member for name, member in members.items() if name not in _XLSX_STYLES})
    return _XLS_NUMBER_FORMAT.sub(lambda style: style[1] + bytes(2), content)


def _sheets(content: bytes, where: str) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        visible = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        return [Sheet(name, _lines(book.get_sheet_by_name(name), where)) for name in visible]
    except (CalamineError, EOFError, OSError, RuntimeError, ValueError):
        raise unreadable(where) from None
    except BaseException as error:
        # A fault in the library's Rust code is no Exception, and its class cannot be imported.
        if isinstance(error, OverflowError) or type(error).__name__ == "PanicException":
            raise _OutOfRange from None
        raise


def _lines(sheet: "CalamineSheet", where: str) -> list[Line]:
    require_few_lines(sheet.height, where)
    top, left = sheet.start or (0, 0)
    lines = [
        Line(number, [""] * left + [_text(cell) for cell in row])
        for number, row in enumerate(sheet.to_python(), top + 1)
    ]
    rows_merged = 0
    for (first_row, column), (last_row, last_column) in sheet.merged_cell_ranges or ():
        merged = lines[first_row - top : last_row - top + 1] if first_row >= top else []
        if merged and column < len(merged[0].cells):
            rows_merged += len(merged)
            if rows_merged > limits.DOCUMENT_CELLS:
                raise too_large(where)
            _merge(merged, column, last_column - column + 1)
    return without_blanks(lines)


def _merge(lines: list[Line], column: int, width: int) -> None:
    for line in lines:
        if width > 1:
            line.widths[column] = width
        if line is not lines[0]:
            line.cells[column] = lines[0].cells[column]
            line.merged_down.add(column)


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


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
