"""Lesson 1: guess, play, tally, pool the class's rolls, and notice what is odd."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil

from printkit.blocks import Bars, Blocks, Cell, Die, Graph, Space, Table, dice_in_text, table_row
from printkit.lessons.activity import ONE_DIE, TWO_DICE, Activity, LessonContext, MakeActivity
from printkit.lessons.study import Result
from printkit.lessons.tables import (
    TALLY_HEIGHT,
    HeadedRow,
    across,
    answers,
    board_boxes,
    columns_that_fit,
    figures,
    pooling_tables,
    result_headings,
    tally_columns,
    writing_height,
)
from printkit.odds.trials import usual_counts
from printkit.questions.events import Totals
from printkit.questions.figures import STROKES_IN_A_BUNDLE, tally_marks
from printkit.rules.dice import plain_dice
from printkit.rules.game import ChartedGame, ChartGame
from printkit.wording.numbers import rounded

_THREE_DICE = plain_dice(3, ONE_DIE.faces)
_EXAMPLE_TALLIES = (7, 3)
# By level. Each count divides the larger one, and gives a relative frequency of two decimal places.
_EXAMPLE_ROLLS, _EXAMPLE_FORECAST = 25, 200
_OTHERS_ROLLS = {1: 15, 2: 20, 3: 50, 4: 50}
_FORECAST_ROLLS = {1: 15, 2: 100, 3: 300, 4: 300}
_FEW_ROLLS, _MANY_ROLLS = 10, 200
_UNEQUAL_ROLLS = (10, 40)
_GRAPH_HEIGHT = 46  # millimetres
_SCALE_STEPS, _MOST_SCALE_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000), 8
# The square roots of numbers of rolls, whose errors then have two decimal places.
_ROOTS, _WANTED_ROOT = ((4, 20), (5, 20), (4, 25), (5, 25)), 100
_ATTEMPTS = 60
_ODD_GAP = 3  # rolls, between a count and what it is held against
_PLAINLY_MORE = Fraction(3, 2)  # times as likely
_PAIRS_TO_DRAW_ON = 5
_BETWEEN_PAIRS = 0.12  # of a pair's width
BLANK_DIE_SIZE, KEY_DIE_SIZE = 12, 7  # millimetres


def first_guess(lesson: LessonContext) -> Activity:
    study = lesson.study
    most_ways = max(study.dice.ways.values())
    return Activity(
        {
            "likelier": likelier_label(lesson),
            "asks_total": not lesson.is_young and study.dice.count > 1 and lesson.is_tallied_by_total,
            "likeliest": [total for total, ways in study.dice.ways.items() if ways == most_ways],
            "average": study.focus.chance * study.rolls_each,
            "usual": usual_counts(study.focus.chance, study.rolls_each),
        }
    )


def likelier_label(lesson: LessonContext) -> str:
    """The tick that is right, of the lesson's two results and "the same"."""
    focus, other, ways = lesson.study.focus, lesson.study.other, lesson.study.ways
    if ways[focus] == ways[other]:
        return lesson.say("lesson.the_same")
    return max(focus, other, key=ways.__getitem__).label


def play_and_tally(lesson: LessonContext) -> Activity:
    game, say, height = lesson.game, lesson.say, writing_height(lesson)
    headings, chances = tally_columns(lesson)
    rows, empty = say.filled("lessons/play_and_tally.rows"), answers(chances, solved=False)
    # The young copy only the two counts that the lesson compares, and so have no big numbers to add.
    counts = [
        HeadedRow(rows[row], empty, height) for row in (["mine"] if lesson.is_young else ["mine", "class"])
    ]
    figure = across(headings, HeadedRow(rows["tally"], empty, TALLY_HEIGHT), *counts)
    figure = (*roll_counter(lesson), *figure)
    lows, highs = zip(*(usual_counts(chance, lesson.class_rolls) for chance in chances), strict=True)
    solved = across(
        headings, HeadedRow(rows["low"], answers(lows, True)), HeadedRow(rows["high"], answers(highs, True))
    )
    has_block = isinstance(game, ChartGame) and game.block is not None
    has_other_rolls = has_block or (isinstance(game, ChartedGame) and bool(game.chart.follow_ups))
    values = {
        "has_other_rolls": has_other_rolls,
        "focus_usual": lesson.usual_for_the_class(lesson.study.focus),
        "other_usual": lesson.usual_for_the_class(lesson.study.other),
    }
    boxes = board_boxes(lesson.study.focus.label, lesson.study.other.label, say("lesson_slides.rolls_in_all"))
    board = tuple((*table, *boxes) for table in pooling_tables(lesson, headings))
    return Activity(values, figure, solved, board=board)


