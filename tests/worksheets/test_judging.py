"""The questions on fairness and strategy: is it fair, which to pick, when to bank, which die beats which."""

import tomllib
from collections import Counter
from functools import cache

import pytest
import tomli_w

from printkit.limits import LEVELS
from printkit.odds.solver import Solver
from printkit.problems import InputError
from printkit.questions.catalog import all_kinds, kind_named
from printkit.questions.sheets import WorksheetPlan
from printkit.wording.english import ENGLISH
from tests.questions.asking import context_for, questions
from tests.support.games import PLAIN_GAMES, defined
from tests.support.wide_games import wide_table
from tests.worksheets.judging.asked import Rules
from tests.worksheets.judging.marking import JUDGING_KINDS, RARER_KINDS, check_printed, check_worded
from tests.worksheets.printing import ROOT, Game, print_worksheets

# The kinds that a plain worksheet holds, at each level.
TWO_SIDES = [
    {"who_scores", "count_side_squares"},
    {"is_it_fair", "mend_the_points"},
    {"expected_side_points", "mend_the_values"},
    {"edge_in_a_match", "head_start"},
]
HELD = {
    "difference": TWO_SIDES,
    "odds-and-evens": [*TWO_SIDES[:3], {"edge_in_a_match", "head_start", "part_run_race"}],
    "horse-race": [
        {"who_moves", "can_it_move"},
        {"best_side", "never_moves"},
        {"compare_two_sides", "expected_side_points"},
        {"part_run_race"},
    ],
    "pig": [
        {"keep_the_pot", "bank_to_lead"},
        {"follow_a_hold", "chance_of_losing_pot"},
        {"safe_rolls", "weigh_the_risk"},
        {"compare_holds", "break_even_pot"},
    ],
    "odd-dice": [
        {"which_die_wins", "winning_faces"},
        {"contest_grid"},
        {"better_die", "mean_and_contest"},
        {"part_run_race", "beating_circle"},
    ],
}
IN_ORDER = {"red": [4, 4, 5, 5, 6, 6], "blue": [2, 3, 3, 4, 5, 6], "green": [1, 1, 2, 3, 4, 5]}
EFRON = {"red": [0, 0, 4, 4, 4, 4], "blue": [3] * 6, "green": [2, 2, 2, 2, 6, 6], "white": [1, 1, 1, 5, 5, 5]}


def table_of(name, variation=None, **changes):
    """A built-in game's table, with any of its variations and other keys laid over it."""

    def laid_over(under, over):
        merged = {
            key: laid_over(under[key], each) if isinstance(under.get(key), dict) else each
            for key, each in over.items()
        }
        return under | merged

    table = tomllib.loads((ROOT / "printkit" / "games" / f"{name}.toml").read_text(encoding="utf-8"))
    variations = table.pop("variations")
    return laid_over(table, variations.get(variation, {})) | changes


def game_of(table):
    return defined(tomli_w.dumps(table)).game


def worked(table, which=slice(None)):
    """Holds each case to its oracle, and gives the questions by kind."""
    rules, by_kind = Rules(table), {}
    for question in questions(game_of(table), sorted(JUDGING_KINDS), which).values():
        check_worded(question, rules)
        by_kind.setdefault(question.kind, []).append(question)
    return by_kind


@cache
def plan_for(name, level):
    return WorksheetPlan(game_of(table_of(name)), ENGLISH, Solver(), level)


def test_every_kind_on_these_topics_has_an_oracle_and_is_set_for_a_built_in_game():
    kinds = {name for name, kind in all_kinds().items() if kind.topic in ("fairness", "strategy")}
    held = {kind for levels in HELD.values() for held in levels for kind in held}
    assert kinds - RARER_KINDS == JUDGING_KINDS - RARER_KINDS == held and kinds <= JUDGING_KINDS


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", HELD)
def test_a_pupil_reaches_the_keys_answers_from_a_plain_sheet(run, name, level):
    printed = print_worksheets(run, Game(name), level, "--seed", level)
    kinds = [question["kind"] for question in printed.report["versions"][0]["questions"]]
    assert JUDGING_KINDS.intersection(kinds) == HELD[name][level - 1]
    for kind, question, answer in zip(kinds, printed.sheets[0].questions, printed.key.answers, strict=True):
        if kind in JUDGING_KINDS:
            check_printed(kind, question, answer, Rules(table_of(name)))


@pytest.mark.parametrize(
    "table",
    [
        *(table_of(name) for name in HELD),
        table_of("pig", "two-dice"),
        table_of("horse-race", "other-dice"),
        table_of("difference", "high-scores-two"),
        table_of("odd-dice", dice_set=EFRON),
    ],
    ids=[*HELD, "two-dice", "other-dice", "high-scores-two", "efron"],
)
def test_the_cases_of_the_built_in_games_are_right(table):
    assert worked(table, slice(0, None, 3))


