"""A list that runs down one half of the page and goes on in the other, under the same headings."""

from printkit.listing import quoted
from printkit.problems import Option, mention
from printkit.roster.formats.sheets import Line
from printkit.roster.headings import NAME_PARTS
from printkit.roster.labels import names_a_class
from printkit.roster.result import ClassList
from printkit.roster.tables.table import Table
from printkit.roster.vocabulary import Sense, senses_in


def as_one_list(found: ClassList, table: Table) -> Table:
    """The table itself, unless each column is a group of pupils, or its headings repeat across it."""
    if table.heading is None:
        return table
    headings = table.headings[: len(table.meanings)]
    are_groups = len(headings) > 1 and all(map(_names_a_group, headings))
    if are_groups and all(map(table.is_written_as_names, range(len(headings)))):
        return Table(Line(table.heading.number, ["Name"]), _groups_stacked(found, table, headings))
    return _with_repeats_stacked(found, table, table.heading, headings)


def _groups_stacked(found: ClassList, table: Table, headings: list[str]) -> list[Line]:
    """Boys and girls are one class, but other groups may be several."""
    if any(senses_in(heading) != {Sense.SEX} for heading in headings):
        remedy = mention("To use one, add {}.", Option("columns", headings[0]))
        found.warn(f"The names under {quoted(headings)} were all read.", remedy)
    return _stacked(table, [range(column, column + 1) for column in range(len(headings))])


def _with_repeats_stacked(found: ClassList, table: Table, heading_row: Line, headings: list[str]) -> Table:
    first = next((column for column, heading in enumerate(headings) if heading), 0)
    starts = [column for column, heading in enumerate(headings) if heading and heading == headings[first]]
    if len(starts) < 2 or not table.columns_holding(*NAME_PARTS):
        return table
    blocks = [range(start, end) for start, end in zip(starts, [*starts[1:], len(headings)], strict=True)]
    if len({tuple(filter(None, headings[block.start : block.stop])) for block in blocks}) > 1:
        return table
    joined = Table(_part(heading_row, blocks[0]), _stacked(table, blocks))
    numbers = [number for row in joined.rows if (number := row.cell(0).rstrip(".")).isdecimal()]
    # Numbers that run on from one half into the next show that it is one list.
    if 2 * len(numbers) <= len(joined.rows) or len(set(numbers)) < len(numbers):
        first_names = tuple(
            column + 1 for column in table.columns_holding(*NAME_PARTS) if column in blocks[0]
        )
        found.warn(
            f"The same headings stand {len(blocks)} times across the page, and all were read.",
            mention("If only the first are the class, add {}.", Option("columns", first_names)),
        )
    return joined


def _names_a_group(heading: str) -> bool:
    """Such as "Girls", "Group 2" or "7B"."""
    return senses_in(heading) in ({Sense.SEX}, {Sense.GROUP, Sense.DIGITS}) or names_a_class(heading)


def _stacked(table: Table, blocks: list[range]) -> list[Line]:
    return [part for block in blocks for row in table.rows if (part := _part(row, block)).filled]


def _part(row: Line, block: range) -> Line:
    return Line(
        row.number,
        row.cells[block.start : block.stop],
        follows_gap=row.follows_gap,
        is_paragraph=row.is_paragraph,
        merged_down={column - block.start for column in row.merged_down if column in block},
        widths={column - block.start: width for column, width in row.widths.items() if column in block},
    )
