"""Lesson 2: build the sample space, work out the chances, and hold them against the class's results."""

from fractions import Fraction
from math import comb

from printkit.blocks import MOST_PIPS, Blocks, Cell, dice_in_text
from printkit.lessons.activities.playing import likelier_label
from printkit.lessons.activity import ONE_DIE, TWO_DICE, Activity, LessonContext, MakeActivity
from printkit.lessons.sharing import sets_with_ways
from printkit.lessons.study import MOST_FACES_IN_A_GRID, MOST_FACES_LISTED, Study
from printkit.lessons.tables import (
    HeadedRow,
    across,
    answers,
    grid_share,
    outcome_grid,
    result_headings,
    total_headings,
    ways_table,
    writing_height,
)
from printkit.questions.events import Totals
from printkit.questions.figures import CROSS
from printkit.rules.dice import plain_dice
from printkit.wording.numbers import rounded

_MOST_DICE_TO_LIST = 3  # whose ways to make the third lowest total are few enough to write out
_TARGET_WAYS = (3, 4, 2, 5)  # the first that suits is taken
_FEWEST_CHOICES, _MOST_CHOICES = 2, 20
_OTHER_FACES = (4, 10)
_EXIT_LOTS = 5  # times the outcomes, so the expected count is whole
_FEWEST_EXIT_TOTALS = 2
_LOWEST_TOTALS_COUNTED = 4
# For an example. Each has a chance unlike its opposite's, and unlike its own given that the die is even.
_TELLING_FACES = ((2, 4), (1, 3, 4, 5), (1, 2, 3, 4, 5))


def how_much_likelier(lesson: LessonContext) -> Activity:
    """The guess that counting totals leads to. `wider` is the result that has more of them."""
    narrower, wider = sorted((lesson.study.focus, lesson.study.other), key=lambda result: len(result.totals))
    times = int(rounded(Fraction(len(wider.totals), len(narrower.totals))))
    ways = lesson.study.ways
    gap = ways[wider] - times * ways[narrower]
    values = {
        "narrower": narrower,
        "wider": wider,
        "narrower_ways": ways[narrower],
        "wider_ways": ways[wider],
        "times": times,
        "is_level": times == 1,
        "verdict": "yes" if gap == 0 else "more" if gap > 0 else "less",
    }
    return Activity(values)


def fill_the_grid(lesson: LessonContext) -> Activity | None:
    study = lesson.study
    if study.space != "grid":
        return None
    # The young and those with support start from whole rows, where the pattern shows.
    rows_done = int(lesson.is_young) + int(lesson.is_support) * (1 if lesson.is_young else 2)

    def blank(white: int, black: int) -> Cell:
        is_done = white <= rows_done or white + black <= TWO_DICE.count + 1
        return Cell(str(white + black) if is_done else "", "table", "centre")

    def solved(white: int, black: int) -> Cell:
        total = white + black
        text = f"({total})" if total in study.focus.totals else str(total)
        return Cell("", "table", "centre", lead=text, shaded=total in study.other.totals)

    return Activity(
        {}, outcome_grid(lesson, blank, False), outcome_grid(lesson, solved, True), grid_share(lesson)
    )


def sort_the_faces(lesson: LessonContext) -> Activity | None:
    study = lesson.study
    if study.space != "faces":
        return None
    faces = study.dice.totals
    if len(faces) > MOST_FACES_LISTED:
        return Activity({"is_listed": False})

    def table(solved: bool) -> Blocks:
        lines = []
        for result in (study.focus, study.other):
            marks = [CROSS if face in result.totals else "" for face in faces]
            lines.append(HeadedRow(result.label, answers(marks, solved), writing_height(lesson)))
        return across(total_headings(lesson, faces, one_die=True), *lines)

    return Activity({"is_listed": True}, table(False), table(True))


def list_some_ways(lesson: LessonContext) -> Activity:
    """For dice with too many outcomes to show: pupils list a corner of them, and the sheet gives the rest."""
    count = lesson.study.dice.count
    has_third = count <= _MOST_DICE_TO_LIST and lesson.study.dice.faces > 2 and not lesson.is_young
    values = {
        "lowest": count,
        "second": count + 1,
        "second_ways": count,
        "has_third": has_third,
        "third": count + 2,
        "third_ways": comb(count + 1, 2),
    }
    return Activity(values, ways_table(lesson), room=12)


def ways_example(lesson: LessonContext) -> Activity:
    """About something that the practice does not ask. Without a grid, it is one ordinary die."""
    study = lesson.study
    example = _example_totals(study)
    has_pips = example.dice.faces <= MOST_PIPS
    rolls = [dice_in_text(faces) if has_pips else " + ".join(map(str, faces)) for faces in example.rolls]
    in_grid = _has_a_grid_of_totals(study)
    # The top level's step on "given that" keeps the first row of the grid, or the even faces of one die.
    first_faces = (1,) if in_grid else example.dice.totals[1::2]
    values = {
        "in_grid": in_grid,
        "given_outcomes": example.dice.faces if in_grid else len(first_faces),
        "given_ways": sum(faces[0] in first_faces for faces in example.rolls),
        "example": example,
        "rolls": rolls,
        "outcomes": example.dice.outcomes,
        "missing_ways": example.dice.outcomes - example.ways,
        "lowest": example.dice.totals[0],
    }
    return Activity(values)


def find_the_chances(lesson: LessonContext) -> Activity:
    study = lesson.study
    return Activity(
        {
            "miss_ways": study.out_of - study.ways[study.focus],
            "asks_not": not lesson.is_young and len(study.results) > 2,
        }
    )


