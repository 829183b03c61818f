"""Splitting a sheet into tables, at its rows of headings."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.roster.formats.sheets import Line
from printkit.roster.headings import NAME_PARTS, Holds, meaning_of
from printkit.roster.labels import is_label
from printkit.roster.names import folded
from printkit.roster.options import ReadingOptions
from printkit.roster.sections import may_choose_a_list
from printkit.roster.tables.heading_rows import (
    has_a_person,
    has_headings,
    has_values,
    is_heading_row,
    known_meanings,
)
from printkit.roster.tables.table import Table
from printkit.roster.vocabulary import Sense, senses_in

_LONGEST_TITLE = 5  # in lines
_WANTED_SCORE = 1000  # for a row with the headings that the user named, which beats any other


def tables_in(lines: Sequence[Line], options: ReadingOptions) -> list[Table]:
    """The first has no headings, and holds whatever comes before any. A table whose headings come again,
    as on each page of a report, is one table."""
    tables = [current := Table(None)]
    by_layout: dict[object, Table] = {}
    wanted = wanted_headings(options)
    for index, line in enumerate(lines):
        if not is_heading_row(lines, index, current, wanted):
            current.rows.append(line)
            continue
        del current.rows[len(current.rows) - _title_length(current) :]
        above = lines[index - 1] if index else None
        heading = _with_group_headings(line, above)
        layout = _layout(heading)
        if layout in by_layout:
            current = by_layout[layout]
            current.rows.append(line)
        else:
            title = above.cell(above.filled[0]) if above and len(above.filled) == 1 else ""
            tables.append(current := Table(heading, title=title))
            by_layout[layout] = current
    return tables


def _title_length(table: Table) -> int:
    """How many of its last rows are really the title of the headings that come next."""
    if table.title and table.rows and table.rows[-1].opening == table.title:
        return 1
    last_rows = table.rows[max(len(table.rows) - _LONGEST_TITLE, 1) :]
    starts = [index for index, row in enumerate(last_rows) if row.follows_gap]
    if table.heading is None or not starts:
        return 0
    block, usual = last_rows[starts[-1] :], len(table.rows[0].filled)
    return 0 if any(len(row.filled) >= usual or has_a_person(row, table) for row in block) else len(block)


def wanted_headings(options: ReadingOptions) -> set[str]:
    """Those that the user named, folded."""
    conditions = [condition.column for condition in options.conditions if not may_choose_a_list(condition)]
    return {folded(column) for column in (*options.columns, *conditions) if not column.isdecimal()}


def heading_score(line: Line, options: ReadingOptions) -> int:
    """Greater, the more surely this row is headings."""
    known = known_meanings(line)
    names = sum(meaning.holds in NAME_PARTS and not meaning.has_unknown_words for meaning in known)
    return _WANTED_SCORE * has_headings(line, wanted_headings(options)) + names + len(known)


def _layout(heading: Line) -> object:
    """The same for two tables that differ only in headings such as dates and the names of tests."""
    kinds = ((column, meaning_of(heading.cells[column]).holds) for column in heading.filled)
    known = tuple((column, holds) for column, holds in kinds if holds not in (Holds.UNKNOWN, Holds.OTHER))
    return known or tuple(heading.cells)


def _with_group_headings(line: Line, above: Line | None) -> Line:
    """Joins two rows of headings, such as "Pupil" and "Parent" over a first and a last name each."""
    if above is None or line.follows_gap or above.is_paragraph or not known_meanings(above):
        return line
    is_title = len(above.filled) == 1 and above.filled[0] <= line.filled[0]
    if is_title or has_values(above) or any(cell.endswith(":") for cell in above.cells):
        return line
    cells = line.cells + [""] * (len(above.cells) - len(line.cells))
    for start, next_start in zip(above.filled, [*above.filled[1:], len(cells)], strict=True):
        group = above.cell(start)
        if not cells[start]:
            cells[start] = group
        elif meaning_of(group).holds is Holds.ADULT and (
            start in above.widths or is_label(group) or senses_in(group) <= {Sense.ADULT, Sense.DIGITS}
        ):
            for column in range(start, min(start + above.widths.get(start, len(cells)), next_start)):
                if cells[column] and column not in line.merged_down:
                    cells[column] = f"{group} {cells[column]}"
    joined = replace(line, cells=cells)
    return joined if any(meaning.holds in NAME_PARTS for meaning in known_meanings(joined)) else line
