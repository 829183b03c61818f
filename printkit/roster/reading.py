"""Judging what kind of class list a file is, by its content."""

import csv
import re
from collections.abc import Sequence
from io import StringIO
from itertools import islice
from typing import NamedTuple

from printkit.plaintext import decode, tidy
from printkit.problems import InputError, Option, mention, refusal
from printkit.roster import columns, typed, workbooks
from printkit.roster.result import ClassList, Line, comma_parts, require_few_lines

_SEPARATORS = "\t;,|"
_LONGEST_LINE_JUDGED = 1000  # enough of a line to tell whether it is blank
_RAW_ROWS_PER_ROW = 10  # a trial reads this many for each that it wants, since some are blank


class _Guess(NamedTuple):
    """The headings that one separator finds."""

    separator: str
    heading_index: int
    score: int
    heading: Line

    @property
    def has_columns(self) -> bool:
        return len(self.heading.cells) > 1


def read_class_list(content: bytes, where: str, chosen: Sequence[str] = ()) -> ClassList:
    """`chosen` holds the headings or numbers of the columns to use."""
    if workbooks.is_workbook(content):
        return _read_workbook(content, where, chosen)
    # A spreadsheet can leave a million empty rows at the end of a CSV file.
    found, text = ClassList(where), decode(content, where).rstrip(" \t\n,;")
    require_few_lines(text.count("\n"), where)
    if workbooks.is_web_table(text):
        _read_cells(found, workbooks.web_table(text), chosen)
    else:
        # Excel writes and obeys a first line such as "sep=;".
        _read_text(found, re.sub(r'(?i)\A"?sep=."?(?=\n)', "", text), chosen)
    return _with_names(found)


def _with_names(found: ClassList) -> ClassList:
    if not found.names:
        raise refusal(
            "No names were found.",
            mention("Put one name on each line, or choose a column with {}.", Option("columns")),
            found.where,
        )
    if any(re.search(r" (&|and) ", name) for name in found.names):
        found.notes.append('A line with "and" or "&" counts as one entrant.')
    if any(re.search(r"\S \S+ \d+$", name) for name in found.names):
        found.notes.append("Some names end in a number, which will be printed. Remove it if it is a mark.")
    found.skipped.sort(key=lambda skipped: skipped.line)
    return found


def _read_workbook(content: bytes, where: str, chosen: Sequence[str]) -> ClassList:
    sheets = dict(workbooks.sheets(content, where))
    # A cover sheet often comes before the one with the pupils.
    headed = (name for name, lines in sheets.items() if columns.find_headings(lines, chosen))
    name = next(headed, max(sheets, key=lambda name: len(sheets[name]), default=""))
    found = ClassList(where)
    _read_cells(found, sheets.get(name, []), chosen)
    if others := [f'"{tidy(other)}"' for other in sheets if other != name]:
        found.notes.append(f'Only the sheet "{tidy(name)}" was read, not {", ".join(others)}.')
        found.notes.append("To use another, save that sheet as a CSV file.")
    return _with_names(found)


def _read_cells(found: ClassList, lines: list[Line], chosen: Sequence[str]) -> None:
    if headings := columns.find_headings(lines, chosen):
        columns.read_headed(found, lines, headings[0], chosen)
    elif len(lines) > 1 and any(sum(map(bool, line.cells)) > 1 for line in lines):
        columns.read_headless(found, lines, chosen)
    else:
        texts = [(line.number, cell) for line in lines for cell in line.cells if cell]
        typed.read_one_a_line(found, typed.without_markers(found, texts), sure=True)