def against_the_class(lesson: LessonContext) -> Activity:
    """The guide's figures are for a class in which everyone rolled."""
    study, rolls = lesson.study, lesson.class_rolls
    results, rows = (study.focus, study.other), lesson.say.filled("lessons/against_the_class.rows")
    expected = [int(rounded(Fraction(study.ways[result] * rolls, study.out_of))) for result in results]
    usual = list(map(lesson.usual_for_the_class, results))

    def table(solved: bool) -> Blocks:
        height = writing_height(lesson)
        lines = [HeadedRow(rows["got"], answers(usual, solved), height)]
        if not lesson.is_young:
            lines.append(HeadedRow(rows["expected"], answers(expected, solved), height))
        return across(result_headings(lesson, results), *lines)

    values = {"is_level": study.ways[study.focus] == study.ways[study.other]}
    return Activity(values, table(False), table(True), figure_share=1 if lesson.is_young else 0.5)


def look_back(lesson: LessonContext) -> Activity:
    return Activity({"likelier": likelier_label(lesson)})


def move_the_totals(lesson: LessonContext) -> Activity:
    """With the game's dice if a few sets of their totals meet a target, and else with two ordinary dice."""
    study = lesson.study
    own = (
        [study.dice] if study.space in ("grid", "faces") and study.dice.faces <= MOST_FACES_IN_A_GRID else []
    )
    dice, target, choices = next(
        (dice, target, choices)
        for dice in (*own, TWO_DICE)
        for target in _TARGET_WAYS
        if (dice != study.dice or target != study.focus.ways)
        and _FEWEST_CHOICES <= len(choices := list(sets_with_ways(dice.ways, target))) <= _MOST_CHOICES
    )
    values = {
        "is_own": dice == study.dice,
        "new_dice": dice,
        "new_dice_name": lesson.named(dice),
        "unit": "number" if dice.count == 1 else "total",
        "target": target,
        "target_chance": Fraction(target, dice.outcomes),
        "choices": [lesson.say.language.listed(totals) for totals in choices],
        "choice_count": len(choices),
    }
    return Activity(values)


def pattern_of_ways(lesson: LessonContext) -> Activity:
    totals = TWO_DICE.totals[:_LOWEST_TOTALS_COUNTED]
    ways = [TWO_DICE.ways[total] for total in totals]
    heading, height = lesson.say("lessons/pattern_of_ways.row"), writing_height(lesson)
    blank, solved = (
        across(
            total_headings(lesson, totals, one_die=False),
            HeadedRow(heading, answers(ways, is_solved), height),
        )
        for is_solved in (False, True)
    )
    peak = max(TWO_DICE.ways, key=TWO_DICE.ways.__getitem__)
    return Activity({"peak": peak, "peak_ways": TWO_DICE.ways[peak]}, blank, solved, figure_share=0.5)


def other_dice(lesson: LessonContext) -> Activity:
    small, big = (plain_dice(2, faces) for faces in _OTHER_FACES)
    return Activity({"small": small, "big": big, "small_peak": small.faces + 1, "big_peak": big.faces + 1})


def exit_chance(lesson: LessonContext) -> Activity:
    """Of something that the sheet has not asked about: the lowest few totals, or else another result."""
    study, roller = lesson.study, lesson.roller("exit")
    unasked = [each for each in study.named_results if each not in (study.focus, study.other) and each.chance]
    if study.space in ("given", "rounded") and unasked:
        result = unasked[roller(len(unasked)) - 1]
        dice, wanted, ways, outcomes = study.dice, result.name, study.ways[result], study.out_of
    else:
        dice = study.dice if _has_a_grid_of_totals(study) else ONE_DIE
        lowest = [
            Totals(dice, tuple(dice.totals[:count])) for count in range(_FEWEST_EXIT_TOTALS, dice.faces + 1)
        ]
        lowest = [each for each in lowest if each.chance < 1]
        seen = {*(each.chance for each in study.results), _example_totals(study).chance}
        fresh = [each for each in lowest if each.chance not in seen] or lowest
        totals = fresh[roller(len(fresh)) - 1]
        wanted, ways, outcomes = lesson.say.language.alternatives(totals.totals), totals.ways, dice.outcomes
    values = {
        "new_dice": lesson.named(dice),
        "wanted": wanted,
        "ways": ways,
        "outcomes": outcomes,
        "is_by_total": _has_a_grid_of_totals(study),
        "is_in_percent": outcomes != dice.outcomes,
    }
    return Activity(values | {"rolls": _EXIT_LOTS * outcomes, "expected": _EXIT_LOTS * ways})


def _has_a_grid_of_totals(study: Study) -> bool:
    return study.space == "grid" and study.dice.are_plain


def _example_totals(study: Study) -> Totals:
    asked = (study.focus, study.other)
    if _has_a_grid_of_totals(study):
        examples = [Totals(study.dice, (total,)) for total in (3, 4, 2)]
        return next(each for each in examples if all(each.totals != result.totals for result in asked))
    runs = [tuple(range(2, last + 1)) for last in (3, 4, 5)]
    examples = [Totals(ONE_DIE, faces) for faces in (runs if study.unit == "totals" else _TELLING_FACES)]
    return next(each for each in examples if all(each.chance != result.chance for result in asked))


ACTIVITIES: tuple[MakeActivity, ...] = (
    *(how_much_likelier, fill_the_grid, sort_the_faces, list_some_ways, ways_example, find_the_chances),
    *(against_the_class, look_back, move_the_totals, pattern_of_ways, other_dice),
    exit_chance,
)
