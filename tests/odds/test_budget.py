"""The solver's budget of work. Nothing here is timed: a small budget stands in for a huge game."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

import pytest

from printkit.definitions.loading import load
from printkit.limits import ODDS_STEPS
from printkit.odds.budget import Budget, Forecast
from printkit.odds.report import odds_report
from printkit.odds.solver import Solver, TooMuchWork
from printkit.problems import InputError
from printkit.rules.game import ChartGame
from tests.support.games import PLAIN_VARIATIONS, defined, random_definition

SMALL_BUDGET = ODDS_STEPS // 200
LONG_DUAL = """
title = "Long dual"
dice = "10d20"
match = { periods = 4, turns_per_side = 100 }
series.team_size = 20
chart.hit = { on = "120-200", points = 1 }
chart.miss = { on = "rest" }
"""


def game(name, *settings):
    return load(name, [], settings).game


def steps_for_report(some_game):
    solver = Solver()
    odds_report(some_game, solver)
    return solver.steps_spent


@pytest.mark.parametrize(
    ("name", "settings", "remedy"),
    [
        ("wrestling", ["match.rolls_per_period=1000"], "match.rolls_per_period or match.periods"),
        ("wrestling", ["match.rolls_per_period=1000", "match.periods=1"], "match.rolls_per_period,"),
        ("basketball", ["match.turns_per_side=1000"], "match.turns_per_side"),
        (
            "basketball",
            ["match.tiebreak={turns_per_side=1000}", "chart.three-pointer.points=40"],
            "match.tiebreak",
        ),
        ("basketball", ["match.period_minutes=60", "chart.three-pointer.points=400"], "match.period_minutes"),
        ("cricket", ["match.turns_per_side=1000"], "match.turns_per_side"),
        ("table-tennis", ["match.target=2000"], "match.target"),
        (
            "table-tennis",
            ["match.win_by=20", "match.rolls_per_turn=20"],
            "match.win_by or match.rolls_per_turn",
        ),
        ("cricket", ["match.turns_per_side=24", "series.team_size=20"], "series.team_size"),
    ],
)
def test_a_refusal_names_the_setting_to_lower(name, settings, remedy):
    long_game = game(name, *settings)
    with pytest.raises(TooMuchWork, match=f"Lower {remedy}"):
        odds_report(long_game, Solver(SMALL_BUDGET))


@pytest.mark.parametrize(
    ("name", "starts"),
    [("wrestling", '["first"]'), ("wrestling", '["second chooses"]'), ("basketball", '["first"]')],
)
def test_a_hopeless_game_is_refused_before_much_is_spent(name, starts):
    length = game(name).schedule.length_key
    hopeless = game(name, "match.periods=100", f"match.{length}=1000", f"match.starts={starts}")
    solver = Solver()
    with pytest.raises(TooMuchWork):
        solver.match_odds(hopeless)
    assert solver.steps_spent < ODDS_STEPS // 100


def test_a_series_is_refused_though_its_match_is_solved():
    dual, solver = defined(LONG_DUAL).game, Solver()
    assert 0 < solver.match_odds(dual).draw < 1
    spent = solver.steps_spent
    with pytest.raises(TooMuchWork, match=r"Lower series\.team_size"):
        solver.series_scores(dual)
    assert solver.steps_spent == spent


def test_a_program_that_passes_no_solver_gets_an_input_error():
    with pytest.raises(InputError, match="too long"):
        odds_report(game("basketball", "match.periods=100", "match.turns_per_side=1000"))


@pytest.mark.parametrize("seed", range(40))
def test_a_game_is_solved_with_just_the_work_that_it_takes_and_no_less(seed):
    """So no forecast refuses a game that the budget could have paid for."""
    some_game = random_definition(seed, longest=14).game
    if not isinstance(some_game, ChartGame):
        assert steps_for_report(some_game) == 0
        return
    steps = steps_for_report(some_game)
    assert odds_report(some_game, Solver(steps)) == odds_report(some_game)
    with pytest.raises(TooMuchWork):
        odds_report(some_game, Solver(steps * 9 // 10))


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("basketball", ["match.turns_per_side=150"]),
        ("basketball", ["match.turns_per_side=40", "match.win_by_lead=9"]),
        ("wrestling", ["match.rolls_per_period=30", 'match.starts=["second chooses"]']),
        ("cricket", ["match.turns_per_side=40"]),
        ("table-tennis", ["match.target=90", "match.win_by=8"]),
    ],
)
def test_no_forecast_refuses_a_long_match_that_the_budget_can_pay_for(name, settings):
    long_game, solver = game(name, *settings), Solver()
    odds = solver.match_odds(long_game)
    assert Solver(solver.steps_spent).match_odds(long_game) == odds


def test_a_match_that_must_end_early_is_not_judged_by_its_written_length():
    rout = defined(
        'title = "Rout"\ndice = "1d6"\nmatch = { rolls_per_period = 1000, win_by_lead = 150 }\n'
        'chart.nudge = { on = "1-3", points = 1, again = true }\n'
        'chart.shove = { on = "4-6", points = 9, again = true }'
    ).game
    assert odds_report(rout, Solver(steps_for_report(rout)))["endings"]["lead"] == 1


def test_longer_numbers_cost_more():
    text = 'title = "Hits"\nmatch.rolls_per_period = 30\nchart.miss.on = "rest"\n'
    short = defined(text + 'dice = "1d6"\nchart.hit = { on = 1, points = 1 }').game
    long = defined(text + 'dice = "20d100"\nchart.hit = { on = 1001, points = 1 }').game
    assert steps_for_report(long) > 3 * steps_for_report(short)


def test_asking_twice_costs_nothing():
    fouls = load("basketball", ["fouls"], ["series.team_size=4"]).game
    solver = Solver()
    report, spent = odds_report(fouls, solver), solver.steps_spent
    assert odds_report(fouls, solver) == report
    renamed = replace(fouls, flavour=replace(fouls.flavour, title="Hoops"))
    assert solver.match_odds(renamed) is solver.match_odds(fouls)
    assert solver.steps_spent == spent > 0


def test_games_that_differ_in_their_play_do_not_share_answers():
    solver = Solver()
    variations = [[], ["defence"], ["three-point"]]
    games = [load("basketball", each).game for each in variations] + [game("basketball", "match.periods=2")]
    assert len({solver.score_spread(each).mean for each in games}) == len(games)


def test_a_refusal_is_remembered():
    long_game, solver = game("wrestling", "match.rolls_per_period=300"), Solver(SMALL_BUDGET)
    with pytest.raises(TooMuchWork) as first:
        solver.match_odds(long_game)
    spent = solver.steps_spent
    with pytest.raises(TooMuchWork) as second:
        solver.match_odds(long_game)
    assert second.value.problems == first.value.problems
    assert solver.steps_spent == spent > 0


def test_one_budget_covers_every_game_of_a_job():
    one, other = (game("wrestling", f"match.rolls_per_period={rolls}") for rolls in (20, 21))
    solver = Solver(steps_for_report(other))
    odds_report(one, solver)
    with pytest.raises(TooMuchWork):
        odds_report(other, solver)


def test_a_small_game_is_solved_after_a_big_one_has_spent_the_budget():
    big = game("wrestling", "match.rolls_per_period=60")
    solver = Solver(steps_for_report(big))
    with suppress(TooMuchWork):
        odds_report(big, solver)
    assert sum(solver.match_odds(game("wrestling", "match.rolls_per_period=1")).wins.values()) == 1


def test_writing_out_the_report_is_paid_for():
    wrestling, solver = game("wrestling"), Solver()
    solver.match_odds(wrestling)
    assert steps_for_report(wrestling) > solver.steps_spent


def test_a_class_of_matches_with_a_very_long_chance_is_refused():
    long_chance = Fraction(2**500_000, 3**320_000)
    with pytest.raises(TooMuchWork, match=r"Lower match\.rolls_per_period"):
        Solver().successes(game("wrestling"), long_chance, 30)
    assert Solver().successes(game("wrestling"), Fraction(1, 3), 2).between(1, 1) == Fraction(4, 9)


@pytest.mark.parametrize(("budget", "passes_made"), [(999, 8), (1000, 100)])
def test_a_forecast_refuses_early_and_only_what_cannot_be_paid_for(budget, passes_made):
    meter = Budget(budget).meter("match.target")
    forecast = Forecast(meter, passes=100)
    with suppress(TooMuchWork):
        for _ in range(100):
            meter.charge(10)
            forecast.count_pass()
    assert meter.spent == 10 * passes_made


@pytest.mark.parametrize(("name", "variation"), [pair for pair in PLAIN_VARIATIONS if "pool" not in pair[0]])
def test_matches_ten_times_the_usual_length_are_solved(name, variation):
    usual = load(name, [variation] if variation else []).game
    key = usual.schedule.length_key
    longer = replace(usual, schedule=replace(usual.schedule, **{key: 10 * getattr(usual.schedule, key)}))
    report = odds_report(longer, Solver())
    assert len(report["timer"]) == 5 if usual.schedule.period_minutes else sum(report["wins"].values()) == 1
