"""Lesson 3 where rows belong to sides: try a change of rule, judge it, and make a fair game."""

from fractions import Fraction
from typing import NamedTuple

from printkit.blocks import Blocks, Table, label_cell, table_row
from printkit.lessons.activities.judging import fair_points
from printkit.lessons.activity import ONE_DIE, Activity, LessonContext, MakeActivity
from printkit.lessons.sharing import shared_out
from printkit.lessons.standings import fixed_points, long_run_points, rescored_wins, side_game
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
from printkit.odds.solver import TooMuchWork
from printkit.rules.dice import Dice

_TRIAL_ROLLS, _TRIAL_ROLLS_OF_MANY = 20, 40  # in a race of many, most rolls move neither side
_DIFFERENCES = Dice(ONE_DIE.each * 2, "difference")  # which two or three can share, but not four
_MOST_VALUES_SHARED = {2: 18, 3: MOST_COLUMNS}  # by players. The search grows fast with both
_PAIR, _TRIO = 2, 3
_LOSSES_RUNNING = 3
_LOTS = 2  # times the outcomes: how long a race with a finish for each lane is meant to take
_DOUBLE, _TRIPLE = 2, 3
_OTHER_WAYS = (10, 15)  # Ida's and Tam's, for a class whose own game is already level


class _Mend(NamedTuple):
    """Whichever of the study's two sides scores less is to score so many times as much."""

    weaker: str
    times: int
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
    # Where pupils go on to find fair scores, this rule must not be their answer.
    finds_scores = study.unit == "sides" and not lesson.is_young
    times = _TRIPLE if finds_scores and _DOUBLE * min(before) == max(before) else _DOUBLE
    after = [times * points if side == weaker else points for side, points in zip(sides, before, strict=True)]
    ahead = sides[after.index(max(after))].label if after[0] != after[1] else lesson.say("lesson.the_same")
    return _Mend(weaker.label, times, before, after, ahead)


def guess_the_mend(lesson: LessonContext) -> Activity:
    mend = _mend(lesson)
    return Activity(
        {"mend": mend, "is_double": mend.times == _DOUBLE, "is_of_many": lesson.study.unit == "lanes"}
    )


def try_the_mend(lesson: LessonContext) -> Activity:
    study = lesson.study
    rolls = _TRIAL_ROLLS_OF_MANY if study.unit == "lanes" else _TRIAL_ROLLS
    means = [Fraction(points * rolls, study.out_of) for points in _mend(lesson).after]
    tallies = two_tallies(lesson, study.focus.label, study.other.label)
    return Activity({"rolls": rolls, "means": means}, tallies)


def judge_the_mend(lesson: LessonContext) -> Activity:
    """Where a side's score varies with the roll, its points in the long run are given."""
    study, mend = lesson.study, _mend(lesson)
    sides = (study.focus, study.other)
    words = lesson.say.filled("lessons/judge_the_mend.columns", **lesson.values)
    old = [points for side in sides if (points := fixed_points(side)) is not None]
    are_fixed = len(old) == len(sides)
    new = [
        points * (mend.times if side.label == mend.weaker else 1)
        for side, points in zip(sides, old, strict=False)
    ]

    def table(solved: bool) -> Blocks:
        columns = {
            words["side"]: [label_cell(side.label) for side in sides],
            lesson.say("lesson.ways_heading", **lesson.values): figures(study.ways[side] for side in sides),
        }
        if are_fixed:
            columns[words["old"]] = figures(old)
            columns[words["before"]] = answers(mend.before, solved)
            columns[words["new"]] = answers(new, solved)
        else:
            columns[words["before"]] = figures(mend.before)
        columns[words["after"]] = answers(mend.after, solved)
        rows = (
            table_row(*cells, height=writing_height(lesson)) for cells in zip(*columns.values(), strict=True)
        )
        return (Table((table_row(*map(label_cell, columns)), *rows), (1,) * len(columns), headed=True),)

    wins = rescored_wins(lesson, new) if are_fixed else []
    return Activity({"mend": mend, "wins": wins}, table(False), table(True))


def fair_scores(lesson: LessonContext) -> Activity:
    """Of another game, if the class's own rules would be the answer."""
    study = lesson.study
    sides = (study.focus, study.other)
    ways = [study.ways[side] for side in sides]
    own = ways if study.unit == "contest" else [long_run_points(study, side) for side in sides]
    is_own = own[0] != own[1]
    ways = ways if is_own else list(_OTHER_WAYS)
    scores = fair_points(*ways)
    wins = rescored_wins(lesson, scores) if is_own else []
    return Activity({"is_own": is_own, "ways": ways, "scores": scores, "wins": wins})


def fair_finishes(lesson: LessonContext) -> Activity | None:
    """A trap: each lane is as long as its side is expected to go, which seldom gives equal chances.

    It is set only where the true chances can be stated.
    """
    study, say = lesson.study, lesson.say
    sides = [side for side in study.named_results if side.chance]
    if any(fixed_points(side) != 1 for side in sides):
        return None
    targets = tuple(_LOTS * study.ways[side] for side in study.named_results)
    try:
        odds = lesson.context.solver.lane_odds(side_game(lesson), targets)
    except TooMuchWork:
        return None
    wins, lengths = {side.label: odds.wins[side.label] for side in sides}, list(filter(None, targets))

    def table(solved: bool) -> Blocks:
        return across(
            result_headings(lesson, sides),
            HeadedRow(
                say("lesson.ways_heading", **lesson.values), figures(study.ways[side] for side in sides)
            ),
            HeadedRow(say("lessons/fair_finishes.row"), answers(lengths, solved), writing_height(lesson)),
        )

    most, least = max(wins.values()), min(wins.values())
    values = {
        "rolls": _LOTS * study.out_of,
        "lots": _LOTS,
        "best": [side for side in wins if wins[side] == most],
        "worst": [side for side in wins if wins[side] == least],
        "best_wins": most,
        "worst_wins": least,
        "are_equal": most == least,
    }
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