def roll_counter(lesson: LessonContext) -> Blocks:
    """With support, a box to tick for each roll that is to be tallied."""
    counter = Table((table_row(Cell(ticks=lesson.study.rolls_each)),), (1,), "none")
    return (counter, Space(1)) if lesson.is_support else ()


def tally_example(lesson: LessonContext) -> Activity:
    more, fewer = _EXAMPLE_TALLIES
    return Activity(
        {
            "more": more,
            "fewer": fewer,
            "more_marks": tally_marks(more),
            "fewer_marks": tally_marks(fewer),
            "bundle": STROKES_IN_A_BUNDLE,
            "singles": more - STROKES_IN_A_BUNDLE,
            "gap": more - fewer,
        }
    )


def share_example(lesson: LessonContext) -> Activity:
    """It is the same in every version, since the class works it together."""
    return forecast_from(_seen_in_the_example(lesson))


def forecast_from(seen: int) -> Activity:
    """The steps from so many in the example's trials to a forecast."""
    share = Fraction(seen, _EXAMPLE_ROLLS)
    return Activity(
        {
            "rolls": _EXAMPLE_ROLLS,
            "seen": seen,
            "share": share,
            "forecast_rolls": _EXAMPLE_FORECAST,
            "times": _EXAMPLE_FORECAST // _EXAMPLE_ROLLS,
            "forecast": int(share * _EXAMPLE_FORECAST),
            "twice": share**2,
        }
    )


def _seen_in_the_example(lesson: LessonContext) -> int:
    return min(max(1, int(rounded(lesson.study.sampled.chance * _EXAMPLE_ROLLS)) + 1), _EXAMPLE_ROLLS - 1)


def others_rolls(lesson: LessonContext) -> Activity:
    """Someone else's counts, so that there is a right answer to check."""
    study, rolls = lesson.study, _OTHERS_ROLLS[lesson.level]
    counts = _telling_counts(lesson, rolls, Fraction(_seen_in_the_example(lesson), _EXAMPLE_ROLLS))
    seen, share = counts[study.sampled], Fraction(counts[study.sampled], rolls)
    # To compare with none at all would leave the young nothing to take away.
    rivals = [each for each in (study.focus, *study.results) if each != study.sampled]
    rival = next((each for each in rivals if counts[each] not in (0, seen)), rivals[0])
    most, fewest = (pick(study.sampled, rival, key=counts.__getitem__) for pick in (max, min))
    shown = map(tally_marks, counts.values()) if lesson.is_young else counts.values()
    heading = lesson.say("lessons/others_rolls.row", **lesson.values)
    forecast_rolls = _FORECAST_ROLLS[lesson.level]
    values = {
        "rolls": rolls,
        "seen": seen,
        "share": share,
        "forecast_rolls": forecast_rolls,
        "times": forecast_rolls // rolls,
        "forecast": int(share * forecast_rolls),
        "misses": 1 - share,
        "missed_twice": (1 - share) ** 2,
        "most": most,
        "fewest": fewest,
        "most_count": counts[most],
        "fewest_count": counts[fewest],
        "gap": counts[most] - counts[fewest],
    }
    return Activity(
        values, across(result_headings(lesson, study.results), HeadedRow(heading, figures(shown)))
    )


