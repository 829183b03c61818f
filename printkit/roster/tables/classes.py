"""One class out of a table that holds several: choosing rows with `only`, and noticing when it is needed."""

import re
from collections import Counter
from itertools import groupby

from printkit.listing import listed, on_lines
from printkit.problems import Option, mention, refusal, suggest
from printkit.roster.formats.sheets import Line
from printkit.roster.headings import Holds
from printkit.roster.labels import CLASS_CODE, class_label, is_label
from printkit.roster.names import folded, looks_like_person, words_of
from printkit.roster.result import ClassList
from printkit.roster.sections import LARGEST_CLASS, chooses_a_list
from printkit.roster.tables.rows import Person
from printkit.roster.tables.table import Table

_FEWEST_FOR_A_TEACHER = 3
# Every pupil should have something in these.
_NEVER_BLANK = (Holds.CLASS, Holds.GROUP, Holds.ROLE, Holds.STATUS)


def wanted_values(found: ClassList, table: Table) -> dict[int, list[str]]:
    """The values that `only` gives for each column."""
    wanted: dict[int, list[str]] = {}
    for condition in found.options.conditions:
        if not chooses_a_list(found, condition):
            column = table.column_called(condition.column, found.where, "only")
            wanted.setdefault(column, []).append(condition.value)
    return wanted


def chosen_people(
    found: ClassList, table: Table, people: list[Person], wanted: dict[int, list[str]]
) -> list[Person]:
    """A row must have one of the values in each of the columns."""
    failed: dict[Line, list[str]] = {person.row: [] for person in people}  # the cells that do not match
    for column, values in wanted.items():
        cells = _filled_down(table, people, column)
        accepted = {cell for value in values for cell in _cells_meant(found, table, column, cells, value)}
        for person, cell in zip(people, cells, strict=True):
            if cell not in accepted:
                failed[person.row].append(cell)
    for row, name in {person.row: person.name for person in people}.items():
        if failed[row]:
            found.skip(row.number, "not among the rows that were asked for", name)
    chosen = [person for person in people if not failed[person.row]]
    if people and not chosen:
        raise refusal(mention("No row matches every {}.", Option("only")), "Give fewer of them.", found.where)
    is_class = all(
        table.meanings[column].holds in _NEVER_BLANK for column in wanted if column < len(table.meanings)
    )
    if is_class and (blank := [row.number for row, cells in failed.items() if cells and not any(cells)]):
        found.warn(
            f"Nothing is in {listed(map(table.label, wanted))} on {on_lines(blank)}, so they were left out.",
            "If any are in this class, fill in that cell.",
        )
    return chosen


def check_for_classes(
    found: ClassList, table: Table, people: list[Person], wanted: dict[int, list[str]]
) -> None:
    """Warns, if the people who are left are plainly of several classes."""
    is_large = len({words_of(person.name) for person in people}) > LARGEST_CLASS
    if (
        wanted
        and not is_large
        and not set(wanted) <= set(table.columns_holding(Holds.ROLE, Holds.STATUS, Holds.GROUP))
    ):
        return None
    candidates = table.columns_holding(Holds.CLASS) + table.columns_holding(
        Holds.GROUP, Holds.UNKNOWN, Holds.ADULT
    )
    cells = {column: _filled_down(table, people, column) for column in candidates if column not in wanted}
    has_one_class = any(
        len(set(cells[column]) - {""}) == 1
        for column in table.columns_holding(Holds.CLASS)
        if column in cells
    )
    for column, values in cells.items():
        counts = _class_sizes(values)
        is_in_blocks = len(list(groupby(value for value in values if value in counts))) == len(counts)
        holds = table.meanings[column].holds
        # A teaching group draws its pupils from several homerooms in no order. So do reading levels, like 4a.
        needs_order = (
            has_one_class or holds is Holds.ADULT or (holds is Holds.UNKNOWN and bool(table.headings[column]))
        )
        if _are_classes(holds, counts, is_large) and (is_large or is_in_blocks or not needs_order):
            return _warn_of_classes(found, table, column, counts)
    return None


def _class_sizes(cells: list[str]) -> Counter[str]:
    """Without any remark that stands in the column. One that is repeated is the name of a class."""
    counts = Counter(filter(None, cells))
    return Counter({cell: count for cell, count in counts.items() if count > 1 or _is_quotable(cell)})


def _are_classes(holds: Holds, counts: Counter[str], is_large: bool) -> bool:
    if not 1 < len(counts) < counts.total():
        return False
    are_codes = all(map(CLASS_CODE.fullmatch, counts))
    if holds is Holds.UNKNOWN:
        return are_codes and min(counts.values()) > 1
    if holds is Holds.ADULT:
        # Teachers have many pupils each, where parents have few. "Mother" is no one's name.
        return min(counts.values()) >= _FEWEST_FOR_A_TEACHER and all(
            " " in name and looks_like_person(name) and not is_label(name) for name in counts
        )
    return holds is Holds.CLASS or are_codes or is_large


def _warn_of_classes(found: ClassList, table: Table, column: int, counts: Counter[str]) -> None:
    heading = table.headings[column]
    is_usable = heading and "=" not in heading and table.headings.index(heading) == column
    found.outline.classes = {value: f"{heading if is_usable else column + 1}={value}" for value in counts}
    classes = listed(f'"{value}" ({count})' for value, count in counts.items())
    found.warn(
        f"It holds {len(counts)} classes, by {table.label(column)}, and all were read: {classes}.",
        mention("To use one, add {}.", Option("only", next(iter(found.outline.classes.values())))),
    )


def _is_quotable(cell: str) -> bool:
    """A remark in a column of classes is no class, and may be private."""
    return bool(cell) and (class_label(cell) == cell.strip(" -–:,") or " " not in cell)


def _filled_down(table: Table, people: list[Person], column: int) -> list[str]:
    """A report may name each class only in its first row."""
    cells = [person.row.cell(column) for person in people]
    named = list(filter(None, cells))
    if column not in table.columns_holding(Holds.CLASS, Holds.GROUP) and not all(
        map(CLASS_CODE.fullmatch, named)
    ):
        return cells
    if not (cells and cells[0] and len(set(named)) == len(named) and 2 * len(named) <= len(cells)):
        return cells
    for index in range(1, len(cells)):
        cells[index] = cells[index] or cells[index - 1]
    return cells


def _cells_meant(found: ClassList, table: Table, column: int, cells: list[str], value: str) -> set[str]:
    """Those that are the value, or list it. Failing that, "7b" and "7 B" mean "7B"."""
    distinct = list(dict.fromkeys(cells))
    parts = {cell: [cell, *re.split(r" ?[,;] ?| and ", cell)] for cell in distinct}
    for key in (str.casefold, lambda text: folded(text).replace(" ", "")):
        if meant := {
            cell for cell in distinct if key(value) in map(key, parts[cell]) and (key(value) or not cell)
        }:
            return meant
    is_class = column in table.columns_holding(Holds.CLASS, Holds.GROUP)
    is_term = column in table.columns_holding(Holds.ROLE, Holds.STATUS)
    known = [
        cell
        for cell in distinct
        if _is_quotable(cell) and (is_class or CLASS_CODE.fullmatch(cell) or (is_term and is_label(cell)))
    ]
    if known:
        remedy = f"It has {listed(known)}." if len(known) <= LARGEST_CLASS else suggest(value, known[:1000])
    else:
        remedy = "Give the value as it is written in that column."
    raise refusal(f'No row has "{value}" in {table.label(column)}.', remedy, found.where, "only")
