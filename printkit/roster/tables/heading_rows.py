"""Whether one row of a sheet is headings, or is a pupil whose cells only look like them."""

import re
from collections.abc import Sequence

from printkit.roster.formats.sheets import Line
from printkit.roster.headings import NAME_PARTS, Holds, Meaning, meaning_of
from printkit.roster.labels import is_a_person, is_a_remark
from printkit.roster.names import EMAIL, folded, is_one_word
from printkit.roster.tables.table import Table
from printkit.roster.vocabulary import LONGEST_LABEL, Sense, senses_in

_HEADING_DEPTH = 40  # how far down the first headings may be, unless a gap comes just before them
_LONE_HEADING_DEPTH = 4
_LONGEST_SHORT_NAME = 3
_ROWS_COMPARED = 2
_VALUE = re.compile(rf"\W*\d[\d\W]*|{EMAIL}")


def is_heading_row(lines: Sequence[Line], index: int, current: Table, wanted: set[str]) -> bool:
    """`current` is the table that the line belongs to if it is not."""
    line = lines[index]
    if line.is_paragraph or not line.filled:
        return False
    if has_headings(line, wanted) and len(line.cells) > 1:
        return True
    if len(line.filled) == 1:
        return _is_lone_heading(lines, index, current, wanted)
    opens_block = index == 0 or line.follows_gap or _stands_alone(lines[index - 1], current)
    is_near_top = index < _HEADING_DEPTH if current.heading is None else len(current.rows) < 2
    if not (opens_block or is_near_top):
        # Among pupils, one word for "name" may be a surname in some other language.
        known = known_meanings(line) if current.heading and not has_a_person(line, current) else []
        return len(known) > 1 and any(map(_says_name, known))
    known = known_meanings(line)
    if any(map(_says_name, known)) or (
        _has_both_halves(line, known) and not _columns_headed(current, Holds.FIRST)
    ):
        return True
    if opens_block and _is_unlike_the_rows(line, current):
        return True
    if len(lines) == 1 or _is_data(line, current) or _has_a_role(lines, index, current):
        return False
    return _heads_pupils(line, known, current) or (opens_block and _is_mostly_headings(line, known, index))


def _has_both_halves(line: Line, known: list[Meaning]) -> bool:
    """ "First" and "Last" could each be a name, but not side by side among other headings."""
    kinds = {meaning.holds for meaning in known if not meaning.has_unknown_words}
    return {Holds.FIRST, Holds.LAST} <= kinds and len(known) == len(line.filled)


def _heads_pupils(line: Line, known: list[Meaning], current: Table) -> bool:
    """Whether it has a word such as "Student", with some sign that this is a heading."""
    exact = [meaning for meaning in known if not meaning.has_unknown_words]
    names = [meaning for meaning in exact if meaning.holds in NAME_PARTS]
    if not names or len(exact) > 1:
        return bool(names)
    # "Participants, 6" is a count, but a register's headings may be dates.
    is_a_count = has_values(line) and (current.heading is not None or len(line.filled) == 2)
    return not (names[0].could_be_a_name or is_a_count)


def _is_mostly_headings(line: Line, known: list[Meaning], index: int) -> bool:
    """For a row with no heading that is plainly for names."""
    sure = [meaning for meaning in known if not meaning.could_be_a_name]
    hints_at_names = index == 0 and any(meaning.holds in NAME_PARTS for meaning in sure)
    has_a_plain_one = any(not meaning.has_unknown_words for meaning in sure)
    is_mostly_known = has_a_plain_one and len(known) > max(len(line.filled) / 2, 1)
    return not has_values(line) and (is_mostly_known or hints_at_names)


def has_headings(line: Line, wanted: set[str]) -> bool:
    return bool(wanted) and wanted <= {folded(cell[: 2 * LONGEST_LABEL]) for cell in line.cells}


def known_meanings(line: Line) -> list[Meaning]:
    cells = [line.cells[column] for column in line.filled]
    # "Name:" beside a value is a label in a title block.
    if not all(cell.endswith(":") for cell in cells):
        cells = [cell for cell in cells if not cell.endswith(":")]
    meanings = (meaning_of(cell) for cell in cells if not _VALUE.fullmatch(cell[:LONGEST_LABEL]))
    return [meaning for meaning in meanings if meaning.holds is not Holds.UNKNOWN]


def has_a_person(line: Line, table: Table) -> bool:
    """Whether it has a name where the table's headings say that names are."""
    cells = map(line.cell, _columns_headed(table, *NAME_PARTS))
    return any(is_a_person(cell) for cell in cells)


def has_values(line: Line) -> bool:
    return any(_VALUE.fullmatch(line.cell(column)) for column in line.filled)


def _stands_alone(line: Line, current: Table) -> bool:
    """A lone cell, unless it is a pupil with nothing beside their name."""
    return len(line.filled) == 1 and (line.follows_gap or not has_a_person(line, current))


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
    is_likely = index == 0 and is_one_word(text) and (is_a_word or is_above_whole_names)
    return is_likely or not meaning.could_be_a_name or has_headings(line, wanted)


def _says_name(meaning: Meaning) -> bool:
    """Whether it can be nothing but a heading for names."""
    is_doubtful = meaning.has_unknown_words or meaning.could_be_a_name or meaning.says_only_pupil
    return meaning.holds in NAME_PARTS and not is_doubtful


def _columns_headed(table: Table, *kinds: Holds) -> list[int]:
    """For a table that is still growing."""
    heading = table.heading or Line(0, [])
    return [column for column in heading.filled if meaning_of(heading.cells[column]).holds in kinds]


def _is_unlike_the_rows(line: Line, table: Table) -> bool:
    """Words where the rows above have numbers, and no name such as they have: the start of another table."""
    rows, columns = table.rows[:_ROWS_COMPARED], _columns_headed(table, *NAME_PARTS)
    if len(rows) < 2 or not columns or has_values(line):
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
        and (is_too_short or not has_a_person(line, table))
        and not any(map(is_a_remark, line.cells))
    )


def _is_data(line: Line, current: Table) -> bool:
    """A row such as "Ada Okafor, Mother, Asthma" is mostly known words, but not where the name is."""
    if current.heading:
        return not line.opens_table and has_a_person(line, current)
    first = line.cell(line.filled[0])
    return " " in first and is_a_person(first)


def _has_a_role(lines: Sequence[Line], index: int, current: Table) -> bool:
    """Whether "Student" in this row is someone's role, as its heading or the rows beside it would show."""
    line = lines[index]
    above = lines[index - 1] if index else None
    below = lines[index + 1] if index + 1 < len(lines) else None
    # "Teacher" in the row above proves nothing, since it may be a label in a block of titles.
    return any(
        column in _columns_headed(current, Holds.ROLE)
        or _says(above, column, Sense.PUPIL)
        or _says(below, column, Sense.PUPIL, Sense.ADULT)
        for column in line.filled
        if _says(line, column, Sense.PUPIL, Sense.ADULT)
    )


def _says(line: Line | None, column: int, *senses: Sense) -> bool:
    """Whether a row of several cells has just one of these senses, in a cell of its own."""
    if line is None or len(line.filled) < 2 or column in line.merged_down:
        return False
    return any(senses_in(line.cell(column)) == {sense} for sense in senses)
