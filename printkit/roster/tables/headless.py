"""Rows with no heading that printkit knows. A first row that is unlike the rest is headings all the same."""

import re
from collections.abc import Sequence
from itertools import combinations

from printkit.roster.formats.sheets import Line
from printkit.roster.headings import NAME_PARTS, Holds, meaning_of
from printkit.roster.names import folded, looks_like_name
from printkit.roster.result import ClassList
from printkit.roster.tables.table import SAMPLE_ROWS, Table

_SHARED_ENDING = 4  # letters, as in "Eesnimi" and "Perekonnanimi"
_FEWEST_FOR_A_PATTERN = 3
_LONGEST_CODE = 2  # as in F, M and 7B


def headless_table(found: ClassList, lines: Sequence[Line]) -> Table:
    """Skips any titles. Warns, if it is in doubt whether the first row is a pupil."""
    start = _first_row(lines)
    for line in lines[:start]:
        found.skip_title(line.number, " ".join(filter(None, line.cells)), "a heading")
    first, *rest = lines[start:]
    body = Table(None, [row for row in rest[:SAMPLE_ROWS] if len(row.filled) > 1 or len(first.filled) == 1])
    if not body.rows or not all(
        looks_like_name(first.cell(column)) or _is_sign(first.cell(column)) for column in first.filled[:3]
    ):
        return Table(None, [first, *rest])
    signs = _signs_of_headings(first, body)
    is_known = any(_is_known_heading(first.cell(column)) for column in first.filled)
    lacks_a_name = _lacks_a_name(first, body)
    if not signs and not (is_known and (lacks_a_name or _heads_the_names(first, body))):
        if lacks_a_name and len(body.rows) >= _FEWEST_FOR_A_PATTERN:
            _warn_kept(found, first)
        return Table(None, [first, *rest])
    if not lacks_a_name and signs == 1 and _has_whole_name(first, body):
        if len(body.rows) >= _FEWEST_FOR_A_PATTERN:
            _warn_kept(found, first)
        return Table(None, [first, *rest])
    if not (lacks_a_name or _heads_the_names(first, body) or (signs > 1 and is_known)):
        found.warn(
            f"Line {first.number} is unlike the lines beneath it, so it was taken for headings.",
            'If it is a pupil, add a line of headings above it, such as "First name" and "Last name".',
        )
    found.skip(first.number, "a heading")
    return Table(first, rest)


def _first_row(lines: Sequence[Line]) -> int:
    """The index of the first line after any lone titles."""
    fuller = [index for index, line in enumerate(lines[:SAMPLE_ROWS]) if len(line.filled) > 1]
    if fuller and 2 * len(fuller) > len(lines[fuller[0] : SAMPLE_ROWS]):
        start = fuller[0]
    else:
        start = next((index for index, line in enumerate(lines) if not line.is_paragraph), 0)
    # A pupil with no mark is a lone cell too, so a title that could be a name is left to be judged as a row.
    return next((index for index in range(start) if _could_be_a_row(lines, index, start)), start)


def _could_be_a_row(lines: Sequence[Line], index: int, start: int) -> bool:
    line, body = lines[index], Table(None, list(lines[start : start + SAMPLE_ROWS]))
    is_attached = not any(each.follows_gap for each in lines[index + 1 : start + 1])
    has_bare_rows = any(row.filled == line.filled for row in body.rows)
    return is_attached and has_bare_rows and _has_whole_name(line, body) and not line.widths


def _warn_kept(found: ClassList, first: Line) -> None:
    found.warn(
        f"Line {first.number} was read as a pupil, but it is unlike the lines beneath it.",
        'If it holds headings, change the one over the names to "Name".',
    )


def _is_sign(text: str) -> bool:
    return text in ("#", "№", "N")


def _is_known_heading(text: str) -> bool:
    meaning = meaning_of(text)
    return meaning.holds is not Holds.UNKNOWN and not meaning.could_be_a_name


def _heads_the_names(first: Line, body: Table) -> bool:
    """Whether a known heading stands over a column of people."""
    return any(
        body.holds_people(column)
        and _is_known_heading(first.cell(column))
        and meaning_of(first.cell(column)).holds in NAME_PARTS | {Holds.ADULT, Holds.LOGIN}
        for column in first.filled
    )


def _whole_name_columns(body: Table) -> list[int]:
    columns = range(len(body.meanings))
    return [column for column in columns if body.holds_people(column) and body.is_mostly(column, _has_space)]


def _has_space(text: str) -> bool:
    return " " in text


def _has_whole_name(line: Line, body: Table) -> bool:
    cells = [line.cell(column) for column in _whole_name_columns(body)]
    return any(" " in cell and meaning_of(cell).could_be_a_name and cell.istitle() for cell in cells)


def _lacks_a_name(first: Line, body: Table) -> bool:
    """One word, or a phrase with no capitals of its own, where every other row has a whole name."""
    columns = [column for column in _whole_name_columns(body) if all(map(_has_space, body.sample(column)))]
    return any(
        " " not in first.cell(column) or first.cell(column).split()[-1].islower() for column in columns[:1]
    )


def _signs_of_headings(first: Line, body: Table) -> int:
    cells = [first.cell(column) for column in first.filled]
    unlike = sum(_is_unlike(first.cell(column), body.sample(column)) for column in first.filled)
    has_own_case = any(
        all(map(case, cells))
        and not any(
            case(cell) for column in first.filled for cell in body.sample(column) if len(cell) > _LONGEST_CODE
        )
        for case in (str.isupper, str.islower)
    )
    endings = [folded(cell)[-_SHARED_ENDING:] for cell in cells if len(cell) > _SHARED_ENDING]
    shares_an_ending = any(one == other for one, other in combinations(endings, 2)) and not any(
        folded(cell)[-_SHARED_ENDING:] in endings for column in first.filled for cell in body.sample(column)
    )
    return unlike + has_own_case + shares_an_ending


def _is_unlike(cell: str, beneath: list[str]) -> bool:
    """A word, over a column of numbers, dates, emails or one-letter codes."""
    is_word = not re.search(r"[\d@]", cell) and (
        len(cell) > _LONGEST_CODE or not cell.isascii() or _is_sign(cell)
    )
    has_digits = all(re.search(r"[\d@]", text) for text in beneath)
    has_codes = all(len(text) == 1 for text in beneath) and len(cell) > 1
    return bool(beneath) and (is_word or cell.lower() in ("id", "no", "nr")) and (has_digits or has_codes)
