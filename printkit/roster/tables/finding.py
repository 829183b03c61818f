"""Finding the rows of headings in a sheet, and so the tables that it holds."""

import re
from collections.abc import Sequence
from dataclasses import replace

from printkit.roster.formats.sheets import Line
from printkit.roster.headings import NAME_PARTS, Holds, Meaning, meaning_of
from printkit.roster.labels import is_label
from printkit.roster.names import EMAIL, folded, looks_like_person
from printkit.roster.options import ReadingOptions
from printkit.roster.sections import chooses_a_list
from printkit.roster.tables.table import Table
from printkit.roster.vocabulary import LONGEST_LABEL, Sense, could_be_a_name, senses_in

_HEADING_DEPTH = 40  # how far down the first headings may be, unless a gap comes just before them
_LONE_HEADING_DEPTH = 4
_LONGEST_TITLE = 5  # in lines
_WANTED_SCORE = 1000  # for a row with the headings that the user named, which beats any other
_VALUE = re.compile(rf"[\d\W]*\d[\d\W]*|{EMAIL}")


def tables_in(lines: Sequence[Line], options: ReadingOptions) -> list[Table]:
    """The first has no headings, and holds whatever comes before any. A table whose headings come again,
    as on each page of a report, is one table."""
    tables = [current := Table(None)]
    by_layout: dict[object, Table] = {}
    wanted = wanted_headings(options)
    for index, line in enumerate(lines):
        if not _is_heading_row(lines, index, current, wanted):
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
    """How many of its last rows, after a gap, are really the title of the headings that come next."""
    last_rows = table.rows[1:][-_LONGEST_TITLE:]
    starts = [index for index, row in enumerate(last_rows) if row.follows_gap]
    if table.heading is None or not starts:
        return 0
    block, usual = last_rows[starts[-1] :], len(table.rows[0].filled)
    names = [
        column
        for column in table.heading.filled
        if meaning_of(table.heading.cells[column]).holds in NAME_PARTS
    ]
    has_a_pupil = any(
        len(row.filled) >= usual
        or any(looks_like_person(row.cell(column)) and could_be_a_name(row.cell(column)) for column in names)
        for row in block
    )
    return 0 if has_a_pupil else len(block)


def wanted_headings(options: ReadingOptions) -> set[str]:
    """Those that the user named, folded."""
    conditions = [condition.column for condition in options.conditions if not chooses_a_list(condition)]
    return {folded(column) for column in (*options.columns, *conditions) if not column.isdecimal()}


def has_headings(line: Line, wanted: set[str]) -> bool:
    return bool(wanted) and wanted <= {folded(cell[: 2 * LONGEST_LABEL]) for cell in line.cells}


def heading_score(line: Line, options: ReadingOptions) -> int:
    """Greater, the more surely this row is headings."""
    known = _known_meanings(line)
    names = sum(meaning.holds in NAME_PARTS and not meaning.has_unknown_words for meaning in known)
    return _WANTED_SCORE * has_headings(line, wanted_headings(options)) + names + len(known)


def _known_meanings(line: Line) -> list[Meaning]:
    cells = [line.cells[column] for column in line.filled]
    # "Name:" beside a value is a label in a title block.
    if not all(cell.endswith(":") for cell in cells):
        cells = [cell for cell in cells if not cell.endswith(":")]
    meanings = (meaning_of(cell) for cell in cells if not _VALUE.fullmatch(cell[:LONGEST_LABEL]))
    return [meaning for meaning in meanings if meaning.holds is not Holds.UNKNOWN]


