"""The cells of CSV files, and of their like with tabs, semicolons or bars."""

import csv
from contextlib import suppress
from io import StringIO
from itertools import islice

from printkit.problems import InputError, refusal
from printkit.roster.formats.sheets import Line, without_blanks

SEPARATORS = "\t;,|"

_TRIAL_ROWS = 400


def split(text: str, separator: str, where: str) -> list[Line]:
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    lines, number = [], 1
    try:
        for cells in reader:
            # A cell that holds as many separators as a row does has swallowed the rows after it.
            if any(
                "\n" in cell and cell.partition("\n")[2].count(separator) >= len(cells) - 1 for cell in cells
            ):
                raise _open_quote(where, number)
            lines.append(Line(number, cells))
            number = reader.line_num + 1
    except csv.Error:
        raise _open_quote(where, number) from None
    return without_blanks(lines)


def trial_split(text: str, separator: str) -> list[Line]:
    """The first rows, to see whether this is the separator. It may not be, so faults pass."""
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    lines, number = [], 1
    with suppress(csv.Error):
        for cells in islice(reader, _TRIAL_ROWS):
            lines.append(Line(number, cells))
            number = reader.line_num + 1
    return without_blanks(lines)


def _open_quote(where: str, line: int) -> InputError:
    return refusal(
        "A quote mark opens here and does not close, so the rows after it cannot be told apart.",
        "Remove it, or add its partner.",
        f"{where}, line {line}",
    )
