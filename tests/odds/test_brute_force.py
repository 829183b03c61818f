"""The solver against plain enumeration with the one-roll step, on seeded random games."""

from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from printkit.odds.report import odds_report
from printkit.odds.solver import Solver
from printkit.rules.game import FIRST, SECOND, ChartGame
from printkit.rules.play import opening, step
from printkit.rules.schedule import Race
from tests.support.games import random_definition

SEEDS = [
    seed
    for seed in range(150)
    if isinstance(game := random_definition(seed).game, ChartGame) and not game.schedule.period_minutes
]


def attempts(game, state):
    return (game.chart.effects if state.extra_rolls else game.attempts).items()


def forgetful(game, state):
    """The same position with the scores cut down to what still matters."""
    floor = min(state.scores) - (game.schedule.target if isinstance(game.schedule, Race) else 0)
    return state._replace(scores=tuple(score - floor for score in state.scores)) if floor > 0 else state


def moves_in(game):
    """A function from a state to each next one and its chance, as a float. Walks pass each state often."""

    @cache
    def moves(state):
        return [
            (effect, float(chance), forgetful(game, step(game.schedule, state, effect)))
            for effect, chance in attempts(game, state)
        ]

    return moves


def endless(moves, start):
    """Pushes floats forward until next to nothing is left."""
    live, ended = Counter({start: 1.0}), Counter()
    while sum(live.values()) > 1e-11:
        live, before = Counter(), live
        for state, weight in before.items():
            for _, chance, after in moves(state):
                (ended if after.ending else live)[
                    (after.ending, after.winner) if after.ending else after
                ] += weight * chance
    return ended


def enumerated(game):
    moves = moves_in(game)

    @cache
    def endings(state):
        if state.ending:
            return Counter({(state.ending, state.winner): Fraction(1)})
        if state.in_tiebreak or isinstance(game.schedule, Race):
            return endless(moves, state)
        total = Counter()
        for effect, chance in attempts(game, state):
            after = forgetful(game, step(game.schedule, state, effect))
            for ending, share in (begun(after) if after.period > state.period else endings(after)).items():
                total[ending] += chance * share
        return total

    def begun(state):
        if isinstance(game.schedule, Race) or game.schedule.openers[state.period] != "second chooses":
            return endings(state)
        first, second = (endings(state._replace(roller=roller)) for roller in (SECOND, FIRST))
        return second if worth(second) > worth(first) + 1e-9 else first

    def worth(result):
        return sum(share * {SECOND: 1, None: 0.5, FIRST: 0}[winner] for (_, winner), share in result.items())

    return begun(opening(game.schedule))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_solver_agrees_with_enumeration(seed):
    game = random_definition(seed).game
    odds, expected = Solver().match_odds(game), enumerated(game)
    assert sum(odds.endings.values()) == 1 == sum(odds.wins.values())
    ours = {
        (way, side): getattr(odds, way)[side]
        for way in ("instant", "lead", "points", "tiebreak")
        for side in (0, 1)
    }
    for ending, chance in (ours | {("draw", None): odds.draw}).items():
        is_exact = isinstance(expected[ending], Fraction | int)
        assert chance == (expected[ending] if is_exact else pytest.approx(expected[ending], abs=1e-8))


def test_scores_agree_with_enumeration():
    compared = 0
    for game in (random_definition(seed).game for seed in SEEDS):
        if (spread := Solver().score_spread(game)) is None:
            continue
        live, scores = Counter({opening(game.schedule): Fraction(1)}), Counter()
        while live:
            live, before = Counter(), live
            for state, weight in before.items():
                for effect, chance in attempts(game, state):
                    after = step(game.schedule, state, effect)
                    if after.ending or after.in_tiebreak:
                        scores[after.scores[FIRST]] += weight * chance
                    else:
                        live[after._replace(scores=(after.scores[FIRST], 0))] += weight * chance
        assert {score: spread.between(score, score) for score in scores} == scores
        compared += 1
    assert compared > 20


def regular_play(game):
    """The chance of each margin at the distance, and each side's expected rolls. Races are cut off late."""
    live, margins, rolls = Counter({opening(game.schedule): 1.0}), Counter(), [0, 0]
    moves = moves_in(game)
    while sum(live.values()) > 1e-11:
        live, before = Counter(), live
        for state, weight in before.items():
            for effect, chance, after in moves(state):
                if effect is not None:
                    rolls[state.roller] += weight * chance
                if after.in_tiebreak or after.ending in ("points", "draw"):
                    margins[after.lead] += weight * chance
                elif not after.ending:
                    live[after] += weight * chance
    return margins, rolls


@pytest.mark.parametrize(
    "seed",
    [seed for seed in SEEDS[:40] if "second chooses" not in random_definition(seed).game.schedule.openers],
)
def test_margins_and_rolls_agree_with_enumeration(seed):
    game = random_definition(seed).game
    odds, (margins, rolls) = Solver().match_odds(game), regular_play(game)
    assert odds.rolls == pytest.approx(rolls)
    for margin in {*margins, *odds.margins.weights}:
        assert odds.margins.between(margin, margin) == pytest.approx(margins[margin], abs=1e-8)
    if margins:
        mean_gap = sum(abs(margin) * chance for margin, chance in margins.items()) / margins.total()
        assert odds.gaps.mean == pytest.approx(mean_gap, abs=1e-6)
    else:
        assert odds.gaps is None


def test_a_timer_has_no_whole_match_odds():
    timed = [
        game
        for seed in range(150)
        if isinstance(game := random_definition(seed).game, ChartGame) and game.schedule.period_minutes
    ]
    assert timed
    for report in map(odds_report, timed):
        assert report["wins"] is report["endings"] is report["score"] is None
