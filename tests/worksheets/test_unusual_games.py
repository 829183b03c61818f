"""Games unlike the built-in ones: dice that are only looked at, too many ways, or one chance."""

import re
from collections import Counter

import pytest

from printkit.definitions.loading import load
from printkit.limits import LEVELS
from printkit.odds.solver import Solver
from printkit.questions.catalog import kinds_at
from printkit.questions.context import Original
from printkit.questions.sheets import WorksheetPlan
from printkit.wording.english import ENGLISH
from tests.questions.asking import questions
from tests.worksheets.judging.asked import Rules
from tests.worksheets.judging.marking import RARER_KINDS, check_worded
from tests.worksheets.test_judging import EFRON, game_of, table_of
from tests.worksheets.wider.marking import speaks_of_adding


def sides_on(dice, *claims, **changes):
    names = ("Ann", "Bob", "Cy")
    chart = {
        name.lower(): {"on": on, "for": name, "points": 1} for name, on in zip(names, claims, strict=False)
    }
    return {"title": "Sides", "dice": dice, "match": {"target": 10}, "chart": chart} | changes


ANY_SIX = sides_on("4d6", "any 6", "rest")
DOUBLE_FOUR = sides_on("2d4", "all 4", "any 1", "rest")  # whose first row is just the total 8
ONE_CHANCE = table_of("odd-dice", dice_set=EFRON)


def sheet(table, level, *topics):
    return WorksheetPlan(game_of(table), ENGLISH, Solver(), level, topics=topics).version(1, "A").questions


def all_words(question):
    return " ".join([question.text, question.answer, question.working, question.accept, question.slip])


@pytest.mark.parametrize("table", [ANY_SIX, DOUBLE_FOUR], ids=["four dice", "two dice"])
def test_dice_that_are_only_looked_at_are_never_added(table):
    for question in questions(game_of(table), which=slice(0, None, 40)).values():
        assert not speaks_of_adding(all_words(question)), all_words(question)


@pytest.mark.parametrize("level", LEVELS)
def test_a_game_with_too_many_ways_is_asked_if_it_is_fair_and_repeats_nothing(level):
    asked = sheet(ANY_SIX, level)
    kinds = Counter(question.kind for question in asked)
    assert set(kinds.values()) == {1} and "fairness" in {kinds_at(level)[kind].topic for kind in kinds}
    assert any("1 − (5/6)⁴" in question.answer for question in asked) == (level > 2)
    assert not any("exact answers" in question.text for question in asked)
    for question in asked:
        if question.kind in RARER_KINDS:
            check_worded(question, Rules(ANY_SIX))


@pytest.mark.parametrize("level", LEVELS)
def test_a_set_of_dice_is_asked_if_it_is_fair_on_request(level):
    assert sheet(ONE_CHANCE, level, "fairness")


def test_a_contest_is_never_asked_about_one_die_alone_nor_told_who_wins():
    kinds = ["not_event", "expected_count", "two_roll_tree", "beating_circle"]
    for question in questions(game_of(table_of("odd-dice")), kinds, slice(0, None, 3)).values():
        assert not re.search(r"\d on the \w+ die|red die(, which)? beats the blue", question.text)


def test_a_run_of_rolls_is_not_one_roll_over_and_over():
    for question in questions(game_of(ONE_CHANCE), ["score_run"], slice(10)).values():
        assert len({roll.faces for roll in question.solution.rolls}) > 1


def test_events_do_not_take_the_letters_of_dice():
    table = sides_on([[1, 2, 2, 3, 3, 4], [1, 3, 4, 5, 6, 8]], "2-6", "rest")
    kinds = ["order_on_scale", "independence", "venn_diagram", "given_from_table", "more_likely"]
    for question in questions(game_of(table), kinds, slice(1)).values():
        assert not re.search(r"(?<![Dd]ie )\b(B\b|A is|A shows)", all_words(question))


def test_sides_move_only_where_they_take_steps():
    kinds = ["who_moves", "best_side", "compare_two_sides"]
    for table, do_move in [(sides_on("2d4", "2-3", "4-6", "rest"), False), (table_of("horse-race"), True)]:
        asked = questions(game_of(table), kinds, slice(1)).values()
        assert [bool(re.search("[Mm]ov", all_words(each))) for each in asked] == [do_move] * len(kinds)


@pytest.mark.parametrize(("name", "variation"), [("odd-dice", "blue-green"), ("odds-and-evens", "adding")])
def test_the_young_sort_rolls_by_new_dice_or_a_new_reading(name, variation):
    definition, rules = load(name, [variation]), Rules(table_of(name, variation))
    original = Original(definition.standard, (variation,))
    plan = WorksheetPlan(definition.game, ENGLISH, Solver(), 1, topics=["variation"], original=original)
    (question,) = plan.version(1, "A").questions
    side = re.search(r"a point for (\w+) now", question.text)[1]
    rolls = [[die.face for die in cell.dice] for cell in question.figure[0].rows[0].cells if cell.dice]
    ticked = [str(place) for place, faces in enumerate(rolls, 1) if rules.scorer(tuple(faces)) == side]
    assert re.findall(r"\d", question.answer) == ticked
