"""The cells of CSV files, and of their like with tabs, semicolons or bars."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from io import StringIO
from itertools import islice

from printkit.problems import InputError, refusal
from printkit.roster.formats.sheets import Line, without_blanks

SEPARATORS = "\t;,|"

_TRIAL_ROWS = 400


def split(text: str, separator: str, where: str) -> list[Line]:
    lines: list[Line] = []
    # This takes a second pass, and only a cell of several lines needs it.
    is_sound = cache(lambda: _has_paired_quotes(text, separator))
    try:
        for line in _rows(text, separator):
            tall_cells = (cell for cell in line.cells if "\n" in cell)
            if any(_has_swallowed_rows(cell, separator, len(line.cells), is_sound()) for cell in tall_cells):
                raise _open_quote(where, line.number)
            lines.append(line)
    except csv.Error:
        raise _open_quote(where, lines[-1].number + 1 if lines else 1) from None
    return without_blanks(lines)


def trial_split(text: str, separator: str) -> list[Line]:
    """The first rows, to see whether this is the separator. It may not be, so faults pass."""
    lines: list[Line] = []
    with suppress(csv.Error):
        lines.extend(islice(_rows(text, separator), _TRIAL_ROWS))
    return without_blanks(lines)


def has_a_tall_cell(text: str) -> bool:
    """Whether one column of text has a cell of several lines, in quotes as a spreadsheet saves it."""
    return bool(re.search(r'^"[^"\n]{1,200}\n[^"]{1,2000}"$', text, re.M))


def _rows(text: str, separator: str) -> Iterator[Line]:
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    number = 1
    for cells in reader:
        yield Line(number, cells)
        number = reader.line_num + 1


def _has_paired_quotes(text: str, separator: str) -> bool:
    try:
        list(csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _has_swallowed_rows(cell: str, separator: str, width: int, is_sound: bool) -> bool:
    """Whether its later lines hold as many separators as a row does. If the file's quotes pair up, those
    with a space after them are taken for prose."""
    later_lines = cell.partition("\n")[2]
    count = later_lines.count(separator)
    if is_sound:
        return count - later_lines.count(f"{separator} ") >= max(width - 1, 1)
    return count >= width - 1


def _open_quote(where: str, line: int) -> InputError:
    return refusal(
        "A quote mark opens here and does not close, so the rows after it cannot be told apart.",
        "Remove it, or add its partner.",
        f"{where}, line {line}",
    )
