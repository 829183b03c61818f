"""Rows of cells, as every kind of file gives them, and the limits on their size."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from printkit import limits
from printkit.plaintext import tidy
from printkit.problems import InputError, refusal

SAVE_AS_CSV = 'Open it, and save the names as "CSV UTF-8".'

LONGEST_CELL = 10 * limits.NAME_LENGTH  # enough of a cell to see that it is no name


@dataclass(eq=False)
class Line:
    """A row that holds something. Columns count from 0, and lines from 1."""

    number: int
    cells: list[str]
    follows_gap: bool = False  # a blank row comes before it
    opens_table: bool = False  # in a document, which marks where its tables start
    is_paragraph: bool = False  # it stands outside a document's tables
    merged_down: set[int] = field(default_factory=set)  # the columns whose cell continues the one above
    widths: dict[int, int] = field(default_factory=dict)  # of the cells that cover several columns

    def cell(self, column: int) -> str:
        """As one line of printable text."""
        return tidy(self.cells[column][:LONGEST_CELL]) if column < len(self.cells) else ""

    def cell_lines(self, column: int) -> list[str]:
        text = self.cells[column][:LONGEST_CELL] if column < len(self.cells) else ""
        return list(filter(None, map(tidy, text.splitlines())))

    @property
    def opening(self) -> str:
        """The first two cells as one text, since a title can be a label and its value."""
        return " ".join(map(self.cell, self.filled[:2]))

    @cached_property
    def filled(self) -> list[int]:
        """The columns that hold something, among those that are searched for names."""
        return [column for column, cell in enumerate(self.cells[: limits.COLUMNS_SEARCHED]) if cell]


class Sheet(NamedTuple):
    name: str
    lines: list[Line]


def without_blanks(lines: list[Line]) -> list[Line]:
    """Drops empty rows, noting where they were, and the empty cells at the end of each row."""
    kept, follows_gap = [], False
    for line in lines:
        line.cells = [cell.rstrip() if line.is_paragraph else cell.strip() for cell in line.cells]
        while line.cells and not line.cells[-1]:
            line.cells.pop()
        if line.cells:
            line.follows_gap |= follows_gap
            kept.append(line)
        follows_gap = not line.cells
    return kept


def require_few_lines(count: int, where: str) -> None:
    """A quick refusal, before a huge file is read name by name."""
    if count > limits.CLASS_LIST_LINES:
        what = f"It is far longer than a list of {limits.NAMES:,} names, which is the limit."
        raise refusal(what, "Split it into classes.", where)


def require_little_markup(tags: int, where: str) -> None:
    if tags > limits.MARKUP_TAGS:
        raise too_large(where)


def too_large(where: str) -> InputError:
    return refusal(
        "This file is far larger inside than a class list can be.",
        "Copy just the names into a new file.",
        where,
    )


def unreadable(where: str) -> InputError:
    return refusal(
        "This is not a spreadsheet or a document that can be read. It may be another kind of file, damaged, "
        "or locked with a password.",
        'Open it, and save it as .xlsx, .docx or "CSV UTF-8".',
        where,
    )
