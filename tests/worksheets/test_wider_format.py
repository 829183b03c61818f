"""The questions that plain games have too, set on other dice, on rows for sides and on pots."""

import re
from copy import deepcopy
from fractions import Fraction

import pytest
import tomli_w

from printkit.definitions.loading import load
from printkit.limits import LEVELS
from printkit.odds.solver import Solver
from printkit.problems import InputError
from printkit.questions.catalog import all_kinds
from printkit.questions.context import Context, Original
from printkit.questions.phrasing import word_question
from printkit.questions.sheets import WorksheetPlan
from printkit.wording.english import ENGLISH
from tests.support.games import CLASSIC_GAMES
from tests.support.wide_games import wide_table
from tests.worksheets.judging.marking import JUDGING_KINDS
from tests.worksheets.printing import Game, print_worksheets
from tests.worksheets.test_judging import game_of, table_of
from tests.worksheets.unprinted import questions_on
from tests.worksheets.wider.marking import check_printed, check_worded, speaks_of_adding
from tests.worksheets.wider.opening import rolls_told
from tests.worksheets.wider.oracles import ORACLES
from tests.worksheets.wider.rolls import Rolls

# Their answers follow from their own words whatever the game, and the tests of plain games work them.
NOT_ABOUT_THE_CHART = {
    *("spot_the_slip", "results_fraction", "estimate_from_results", "possible_totals", "class_results"),
    *("claim_hard_face", "claim_order", "claim_one_face"),
}
ABOUT_ONE_GAME = [
    name
    for name, kind in all_kinds().items()
    if kind.any_chart and kind.topic != "variation" and name not in JUDGING_KINDS
]
SHIFTS = ["changed_ways", "changed_chance", "changed_at_least_once"]
# Each game at two levels, and each level in two games or more.
PRINTED = [(name, level) for place, name in enumerate(CLASSIC_GAMES) for level in LEVELS[place % 2 :: 2]]
PRODUCTS = {
    "title": "Products",
    "dice": "2d4",
    "read": "product",
    "match": {"target": 9},
    "chart": {"low": {"on": "1-3", "opponent_points": 1}, "high": {"on": "rest", "points": 2}},
}
RANDOM_GAMES = range(16)


def playable(seed):
    table = wide_table(seed, longest=8)
    try:
        return table, game_of(table)
    except InputError:
        return playable(seed + 100_000)  # a few could never end


