"""Choosing the column of names by what is in it, where no heading says. In any doubt, the user chooses."""

from itertools import combinations

from printkit.listing import listed
from printkit.problems import InputError, Option, mention, refusal
from printkit.roster.headings import NAME_PARTS, Holds
from printkit.roster.labels import has_private_word, is_label
from printkit.roster.names import is_one_word
from printkit.roster.result import ClassList
from printkit.roster.tables.table import SAMPLE_ROWS, Table

_MOST_HALVES_PAIRED = 10
_FEWEST_DISTINCT = 2
_ROWS_TO_A_VALUE = 3


def column_of_names(found: ClassList, table: Table) -> int:
    """Never one whose heading says that it holds notes."""
    unheaded = table.columns_holding(Holds.UNKNOWN, Holds.LOGIN, *NAME_PARTS)
    capitalised = [
        column
        for column in unheaded
        if table.is_written_as_names(column)
        and len(set(table.sample(column))) >= min(_FEWEST_DISTINCT, len(table.rows))
    ]
    people = sorted({*filter(table.is_varied, capitalised), *_halves(table, capitalised)})
    words = [column for column in unheaded if table.is_varied(column) and _holds_plain_words(table, column)]
    others = list(filter(table.holds_people, table.columns_holding(Holds.ADULT, Holds.OTHER, Holds.ID)))
    columns = people or capitalised or words or others
    if len(columns) != 1:
        raise _no_clear_column(found, table, columns)
    (column,) = columns
    is_doubtful = bool(others) or not people or table.meanings[column].holds is Holds.LOGIN
    rivals = [
        each for each in capitalised if each != column and (table.heading or not _has_few_values(table, each))
    ]
    if rivals and table.is_mostly(column, is_one_word):
        both = tuple(sorted((column + 1, rivals[0] + 1)))
        found.warn(
            f"The names are from {table.label(column)}, but {table.label(rivals[0])} may hold names too.",
            mention("To join them, add {} or {}.", Option("columns", both), Option("columns", both[::-1])),
        )
    elif not (people or column in words) or (is_doubtful and table.is_mostly(column, is_one_word)):
        found.warn(
            f"No heading says which column holds the pupils, so the names are from {table.label(column)}.",
            mention(
                "If that is right, add {} to say so.", Option("columns", table.headings[column] or column + 1)
            ),
        )
    return column


def _has_few_values(table: Table, column: int) -> bool:
    """As a column of houses or colours has."""
    return _ROWS_TO_A_VALUE * len(set(table.sample(column))) <= len(table.sample(column))


def _holds_plain_words(table: Table, column: int) -> bool:
    has_terms = any(has_private_word(cell) for cell in table.sample(column)) or table.is_mostly(
        column, is_label
    )
    return table.holds_words(column) and not has_terms


def _halves(table: Table, columns: list[int]) -> set[int]:
    """First names repeat, and so do last names, but the two together hardly ever do."""
    short = [column for column in columns if table.is_mostly(column, is_one_word)][:_MOST_HALVES_PAIRED]
    rows = {tuple(row.cells): row for row in table.rows[:SAMPLE_ROWS] if len(row.filled) > 1}.values()
    halves: set[int] = set()
    for pair in combinations(short, 2):
        names = [tuple(map(row.cell, pair)) for row in rows if all(map(row.cell, pair))]
        # Unique first names beside the names of two houses would make unique pairs too.
        is_each_varied = all(3 * len(set(table.sample(column))) > len(names) for column in pair)
        if is_each_varied and len(set(names)) == len(names) and not any(map(table.is_varied, pair)):
            halves.update(pair)
    return halves


def _no_clear_column(found: ClassList, table: Table, columns: list[int]) -> InputError:
    if not columns and table.columns_holding(*NAME_PARTS):
        remedy = mention("Fill in its column of names, or choose another with {}.", Option("columns"))
        return refusal("No names were found under its headings.", remedy, found.where)
    start = "It has no heading such as Name or First name, and"
    if not columns:
        remedy = mention(
            "Export a list that has names, or choose a column by number with {}.", Option("columns")
        )
        return refusal(f"{start} no column looks like names.", remedy, found.where)
    numbers = [column + 1 for column in columns]
    halves = [column for column in columns if table.is_mostly(column, is_one_word)]
    otherwise = "If they list different pupils, move them all into one column."
    if len(halves) > 1:
        first, last = halves[0] + 1, halves[1] + 1
        particles = [column + 1 for column in range(first, last - 1) if table.holds_particles(column)]
        ways = Option("columns", (first, *particles, last)), Option("columns", (last, *particles, first))
        remedy = mention("Join the first name and the last, in that order: {} or {}. {}", *ways, otherwise)
    else:
        ways = Option("columns", numbers[0]), Option("columns", numbers[1])
        remedy = mention("Choose one, as in {} or {}. {}", *ways, otherwise)
    return refusal(f"{start} columns {listed(numbers)} could each hold names.", remedy, found.where)