def _is_heading_row(lines: Sequence[Line], index: int, current: Table, wanted: set[str]) -> bool:
    line, is_first = lines[index], current.heading is None
    if line.is_paragraph:
        return False
    if has_headings(line, wanted) and len(line.cells) > 1:
        return True
    known = _known_meanings(line)
    exact = [meaning for meaning in known if not meaning.has_unknown_words]
    sure = [meaning for meaning in exact if not meaning.could_be_a_name]
    names = [meaning for meaning in exact if meaning.holds in NAME_PARTS]
    says_name = any(meaning in sure and not meaning.says_only_pupil for meaning in names)
    is_set_apart = line.follows_gap or len(current.rows) < 2 or len(lines[index - 1].filled) == 1
    if len(line.filled) == 1:
        is_near_top = is_first and (index < _LONE_HEADING_DEPTH or line.opens_table)
        is_known = has_headings(line, wanted) or any(name in sure or index == 0 for name in names)
        return is_known and (is_near_top or (line.opens_table and says_name))
    if says_name:
        # Among pupils, one such word may be a surname in some other language.
        return is_set_apart or len(known) > 1 or (is_first and index < _HEADING_DEPTH)
    if not (is_set_apart or (is_first and index < _HEADING_DEPTH)) or _has_a_role(lines, index):
        return False
    if any(name in sure for name in names) or (names and len(exact) > 1):
        # "Participants, 6" is a count.
        return (is_first and len(line.filled) > 2) or len(exact) > 1 or not _has_values(line)
    # With no heading for names, most cells must be known headings, and none a value.
    is_known = len(sure) > 1 or (bool(sure) and len(known) > 1)
    is_named = index == 0 and any(each.holds in NAME_PARTS and not each.could_be_a_name for each in known)
    opens_block = line.follows_gap or index == 0 or len(lines[index - 1].filled) == 1
    is_mostly_known = is_known and 2 * len(known) > len(line.filled)
    return (
        opens_block
        and not _has_values(line)
        and (is_named or is_mostly_known)
        and not _is_data(line, current)
    )


def _has_values(line: Line) -> bool:
    return any(_VALUE.fullmatch(line.cell(column)) for column in line.filled)


def _is_data(line: Line, current: Table) -> bool:
    """A row such as "Ada Okafor, Mother, Asthma" is mostly known words, but not where the names are."""
    columns = current.heading.filled if current.heading else line.filled[:1]
    if current.heading:
        columns = [
            column for column in columns if meaning_of(current.heading.cells[column]).holds in NAME_PARTS
        ]
    meanings = [meaning_of(line.cell(column)) for column in columns if line.cell(column)]
    return not line.opens_table and any(meaning.could_be_a_name for meaning in meanings)


def _has_a_role(lines: Sequence[Line], index: int) -> bool:
    """Whether "Student" in this row is someone's role, as the rows beside it would show."""
    neighbours = [line for line in lines[max(index - 1, 0) : index + 2] if line is not lines[index]]
    return any(
        _is_role(lines[index].cell(column)) and _is_role(line.cell(column)) and column not in line.merged_down
        for column in lines[index].filled
        for line in neighbours
        if line.filled == lines[index].filled
    )


def _is_role(text: str) -> bool:
    return senses_in(text) in ({Sense.PUPIL}, {Sense.ADULT})


def _layout(heading: Line) -> object:
    """The same for two tables that differ only in headings such as dates and the names of tests."""
    kinds = ((column, meaning_of(heading.cells[column]).holds) for column in heading.filled)
    known = tuple((column, holds) for column, holds in kinds if holds not in (Holds.UNKNOWN, Holds.OTHER))
    return known or tuple(heading.cells)


def _with_group_headings(line: Line, above: Line | None) -> Line:
    """Joins two rows of headings, such as "Pupil" and "Parent" over a first and a last name each."""
    if above is None or line.follows_gap or above.is_paragraph or not _known_meanings(above):
        return line
    is_title = len(above.filled) == 1 and above.filled[0] <= line.filled[0]
    if is_title or _has_values(above) or any(cell.endswith(":") for cell in above.cells):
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
    return joined if any(meaning.holds in NAME_PARTS for meaning in _known_meanings(joined)) else line