def worked(table, kinds, old_table=None, cases_of_a_kind=2):
    """Holds some cases of each kind to its oracle, and gives the kinds that had any."""
    game, rolls, old = game_of(table), Rolls(table), old_table and Rolls(old_table)
    context = Context.of(game, ENGLISH, Solver(), old_table and Original(game_of(old_table), ()))
    seen = set()
    for name in kinds:
        cases = [case for case in all_kinds()[name].cases_for(game, context) if not case.stand_in]
        for case in cases[:: len(cases) // cases_of_a_kind + 1]:
            check_worded(word_question(name, case, game, context.say), rolls, old)
            seen.add(name)
    return seen


def printed_for(run, tmp_path, table, level, *options):
    path = tmp_path / "game.toml"
    path.write_text(tomli_w.dumps(table), encoding="utf-8")
    return print_worksheets(run, Game(path), level, "--seed", level, *options)


def check_sheet(printed, table):
    """Above level 1, whose chart is in pictures, the opening alone must put every roll in its row."""
    (sheet,), rolls = printed.sheets, Rolls(table)
    if printed.level > 1:
        told = sorted(rolls_told(sheet))
        for (faces, said), landing in zip(told, sorted(rolls.all, key=lambda each: each.faces), strict=True):
            assert faces == landing.faces and re.match(rf"{rolls.row_name(landing.key)}\b", said), (
                faces,
                said,
            )
    if rolls.read != "total":
        assert not speaks_of_adding(sheet.facts, str(sheet.key_words), printed.key.notes)
    kinds = [question["kind"] for question in printed.report["versions"][0]["questions"]]
    for kind, question, answer in zip(kinds, sheet.questions, printed.key.answers, strict=True):
        if kind not in JUDGING_KINDS:
            check_printed(kind, question, answer, rolls)


def test_every_kind_that_takes_any_chart_has_an_oracle():
    assert ORACLES.keys() == {*ABOUT_ONE_GAME, *SHIFTS} - NOT_ABOUT_THE_CHART


@pytest.mark.parametrize(("name", "level"), PRINTED)
def test_a_pupil_reaches_the_keys_answers_from_a_plain_sheet(run, name, level):
    check_sheet(print_worksheets(run, Game(name), level, "--seed", level), table_of(name))


@pytest.mark.parametrize("seed", range(8))
def test_a_pupil_reaches_the_keys_answers_in_a_random_game(run, tmp_path, seed):
    table, _ = playable(seed)
    check_sheet(printed_for(run, tmp_path, table, LEVELS[(seed + seed // 4) % 4]), table)


def test_some_cases_of_every_kind_are_right():
    tables = [
        PRODUCTS,
        PRODUCTS | {"dice": "3d3"},
        table_of("pig", "two-dice"),
        *(playable(seed)[0] for seed in RANDOM_GAMES),
    ]
    assert set().union(*(worked(table, ABOUT_ONE_GAME) for table in tables)) >= ORACLES.keys() - set(SHIFTS)


def test_rows_on_the_faces_of_many_dice_have_rounded_ways(run, tmp_path):
    chart = {
        "triple": {"on": "doubles", "points": 5},
        "one": {"on": "any 1"},
        "rest": {"on": "rest", "points": 1},
    }
    table = {"title": "Big", "dice": "3d8", "read": "highest", "match": {"target": 9}, "chart": chart}
    printed = printed_for(run, tmp_path, table, 3, "--topic", "not_event", "--questions", 3)
    # Of 512 ways, 8 are triples, and 512 - 7³ - 1 = 168 of the others have a 1.
    assert "100 equally likely ways: Triple has 1, One has 33 and Rest has 66." in printed.sheets[0].facts
    ways = {"“Triple”": 1, "“One”": 33, "“Rest”": 66, "a scoring result": 67}
    for answer in printed.key.answers:
        left_out = re.search(r"except (.+?)\. Use", answer.question)[1]
        assert Fraction(answer.answer) == 1 - Fraction(ways[left_out], 100)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", CLASSIC_GAMES)
def test_a_sheet_fills_the_time_with_no_kind_twice(name, level):
    plan = WorksheetPlan(load(name).game, ENGLISH, Solver(), level)
    assert 21 <= plan.minutes <= 25 and len(plan.kinds) == len(plan.version(1, "A").questions)


def test_the_opening_of_the_horse_race_is_one_line_and_gives_nothing_away(run):
    (sheet,) = print_worksheets(run, Game("horse-race"), 4, "--seed", 1).sheets
    numbers = [str(number) for number in range(1, 13)]
    assert sheet.charts == [("", [numbers, [f"Horse {number}" for number in numbers]])]
    assert {cell for row in sheet.grid.table[1:] for cell in row[1:]} == {""}


def with_row(table, key, **changes):
    changed = deepcopy(table)
    changed["chart"][key] |= changes
    return changed


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (table_of("pig"), table_of("pig", "two-dice")),
        (table_of("odds-and-evens"), table_of("odds-and-evens", "adding")),
        (table_of("horse-race"), table_of("horse-race", "other-dice")),
        (table_of("odd-dice"), table_of("odd-dice") | {"dice": ["green", "red"]}),
        (
            table_of("difference"),
            with_row(with_row(table_of("difference"), "low", on="0-1"), "high", on="2-5"),
        ),
    ],
    ids=["more dice", "another read", "other dice", "another pair", "other values"],
)
def test_a_changed_row_is_compared_across_dice_and_reads(old, new):
    assert worked(new, SHIFTS, old) >= {"changed_chance", "changed_at_least_once"}


def test_an_original_of_another_sort_or_with_other_dice_is_no_trouble():
    games = [load("wrestling").game, load("pool-wrestling").game, *(playable(seed)[1] for seed in range(5))]
    for old, new in zip(games, [*games[2:], *games[:2]], strict=True):
        for level in LEVELS:
            assert all(question.answer for question in questions_on("variation", new, level, old, most=1))


@pytest.mark.parametrize(
    ("name", "variation", "figures"),
    [
        ("horse-race", "sprint", "about 32 in 100 races are won by Horse 7. Before, it was about 41 in 100."),
        (
            "pig",
            "two-dice",
            "turns played to bank at 20 or more end with the pot lost. Before, it was about 62",
        ),
        (
            "pig",
            "to-50",
            "both players bank at 20 or more are won by whoever starts. Before, it was about 53",
        ),
    ],
)
def test_what_a_change_does_to_whole_matches_names_its_side_or_strategy(name, variation, figures):
    definition = load(name, [variation])
    asked = questions_on("variation", definition.game, 2, definition.standard, most=1)
    assert any(figures in question.text for question in asked)
