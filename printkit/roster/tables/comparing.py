"""A quick reading of a table, by which to compare it with the others in a file."""

from dataclasses import dataclass

from printkit.problems import InputError
from printkit.roster.headings import NAME_PARTS, Holds
from printkit.roster.labels import Section, is_a_person, is_bookkeeping, is_label, section_under
from printkit.roster.names import looks_like_name, name_alone, words_of
from printkit.roster.options import ReadingOptions
from printkit.roster.result import ClassList
from printkit.roster.tables.composing import name_in
from printkit.roster.tables.finding import wanted_headings
from printkit.roster.tables.heading_rows import has_headings
from printkit.roster.tables.name_columns import NameColumns, choose_name_columns
from printkit.roster.tables.table import SAMPLE_ROWS, Table

_FEWEST_WITHOUT_HEADINGS = 3  # a block of titles holds a teacher's name or a school's


@dataclass(frozen=True)
class Candidate:
    table: Table
    names: set[frozenset[str]]  # the words of each
    is_wanted: bool  # it has the headings that the user named
    is_headed: bool  # it has a heading for names

    @classmethod
    def of(cls, table: Table, options: ReadingOptions) -> "Candidate":
        sample = Table(table.heading, table.rows[:SAMPLE_ROWS])
        is_wanted = table.heading is not None and has_headings(table.heading, wanted_headings(options))
        is_headed = any(map(sample.holds_words, sample.columns_holding(*NAME_PARTS)))
        chosen = options.columns if is_wanted else ()
        columns = _name_columns(sample, chosen) if is_headed or chosen else None
        names = _names_under_headings(table, columns) if columns else _people_in_fullest_column(sample)
        return cls(table, set(map(words_of, names)), is_wanted, is_headed)

    def has_pupils_beyond(self, other: "Candidate") -> bool:
        """A sheet of marks may give the same pupils by first name alone."""
        known = list(other.names)[: 10 * SAMPLE_ROWS]
        unmatched = list(self.names - other.names)[:SAMPLE_ROWS]
        new = sum(not any(words <= each or each <= words for each in known) for words in unmatched)
        return new >= (1 if self.is_headed else _FEWEST_WITHOUT_HEADINGS)


def is_for_non_pupils(title: str) -> bool:
    return section_under(title) in (Section.ADULTS, Section.LEAVERS)


def _name_columns(table: Table, chosen: tuple[str, ...]) -> NameColumns | None:
    """Those that the user or the headings point to, unless that is in doubt."""
    try:
        return choose_name_columns(ClassList("", ReadingOptions(chosen)), table)
    except InputError:
        return None


def _names_under_headings(table: Table, columns: NameColumns) -> list[str]:
    rows = [
        row for row in table.rows if not row.is_paragraph and (len(row.filled) > 1 or not row.follows_gap)
    ]
    names = (name_alone(name_in(row, columns, table.headings)) for row in rows)
    return [name for name in names if looks_like_name(name) and not (is_bookkeeping(name) or is_label(name))]


def _people_in_fullest_column(table: Table) -> list[str]:
    rows = [row for row in table.rows if not row.is_paragraph]
    columns = (
        [name_alone(row.cell(column)) for row in rows]
        for column, meaning in enumerate(table.meanings)
        if meaning.holds is not Holds.ADULT
    )
    people = ([cell for cell in cells if is_a_person(cell)] for cells in columns)
    return max(people, key=lambda names: len(set(names)), default=[])
