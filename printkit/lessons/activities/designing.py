"""Lesson 3's challenge: design a chart to meet a goal, and test it."""

from fractions import Fraction

from printkit.blocks import Blocks
from printkit.lessons.activity import ONE_DIE, TWO_DICE, Activity, LessonContext, MakeActivity
from printkit.lessons.sharing import shared_out
from printkit.lessons.tables import HeadedRow, across, answers, total_headings, ways_by_total, writing_height
from printkit.odds.trials import usual_counts
from printkit.rules.dice import Dice

_MOST_TOTALS = 16
# By level, the chances of the results A and B. Whatever is left is C. At level 4 the goal is that
# the two are worth the same on average, and these chances are one answer.
_GOALS = {
    1: (Fraction(1, 2), Fraction(1, 2)),
    2: (Fraction(1, 6), Fraction(1, 3)),
    3: (Fraction(1, 12), Fraction(1, 4)),
    4: (Fraction(1, 6), Fraction(1, 2)),
}
_YOUNG_TEST_ROLLS, _TEST_ROLLS = 12, 36
_PLAYERS_WHO_CAN_SHARE, _PLAYERS_WHO_CANNOT = 3, 5


def design_a_chart(lesson: LessonContext) -> Activity:
    """With the game's own dice if they can meet the goal, and else with ordinary ones."""
    goal, say = _GOALS[lesson.level], lesson.say
    own = [lesson.study.dice] if len(lesson.study.dice.values) <= _MOST_TOTALS else []
    candidates = [ONE_DIE] if lesson.is_young else [*(dice for dice in own if dice.count > 1), TWO_DICE]
    dice, shares = next((dice, shares) for dice in candidates if (shares := _meeting(goal, dice)))
    *letters, last_letter = say.filled("lessons/design_a_chart.letters")
    letter_of = {total: letter for letter, totals in zip(letters, shares, strict=True) for total in totals}
    chosen = [letter_of.get(total, last_letter) for total in dice.totals]

    def table(solved: bool) -> Blocks:
        cells = answers(chosen, solved)
        if lesson.is_support:
            cells[0] = answers(chosen, solved=True)[0]
        top = (
            ways_by_total(lesson, dice)
            if dice.count > 1
            else [total_headings(lesson, dice.totals, one_die=True)]
        )
        return across(*top, HeadedRow(say("lessons/design_a_chart.row"), cells, writing_height(lesson)))

    rolls = _YOUNG_TEST_ROLLS if lesson.is_young else _TEST_ROLLS
    values = {
        "new_dice": lesson.named(dice),
        "a_chance": goal[0],
        "b_chance": goal[1],
        "a_ways": goal[0] * dice.outcomes,
        "b_ways": goal[1] * dice.outcomes,
        "a_worth": goal[1] / goal[0],
        "rolls": rolls,
        "b_expected": goal[1] * rolls,
        "usual": usual_counts(goal[1], rolls),
    }
    return Activity(values, table(False), table(True))


def _meeting(goal: tuple[Fraction, ...], dice: Dice) -> list[tuple[int, ...]] | None:
    wanted = [chance * dice.outcomes for chance in goal]
    if any(ways.denominator != 1 for ways in wanted):
        return None
    return shared_out(dice.ways, [int(ways) for ways in wanted])


def share_one_die(lesson: LessonContext) -> Activity:
    faces = ONE_DIE.faces
    return Activity({"faces": faces, "each": faces // _PLAYERS_WHO_CAN_SHARE})


def share_two_dice(lesson: LessonContext) -> Activity:
    each = TWO_DICE.outcomes // _PLAYERS_WHO_CAN_SHARE
    shares = shared_out(TWO_DICE.ways, [each] * _PLAYERS_WHO_CAN_SHARE) or []
    values = {
        "can": _PLAYERS_WHO_CAN_SHARE,
        "cannot": _PLAYERS_WHO_CANNOT,
        "each": each,
        "outcomes": TWO_DICE.outcomes,
        "shares": [", ".join(map(str, totals)) for totals in shares],
    }
    return Activity(values)


ACTIVITIES: tuple[MakeActivity, ...] = (design_a_chart, share_one_die, share_two_dice)
