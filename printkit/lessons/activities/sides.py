"""Lessons 1 and 2 where rows belong to sides: pick one, play, pool the class's results, and explain them."""

from fractions import Fraction

from printkit.blocks import Blocks
from printkit.keyed import shuffled
from printkit.lessons.activities.playing import roll_counter
from printkit.lessons.activity import Activity, LessonContext, MakeActivity
from printkit.lessons.standings import (
    favourites,
    fixed_points,
    long_run_points,
    match_wins,
    side_values,
)
from printkit.lessons.tables import (
    BOARD_ROW_HEIGHT,
    TALLY_HEIGHT,
    HeadedRow,
    across,
    answers,
    board_boxes,
    figures,
    pooling_tables,
    result_headings,
    writing_height,
)
from printkit.odds.trials import usual_counts

_MATCHES_GUESSED = 10
_LOTS = 5  # times the outcomes, so that the points to expect are whole
_PLAINLY_MORE = Fraction(5, 4)  # times the points. A class's rolls would seldom show a smaller gap
_NOT_ASKED = "–"  # in the row of wins, under the rolls that score for no one


def guess_the_side(lesson: LessonContext) -> Activity:
    wins = match_wins(lesson).get(lesson.study.focus.label)
    usual = usual_counts(wins, _MATCHES_GUESSED) if wins is not None else None
    return Activity(side_values(lesson) | {"matches": _MATCHES_GUESSED, "usual": usual})


def pick_a_lane(lesson: LessonContext) -> Activity:
    sides = lesson.study.named_results
    least = min(side.chance for side in sides)
    return Activity(side_values(lesson) | {"slowest": [side.label for side in sides if side.chance == least]})


def play_for_sides(lesson: LessonContext) -> Activity:
    """The class pools its rolls, and its winners too."""
    study, say, height, wins = lesson.study, lesson.say, writing_height(lesson), match_wins(lesson)
    rows, headings = say.filled("lessons/play_for_sides.rows"), result_headings(lesson, study.results)
    empty = answers(study.results, solved=False)
    no_wins = figures("" if result in study.named_results else _NOT_ASKED for result in study.results)
    counts = [
        HeadedRow(rows[row], empty, height) for row in (["class"] if lesson.is_young else ["mine", "class"])
    ]
    tally = HeadedRow(rows["tally"], empty, TALLY_HEIGHT)
    figure = (
        *roll_counter(lesson),
        *across(headings, tally, *counts, HeadedRow(rows["wins"], no_wins, height)),
    )

    def usual(chance: Fraction | None, trials: int) -> str:
        if chance is None:
            return _NOT_ASKED
        return say("lesson_units/shared.usual", ends=usual_counts(chance, trials))

    rolled = [usual(result.chance, lesson.class_rolls) for result in study.results]
    won = [usual(wins.get(result.label), lesson.pairs) for result in study.results]
    solved = across(
        headings, HeadedRow(rows["class"], answers(rolled, True)), HeadedRow(rows["wins"], answers(won, True))
    )
    boxes = board_boxes(say("lesson_slides.rolls_in_all"))
    tables = pooling_tables(lesson, headings, HeadedRow(rows["wins"], no_wins, BOARD_ROW_HEIGHT))
    return Activity({"pairs": lesson.pairs}, figure, solved, board=tuple((*each, *boxes) for each in tables))


def is_it_luck(lesson: LessonContext) -> Activity:
    study = lesson.study
    fewer, more = sorted((study.focus, study.other), key=lambda side: long_run_points(study, side))
    is_plain = long_run_points(study, more) >= _PLAINLY_MORE * long_run_points(study, fewer)
    return Activity(side_values(lesson) | {"is_plain": is_plain, "leader": more.label})


def pick_again(lesson: LessonContext) -> Activity:
    return pick_a_lane(lesson)


def ways_for_each(lesson: LessonContext) -> Activity | None:
    study = lesson.study
    if study.space not in ("grid", "faces"):
        return None
    sides = study.named_results
    ways = [study.ways[side] for side in sides]

    def table(solved: bool) -> Blocks:
        line = HeadedRow(lesson.say("lesson.ways_row"), answers(ways, solved), writing_height(lesson))
        return across(result_headings(lesson, sides), line)

    return Activity({"ways": ways, "in_all": sum(ways)}, table(False), table(True))


def points_in_the_long_run(lesson: LessonContext) -> Activity | None:
    study = lesson.study
    sides = (study.focus, study.other)
    each = [fixed_points(side) for side in sides]
    if None in each:
        return None
    points = [_LOTS * long_run_points(study, side) for side in sides]
    return Activity({"rolls": _LOTS * study.out_of, "lots": _LOTS, "each": each, "points": points})


def explain_the_sides(lesson: LessonContext) -> Activity:
    """A match usually turns a lead in points into a bigger one in wins. If so, older pupils say why.

    Points that vary with the roll are given, unless pupils can see every way.
    """
    study, wins = lesson.study, match_wins(lesson)
    fewer, more = sorted((study.focus, study.other), key=lambda side: long_run_points(study, side))
    less, most = (long_run_points(study, side) for side in (fewer, more))
    grows = most > less and wins.get(more.label, 0) > Fraction(most, most + less)
    values = {
        "leader": more.label,
        "gives_points": study.space not in ("grid", "faces") and None in map(fixed_points, (fewer, more)),
        "leader_wins": wins.get(more.label),
        "asks_why": grows and lesson.values["probabilities"],
    }
    return Activity(side_values(lesson) | values)


def explain_the_race(lesson: LessonContext) -> Activity:
    study = lesson.study
    wins = match_wins(lesson).get(study.focus.label, 0)
    grows = wins > study.focus.chance / sum(side.chance for side in study.named_results)
    asks_why = grows and len(favourites(lesson)) == 1 and lesson.values["probabilities"]
    return Activity(side_values(lesson) | {"asks_why": asks_why})


def exit_either_side(lesson: LessonContext) -> Activity | None:
    """Two sides whose chances the sheet has not asked for."""
    study = lesson.study
    unasked = [side for side in study.named_results if side.chance and side not in (study.focus, study.other)]
    if len(unasked) < 2:
        return None
    sides = sorted(shuffled(unasked, *lesson.version_key, "exit")[:2], key=unasked.index)
    ways = [study.ways[side] for side in sides]
    return Activity({"labels": [side.label for side in sides], "each": ways, "ways": sum(ways)})


ACTIVITIES: tuple[MakeActivity, ...] = (
    *(guess_the_side, pick_a_lane, play_for_sides, is_it_luck, pick_again),
    *(ways_for_each, points_in_the_long_run, explain_the_sides, explain_the_race, exit_either_side),
)