def own_rolls(lesson: LessonContext) -> Activity:
    chance = lesson.study.focus.chance
    own, pooled = (usual_counts(chance, rolls) for rolls in (lesson.study.rolls_each, lesson.class_rolls))
    return Activity({"own_usual": own, "class_usual": pooled})


def graph_the_class(lesson: LessonContext) -> Activity | None:
    """The scale holds any usual count."""
    headings, chances = tally_columns(lesson)
    is_a_short_race = lesson.study.unit == "lanes" and len(chances) <= columns_that_fit(headings)
    if not (lesson.is_tallied_by_total or is_a_short_race):
        return None
    tallest = max(usual_counts(chance, lesson.class_rolls)[1] for chance in chances)
    step = next((step for step in _SCALE_STEPS if step * _MOST_SCALE_STEPS >= tallest), _SCALE_STEPS[-1])
    blank = Graph(
        tuple(cell.text for cell in headings.cells),
        (Bars((0,) * len(chances)),),
        _GRAPH_HEIGHT,
        headings.heading,
        lesson.say("lessons/graph_the_class.value_axis"),
        ruled=range(0, step * ceil(tallest / step) + 1, step),
    )
    expected = Bars(tuple(float(chance * lesson.class_rolls) for chance in chances))
    return Activity({}, (blank,), (replace(blank, series=(expected,)),))


def how_far_off(lesson: LessonContext) -> Activity:
    few_root, many_root = _ROOTS[lesson.roller("margins")(len(_ROOTS)) - 1]
    values = {
        "few": few_root**2,
        "many": many_root**2,
        "few_margin": Fraction(1, few_root),
        "many_margin": Fraction(1, many_root),
        "wanted_margin": Fraction(1, _WANTED_ROOT),
        "needed": _WANTED_ROOT**2,
    }
    return Activity(values)


def notice(lesson: LessonContext) -> Activity:
    """Uneven columns have a reason. Even ones differ only by luck."""
    chances = tally_columns(lesson)[1]
    is_uneven = max(chances) >= _PLAINLY_MORE * min(chances)
    return Activity({"likelier": likelier_label(lesson), "is_uneven": is_uneven})


def make_a_total(lesson: LessonContext) -> Activity:
    """With two ordinary dice. There are more pairs to draw on than there are ways."""
    totals = [total for total, ways in TWO_DICE.ways.items() if 2 < ways < _PAIRS_TO_DRAW_ON]
    target = totals[lesson.roller("total")(len(totals)) - 1]
    rolls = Totals(TWO_DICE, (target,)).rolls

    figure = pairs_to_draw(rolls[:1] if lesson.is_support else [], _PAIRS_TO_DRAW_ON, BLANK_DIE_SIZE)
    own = [each for each in lesson.study.named_results if each.dice == TWO_DICE and target in each.totals]
    values = {"target": target, "ways": len(rolls), "gives": own[0] if own else None}
    return Activity(values, figure, pairs_to_draw(rolls, len(rolls), KEY_DIE_SIZE))


def pairs_to_draw(drawn: Sequence[tuple[int, ...]], places: int, size: float) -> Blocks:
    """A row of pairs of dice. Those after the drawn ones are blank."""
    faces = [*drawn, *[(None, None)] * (places - len(drawn))]
    cells = [cell for pair in faces for cell in (Cell(), Cell(dice=tuple(map(Die, pair)), align="centre"))]
    weights = (_BETWEEN_PAIRS, 1) * places
    return (Table((table_row(*cells[1:]),), weights[1:], "none", die_size=size),)


