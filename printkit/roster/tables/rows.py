"""Telling the rows that are people from the titles, totals and notes among them."""

import re
from itertools import takewhile
from statistics import median_low
from typing import NamedTuple

from printkit.listing import on_lines
from printkit.problems import refusal
from printkit.roster.counting import most
from printkit.roster.formats.sheets import Line
from printkit.roster.headings import Holds
from printkit.roster.labels import (
    is_a_whole_name,
    is_bookkeeping,
    is_label,
    is_labelled_value,
    names_a_class,
)
from printkit.roster.names import folded, is_one_word, looks_like_name, looks_like_person, name_alone
from printkit.roster.result import ClassList
from printkit.roster.tables.composing import name_in, name_text
from printkit.roster.tables.name_columns import NameColumns
from printkit.roster.tables.table import SAMPLE_ROWS, Table
from printkit.roster.typed import without_marker
from printkit.roster.vocabulary import could_be_a_name

_MOST_WORDS_IN_HASTE = 3


class Person(NamedTuple):
    row: Line
    name: str


class _Usual(NamedTuple):
    """What most rows of a table are like."""

    cells: int  # how many they fill
    is_words: bool  # the name has letters, and no digits
    is_labels: bool  # as in a list of classes
    is_capitalised: bool
    is_numbered: bool  # in the first column
    numbers: list[int]  # the columns that have digits in every row


def people_in(found: ClassList, table: Table, columns: NameColumns) -> list[Person]:
    """Warns of any row that was kept and may be no one, or was skipped and may be someone."""
    named = [Person(row, name_in(row, columns, table.headings)) for row in table.rows]
    usual = _usual(table, named[:SAMPLE_ROWS])
    people, perhaps_lost, perhaps_no_one = [], [], []
    for person in named:
        row = person.row
        if all(folded(row.cell(column)) == folded(table.headings[column]) != "" for column in columns.used):
            found.skip(row.number, "the headings again")
        elif why := _why_no_one(person, columns, usual):
            found.skip_title(row.number, row.opening, why)
            if _could_be_someone(person, table, columns):
                perhaps_lost.append(row.number)
                found.skipped_names[row.number] = name_alone(person.name)
        else:
            _require_no_extra_cell(found, table, columns, row)
            people.append(person)
            if _could_be_no_one(person, columns, usual) and len(people) > 1:
                perhaps_no_one.append(row.number)
    if perhaps_lost and people:
        found.warn(
            f"There may be a pupil on {on_lines(perhaps_lost)}, but no name was read there.",
            "If so, put their name in the same column as the others.",
        )
    if perhaps_no_one:
        found.warn(
            f"A name was read on {on_lines(perhaps_no_one)}, but the rest of that row is unlike the others.",
            "If it is a title or a note, remove it.",
        )
    _check_cut_cells(found, people, columns)
    return people


def _usual(table: Table, people: list[Person]) -> _Usual:
    # What follows a gap is often a footer.
    before_gap = people[:1] + list(takewhile(lambda person: not person.row.follows_gap, people[1:]))
    people = before_gap if len(before_gap) > 1 else people
    rows = [person.row for person in people]
    names = [name_alone(person.name) for person in people if person.name]
    return _Usual(
        cells=median_low([len(person.row.filled) for person in people if person.name] or [1]),
        is_words=not most(lambda name: not looks_like_name(name), names),
        is_labels=most(lambda name: _is_a_title(name) or not could_be_a_name(name), names),
        is_capitalised=most(looks_like_person, names),
        is_numbered=len(rows) > 2 and most(lambda row: re.fullmatch(r"\d+\.?", row.cell(0)), rows),
        numbers=[
            column for column in range(len(table.meanings)) if all(_has_a_digit(row, column) for row in rows)
        ],
    )


def _has_a_digit(row: Line, column: int) -> bool:
    return any(map(str.isdecimal, row.cell(column)))


def _why_no_one(person: Person, columns: NameColumns, usual: _Usual) -> str | None:
    row, name = person
    if row.is_paragraph:
        return "outside the table"
    if all(column in row.merged_down for column in columns.used if row.cell(column)) and name:
        return "more about the pupil above"
    if not any(character.isalpha() or character == "?" for character in name) and (
        usual.is_words or not name
    ):
        return "no name in this row"
    cells = [row.cell(column) for column in columns.used]
    if is_bookkeeping(name) or (is_bookkeeping(cells[0]) and not could_be_a_name(cells[0])):
        return "a gradebook's own row, not a pupil"
    if _opens_with_a_label(row):
        return "a title or a note"
    is_sparse = len(row.filled) == 1 or 2 * len(row.filled) <= usual.cells
    stands_out = usual.cells > 1 or row.follows_gap or names_a_class(name)
    is_plain_title = stands_out and usual.is_words and not usual.is_labels and _is_a_title(name)
    if is_sparse and (is_plain_title or (usual.cells > 1 and _is_a_note(person, usual))):
        return "a title or a note"
    return None


