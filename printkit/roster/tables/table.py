"""One table of a sheet, and what its columns look like."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from printkit import limits
from printkit.problems import refusal, suggest
from printkit.roster.counting import most
from printkit.roster.formats.sheets import Line
from printkit.roster.headings import Holds, Meaning, meaning_of
from printkit.roster.labels import has_private_word, is_label
from printkit.roster.names import PARTICLES, index_called, looks_like_name, looks_like_person, name_alone
from printkit.roster.vocabulary import Sense, senses_in

SAMPLE_ROWS = 200  # enough to judge a column by

_TIME_OF_DAY = re.compile(r"(?<![\d:])(?!00:00)\d{1,2}:\d\d")  # a spreadsheet gives a bare date as midnight


@dataclass
class Table:
    """Columns count from 0. Add no rows once a column has been judged, since samples are kept."""

    heading: Line | None  # None, for rows that have no headings
    rows: list[Line] = field(default_factory=list)
    title: str = ""  # the line just above it

    @cached_property
    def headings(self) -> list[str]:
        """One for each column, and empty where there is none."""
        heading = self.heading or Line(0, [])
        width = max(len(line.cells) for line in [heading, *self.rows])
        return [heading.cell(column) for column in range(width)]

    @cached_property
    def meanings(self) -> list[Meaning]:
        """Of the columns that are searched."""
        return [meaning_of(heading) for heading in self.headings[: limits.COLUMNS_SEARCHED]]

    @cached_property
    def _samples(self) -> dict[int, list[str]]:
        return {}

    @cached_property
    def _sample_rows(self) -> list[Line]:
        """Without lone titles and notes, unless most rows are as bare."""
        rows = self.rows[:SAMPLE_ROWS]
        fuller = [row for row in rows if len(row.filled) > 1]
        return fuller if 2 * len(fuller) > len(rows) else rows

    def columns_holding(self, *kinds: Holds) -> list[int]:
        return [column for column, meaning in enumerate(self.meanings) if meaning.holds in kinds]

    def sample(self, column: int) -> list[str]:
        """The first cells of a column that hold something."""
        if column not in self._samples:
            self._samples[column] = [text for row in self._sample_rows if (text := row.cell(column))]
        return self._samples[column]

    def is_mostly(self, column: int, test: Callable[[str], object]) -> bool:
        return most(test, self.sample(column))

    def is_varied(self, column: int) -> bool:
        """Whether most rows fill it, and with different things, as they do a column of names."""
        cells, distinct = self.sample(column), len(set(self.sample(column)))
        return 2 * len(cells) >= len(self._sample_rows) and (2 * distinct > len(cells) or len(cells) <= 2)

    def holds_words(self, column: int) -> bool:
        return self.is_mostly(column, lambda cell: looks_like_name(name_alone(cell)))

    def holds_people(self, column: int) -> bool:
        return self.is_varied(column) and self.is_written_as_names(column)

    def is_written_as_names(self, column: int) -> bool:
        return self.is_mostly(
            column, lambda cell: looks_like_person(name_alone(cell)) and not _is_a_term(name_alone(cell))
        )

    def holds_particles(self, column: int) -> bool:
        """Such as "van der"."""
        words = {word for cell in self.sample(column) for word in cell.split()}
        return any(len(word) > 1 for word in words) and words <= PARTICLES

    @cached_property
    def is_log(self) -> bool:
        """Whether it has a row for each time that someone joined or left a meeting."""
        return bool(self.columns_holding(Holds.MEETING)) or any(
            map(self._tells_of_joining, range(len(self.meanings)))
        )

    def _tells_of_joining(self, column: int) -> bool:
        if Sense.JOINED in senses_in(self.headings[column]):
            return self.is_mostly(column, _TIME_OF_DAY.search)
        actions = {frozenset(senses_in(cell)) for cell in set(self.sample(column))}
        return frozenset({Sense.JOINED}) in actions and self._is_timed()

    def _is_timed(self) -> bool:
        return any(self.is_mostly(column, _TIME_OF_DAY.search) for column in range(len(self.meanings)))

    def label(self, column: int) -> str:
        """As a message names the column."""
        return f'"{self.headings[column]}"' if self.headings[column] else f"column {column + 1}"

    def column_called(self, typed: str, where: str, option: str) -> int:
        """By its heading, or else by its number."""
        if (column := index_called(typed, self.headings)) is not None:
            return column
        known = list(filter(None, self.headings))
        remedy = suggest(typed, known) if known else f"Give its number, from 1 to {len(self.headings)}."
        raise refusal(f'There is no column "{typed}".', remedy, where, option)


def _is_a_term(cell: str) -> bool:
    """Such as "Student", "Withdrawn" or "Nut Allergy"."""
    return is_label(cell) or has_private_word(cell)
