"""Lesson 3 where rows belong to sides: try a change of rule, judge it, and make a fair game."""

from fractions import Fraction
from typing import NamedTuple

from printkit.blocks import Blocks, label_cell
from printkit.lessons.activities.judging import fair_points
from printkit.lessons.activity import ONE_DIE, Activity, LessonContext, MakeActivity
from printkit.lessons.sharing import shared_out
from printkit.lessons.standings import fixed_points, long_run_points
from printkit.lessons.tables import (
    MOST_COLUMNS,
    HeadedRow,
    across,
    answers,
    figures,
    result_headings,
    two_tallies,
    writing_height,
)
from printkit.rules.dice import Dice

_TRIAL_ROLLS, _TRIAL_ROLLS_OF_MANY = 20, 40  # in a race of many, most rolls move neither side
_DIFFERENCES = Dice(ONE_DIE.each * 2, "difference")  # which two or three can share, but not four
_MOST_VALUES_SHARED = {2: 18, 3: MOST_COLUMNS}  # by players. The search grows fast with both
_PAIR, _TRIO = 2, 3
_LOSSES_RUNNING = 3
_LOTS = 2  # times the outcomes: how long a fair race is meant to take


class _Mend(NamedTuple):
    """Whichever of the study's two sides scores less is to score double."""

    weaker: str
    before: list[int]  # each side's points in the long run
    after: list[int]
    ahead: str  # the tick that is right, once it is made

    @property
    def is_fair(self) -> bool:
        return len(set(self.after)) == 1


def _mend(lesson: LessonContext) -> _Mend:
    study = lesson.study
    sides = (study.focus, study.other)
    before = [long_run_points(study, side) for side in sides]
    weaker = sides[0] if before[0] < before[1] else sides[1]
    after = [2 * points if side == weaker else points for side, points in zip(sides, before, strict=True)]
    ahead = sides[after.index(max(after))].label if after[0] != after[1] else lesson.say("lesson.the_same")
    return _Mend(weaker.label, before, after, ahead)


def guess_the_mend(lesson: LessonContext) -> Activity:
    return Activity({"mend": _mend(lesson), "is_of_many": lesson.study.unit == "lanes"})


def try_the_mend(lesson: LessonContext) -> Activity:
    study = lesson.study
    rolls = _TRIAL_ROLLS_OF_MANY if study.unit == "lanes" else _TRIAL_ROLLS
    means = [Fraction(points * rolls, study.out_of) for points in _mend(lesson).after]
    tallies = two_tallies(lesson, study.focus.label, study.other.label)
    return Activity({"rolls": rolls, "means": means}, tallies)


def judge_the_mend(lesson: LessonContext) -> Activity:
    """Where a side's score varies with the roll, its points in the long run are given."""
    study, mend = lesson.study, _mend(lesson)
    sides, height = (study.focus, study.other), writing_height(lesson)
    rows = lesson.say.filled("lessons/judge_the_mend.rows", **lesson.values)
    each = [fixed_points(side) for side in sides]

    def table(solved: bool) -> Blocks:
        ways = figures(study.ways[side] for side in sides)
        lines = [
            result_headings(lesson, sides),
            HeadedRow(lesson.say("lesson.ways_heading", **lesson.values), ways),
        ]
        if None in each:
            lines.append(HeadedRow(rows["before"], figures(mend.before)))
        else:
            lines.append(HeadedRow(rows["each"], figures(each)))
            lines.append(HeadedRow(rows["before"], answers(mend.before, solved), height))
        return across(*lines, HeadedRow(rows["after"], answers(mend.after, solved), height))

    return Activity({"mend": mend}, table(False), table(True))


def fair_scores(lesson: LessonContext) -> Activity:
    study = lesson.study
    return Activity({"scores": fair_points(study.ways[study.focus], study.ways[study.other])})


def fair_finishes(lesson: LessonContext) -> Activity:
    """Each side that can move gets a lane as long as it is expected to go."""
    study = lesson.study
    sides = [side for side in study.named_results if side.chance]
    lengths = [_LOTS * long_run_points(study, side) for side in sides]

    def table(solved: bool) -> Blocks:
        heading = lesson.say("lessons/fair_finishes.given", **lesson.values)
        return across(
            result_headings(lesson, sides),
            HeadedRow(heading, figures(long_run_points(study, side) for side in sides)),
            HeadedRow(
                lesson.say("lessons/fair_finishes.row"), answers(lengths, solved), writing_height(lesson)
            ),
        )

    values = {"rolls": _LOTS * study.out_of, "lots": _LOTS, "lengths": lengths}
    return Activity(values, table(False), table(True))


def losing_run(lesson: LessonContext) -> Activity:
    return Activity({"losses": _LOSSES_RUNNING, "run_chance": Fraction(1, 2) ** _LOSSES_RUNNING})


def share_the_values(lesson: LessonContext) -> Activity:
    """With the game's own dice if they can be shared equally, and else with differences."""
    study, say = lesson.study, lesson.say
    players = _TRIO if study.unit == "lanes" else _PAIR
    is_small = study.space != "rounded" and len(study.dice.values) <= _MOST_VALUES_SHARED[players]
    own = [study.dice] if is_small and study.dice.read != "contest" and study.dice.count > 1 else []
    dice, shares = next(
        (dice, shares) for dice in (*own, _DIFFERENCES) if (shares := _equal_shares(dice, players))
    )
    letters = say.filled("lessons/design_a_chart.letters")[:players]
    owners = {value: letter for letter, values in zip(letters, shares, strict=True) for value in values}
    chosen = [owners[value] for value in dice.values]

    def table(solved: bool) -> Blocks:
        cells = answers(chosen, solved)
        if lesson.is_support:
            cells[0] = answers(chosen, solved=True)[0]
        return across(
            HeadedRow(say.language.capital(say.reading(dice)), list(map(label_cell, dice.values))),
            HeadedRow(say("lesson.ways_row"), figures(dice.ways.values())),
            HeadedRow(say("lessons/share_the_values.row"), cells, writing_height(lesson)),
        )

    values = {
        "new_dice": dice,
        "new_dice_name": say.dice(dice) if dice == study.dice else lesson.values["plain_dice"],
        "letters": letters,
        "players": players,
        "each": dice.outcomes // players,
    }
    return Activity(values, table(False), table(True))


def share_the_differences(lesson: LessonContext) -> Activity:
    dice = _DIFFERENCES
    shares = [lesson.say.language.listed(values) for values in _equal_shares(dice, _TRIO)]
    values = {"each": dice.outcomes // _TRIO, "each_of_four": dice.outcomes // (_TRIO + 1), "shares": shares}
    return Activity(values | {"ways": list(dice.ways.values())})


def _equal_shares(dice: Dice, players: int) -> list[tuple[int, ...]]:
    """Each player's values. Empty, if they cannot have equal ways."""
    each, left_over = divmod(dice.outcomes, players)
    if left_over or max(dice.ways.values()) > each:
        return []
    return shared_out(dice.ways, [each] * players) or []


ACTIVITIES: tuple[MakeActivity, ...] = (
    *(guess_the_mend, try_the_mend, judge_the_mend, fair_scores, fair_finishes, losing_run),
    *(share_the_values, share_the_differences),
)