def test_the_cases_of_random_games_are_right():
    seen = set()
    for seed in range(50):
        try:
            seen |= set(worked(wide_table(seed, longest=12), slice(0, None, 29)))
        except InputError:
            continue  # a few could never end
    assert len(seen) >= 20


@pytest.mark.parametrize(
    "table", [table_of("odds-and-evens", "adding"), table_of("difference", "high-scores-two")]
)
def test_a_fair_game_is_called_fair_and_is_not_mended(table):
    asked = worked(table, slice(6))
    assert all(question.answer.endswith("it is fair") for question in asked["is_it_fair"])
    assert {question.answers[1].text for question in asked["head_start"]} == {"No head start"}
    assert asked.keys().isdisjoint({"mend_the_points", "mend_the_values", "edge_in_a_match"})


def test_values_that_cannot_be_shared_fairly_are_not_asked_for():
    # The higher of two three-sided dice has 1, 3 or 5 of the 9 ways.
    asked = worked(table_of("odds-and-evens", dice="2d3", read="highest"), slice(1))
    assert "mend_the_points" in asked and "mend_the_values" not in asked


def test_the_key_to_a_mend_gives_the_ways_that_check_any_other():
    question, *_ = worked(table_of("difference"), slice(1))["mend_the_values"]
    assert "0 (6), 1 (10), 2 (8), 3 (6), 4 (4), 5 (2)." in question.working
    assert "any moves" in question.accept and "18 ways" in question.accept


def test_an_edge_is_traced_to_the_whole_game():
    table = table_of("odds-and-evens", match={"rolls_per_period": 20})
    workings = " ".join(question.working for question in worked(table, slice(4))["edge_in_a_match"])
    assert "for Evens is 98.6%" in workings and "for Odds is 0.4%" in workings


def test_pig_breaks_even_at_twenty_and_sooner_if_the_score_can_be_lost():
    one_die, two_dice = (
        worked(table_of("pig", each), slice(1))["break_even_pot"][0] for each in (None, "two-dice")
    )
    assert one_die.answers[1].text == "20"
    assert "a score of 13" in two_dice.text and two_dice.answers[1].text == "17"


@pytest.mark.parametrize(("dice_set", "verdict"), [(None, "Wrong"), (IN_ORDER, "Right")])
def test_the_first_die_beats_the_third_only_where_it_does(dice_set, verdict):
    table = (
        table_of("odd-dice", dice_set=dice_set, dice=["red", "green"]) if dice_set else table_of("odd-dice")
    )
    following = [each for each in worked(table, slice(6))["beating_circle"] if "“So " in each.text]
    assert {each.answers[1].text.partition(":")[0] for each in following} == {verdict}
    assert all(("in a circle" in each.working) == (verdict == "Wrong") for each in following)


@pytest.mark.parametrize(
    ("name", "level", "kind", "part"),
    [
        ("difference", 2, "is_it_fair", 1),
        ("difference", 4, "edge_in_a_match", 0),
        ("difference", 4, "head_start", 0),
        ("horse-race", 2, "never_moves", 0),
        ("pig", 1, "bank_to_lead", 1),
        ("pig", 2, "chance_of_losing_pot", 1),
        ("pig", 3, "weigh_the_risk", 2),
        ("pig", 4, "compare_holds", 1),
        ("odd-dice", 3, "better_die", 1),
        ("odd-dice", 4, "beating_circle", 1),
    ],
)
def test_no_one_box_is_right_for_most_of_a_class(name, level, kind, part):
    sheets = (plan_for(name, level).version(1, "A", f"Pupil {number}") for number in range(40))
    asked = (next(each for each in sheet.questions if each.kind == kind) for sheet in sheets)
    ticked = Counter(question.answers[part].text.partition(":")[0] for question in asked)
    assert max(ticked.values()) <= 28, ticked


@pytest.mark.parametrize(
    "table",
    [
        table_of("odds-and-evens", dice="20d6", read="total"),
        table_of(
            "odds-and-evens",
            chart={
                "even": {"on": "2-36", "for": "Evens", "points": 1},
                "one": {"on": 1},
                "odd": {"on": 0, "for": "Odds", "points": 1},
            },
        ),
        table_of("pig", dice="1d100", match={"pot": True, "target": 2000}),
    ],
    ids=["too many outcomes", "a side that never scores", "too big a pot"],
)
def test_a_game_that_they_do_not_suit_gets_no_silly_question(table):
    asked = questions(game_of(table), sorted(JUDGING_KINDS - RARER_KINDS), slice(1))
    assert {kind for kind, _ in asked} <= {"bank_to_lead", "chance_of_losing_pot"}


def test_the_older_games_get_none_of_them():
    for name in PLAIN_GAMES:
        game = game_of(table_of(name))
        context = context_for(game)
        assert not any(kind_named(kind).cases_for(game, context) for kind in JUDGING_KINDS)
