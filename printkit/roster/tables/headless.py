"""Rows with no heading that printkit knows. A first row that is unlike the rest is headings all the same."""

import re
from collections.abc import Sequence

from printkit.roster.formats.sheets import Line
from printkit.roster.headings import NAME_PARTS, Holds, meaning_of
from printkit.roster.labels import is_a_remark, is_a_whole_name, is_label
from printkit.roster.names import folded, is_one_word, looks_like_person
from printkit.roster.result import ClassList
from printkit.roster.tables.table import SAMPLE_ROWS, Table
from printkit.roster.vocabulary import Sense, could_be_a_name, senses_in

_SHARED_ENDING = 4  # letters, as in "Eesnimi" and "Perekonnanimi"
_FEWEST_FOR_A_PATTERN = 3
_LONGEST_CODE = 2  # as in F, M and 7B
_COLUMNS_WITHOUT_DATES = 3  # further on, a register's headings are often dates
_BESIDE_PUPILS = (Sense.ATTENDANCE, Sense.CONDITION)  # these are values as often as headings
_DIGIT_OR_AT = re.compile(r"[\d@]")


def headless_table(found: ClassList, lines: Sequence[Line]) -> Table:
    """Skips any titles. Warns, if it is in doubt whether the first row is a pupil."""
    start = _first_row(lines)
    for line in lines[:start]:
        found.skip_title(line.number, line.opening, "a heading")
    first, *rest = lines[start:] or [Line(0, [])]
    body = Table(None, [row for row in rest[:SAMPLE_ROWS] if len(row.filled) > 1 or len(first.filled) == 1])
    if not (body.rows and _is_headings(found, first, body)):
        found.notes.append(f"It has no headings, so line {first.number} was read as the first pupil.")
        return Table(None, list(lines[start:]))
    found.skip(first.number, "a heading")
    return Table(first, rest)


def _first_row(lines: Sequence[Line]) -> int:
    """The index of the first line after any lone titles."""
    fuller = [index for index, line in enumerate(lines[:SAMPLE_ROWS]) if len(line.filled) > 1]
    if not fuller or 2 * len(fuller) <= len(lines[fuller[0] : SAMPLE_ROWS]):
        return next((index for index, line in enumerate(lines) if not line.is_paragraph), 0)
    start, body = fuller[0], Table(None, list(lines[fuller[0] : SAMPLE_ROWS]))
    # A pupil with no mark is a lone cell too.
    while (
        start
        and not lines[start].follows_gap
        and not lines[start - 1].widths
        and _has_whole_name(lines[start - 1], body)
    ):
        start -= 1
    return start


def _is_headings(found: ClassList, first: Line, body: Table) -> bool:
    if any(
        _is_a_value(first.cell(column), body.sample(column))
        for column in first.filled[:_COLUMNS_WITHOUT_DATES]
    ):
        return False
    signs = _signs_of_headings(first, body)
    lacks_a_name = _lacks_a_name(first, body)
    has_known_heading = any(_is_known_heading(first.cell(column)) for column in first.filled)
    if _heads_the_names(first, body) or (lacks_a_name and (signs or has_known_heading)):
        return True
    if signs and not _has_whole_name(first, body):
        if not (signs > 1 and has_known_heading):
            found.warn(
                f"Line {first.number} is unlike the lines beneath it, so it was taken for headings.",
                'If it is a pupil, add a line of headings above it, such as "First name" and "Last name".',
            )
        return True
    is_odd = signs > 1 or ((signs or lacks_a_name) and len(body.rows) >= _FEWEST_FOR_A_PATTERN)
    if is_odd or _has_the_only_label(first, body):
        found.warn(
            f"Line {first.number} was read as a pupil, but it is unlike the lines beneath it.",
            'If it holds headings, change the one over the names to "Name".',
        )
    return False


