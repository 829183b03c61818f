"""The answers at a glance: one table for a single sheet, and a line for each version of a class set."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from printkit.blocks import Block, Blocks, Cell, Space, Table, label_cell, table_row
from printkit.documents.shared.edition import Edition
from printkit.questions.sheets import Version
from printkit.wording.voice import Voice

# A column's weight is roughly the number of letters that it must hold on one line.
_NAME_COLUMN, _LABEL_COLUMN = 16, 8
_NARROWEST_COLUMN, _WIDEST_COLUMN = 5, 66
_PADDING = 2
_LETTERS_ACROSS, _LETTERS_ACROSS_IN_LARGE_PRINT = 125, 66
_NUMERATOR = re.compile(r"\d+(?=/\d)")
_MOST_PARTS = 3  # of one question
_GLANCE_WEIGHTS = (0, 1.3, 1, 1, 1.4, 0)  # the number, the title, each part and the marks
_LETTERS_IN_A_PART = 14


@dataclass(frozen=True)
class _Column:
    """One part of one question, and each version's answer to it."""

    number: int
    letter: str
    briefs: tuple[str, ...]

    @property
    def name(self) -> str:
        return f"{self.number}{self.letter}"

    @property
    def varies(self) -> bool:
        return len(set(self.briefs)) > 1

    @cached_property
    def weight(self) -> int:
        return min(max(max(map(_letters_across, self.briefs)) + _PADDING, _NARROWEST_COLUMN), _WIDEST_COLUMN)


def _letters_across(brief: str) -> int:
    """A stacked fraction is about as wide as its denominator."""
    return len(_NUMERATOR.sub("", brief))


def answers_at_a_glance(edition: Edition, versions: Sequence[Version]) -> Blocks:
    """An answer that every version shares is given once, and the rest are in marking tables."""
    say, columns = edition.say, _columns(versions)
    shared = [column for column in columns if not column.varies]
    if len(versions) == 1:
        return (_shared_table(versions[0], shared, say, title=""),)
    blocks: list[Block] = []
    if shared:
        blocks += [Space(3), _shared_table(versions[0], shared, say, say("worksheet.same_for_all"))]
    names = _NAME_COLUMN if versions[0].pupil else _LABEL_COLUMN
    across = _LETTERS_ACROSS_IN_LARGE_PRINT if edition.large else _LETTERS_ACROSS
    for batch in _as_many_as_fit([column for column in columns if column.varies], across - names):
        blocks += [Space(3), _marking_table(versions, batch, names, say)]
    return tuple(blocks[1:])


def _columns(versions: Sequence[Version]) -> list[_Column]:
    columns = []
    for number, questions in enumerate(zip(*(each.questions for each in versions), strict=True), 1):
        for answers in zip(*(question.answers for question in questions), strict=True):
            columns.append(_Column(number, answers[0].letter, tuple(answer.brief for answer in answers)))
    return columns


def _as_many_as_fit(columns: Sequence[_Column], letters: int) -> list[list[_Column]]:
    """As few tables as hold the columns, and as even as can be."""

    def filled(most: int) -> list[list[_Column]]:
        tables: list[list[_Column]] = []
        for column in columns:
            if not tables or sum(each.weight for each in tables[-1]) + column.weight > most:
                tables.append([])
            tables[-1].append(column)
        return tables

    fewest = len(filled(letters))
    return next(tables for most in range(1, letters + 1) if len(tables := filled(most)) == fewest)


def _shared_table(version: Version, columns: Sequence[_Column], say: Voice, title: str) -> Table:
    """A line for each question, with its parts side by side."""
    number, topic, answer, marks = (
        Cell(text, "label", shaded=True) for text in say.filled("worksheet.glance_headings")
    )
    rows = [table_row(number, topic, replace(answer, span=_MOST_PARTS), marks)]
    for place, parts in groupby(columns, lambda column: column.number):
        question = version.questions[place - 1]
        rows.append(
            table_row(
                Cell(str(place), "strong", "centre", shaded=True, is_heading=True),
                Cell(question.title, "note"),
                *_part_cells(list(parts), say),
                Cell(str(question.marks), "note", "centre"),
                height=7,
                give=2,
            )
        )
    return Table(tuple(rows), _GLANCE_WEIGHTS, "rules", headed=True, title=title)


def _part_cells(parts: Sequence[_Column], say: Voice) -> list[Cell]:
    """The first that needs them takes any columns that are spare, or else the last does."""
    widest = next((part for part in parts if _letters_across(part.briefs[0]) > _LETTERS_IN_A_PART), parts[-1])
    spare = _MOST_PARTS - len(parts)
    return [
        Cell(say.stacked(part.briefs[0]), lead=part.letter, span=1 + spare if part is widest else 1)
        for part in parts
    ]


def _marking_table(versions: Sequence[Version], columns: Sequence[_Column], names: int, say: Voice) -> Table:
    owner = say("worksheet.pupil", named=bool(versions[0].pupil))
    rows = [
        table_row(
            Cell(owner, "label", shaded=True, is_heading=True), *(label_cell(each.name) for each in columns)
        )
    ]
    for index, version in enumerate(versions):
        name = Cell(lead=version.pupil or version.label, style="note", is_heading=True)
        answers = (Cell(say.stacked(column.briefs[index]), "note", "centre") for column in columns)
        rows.append(table_row(name, *answers, height=5.5))
    return Table(tuple(rows), (names, *(column.weight for column in columns)), headed=True)
