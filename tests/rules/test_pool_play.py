"""Simulated pool matches keep to the rules, and the printed times keep to the simulation."""

from collections import Counter
from dataclasses import replace
from statistics import mean

import pytest

from printkit import load
from printkit.rules.game import Flavour, Move, PoolGame
from printkit.rules.pace import match_minutes, may_never_end
from printkit.rules.pool_play import HABITS, Hand, PoolPlay

DIRECT, BUILDER, *_ = HABITS
PUNCH, PIN = Move("punch", "Punch", (5,)), Move("pin", "Pin", (1,), pins=True)
SUPLEX = Move("suplex", "Suplex", (5, 3, 1))
GAME = PoolGame(Flavour("Ring"), 3, (5, 6), False, (PUNCH, SUPLEX, PIN))
TRIALS = 3000


def outcomes(move, attacker, defender, game=GAME, habits=DIRECT):
    """How often an attack ends as (won, the attacker's blind size and table, and the defender's)."""
    play, seen = PoolPlay(game, habits, seed=1), Counter()
    for _ in range(TRIALS):
        one, other = (Hand(list(blind), list(table)) for blind, table in (attacker, defender))
        won = play.attack(move, one, other)
        seen[won, len(one.blind), tuple(one.table), len(other.blind), tuple(other.table)] += 1
    return {outcome: count / TRIALS for outcome, count in seen.items()}


def about(chance):
    return pytest.approx(chance, abs=0.03)


def test_a_lower_die_counters_and_only_the_winner_may_leave_a_die():
    assert outcomes(PUNCH, ([5, 6], []), ([3, 6], []), habits=BUILDER) == {(False, 2, (), 1, (3,)): 1}
    assert outcomes(PUNCH, ([5, 6], []), ([5, 6], []), habits=BUILDER) == {(False, 1, (5,), 2, ()): 1}


def test_a_one_die_move_tires_only_where_an_equal_roll_counts():
    hands = ([5, 6], []), ([5, 6], [])
    assert outcomes(PUNCH, *hands) == {(False, 2, (), 2, ()): 1}
    heavy = outcomes(PUNCH, *hands, replace(GAME, fatigue_on_equal=True))
    assert heavy == {(False, 2, (), 2, ()): about(5 / 6), (False, 3, (), 1, ()): about(1 / 6)}


def test_a_big_move_is_stopped_only_by_as_many_ones_and_is_rerolled_either_way():
    attacker = ([], [5, 3, 1])
    assert outcomes(SUPLEX, attacker, ([1, 1, 1], [])) == {(False, 3, (), 3, ()): 1}
    landed = outcomes(SUPLEX, attacker, ([1, 1, 2], [1]))
    assert landed == {(False, 3, (), 3, (1,)): about(4 / 6), (False, 4, (), 2, (1,)): about(2 / 6)}


@pytest.mark.parametrize("held", [0, 1, 3])
def test_a_pin_wins_when_no_die_of_the_blind_kicks_out(held):
    seen = outcomes(PIN, ([1], []), ([6] * held, [5, 5]))
    assert seen[True, 1, (), held, (5, 5)] == about((4 / 6) ** held)


def test_the_length_of_a_game_with_no_choices_is_as_worked_by_hand():
    # One die each, and only a pin on a 1. The attacker's die is always fresh, so each turn ends
    # the match with chance 1/6 × 5/6, and the mean is 36/5.
    game = replace(GAME, pool=1, kick_out_on=(6,), moves=(PIN,))
    play = PoolPlay(game, DIRECT, seed=1)
    assert mean(play.match(1000).attacks for _ in range(TRIALS)) == pytest.approx(36 / 5, rel=0.06)


def test_a_seed_gives_the_same_matches():
    plays = (PoolPlay(GAME, BUILDER, seed) for seed in (1, 1, 2))
    first, again, other = ([play.match(99) for _ in range(9)] for play in plays)
    assert first == again != other


@pytest.mark.parametrize(
    ("variations", "settings"),
    [([], []), (["six-only", "heavy-hits"], []), (["classroom"], []), ([], ["pool.dice=6"])],
)
def test_the_quick_timing_is_near_that_of_a_longer_run(variations, settings):
    game = load("pool-wrestling", variations, settings).game
    plays = [PoolPlay(game, habits, seed=77) for habits in HABITS]
    minutes = mean(play.match(5000).attacks for play in plays for _ in range(150)) * 24 / 60
    assert 0.8 * minutes <= match_minutes(game) <= 1.5 * minutes


def test_an_authors_own_timing_counts():
    assert match_minutes(load("pool-wrestling", [], ["minutes=7"]).game) == 7
    usual, slow = (load("pool-wrestling", [], [f"seconds_per_roll={each}"]).game for each in (12, 24))
    assert match_minutes(slow) == pytest.approx(2 * match_minutes(usual), abs=5)


def test_a_game_whose_pin_cannot_be_built_may_never_end():
    stuck = replace(GAME, moves=(PUNCH, Move("hold", "Hold", (6, 6), pins=True)))
    assert may_never_end(stuck)
    assert not may_never_end(GAME)