def _is_a_value(cell: str, beneath: list[str]) -> bool:
    """A number, a code or an email. "Test 1" is a heading, and so is "T1" over plain numbers."""
    is_over_numbers = bool(beneath) and not any(re.search(r"[^\W\d]", text) for text in beneath)
    is_heading = any(map(str.isalpha, cell)) and (is_over_numbers or bool(re.search(r"[^\W\d]{3} ", cell)))
    return "@" in cell or (bool(_DIGIT_OR_AT.search(cell)) and not is_heading)


def _is_known_heading(text: str) -> bool:
    meaning = meaning_of(text)
    return (
        meaning.holds is not Holds.UNKNOWN
        and not meaning.could_be_a_name
        and senses_in(text).isdisjoint(_BESIDE_PUPILS)
    )


def _has_the_only_label(first: Line, body: Table) -> bool:
    """Whether it has a known heading and no whole name. A word such as "Absent" would come again."""
    labels = (
        column
        for column in first.filled
        if _is_known_heading(first.cell(column)) and is_label(first.cell(column))
    )
    return not _has_whole_name(first, body) and any(
        first.cell(column) not in body.sample(column) for column in labels
    )


def _heads_the_names(first: Line, body: Table) -> bool:
    """Whether a known heading stands over a column of people."""
    return any(
        _is_known_heading(first.cell(column))
        and meaning_of(first.cell(column)).holds in NAME_PARTS | {Holds.ADULT, Holds.LOGIN}
        and body.holds_people(column)
        and body.is_mostly(column, could_be_a_name)
        for column in first.filled
    )


def _whole_name_columns(body: Table) -> list[int]:
    columns = range(len(body.meanings))
    return [column for column in columns if body.holds_people(column) and body.is_mostly(column, _is_whole)]


def _is_whole(text: str) -> bool:
    return bool(text) and not is_one_word(text)


def _has_whole_name(line: Line, body: Table) -> bool:
    """Whether it has one where the other rows have theirs."""
    cells = [line.cell(column) for column in _whole_name_columns(body)]
    return any(map(is_a_whole_name, cells))


def _lacks_a_name(first: Line, body: Table) -> bool:
    """One word, or a phrase that is not written as names are, where every other row has a whole name."""
    columns = [column for column in _whole_name_columns(body) if all(map(_is_whole, body.sample(column)))]
    return any(
        not (_is_whole(cell := first.cell(column)) and looks_like_person(cell)) for column in columns[:1]
    )


def _signs_of_headings(first: Line, body: Table) -> int:
    """Words over numbers, and capitals or an ending that the first row's cells share with no other's."""
    cells = [first.cell(column) for column in first.filled]
    beneath = [cell for column in first.filled for cell in body.sample(column) if len(cell) > _LONGEST_CODE]
    has_own_case = any(
        all(map(case, cells)) and not any(map(case, beneath)) for case in (str.isupper, str.islower)
    )
    endings = [_ending(cell) for cell in cells if len(cell) > _SHARED_ENDING]
    has_own_ending = (
        len(set(endings)) < len(endings)
        and not set(endings) & set(map(_ending, beneath))
        and not _has_whole_name(first, body)
    )
    # In a row that is all in lower case, lower case marks no remark.
    words = [
        column
        for column in first.filled
        if all(map(str.islower, cells)) or not is_a_remark(first.cell(column))
    ]
    unlike = sum(_is_unlike(first.cell(column), body.sample(column)) for column in words)
    return unlike + has_own_case + has_own_ending


def _ending(text: str) -> str:
    return folded(text)[-_SHARED_ENDING:]


def _is_unlike(cell: str, beneath: list[str]) -> bool:
    """A word, over a column of numbers, dates, emails or one-letter codes."""
    has_values = all(map(_DIGIT_OR_AT.search, beneath))
    has_codes = all(len(text) == 1 for text in beneath) and len(cell) > 1
    is_word = any(map(str.isalpha, cell)) or cell in "#№"
    return bool(beneath) and is_word and not _is_a_value(cell, beneath) and (has_values or has_codes)
