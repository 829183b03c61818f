"""Finding the rows of headings in a sheet, and so the tables that it holds."""

import re
from collections.abc import Sequence
from dataclasses import replace

from printkit.roster.formats.sheets import Line
from printkit.roster.headings import NAME_PARTS, Holds, Meaning, meaning_of
from printkit.roster.labels import is_label
from printkit.roster.names import EMAIL, folded, is_one_word, looks_like_person
from printkit.roster.options import ReadingOptions
from printkit.roster.sections import may_choose_a_list
from printkit.roster.tables.table import Table
from printkit.roster.vocabulary import LONGEST_LABEL, Sense, could_be_a_name, senses_in

_HEADING_DEPTH = 40  # how far down the first headings may be, unless a gap comes just before them
_LONE_HEADING_DEPTH = 4
_LONGEST_SHORT_NAME = 3
_ROWS_COMPARED = 2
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
    last_rows = table.rows[max(len(table.rows) - _LONGEST_TITLE, 1) :]
    starts = [index for index, row in enumerate(last_rows) if row.follows_gap]
    if table.heading is None or not starts:
        return 0
    block, usual = last_rows[starts[-1] :], len(table.rows[0].filled)
    return 0 if any(len(row.filled) >= usual or _has_a_person(row, table) for row in block) else len(block)


def wanted_headings(options: ReadingOptions) -> set[str]:
    """Those that the user named, folded."""
    conditions = [condition.column for condition in options.conditions if not may_choose_a_list(condition)]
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
    """`current` is the table that the line belongs to if it is not."""
    line = lines[index]
    if line.is_paragraph:
        return False
    if has_headings(line, wanted) and len(line.cells) > 1:
        return True
    if len(line.filled) == 1:
        return _is_lone_heading(lines, index, current, wanted)
    opens_block = index == 0 or line.follows_gap or _is_title(lines[index - 1], current)
    is_in_place = opens_block or (
        index < _HEADING_DEPTH if current.heading is None else len(current.rows) < 2
    )
    if not is_in_place and (current.heading is None or _has_a_person(line, current)):
        return False
    known = _known_meanings(line)
    if {Holds.FIRST, Holds.LAST} <= {
        meaning.holds for meaning in known if not meaning.has_unknown_words
    } and len(known) == len(line.filled):
        return True
    if any(map(_says_name, known)):
        # Among pupils, one such word may be a surname in some other language.
        return is_in_place or len(known) > 1
    if opens_block and _is_unlike_the_rows(line, current):
        return True
    if not (known and is_in_place) or _is_data(line, current) or _has_a_role(lines, index, current):
        return False
    exact = [meaning for meaning in known if not meaning.has_unknown_words]
    sure = [meaning for meaning in exact if not meaning.could_be_a_name]
    if any(meaning.holds in NAME_PARTS and (meaning in sure or len(exact) > 1) for meaning in exact):
        # "Participants, 6" is a count.
        return len(exact) > 1 or not _has_values(line) or (current.heading is None and len(line.filled) > 2)
    # With no heading that is plainly for names, most cells must be known headings, and none a value.
    hints_at_names = any(each.holds in NAME_PARTS and not each.could_be_a_name for each in known)
    is_mostly_known = bool(sure) and len(known) > 1 and 2 * len(known) > len(line.filled)
    return opens_block and not _has_values(line) and (is_mostly_known or (hints_at_names and index == 0))


def _is_title(line: Line, current: Table) -> bool:
    """A lone cell, unless it is a pupil with nothing beside their name."""
    return len(line.filled) == 1 and (line.follows_gap or not _has_a_person(line, current))


def _is_lone_heading(lines: Sequence[Line], index: int, current: Table, wanted: set[str]) -> bool:
    """Further down, a lone "Name" or "Pupils" is a title, unless a document starts a table there."""
    line = lines[index]
    if not (line.opens_table or (current.heading is None and index < _LONE_HEADING_DEPTH)):
        return False
    meaning = meaning_of(text := line.opening)
    if current.heading is not None:
        return _says_name(meaning)
    if meaning.holds not in NAME_PARTS or meaning.has_unknown_words:
        return has_headings(line, wanted)
    # "Child" heads any list, but "Jina" and "Stu" only one of whole names.
    is_a_word = meaning.holds is not Holds.NAME and len(text) > _LONGEST_SHORT_NAME
    is_above_whole_names = not any(is_one_word(row.opening) for row in lines[1 : 1 + _HEADING_DEPTH])
    is_likely = index == 0 and (is_a_word or is_above_whole_names)
    return is_likely or not meaning.could_be_a_name or has_headings(line, wanted)


def _says_name(meaning: Meaning) -> bool:
    """Whether it can be nothing but a heading for names."""
    is_doubtful = meaning.has_unknown_words or meaning.could_be_a_name or meaning.says_only_pupil
    return meaning.holds in NAME_PARTS and not is_doubtful


def _columns_headed(table: Table, *kinds: Holds) -> list[int]:
    """For a table that is still growing."""
    heading = table.heading or Line(0, [])
    return [column for column in heading.filled if meaning_of(heading.cells[column]).holds in kinds]


def _has_a_person(line: Line, table: Table) -> bool:
    """Whether it has a name where the table's headings say that names are."""
    cells = map(line.cell, _columns_headed(table, *NAME_PARTS))
    return any(looks_like_person(cell) and could_be_a_name(cell) for cell in cells)


def _has_values(line: Line) -> bool:
    return any(_VALUE.fullmatch(line.cell(column)) for column in line.filled)


def _is_unlike_the_rows(line: Line, table: Table) -> bool:
    """Words where the rows above have numbers, and no name such as they have: the start of another table."""
    rows, columns = table.rows[:_ROWS_COMPARED], _columns_headed(table, *NAME_PARTS)
    if len(rows) < 2 or not columns or _has_values(line):
        return False
    has_words_for_numbers = any(
        all(_VALUE.fullmatch(row.cell(column)) for row in rows) for column in line.filled
    )
    is_too_short = all(
        is_one_word(line.cell(column)) and not is_one_word(row.cell(column))
        for row in rows
        for column in columns
    )
    return (
        has_words_for_numbers
        and (is_too_short or not _has_a_person(line, table))
        and not any(map(_is_a_remark, line.cells))
    )


def _is_a_remark(cell: str) -> bool:
    """What a teacher writes in place of a mark."""
    return cell.islower() or Sense.ATTENDANCE in senses_in(cell)


def _is_data(line: Line, current: Table) -> bool:
    """A row such as "Ada Okafor, Mother, Asthma" is mostly known words, but not where the name is."""
    if current.heading:
        return not line.opens_table and _has_a_person(line, current)
    first = line.cell(line.filled[0])
    return " " in first and looks_like_person(first) and could_be_a_name(first)


def _has_a_role(lines: Sequence[Line], index: int, current: Table) -> bool:
    """Whether "Student" in this row is someone's role, as its heading or the rows beside it would show."""
    line, roles = lines[index], [{Sense.PUPIL}, {Sense.ADULT}]
    # "Teacher" in the row above may be a label in a block of titles.
    neighbours = [(each, roles[:1]) for each in lines[max(index - 1, 0) : index]]
    neighbours += [(each, roles) for each in lines[index + 1 : index + 2]]
    return any(
        column in _columns_headed(current, Holds.ROLE)
        or any(
            len(other.filled) > 1
            and senses_in(other.cell(column)) in senses
            and column not in other.merged_down | line.merged_down
            for other, senses in neighbours
        )
        for column in line.filled
        if senses_in(line.cell(column)) in roles
    )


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
