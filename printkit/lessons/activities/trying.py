"""Lesson 1 for any dice, read in any way. Nothing here hints at what the class is about to find."""

from dataclasses import replace
from fractions import Fraction

from printkit.blocks import Blocks, Cell, Die, Table, label_cell, table_row
from printkit.lessons.activities.playing import BLANK_DIE_SIZE, KEY_DIE_SIZE, forecast_from, pairs_to_draw
from printkit.lessons.activity import ONE_DIE, TWO_DICE, Activity, LessonContext, MakeActivity
from printkit.lessons.study import fits_a_picture
from printkit.lessons.tables import HeadedRow, across, answers, roll_cell, writing_height
from printkit.odds.trials import usual_counts
from printkit.questions.figures import DIE_SIZE, MOST_PICTURED, STROKES_IN_A_BUNDLE, tally_marks

_BOTTLE_CAPS_OPEN, _BOTTLE_CAPS_CLOSED = 9, 16
_DROPS, _FORECAST_DROPS = 50, 300
_ROLLS_SCORED, _YOUNG_ROLLS_SCORED = 4, 3
_ATTEMPTS = 200  # to roll a result that is wanted
_MOST_DICE_DRAWN = 3
_DOUBLES_DIE_SIZE = 10  # millimetres, for six pairs across the page


def bottle_cap_example(lesson: LessonContext) -> Activity:
    """It is not about the game, whose counts would give the lesson away."""
    return forecast_from(_BOTTLE_CAPS_OPEN)


def fraction_example(lesson: LessonContext) -> Activity:
    """For a sheet that asks for fractions of some rolls, and for no forecast."""
    drops = _BOTTLE_CAPS_OPEN + _BOTTLE_CAPS_CLOSED
    return Activity({"seen": _BOTTLE_CAPS_OPEN, "missed": _BOTTLE_CAPS_CLOSED, "drops": drops})


def bottle_cap_share(lesson: LessonContext) -> Activity:
    """Likewise, so that there is a right answer to check."""
    seen, times = _DROPS // 2 + lesson.roller("drops")(10), _FORECAST_DROPS // _DROPS
    values = {"drops": _DROPS, "seen": seen, "share": Fraction(seen, _DROPS)}
    return Activity(values | {"forecast_drops": _FORECAST_DROPS, "times": times, "forecast": times * seen})


def score_the_rolls(lesson: LessonContext) -> Activity | None:
    """Each roll gives a result that has come least so far, so that no side looks better off."""
    study, dice, roller = lesson.study, lesson.study.dice, lesson.roller("scored")
    if dice.count > MOST_PICTURED or not all(map(fits_a_picture, dice.each)):
        return None
    tried = {faces: study.result_of(faces) for faces in (dice.roll(roller) for _ in range(_ATTEMPTS))}
    rolls: list[tuple[int, ...]] = []
    for _ in range(min(len(tried), _YOUNG_ROLLS_SCORED if lesson.is_young else _ROLLS_SCORED)):
        so_far = [tried[faces] for faces in rolls]
        fresh = (faces for faces in tried if faces not in rolls)
        rolls.append(min(fresh, key=lambda faces: so_far.count(tried[faces])))
    is_contest, height = dice.read == "contest", writing_height(lesson)
    rows = lesson.say.filled("lessons/score_the_rolls.rows", **lesson.values)

    def table(solved: bool) -> Blocks:
        lines = [HeadedRow(rows["roll"], [roll_cell(dice, faces) for faces in rolls])]
        if dice.count > 1 and not is_contest:
            lines.append(HeadedRow(rows["value"], answers(map(dice.value_of, rolls), solved), height))
        labels = answers((tried[faces].label for faces in rolls), solved)
        lines.append(HeadedRow(rows["higher" if study.unit == "contest" else "scorer"], labels, height))
        return tuple(replace(each, die_size=DIE_SIZE) for each in across(*lines) if isinstance(each, Table))

    values = {
        "labels": [tried[faces].label for faces in rolls],
        "is_of_dice": study.unit == "contest",
        "first_die": dice.each[0] if is_contest and dice.each[0] != dice.each[1] else None,
    }
    return Activity(values, table(False), table(True))


def own_share(lesson: LessonContext) -> Activity:
    chance = lesson.study.focus.chance
    own, pooled = (usual_counts(chance, rolls) for rolls in (lesson.study.rolls_each, lesson.class_rolls))
    return Activity({"own_usual": own, "class_usual": pooled, "has_a_pick": lesson.study.unit == "lanes"})


def count_the_gap(lesson: LessonContext) -> Activity:
    return _two_tallies(lesson, "gap")


def exit_tally(lesson: LessonContext) -> Activity:
    return _two_tallies(lesson, "exit")


def _two_tallies(lesson: LessonContext, key: str) -> Activity:
    """One is over two bundles' worth for the practice, and under for the last question."""
    roller, bundle = lesson.roller(key), STROKES_IN_A_BUNDLE
    fewer = bundle + roller(2) if key == "gap" else 1 + roller(2)
    more = (2 * bundle if key == "gap" else bundle + 2) + roller(2)
    values = {"more": more, "fewer": fewer, "gap": more - fewer}
    return Activity(values | {"more_marks": tally_marks(more), "fewer_marks": tally_marks(fewer)})


def draw_two_rolls(lesson: LessonContext) -> Activity | None:
    study, dice = lesson.study, lesson.study.dice
    if dice.count > _MOST_DICE_DRAWN or study.space == "rounded" or not all(map(fits_a_picture, dice.each)):
        return None
    results = (study.focus, study.other)
    rolls = [next(faces for faces in dice.every_roll() if study.result_of(faces) == each) for each in results]

    def table(cells: list[Cell], size: float) -> Blocks:
        headings = table_row(*(label_cell(each.label) for each in results))
        return (Table((headings, table_row(*cells)), (1, 1), headed=True, die_size=size),)

    blank = Cell(dice=(Die(None),) * dice.count, align="centre")
    drawn = [replace(roll_cell(dice, faces), shaded=False, is_heading=False) for faces in rolls]
    return Activity({}, table([blank, blank], BLANK_DIE_SIZE), table(drawn, KEY_DIE_SIZE))


def draw_the_doubles(lesson: LessonContext) -> Activity:
    doubles = [(face, face) for face in ONE_DIE.values]
    blank = pairs_to_draw(doubles[:1] if lesson.is_support else [], len(doubles), _DOUBLES_DIE_SIZE)
    return Activity({"ways": len(doubles)}, blank, pairs_to_draw(doubles, len(doubles), KEY_DIE_SIZE))


def not_doubles(lesson: LessonContext) -> Activity:
    outcomes, doubles = TWO_DICE.outcomes, ONE_DIE.outcomes
    return Activity({"outcomes": outcomes, "doubles": doubles, "others": outcomes - doubles})


def lowest_and_highest(lesson: LessonContext) -> Activity | None:
    dice = lesson.study.dice
    if dice.read == "contest" or dice.count == 1 or lesson.study.space == "rounded":
        return None
    return Activity({"lowest": dice.values[0], "highest": dice.values[-1]})


ACTIVITIES: tuple[MakeActivity, ...] = (
    *(bottle_cap_example, bottle_cap_share, score_the_rolls, own_share, count_the_gap, exit_tally),
    *(fraction_example, draw_two_rolls, draw_the_doubles, not_doubles, lowest_and_highest),
)
