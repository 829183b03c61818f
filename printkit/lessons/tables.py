"""The tables that lessons draw: a column for each total or result, and a heading at the left of each row."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from printkit.blocks import (
    WRITING_HEIGHT,
    YOUNG_WRITING_HEIGHT,
    Blocks,
    Cell,
    Die,
    Field,
    Fields,
    Space,
    Table,
    batches,
    label_cell,
    spaced,
    table_row,
)
from printkit.lessons.activity import LessonContext
from printkit.lessons.study import Result, Study
from printkit.questions.figures import grid_of
from printkit.rules.dice import Dice
from printkit.wording.numbers import runs
from printkit.wording.roll_pictures import has_pips

_GRID_SHARE, _YOUNG_GRID_SHARE = 0.5, 0.56
MOST_COLUMNS, _FEW_COLUMNS = 12, 6
_LETTERS_ACROSS = 64  # of headings, in the type for the young
_MOST_TOTALS_LISTED = 4
_MOST_RUNS_SHOWN = 4
_GROUPS = 4
TALLY_HEIGHT, BOARD_ROW_HEIGHT, _BOARD_BOX_WIDTH = 14, 7, 16  # millimetres


class HeadedRow(NamedTuple):
    """One row of such a table. A height makes it a row to write in."""

    heading: str
    cells: Sequence[Cell]
    height: float = 0


def figures(values: Iterable[object]) -> list[Cell]:
    """Cells that the sheet gives."""
    return [Cell(str(value), "table", "centre") for value in values]


def answers(values: Iterable[object], solved: bool) -> list[Cell]:
    """Cells that are empty on the sheet, and bold in the guide."""
    return [Cell("", "table", "centre", lead=str(value) if solved else "") for value in values]


def writing_height(lesson: LessonContext) -> float:
    return YOUNG_WRITING_HEIGHT if lesson.is_young else WRITING_HEIGHT


def columns_that_fit(headings: HeadedRow) -> int:
    """Where there are many, so few at a time that no heading breaks in the middle of a word."""
    longest = max((len(word) for cell in headings.cells for word in cell.text.split()), default=1)
    if len(headings.cells) <= _FEW_COLUMNS:
        return MOST_COLUMNS
    return min(MOST_COLUMNS, max(1, _LETTERS_ACROSS // (longest + 1)))


def across(*lines: HeadedRow) -> Blocks:
    """The first line holds the headings. Many columns are shared among several tables."""
    tables = []
    for columns in batches(range(len(lines[0].cells)), columns_that_fit(lines[0])):
        rows = (
            table_row(
                label_cell(line.heading), *(line.cells[column] for column in columns), height=line.height
            )
            for line in lines
        )
        tables.append(Table(tuple(rows), (0, *[1] * len(columns)), headed=True))
    return spaced(tables, 1.5, 0)


def result_headings(lesson: LessonContext, results: Sequence[Result], with_totals: bool = False) -> HeadedRow:
    """Each result's name, over its totals if they are wanted and short enough to read."""
    if lesson.study.unit == "lanes" and (word := shared_first_word(lesson.study)):
        return HeadedRow(word, [label_cell(each.label.removeprefix(f"{word} ")) for each in results])
    cells = [label_cell(result.label) for result in results]
    if with_totals:
        cells = [
            replace(cell, upright=True, captions=_totals_caption(lesson, result))
            for cell, result in zip(cells, results, strict=True)
        ]
    return HeadedRow(lesson.say("lesson.result_heading"), cells)


def shared_first_word(study: Study) -> str:
    """Such as "Horse", of "Horse 1" and "Horse 2". It heads their row, to keep the columns narrow."""
    parts = [result.label.partition(" ") for result in study.named_results]
    words = {first if rest else "" for first, _, rest in parts}
    return words.pop() if len(words) == 1 else ""


def total_headings(lesson: LessonContext, totals: Iterable[int], one_die: bool) -> HeadedRow:
    heading = lesson.say("lesson.face_word" if one_die else "lesson.total_word")
    return HeadedRow(lesson.say.language.capital(heading), [label_cell(total) for total in totals])


def tally_columns(lesson: LessonContext) -> tuple[HeadedRow, list[Fraction]]:
    """The headings that a class tallies under, and the chance of each."""
    study = lesson.study
    if not lesson.is_tallied_by_total:
        return result_headings(lesson, study.results, with_totals=True), [
            each.chance for each in study.results
        ]
    totals = study.dice.totals
    headings = total_headings(lesson, totals, one_die=study.dice.count == 1)
    return headings, [study.dice.chance([total]) for total in totals]