def _opens_with_a_label(row: Line) -> bool:
    """Such as "Teacher:", with its value in the same cell or the next."""
    first = row.cell(row.filled[0]) if row.filled else ""
    return is_labelled_value(first) or (first.endswith((":", "：")) and is_label(first))


def _is_a_title(text: str) -> bool:
    # "Mark Staff" is all known words, but opens with a first name.
    return names_a_class(text) or (is_label(text) and not could_be_a_name(text.split()[0]))


def _is_a_note(person: Person, usual: _Usual) -> bool:
    name = name_alone(person.name)
    # A pupil who was added by hand, with nothing beside their name, may have no capitals.
    is_sentence = usual.is_capitalised and not looks_like_person(name) and not _is_hasty_name(name)
    return is_sentence or (_is_banner(person.row) and len(person.row.filled) == 1)


def _is_hasty_name(text: str) -> bool:
    """Such as "ada okafor" or "Sam 2"."""
    name = re.sub(r" \d$", "", text)
    return (
        len(name.split()) <= _MOST_WORDS_IN_HASTE
        and looks_like_person(name.title())
        and could_be_a_name(name)
    )


def _is_banner(row: Line) -> bool:
    """Whether its first cell is merged across the table."""
    return bool(row.filled) and row.widths.get(row.filled[0], 1) > 2


def _could_be_someone(person: Person, table: Table, columns: NameColumns) -> bool:
    """For a row that was skipped."""
    row, name = person.row, name_alone(person.name)
    cells = [row.cell(column) for column in row.filled]
    if (row.merged_down and name) or any(map(is_bookkeeping, cells)) or _opens_with_a_label(row):
        return False
    if row.is_paragraph:
        return is_a_whole_name(without_marker(row.opening))
    if name:
        return not _is_banner(row) and is_a_whole_name(" ".join(name.split()[:2]))
    # An ID of one or two digits may only number the empty rows of a form.
    has_id = any(len(row.cell(column)) > 2 for column in table.columns_holding(Holds.ID))
    has_email = any("@" in row.cell(column) for column in table.columns_holding(Holds.EMAIL, Holds.UNKNOWN))
    is_shifted = any(
        is_a_whole_name(row.cell(column)) and column < columns.used[-1] and not table.holds_words(column)
        for column in row.filled
    )
    return has_id or has_email or is_shifted


def _could_be_no_one(person: Person, columns: NameColumns, usual: _Usual) -> bool:
    row = person.row
    is_bare = len(row.filled) == 1 and usual.cells > 1
    is_half = len(set(columns.used) - {columns.parts.get(Holds.PREFERRED)}) > 1 or (
        is_one_word(person.name) and usual.cells > 2
    )
    lacks_numbers = row.follows_gap and any(not _has_a_digit(row, column) for column in usual.numbers)
    is_misshapen = row.opens_table and len(row.filled) != usual.cells
    is_unnumbered = usual.is_numbered and not row.cell(0)
    return (
        is_unnumbered
        or (is_bare and is_half)
        or (row.follows_gap and (is_bare or lacks_numbers or is_misshapen))
    )


def _require_no_extra_cell(found: ClassList, table: Table, columns: NameColumns, row: Line) -> None:
    """A comma with no quotes round it moves every later cell, so a note could be taken for a name."""
    width = len(table.heading.cells) if table.heading else len(row.cells)
    if len(row.cells) <= width:
        return
    where = f"{found.where}, line {row.number}"
    start = "This row has more cells than there are headings, perhaps from a comma"
    whole = columns.parts.get(Holds.WHOLE_NAME, columns.parts.get(Holds.NAME))
    is_split = whole is not None and len(columns.used) == 1 and is_one_word(row.cell(whole))
    has_unheaded_column = table.is_varied(width) and len(table.sample(width)) > 1
    if not has_unheaded_column and any(
        column < columns.used[-1] for column in table.columns_holding(Holds.NOTES)
    ):
        raise refusal(f"{start} in a note.", "Put that note in quotes, or give its column a heading.", where)
    if is_split and len(row.cells) == width + 1:
        raise refusal(f"{start} in a name.", 'Put that name in quotes, as in "Okafor, Ada".', where)


def _check_cut_cells(found: ClassList, people: list[Person], columns: NameColumns) -> None:
    cut = [
        row.number
        for row, _ in people
        if any(
            "\n" in cell and name_text(row, column) != row.cell(column)
            for column, cell in enumerate(row.cells)
            if column in columns.used
        )
    ]
    if cut:
        found.warn(
            f"On {on_lines(cut)}, more is written beneath the name in its cell, and was left out.",
            "If it is other pupils, give each a row. If it is part of the name, put it on one line.",
        )