def _read_text(found: ClassList, text: str, chosen: Sequence[str]) -> None:
    """As a table if some separator finds headings, and otherwise as a typed list."""
    lines = [
        (number, line) for number, line in enumerate(text.split("\n"), 1) if tidy(line[:_LONGEST_LINE_JUDGED])
    ]
    require_few_lines(max((sum(map(line.count, _SEPARATORS)) for _, line in lines), default=0), found.where)
    guesses = []
    for separator in _SEPARATORS:
        top = _split(found, text, separator, columns.HEADING_DEPTH)
        if headings := columns.find_headings(top, chosen):
            at, score = headings
            guesses.append(_Guess(separator, at, score, top[at]))
    if not guesses:
        return _read_typed(found, lines, chosen)
    best = max(guesses, key=lambda guess: (guess.has_columns, guess.score, len(guess.heading.cells)))
    if best.has_columns:
        return columns.read_headed(found, _split(found, text, best.separator), best.heading_index, chosen)
    heading = best.heading
    for number, _ in lines:
        if number < heading.number:
            found.skip(number, "above the heading")
    return _read_typed(found, [line for line in lines if line[0] > heading.number], ["1"], is_column=True)


def _read_typed(found: ClassList, lines: typed.Typed, chosen: Sequence[str], is_column: bool = False) -> None:
    """With `is_column`, the lines stood under a heading for names, so each is most likely one pupil."""
    if typed.has_recipients(lines):
        return typed.read_recipients(found, typed.without_markers(found, lines))
    if typed.is_in_numbered_columns(lines):
        return typed.read_run(found, lines)
    if chosen and list(chosen) != ["1"]:
        return _read_headless(found, lines, chosen)
    whole, skipped = lines, len(found.skipped)
    lines = typed.without_markers(found, lines)
    pieces = [
        [part for cell in re.split("[;\t|]", typed.unquoted(text)) for part in comma_parts(cell)]
        for _, text in lines[: columns.HEADING_DEPTH]
    ]
    several = [parts for parts in pieces if len(parts) > 1]
    all_names = all(columns.looks_like_name(part) for parts in several for part in parts)
    ragged = len({len(parts) for parts in pieces}) > 1 and any(len(parts) > 2 for parts in pieces)
    turned = all(re.fullmatch(r"[^,;\t|]+(, [^,;\t|]+){0,2}", typed.unquoted(text)) for _, text in lines)
    if len(lines) == 1 and not is_column:
        return typed.read_run(found, lines)
    if not several or (all_names and turned and all(len(parts) == 2 for parts in several)):
        return typed.read_one_a_line(found, lines, sure=bool(chosen))
    if all_names and ragged and (is_column or not chosen) and not any("\t" in text for _, text in lines):
        found.notes.append("Commas and semicolons were read as parting one pupil from the next.")
        return typed.read_run(found, lines)
    del found.skipped[skipped:]
    return _read_headless(found, whole, () if is_column else chosen)


def _read_headless(found: ClassList, lines: typed.Typed, chosen: Sequence[str]) -> None:
    by_number = dict(lines)
    text = "\n".join(by_number.get(number, "") for number in range(1, max(by_number, default=0) + 1))
    separator = max(_SEPARATORS, key=lambda each: sum(each in line for _, line in lines))
    if rows := _split(found, text, separator):
        columns.read_headless(found, rows, chosen)


def _split(found: ClassList, text: str, separator: str, most: int | None = None) -> list[Line]:
    """With `most`, this is only a trial of the separator, so faults pass."""
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    lines: list[Line] = []
    number = 1
    try:
        for cells in islice(reader, most and _RAW_ROWS_PER_ROW * most):
            swallowed = (cell for cell in cells if cell.partition("\n")[2].count(separator) >= len(cells) - 1)
            if not most and any("\n" in cell for cell in swallowed):
                raise _open_quote(found, number)
            if any(cells := [cell.strip() for cell in cells]):
                while cells and not cells[-1]:
                    cells.pop()
                lines.append(Line(number, cells))
            number = reader.line_num + 1
    except csv.Error:
        if not most:
            raise _open_quote(found, number) from None
    return lines


def _open_quote(found: ClassList, line: int) -> InputError:
    return refusal(
        "A quote mark opens here and does not close, so the rows after it cannot be told apart.",
        "Remove it, or add its partner.",
        f"{found.where}, line {line}",
    )
