"""Choosing the columns that hold the names: as the user says, by their headings, or by what is in them."""

from dataclasses import dataclass, field

from printkit.problems import Option, mention, refusal
from printkit.roster.headings import FAMILY, GIVEN, WHOLE, Holds
from printkit.roster.names import (
    is_one_word,
)
from printkit.roster.result import ClassList
from printkit.roster.tables.contents import column_of_names
from printkit.roster.tables.halves import check_halves
from printkit.roster.tables.headed import headed_parts
from printkit.roster.tables.table import Table


@dataclass
class NameColumns:
    """Either `parts` is filled, or `joined`."""

    why: str
    parts: dict[Holds, int] = field(default_factory=dict)
    joined: list[int] = field(default_factory=list)  # to be printed in this order
    family_name_first: bool = False

    @property
    def used(self) -> list[int]:
        return self.joined or sorted(self.parts.values())


def choose_name_columns(found: ClassList, table: Table) -> NameColumns:
    if found.columns:
        chosen = [table.column_called(column, found.where, "columns") for column in found.columns]
        _check_numbers(found, table, chosen)
        return NameColumns("They were asked for.", joined=chosen)
    parts = headed_parts(found, table)
    if not parts.keys() & {*WHOLE, *GIVEN, *FAMILY}:
        return NameColumns("It looks most like a column of names.", joined=[column_of_names(found, table)])
    is_family_first = any(table.meanings[column].family_name_first for column in parts.values())
    if len(parts) == 1 and _covers_two_columns(table, column := next(iter(parts.values()))):
        if is_family_first:
            return NameColumns("One heading for names covers both.", joined=[column, column + 1])
        raise refusal(
            f"The heading {table.label(column)} seems to cover two columns.",
            mention("Join them, first name first, as in {}.", Option("columns", (column + 1, column + 2))),
            found.where,
        )
    check_halves(found, table, parts)
    return NameColumns("Their headings are for names.", parts, family_name_first=is_family_first)


def _check_numbers(found: ClassList, table: Table, chosen: list[int]) -> None:
    """A number picks another column when the file's layout changes, and `update` asks no one."""
    private = table.columns_holding(Holds.ADULT, Holds.NOTES)
    for typed, column in zip(found.columns, chosen, strict=True):
        if typed.isdecimal() and column in private:
            found.warn(
                f"Column {column + 1} is headed {table.label(column)}, so it may not hold the pupils.",
                mention("If it does, give it as {}.", Option("columns", table.headings[column])),
            )


def _covers_two_columns(table: Table, column: int) -> bool:
    if table.meanings[column].holds not in WHOLE or table.headings[column + 1 : column + 2] != [""]:
        return False
    is_split = table.is_mostly(column, is_one_word) or table.is_mostly(column + 1, is_one_word)
    is_merged = table.heading is not None and column in table.heading.widths
    is_likely = is_merged or table.meanings[column].family_name_first or table.is_mostly(column, is_one_word)
    return is_likely and is_split and table.holds_people(column + 1)