def pooling_tables(lesson: LessonContext, headings: HeadedRow, *more: HeadedRow) -> tuple[Blocks, Blocks]:
    """For a slide to write on: with a row for each group of tables and, in case that is too big, without."""
    say, empty = lesson.say, answers(headings.cells, solved=False)
    groups = [
        HeadedRow(say("lesson_slides.group", number=number), empty, BOARD_ROW_HEIGHT)
        for number in range(1, _GROUPS + 1)
    ]
    whole = HeadedRow(say("lesson_slides.whole_class"), empty, BOARD_ROW_HEIGHT)
    return across(headings, *groups, whole, *more), across(headings, whole, *more)


def board_boxes(*labels: str) -> Blocks:
    """To go under those tables."""
    boxes = (Field(label, length=_BOARD_BOX_WIDTH, grows=False, shape="box") for label in labels)
    return Space(1.5), Fields(tuple(boxes))


def ways_by_total(lesson: LessonContext, dice: Dice) -> tuple[HeadedRow, HeadedRow]:
    """The totals, and the ways that each has."""
    heading = lesson.say("lesson.ways_row")
    return total_headings(lesson, dice.totals, one_die=False), HeadedRow(heading, figures(dice.ways.values()))


def ways_table(lesson: LessonContext) -> Blocks:
    """Each result's ways, given. The young would take its totals for numbers to add."""
    study = lesson.study
    heading = lesson.say("lesson.ways_heading", **lesson.values)
    return across(
        result_headings(lesson, study.results, with_totals=not lesson.is_young),
        HeadedRow(heading, figures(study.ways.values())),
    )


def outcome_grid(
    lesson: LessonContext, square: Callable[[int, int], Cell], solved: bool, corner: str = "+"
) -> Blocks:
    """The game's two dice, or two tries with its one. It fills its column, in the guide as on the sheet."""
    height = WRITING_HEIGHT if solved else writing_height(lesson)
    dice = lesson.study.dice
    return (wide_grid(Dice(dice.each * 2) if dice.count == 1 else dice, square, corner, height),)


def wide_grid(dice: Dice, square: Callable[[int, int], Cell], corner: str, height: float) -> Table:
    """The outcomes of any two dice, as wide as there is room for."""
    grid = grid_of(dice, label_cell(corner), square, solved=False)
    top, *rows = grid.rows
    if _are_told_by_name(dice):
        top = replace(top, cells=tuple(map(_with_white_dice, top.cells)))
    return replace(grid, rows=(top, *(replace(row, height=height, give=2) for row in rows)), widest=0)


def _are_told_by_name(dice: Dice) -> bool:
    """A die of a set is first in one pairing and second in another, so it is never drawn dark."""
    return dice.read == "contest" and all(die.name for die in dice.each)


def _with_white_dice(cell: Cell) -> Cell:
    return replace(cell, dice=tuple(Die(die.face, pips=die.pips) for die in cell.dice))


def roll_cell(dice: Dice, faces: Sequence[int]) -> Cell:
    """A picture of one roll, in which every other die is dark."""
    pictures = (Die(face, place % 2 == 1, has_pips(dice)) for place, face in enumerate(faces))
    cell = Cell(dice=tuple(pictures), align="centre", shaded=True, is_heading=True)
    return _with_white_dice(cell) if _are_told_by_name(dice) else cell


def two_tallies(lesson: LessonContext, first: str, second: str) -> Blocks:
    """A name and a box to tally in, twice."""
    row = table_row(label_cell(first), Cell(), label_cell(second), Cell(), height=writing_height(lesson))
    return (Table((row,), (0, 1, 0, 1)),)


def grid_share(lesson: LessonContext) -> float:
    """Of the width, so that its squares are about square."""
    return _YOUNG_GRID_SHARE if lesson.is_young else _GRID_SHARE


def _totals_caption(lesson: LessonContext, result: Result) -> tuple[str, ...]:
    if result.is_named_by_totals or lesson.study.unit != "totals":
        return ()
    if len(result.totals) <= _MOST_TOTALS_LISTED:
        return (", ".join(map(str, result.totals)),)
    parts = runs(result.totals, f" {lesson.say('lesson.to')} ")
    return (", ".join(parts),) if len(parts) <= _MOST_RUNS_SHOWN else ()
