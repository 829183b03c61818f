"""The cells of the column that the user has named for needs. No other column is ever searched for them."""

from printkit.listing import on_lines
from printkit.problems import Option, mention, refusal
from printkit.roster.formats.sheets import Line
from printkit.roster.needs import Needs
from printkit.roster.result import ClassList
from printkit.roster.tables.rows import Person
from printkit.roster.tables.table import Table
from printkit.roster.typed_needs import read_needs


def needs_column(found: ClassList, table: Table, name_columns: list[int]) -> int | None:
    if found.options.needs is None:
        return None
    column = table.column_called(found.options.needs, found.where, "needs")
    if column in name_columns:
        what = mention("{} is a column of the pupils' names.", Option("needs", found.options.needs))
        raise refusal(what, "Give the heading of the column that has their needs.", found.where)
    return column


def needs_cells(found: ClassList, table: Table, people: list[Person], column: int) -> dict[Line, list[str]]:
    """For each person's row, what it says of their needs. Warns of any need that belongs to no one."""
    cells: dict[Line, list[str]] = {person.row: [] for person in people}
    above: Line | None = None
    nameless = []
    for row in table.rows:
        texts = _texts(table, row, column)
        if row in cells:
            above = row
        elif row.merged_down.isdisjoint(index - 1 for index in found.outline.columns):
            above = None
        if above:
            cells[above] += texts
        elif row.number not in found.skipped_names and any(
            read_needs(text).needs != Needs() for text in texts
        ):
            nameless.append(row.number)
    if nameless:
        found.warn(
            f"There are needs on {on_lines(nameless)}, but no pupil, so they were not used.",
            "Put each pupil's needs in the row that has their name.",
        )
    width = len(table.heading.cells) if table.heading else None
    if width and column < width - 1 and (long := [row.number for row in cells if len(row.cells) > width]):
        found.warn(
            f"There are more cells than headings on {on_lines(long)}, so a need may have been missed.",
            "Put quotes round a cell that has a comma in it.",
        )
    return cells


def _texts(table: Table, row: Line, column: int) -> list[str]:
    """In a file that was typed by hand, "support, large" at the end of a line has become two cells."""
    if table.heading:
        is_last = column == len(table.heading.cells) - 1
        spilt = range(column + 1, len(row.cells) if is_last else 0)
        return [text for each in (column, *spilt) for text in row.cell_lines(each)]
    later = (row.cell(each) for each in range(column + 1, len(row.cells)))
    return [*row.cell_lines(column), *(text for text in later if not read_needs(text).has_other_words)]
