"""Series scores against every run of results."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from printkit.definitions.loading import load
from printkit.odds.report import odds_report
from printkit.odds.solver import Solver
from tests.support.games import defined

# One turn each, scoring on a third of them: the sides are level in 1/9 + 4/9 of matches.
RESULTS = {"won": Fraction(2, 9), "lost": Fraction(2, 9), "drawn": Fraction(5, 9)}


def duel(series, match="", points=1):
    return defined(
        f'title = "Duel"\ndice = "1d3"\nseries.{series}\nmatch = {{ turns_per_side = 1{match} }}\n'
        f'chart.hit = {{ on = 1, points = 1 }}\nchart.miss = {{ on = "rest", points = {1 - points} }}'
    ).game


def every_dual(matches, results):
    scores = Counter()
    for run in product(results, repeat=matches):
        scores[run.count("won"), run.count("lost")] += prod(results[result] for result in run)
    return dict(scores)


@pytest.mark.parametrize("matches", [2, 3, 6])
def test_a_dual_with_draws(matches):
    game = duel(f"team_size = {matches}")
    expected = every_dual(matches, RESULTS)
    assert Solver().series_scores(game) == expected
    assert odds_report(game)["series"] == {
        f"{won}-{lost}": chance for (won, lost), chance in expected.items()
    }


@pytest.mark.parametrize("timer", ["", ", period_minutes = 2"])
def test_a_dual_with_a_tiebreak_has_no_draws(timer):
    game = duel("team_size = 5", f", tiebreak = 'first score'{timer}")
    assert Solver().series_scores(game) == every_dual(5, {"won": Fraction(1, 2), "lost": Fraction(1, 2)})


@pytest.mark.parametrize("matches", [3, 5, 9])
def test_a_best_of_stops_when_a_side_has_won_most(matches):
    expected = Counter()
    for run in product(("won", "lost"), repeat=matches):
        scores = [(run[:played].count("won"), run[:played].count("lost")) for played in range(matches + 1)]
        expected[next(score for score in scores if 2 * max(score) > matches)] += Fraction(1, 2**matches)
    assert Solver().series_scores(duel(f"best_of = {matches}")) == expected


def test_series_whose_scores_are_not_known():
    timed_with_draws = duel("team_size = 3", ", period_minutes = 2")
    always_drawn = duel("best_of = 3", points=0)
    pool = load("pool-wrestling", [], ["series.best_of=3"]).game
    no_series = load("wrestling").game
    for game in (timed_with_draws, always_drawn, pool, no_series):
        assert Solver().series_scores(game) is None
