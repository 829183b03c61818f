"""The answers at a glance: one table for a single sheet, and a line for each version of a class set."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from math import ceil

from printkit.blocks import FRACTION_SLASH, Block, Blocks, Cell, Space, Table, label_cell, table_row
from printkit.documents.shared.edition import Edition
from printkit.questions.sheets import Version
from printkit.wording.voice import Voice

# A column's weight is roughly the number of letters that it must hold on one line.
_NAME_COLUMN, _LABEL_COLUMN = 21, 10
_NARROWEST_COLUMN, _WIDEST_COLUMN = 5, 66
_PADDING = 2
_LONGEST_ON_ONE_LINE = 32
_LETTERS_ACROSS, _LETTERS_ACROSS_IN_LARGE_PRINT = 125, 66
_NUMERATOR = re.compile(r"\d+(?=/\d)")
_MOST_PARTS = 3  # of one question
_GLANCE_WEIGHTS = (0, 1.45, 1.2, 1.2, 1.2, 0)  # the number, the title, each part and the marks
_LETTERS_IN_A_PART = 14
# Millimetres, for a row of words and for one whose fractions must keep clear of its lines.
_GLANCE_HEIGHTS, _MARKING_HEIGHTS = (7.5, 11), (5.5, 9.6)


@dataclass(frozen=True)
class _Column:
    """One part of one question, and each version's answer to it."""

    number: int
    letter: str
    briefs: tuple[str, ...]
    shared_brief: str  # for when they are all the same

    @property
    def name(self) -> str:
        return f"{self.number}{self.letter}"

    @property
    def varies(self) -> bool:
        return len(set(self.briefs)) > 1

    @cached_property
    def weight(self) -> int:
        """A long answer in words takes two lines, which is no taller than a fraction."""
        letters = max(map(_letters_across, self.briefs))
        if letters > _LONGEST_ON_ONE_LINE and not any(map(_NUMERATOR.search, self.briefs)):
            letters = ceil(letters / 2)
        return min(max(letters + _PADDING, _NARROWEST_COLUMN), _WIDEST_COLUMN)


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
    owners = (_NAME_COLUMN, _LABEL_COLUMN) if versions[0].pupil else (_LABEL_COLUMN,)
    across = _LETTERS_ACROSS_IN_LARGE_PRINT if edition.large else _LETTERS_ACROSS
    room = across - sum(owners)
    for batch in _as_many_as_fit([column for column in columns if column.varies], room):
        # The answers take all the room that is spare, so that the names line up from table to table.
        growth = room / sum(column.weight for column in batch)
        weights = (*owners, *(column.weight * growth for column in batch))
        blocks += [Space(3), _marking_table(versions, batch, weights, say)]
    return tuple(blocks[1:])


def _columns(versions: Sequence[Version]) -> list[_Column]:
    columns = []
    for number, questions in enumerate(zip(*(each.questions for each in versions), strict=True), 1):
        for answers in zip(*(question.answers for question in questions), strict=True):
            briefs = tuple(answer.by_version or answer.brief for answer in answers)
            columns.append(_Column(number, answers[0].letter, briefs, answers[0].brief))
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
        question, answers = version.questions[place - 1], _part_cells(list(parts), say)
        rows.append(
            table_row(
                Cell(str(place), "strong", "centre", shaded=True, is_heading=True),
                Cell(question.title, "note"),
                *answers,
                Cell(str(question.marks), "note", "centre"),
                height=_height(answers, _GLANCE_HEIGHTS),
                give=1,
            )
        )
    return Table(tuple(rows), _GLANCE_WEIGHTS, "rules", headed=True, title=title)


def _part_cells(parts: Sequence[_Column], say: Voice) -> list[Cell]:
    """The first that needs them takes any columns that are spare, or else the last does."""
    widest = next(
        (part for part in parts if _letters_across(part.shared_brief) > _LETTERS_IN_A_PART), parts[-1]
    )
    spare = _MOST_PARTS - len(parts)
    return [
        Cell(say.stacked(part.shared_brief), lead=part.letter, span=1 + spare if part is widest else 1)
        for part in parts
    ]


def _height(answers: Sequence[Cell], heights: tuple[float, float]) -> float:
    for_words, for_fractions = heights
    return for_fractions if any(FRACTION_SLASH in cell.text for cell in answers) else for_words


def _marking_table(
    versions: Sequence[Version], columns: Sequence[_Column], weights: tuple[float, ...], say: Voice
) -> Table:
    """Each row opens with any pupil's name, and the version's letter."""
    headings = [label_cell(say("worksheet.version_column")), *(label_cell(each.name) for each in columns)]
    if versions[0].pupil:
        headings.insert(0, Cell(say("worksheet.pupil_column"), "label", shaded=True, is_heading=True))
    rows = [table_row(*headings)]
    for index, version in enumerate(versions):
        name = [Cell(lead=version.pupil, style="note", is_heading=True)] if version.pupil else []
        label = Cell(lead=version.label, style="note", align="centre", is_heading=not name)
        answers = [Cell(say.stacked(column.briefs[index]), "note", "centre") for column in columns]
        rows.append(table_row(*name, label, *answers, height=_height(answers, _MARKING_HEIGHTS)))
    return Table(tuple(rows), weights, headed=True)
