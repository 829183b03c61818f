"""Lesson 2 for a game of one die, whose own sample space is too small: it looks at two tries."""

from printkit.blocks import Cell
from printkit.lessons.activity import Activity, LessonContext, MakeActivity
from printkit.lessons.study import MOST_FACES_IN_A_GRID
from printkit.lessons.tables import grid_share, outcome_grid
from printkit.questions.figures import CROSS


def has_two_tries(lesson: LessonContext) -> bool:
    """The young count the faces of the one die instead."""
    dice, is_of_totals = lesson.study.dice, lesson.study.unit == "totals"
    return is_of_totals and dice.count == 1 and dice.faces <= MOST_FACES_IN_A_GRID and not lesson.is_young


def two_tries_guess(lesson: LessonContext) -> Activity | None:
    if not has_two_tries(lesson):
        return None
    faces, wanted = lesson.study.dice.faces, lesson.study.focus.ways
    values = {
        "one_try": wanted * faces,
        "squares": faces**2,
        "ways": faces**2 - (faces - wanted) ** 2,
        "doubled": 2 * wanted * faces,
        "both": wanted**2,
    }
    return Activity(values)


def two_tries_grid(lesson: LessonContext) -> Activity | None:
    if (guess := two_tries_guess(lesson)) is None:
        return None
    wanted = lesson.study.focus.totals

    def solved(white: int, black: int) -> Cell:
        return Cell("", "table", "centre", lead=CROSS if white in wanted or black in wanted else "")

    def blank(white: int, black: int) -> Cell:
        return solved(white, black) if lesson.is_support and white == 1 else Cell()

    grids = (outcome_grid(lesson, blank, False, corner=""), outcome_grid(lesson, solved, True, corner=""))
    return Activity(guess.values, *grids, grid_share(lesson))


def two_tries_look_back(lesson: LessonContext) -> Activity | None:
    return two_tries_guess(lesson)


ACTIVITIES: tuple[MakeActivity, ...] = (two_tries_guess, two_tries_grid, two_tries_look_back)
