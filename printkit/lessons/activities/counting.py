"""Lesson 2 for any dice, read in any way: count the ways to each result, and use them."""

from fractions import Fraction
from itertools import product

from printkit.blocks import Blocks, Cell, label_cell
from printkit.lessons.activities.playing import likelier_label
from printkit.lessons.activity import ONE_DIE, Activity, LessonContext, MakeActivity
from printkit.lessons.standings import long_run_points
from printkit.lessons.study import Study
from printkit.lessons.tables import (
    HeadedRow,
    across,
    answers,
    grid_share,
    outcome_grid,
    ways_table,
    writing_height,
)
from printkit.questions.figures import CROSS
from printkit.rules.dice import Dice

_CORNERS = {"total": "+", "product": "×", "difference": "−"}
_HIGHER_OF_TWO = Dice(ONE_DIE.each * 2, "highest")
_IDAS_NUMBERS = (5, 6)  # fewer than Tam's, with more ways
_BIG_DIE_FACES = 20
_GUESSED_LOTS = 2  # times the faces
_EXIT_LOTS = 5  # times the outcomes, so the expected count is whole


def rolls_guessed(study: Study) -> int:
    """The ways of one die can be read off the chart, so pupils guess at some real rolls instead."""
    return _GUESSED_LOTS * study.out_of if study.space == "faces" else study.out_of


def guess_the_ways(lesson: LessonContext) -> Activity:
    study, rolls = lesson.study, rolls_guessed(lesson.study)
    counts = [study.ways[result] * rolls // study.out_of for result in (study.focus, study.other)]
    return Activity({"rolls": rolls, "counts": counts, "of_rolls": study.space in ("faces", "rounded")})


def mark_the_grid(lesson: LessonContext) -> Activity | None:
    """The young are given products, which they cannot yet find, and the squares of a contest stay empty."""
    study, dice = lesson.study, lesson.study.dice
    if study.space != "grid":
        return None
    has_values = dice.read != "contest"
    is_filled = has_values and lesson.is_young and dice.read == "product"
    first_faces = sorted(set(dice.each[0].faces))
    faces_done = first_faces if is_filled else first_faces[: 1 + lesson.is_support]

    def blank(white: int, black: int) -> Cell:
        is_done = has_values and white in faces_done and (is_filled or len(faces_done) < len(first_faces))
        return Cell(str(dice.value_of((white, black))) if is_done else "", "table", "centre")

    def solved(white: int, black: int) -> Cell:
        result = study.result_of((white, black))
        text = str(dice.value_of((white, black))) if has_values else ""
        if result == study.focus:
            text = f"({text})" if has_values else CROSS
        return Cell("", "table", "centre", lead=text, shaded=result == study.other)

    values = {
        "has_values": has_values,
        "to_fill": has_values and not is_filled,
        "edges": dice.each if dice.each[0] != dice.each[1] else (),
        "counts": [len(die.faces) for die in dice.each],
        "has_repeats": any(len(set(die.faces)) < len(die.faces) for die in dice.each),
    }
    corner = _CORNERS.get(dice.read, "")
    grids = (outcome_grid(lesson, blank, False, corner), outcome_grid(lesson, solved, True, corner))
    return Activity(values, *grids, grid_share(lesson))


def mark_the_faces(lesson: LessonContext) -> Activity | None:
    """A number that is on two faces has two columns."""
    study = lesson.study
    if study.space != "faces":
        return None
    faces = study.dice.each[0].faces

    def table(solved: bool) -> Blocks:
        lines = [HeadedRow(lesson.say("lessons/mark_the_faces.row"), list(map(label_cell, faces)))]
        for result in (study.focus, study.other):
            marks = [CROSS if study.result_of([face]) == result else "" for face in faces]
            lines.append(HeadedRow(result.label, answers(marks, solved), writing_height(lesson)))
        return across(*lines)

    return Activity({}, table(False), table(True))


def count_the_outcomes(lesson: LessonContext) -> Activity:
    """For too many outcomes to show. The sheet gives each result's share, and pupils check the whole."""
    study = lesson.study
    counts = [len(die.faces) for die in study.dice.each]
    values = {
        "terms": [ways for ways in study.ways.values() if ways],
        "counts": counts,
        "asks_why": study.space == "given" and len(counts) > 1 and not lesson.is_young,
    }
    return Activity(values, ways_table(lesson))


def look_again(lesson: LessonContext) -> Activity:
    return Activity({"likelier": likelier_label(lesson)})


def points_of_a_result(lesson: LessonContext) -> Activity | None:
    """Its own points, where pupils can see every way that it has."""
    study, rows = lesson.study, lesson.study.focus.rows
    if not rows or not rows[0].scores or rows[0].then or rows[0].effect.wins:
        return None
    if rows[0].scores_roll and study.space not in ("grid", "faces"):
        return None
    points = long_run_points(study, study.focus)
    return Activity({"points": points, "mean": Fraction(points, study.out_of)})


def several_rolls(lesson: LessonContext) -> Activity:
    study = lesson.study
    share = Fraction(study.ways[study.focus], study.out_of)
    values = {
        "share": share,
        "miss": 1 - share,
        "twice": share**2,
        "at_least_once": 1 - (1 - share) ** 2,
        "two_of_three": share**3 + 3 * share**2 * (1 - share),
    }
    return Activity(values)


def higher_number_game(lesson: LessonContext) -> Activity:
    dice = _HIGHER_OF_TWO
    tams = [number for number in dice.values if number not in _IDAS_NUMBERS]
    values = {"idas": _IDAS_NUMBERS, "tams": tams, "outcomes": dice.outcomes, "low": len(tams)}
    return Activity(values | {"ida_ways": dice.ways_of(_IDAS_NUMBERS), "tam_ways": dice.ways_of(tams)})


def higher_number_rule(lesson: LessonContext) -> Activity:
    top = _BIG_DIE_FACES
    ways = sum(max(faces) == top for faces in product(range(1, top + 1), repeat=2))
    return Activity({"faces": top, "ways": ways})


def exit_value(lesson: LessonContext) -> Activity | None:
    """One value from the grid, whose chance the sheet has not asked for."""
    study, dice = lesson.study, lesson.study.dice
    if study.space != "grid" or dice.read == "contest":
        return None
    asked = (study.focus.ways, study.other.ways)
    fresh = [value for value, ways in dice.ways.items() if ways > 1 and ways not in asked] or dice.values
    value = fresh[lesson.roller("exit")(len(fresh)) - 1]
    ways = dice.ways[value]
    return Activity(
        {"value": value, "ways": ways, "rolls": _EXIT_LOTS * dice.outcomes, "expected": _EXIT_LOTS * ways}
    )


ACTIVITIES: tuple[MakeActivity, ...] = (
    *(guess_the_ways, mark_the_grid, mark_the_faces, count_the_outcomes, look_again, points_of_a_result),
    *(several_rolls, higher_number_game, higher_number_rule, exit_value),
)