def odd_dice(lesson: LessonContext) -> Activity:
    """In about half of the versions the count is usual, and in the rest it is well outside."""
    study, rolls = lesson.study, lesson.study.rolls_each
    low, high = usual_counts(study.sampled.chance, rolls)
    far_out = [count for count in (high + _ODD_GAP, low - _ODD_GAP) if 0 <= count <= rolls]
    is_usual = not far_out or lesson.roller("odd dice")(2) == 1
    # A usual count is near the middle, so that the others whom a pupil asks will bear it out.
    seen = min(high, ceil(study.sampled.chance * rolls)) if is_usual else far_out[0]
    # He complains in the same direction whether or not he has cause, so that it tells nothing.
    says_too_few = bool(far_out) and far_out[0] < low
    return Activity(
        {"seen": seen, "says_too_few": says_too_few, "is_usual": is_usual, "low": low, "high": high}
    )


def highest_and_lowest(lesson: LessonContext) -> Activity:
    """Of other dice than the game's, whose answers are on its chart."""
    dice = TWO_DICE if lesson.study.dice == _THREE_DICE else _THREE_DICE
    values = {"faces": dice.faces, "lowest": dice.totals[0], "highest": dice.totals[-1]}
    return Activity(values | {"new_dice": lesson.named(dice)})


def unequal_samples(lesson: LessonContext) -> Activity:
    """The few rolls are well off the many, so averaging the two fractions plainly differs from pooling."""
    few, many = _UNEQUAL_ROLLS
    many_seen = min(max(1, int(rounded(lesson.study.sampled.chance * many))), many - 1)
    like_for_like = int(rounded(Fraction(many_seen * few, many)))
    few_seen = like_for_like + 3 if like_for_like + 3 < few else like_for_like - 3
    values = {"few": few, "many": many, "few_seen": few_seen, "many_seen": many_seen}
    return Activity(values | {"seen": few_seen + many_seen, "rolls": few + many})


def exit_adding(lesson: LessonContext) -> Activity:
    roller = lesson.roller("exit")
    faces = TWO_DICE.roll(roller)
    counts = range(STROKES_IN_A_BUNDLE + 1, 2 * STROKES_IN_A_BUNDLE)
    fresh = [count for count in counts if count not in (sum(faces), *_EXAMPLE_TALLIES)]
    count = fresh[roller(len(fresh)) - 1]
    pictures = [dice_in_text([face]) for face in faces]
    return Activity({"pictures": pictures, "sum": sum(faces), "marks": tally_marks(count), "count": count})


def exit_estimate(lesson: LessonContext) -> Activity:
    """Either of the two may have made more rolls."""
    ida_has_more = lesson.roller("exit")(2) == 1
    ida_rolls, tam_rolls = (_MANY_ROLLS, _FEW_ROLLS) if ida_has_more else (_FEW_ROLLS, _MANY_ROLLS)
    ida_seen = _telling_counts(lesson, ida_rolls, Fraction(0))[lesson.study.sampled]
    tam_seen = _telling_counts(lesson, tam_rolls, Fraction(ida_seen, ida_rolls))[lesson.study.sampled]
    values = {"ida_rolls": ida_rolls, "tam_rolls": tam_rolls, "ida_seen": ida_seen, "tam_seen": tam_seen}
    return Activity(values | {"ida_has_more": ida_has_more})


def _telling_counts(lesson: LessonContext, rolls: int, stale_share: Fraction) -> dict[Result, int]:
    """Real rolls. If it can, the sampled result has a fresh share, and another a different count."""
    study = lesson.study
    for attempt in range(_ATTEMPTS):
        roller = lesson.roller("counts", rolls, attempt)
        counts = dict.fromkeys(study.results, 0)
        counts |= Counter(study.result_of(study.dice.roll(roller)) for _ in range(rolls))
        seen = counts[study.sampled]
        if seen not in (0, stale_share * rolls) and set(counts.values()) - {0, seen}:
            break
    return counts


ACTIVITIES: tuple[MakeActivity, ...] = (
    *(first_guess, play_and_tally, tally_example, share_example, others_rolls, own_rolls, notice),
    *(graph_the_class, how_far_off),
    *(make_a_total, odd_dice, highest_and_lowest, unequal_samples, exit_adding, exit_estimate),
)
