"""A class list from its bytes: read right, or with a warning about whatever is in doubt."""

import re

from printkit.listing import on_lines
from printkit.problems import InputError, Option, mention, refusal
from printkit.roster import typed
from printkit.roster.doubts import check_names
from printkit.roster.formats.encodings import Basis, Decoded
from printkit.roster.formats.guessing import OLDER_ENCODINGS
from printkit.roster.formats.opening import open_file
from printkit.roster.formats.sheets import LONGEST_CELL, Line
from printkit.roster.names import looks_like_person
from printkit.roster.options import AS_FOUND, ReadingOptions
from printkit.roster.result import ClassList, ClassListError
from printkit.roster.sections import leave_out_other_sections, needs_columns
from printkit.roster.tables.choosing import choose_sheet
from printkit.roster.tables.finding import tables_in
from printkit.roster.tables.reading import read_cells
from printkit.roster.text import is_delimited_table, read_text


def read_class_list(content: bytes, where: str, options: ReadingOptions = AS_FOUND) -> ClassList:
    found = ClassList(where, options)
    try:
        _read(found, content)
    except InputError as error:
        raise ClassListError(*error.problems, outline=found.outline) from None
    found.skipped.sort(key=lambda skipped: skipped.line)
    return found


def _read(found: ClassList, content: bytes) -> None:
    options = found.options
    opened = open_file(content, found.where, options.encoding)
    found.outline.encoding = opened.decoded.encoding if opened.decoded else None
    if opened.sheets is not None:
        _read_sheet(found, choose_sheet(found, opened.sheets))
    elif options.sheet not in (None, "1"):
        remedy = mention("Leave out {}, or give the workbook itself.", Option("sheet"))
        raise refusal("This file has no sheets.", remedy, found.where)
    elif opened.document is not None:
        _read_document(found, opened.document)
    else:
        read_text(found, opened.text)
    if found.entries and not found.outline.headings and options.needs is not None:
        what = mention("This list has no columns for {} to read.", Option("needs"))
        remedy = mention("Give a table with a column of needs, or name each pupil with {}.", Option("need"))
        raise refusal(what, remedy, found.where)
    if found.entries and not found.outline.headings and needs_columns(options):
        what = mention("This list has no columns for {} to choose by.", Option("only"))
        raise refusal(what, "Leave that out, or give a file with a column for the class.", found.where)
    if not found.entries:
        remedy = mention("Put one name on each line, or choose a column with {}.", Option("columns"))
        raise refusal("No names were found.", remedy, found.where)
    leave_out_other_sections(found)
    if opened.decoded:
        _check_encoding(found, opened.decoded)
    check_names(found)
    _note_odd_entrants(found)


def _read_sheet(found: ClassList, lines: list[Line]) -> None:
    has_columns = len(lines) > 1 and any(len(line.filled) > 1 for line in lines)
    if not has_columns and is_delimited_table(text := _as_text(lines), found.options):
        # A CSV file that was opened with the wrong separator has each row in one cell.
        read_text(found, text)
    elif has_columns or any(table.heading for table in tables_in(lines, found.options)):
        read_cells(found, lines)
    else:
        cells = [(line.number, line.cell_lines(column)) for line in lines for column in _every_column(line)]
        texts = [(number, text) for number, cell in cells for text in cell]
        typed.read_one_a_line(found, typed.without_markers(found, texts), is_one_each=True)


def _read_document(found: ClassList, lines: list[Line]) -> None:
    """Its tables or its paragraphs, whichever hold the list. A table of one row only lays out a page."""
    rows = [line for line in lines if not line.is_paragraph]
    paragraphs = [line for line in lines if line.is_paragraph]
    names_in_paragraphs = sum(_is_person(paragraph.cells[0]) for paragraph in paragraphs)
    if all(row.opens_table for row in rows) and not any(
        table.heading for table in tables_in(rows, found.options)
    ):
        read_text(found, _as_text(lines))
    elif names_in_paragraphs > len(rows):
        read_text(found, _as_text(paragraphs))
        found.warn(
            f"The table on {on_lines(row.number for row in rows)} was not read.",
            "If it holds pupils, copy all the names into one list.",
        )
    else:
        read_cells(found, lines)


def _is_person(text: str) -> bool:
    return looks_like_person(typed.without_marker(text[:LONGEST_CELL].strip()))


def _every_column(line: Line) -> list[int]:
    return [column for column, cell in enumerate(line.cells) if cell]


def _as_text(lines: list[Line]) -> str:
    """Each cell on a line of its own, and blank lines where the file had them."""
    pieces, number = [], 1
    for line in lines:
        pieces += [""] * (line.number - number) + [cell for cell in line.cells if cell]
        number = line.number + 1
    return "\n".join(pieces)


def _check_encoding(found: ClassList, decoded: Decoded) -> None:
    example = next((name for name in found.names if not name.isascii()), None)
    if decoded.basis is Basis.GUESSED and example:
        found.warn(
            f"The file does not say how its letters are stored. It was read as {decoded.encoding} "
            f'({OLDER_ENCODINGS[decoded.encoding]}), which gives "{example}".',
            mention(
                'If that is misspelt, save the file as "CSV UTF-8", or give the right one with {}.',
                Option("encoding"),
            ),
        )


def _note_odd_entrants(found: ClassList) -> None:
    if any(re.search(r" (&|and) ", name) for name in found.names):
        found.notes.append('A line with "and" or "&" counts as one entrant.')
    if any(re.search(r"\S \S+ \d+$", name) for name in found.names):
        found.notes.append("Some names end in a number, which will be printed. Remove it if it is a mark.")
