"""Tallies, timer tables, tiebreak rounds and averages, against a walk through every face of every die."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from printkit.odds.extras import tally_chance
from printkit.odds.match import expected_points
from printkit.odds.report import odds_report
from printkit.odds.solver import Solver
from printkit.rules.game import FIRST, SECOND
from printkit.rules.play import State, opening, step
from tests.support.games import defined

# The tally falls on one total of a row that rolls again, and on one that does not. A follow-up can also
# give another roll, and can cancel the rest of the turn by winning at once.
CHART = """
title = "Scramble"
dice = "2d3"
block = { dice = "1d4", on = 4 }
tallies.foul = { on = [3, 6], limit = 3 }
chart.fumble = { on = 2, opponent_points = 1%(out)s }
chart.rebound = { on = "3-4", points = 1, again = true }
chart.shot = { on = "5-6", then = "check" }
follow_ups.check.dice = "1d3"
follow_ups.check.chart.tip = { on = 1, again = true }
follow_ups.check.chart.basket = { on = 2, points = 2 }
follow_ups.check.chart.smash = { on = 3, again = true, %(smash)s }
"""
MATCHES = [
    "rolls_per_period = 3, periods = 2",
    "turns_per_side = 2, extra_rolls = 0",
    "turns_per_side = 2, extra_rolls = 1, tiebreak = 'first score'",
    "turns_per_side = 1, extra_rolls = 3, periods = 2, win_by_lead = 3",
    "turns_per_side = 2, extra_rolls = 1, outs = 1",
]


def scramble(match, smash="wins = true"):
    out = ", out = true" if "outs" in match else ""
    return defined(f"match = {{ {match} }}" + CHART % {"out": out, "smash": smash}).game


def totals(dice):
    return [sum(faces) for faces in product(range(1, dice.faces + 1), repeat=dice.count)]


def rolls(chart):
    """Each way for a chart to fall: its own total, the effect with any follow-ups, and the chance."""
    for total in totals(chart.dice):
        row, chance = chart.row_for(total), Fraction(1, len(totals(chart.dice)))
        if row.then is None:
            yield total, row.effect, chance
        else:
            for _, effect, further in rolls(row.then):
                yield total, row.effect.plus(effect), chance * further


def attempts(game, state):
    """The same with the block, which has no total and no effect. Extra rolls cannot be blocked."""
    block_totals = totals(game.block.dice)
    blocked = Fraction(sum(total in game.block.on for total in block_totals), len(block_totals))
    if state.extra_rolls:
        return list(rolls(game.chart))
    return [(None, None, blocked)] + [
        (total, effect, chance * (1 - blocked)) for total, effect, chance in rolls(game.chart)
    ]


def walk(game, start, is_over):
    """The chance of each state at which the walk is over, and the expected count of each total on the way."""
    live, ends, seen = Counter({start: Fraction(1)}), Counter(), Counter()
    while live:
        live, before = Counter(), live
        for state, reach in before.items():
            for total, effect, chance in attempts(game, state):
                seen[total] += reach * chance
                after = step(game.schedule, state, effect)
                (ends if after.ending or is_over(after) else live)[after] += reach * chance
    return ends, seen


def regular_play(game):
    return walk(game, opening(game.schedule), lambda state: state.in_tiebreak)


@pytest.mark.parametrize("match", [*MATCHES, "target = 3, rolls_per_turn = 2"])
def test_the_chance_of_a_tally_in_one_turn(match):
    game = scramble(match)
    (foul,) = game.tallies

    def chance_from(state):
        chance_of_foul = 0
        for total, effect, chance in attempts(game, state):
            after = step(game.schedule, state, effect)
            if total in foul.on:
                chance_of_foul += chance
            elif after.extra_rolls > state.extra_rolls:
                chance_of_foul += chance * chance_from(after)
        return chance_of_foul

    expected = chance_from(opening(game.schedule))
    assert tally_chance(game, foul) == odds_report(game)["tallies"]["foul"]["chance"] == expected


def test_a_tally_with_one_extra_roll_worked_in_full():
    game = scramble("turns_per_side = 1, extra_rolls = 1")
    foul = Fraction(2 + 1, 9)  # a 3 or a 6
    rolls_on = Fraction(3, 9) + Fraction(2, 9) * Fraction(1, 3)  # a 4, or a 5 and then a tip
    assert tally_chance(game, game.tallies[0]) == Fraction(3, 4) * (foul + rolls_on * foul)


@pytest.mark.parametrize("match", MATCHES)
def test_the_expected_tally_of_one_side(match):
    game = scramble(match)
    (foul,) = game.tallies
    _, seen = regular_play(game)
    expected = sum(seen[total] for total in foul.on) / 2
    assert Solver().expected_tally(game, foul) == odds_report(game)["tallies"]["foul"]["expected"] == expected


def test_the_average_points_of_a_roll():
    game = scramble(MATCHES[0])
    own = sum(effect.points * chance for _, effect, chance in rolls(game.chart))
    given = sum(effect.opponent_points * chance for _, effect, chance in rolls(game.chart))
    assert expected_points(game) == (own, given) == (Fraction(7, 9), Fraction(1, 9))


@pytest.mark.parametrize(
    "match",
    [
        "rolls_per_period = 1, tiebreak = 'first score'",
        "turns_per_side = 1, tiebreak = 'first score'",
        "turns_per_side = 1, tiebreak = { turns_per_side = 2 }",
    ],
)
def test_one_round_of_a_tiebreak(match):
    game = scramble(match)
    ends, _ = walk(game, State(in_tiebreak=True), lambda state: not state.used and not state.extra_rolls)
    results = Counter()
    for state, chance in ends.items():
        results[("winner", state.winner) if state.ending else ("due", state.roller)] += chance
    one = Solver().tiebreak_round(game)
    assert (one.win, one.lose) == (results["winner", FIRST], results["winner", SECOND])
    assert (one.level_and_keep, one.level_and_pass) == (results["due", FIRST], results["due", SECOND])


@pytest.mark.parametrize(
    ("match", "has_scores"),
    [
        ("rolls_per_period = 9, tiebreak = 'first score'", False),
        ("turns_per_side = 9, extra_rolls = 0, tiebreak = 'first score'", True),
        ("turns_per_side = 9, extra_rolls = 0, outs = 1", True),
    ],
)
def test_each_row_of_a_timer_table_is_one_period_with_no_tiebreak(match, has_scores):
    timed = scramble(f"{match}, periods = 2, starts = ['second'], period_minutes = 1", smash="points = 1")
    timed = replace(timed, flavour=replace(timed.flavour, seconds_per_roll=30))
    solver = Solver()
    assert solver.match_odds(timed) is solver.score_spread(timed) is None
    assert solver.expected_tally(timed, timed.tallies[0]) is None
    table, reported = solver.timer_table(timed), odds_report(timed)["timer"]
    assert [row.count for row in table] == [row["count"] for row in reported] == [1, 2, 3, 4, 5]
    for row, in_report in zip(table[:3], reported, strict=False):
        untimed = match.replace("9", str(row.count)).replace(", tiebreak = 'first score'", "")
        ends, _ = regular_play(scramble(untimed, smash="points = 1"))
        wins = Counter()
        for state, chance in ends.items():
            wins[{FIRST: "first", SECOND: "second", None: "draw"}[state.winner]] += chance
        assert row.odds.wins == wins
        assert in_report["level"] == wins["draw"]
        if has_scores:
            mean = sum(state.scores[FIRST] * chance for state, chance in ends.items())
            assert row.score.mean == in_report["score"]["mean"] == mean
        else:
            assert row.score is in_report["score"] is None


# A roll takes 12 seconds, so two periods of three minutes allow 30: 15 turns a side, or 7 in each innings.
@pytest.mark.parametrize(
    ("match", "spacing"),
    [
        ("rolls_per_period = 1, period_minutes = 3", 10),
        ("turns_per_side = 1, period_minutes = 3", 5),
        ("turns_per_side = 1, period_minutes = 3, outs = 1", 2),
        ("rolls_per_period = 1, period_minutes = 60, win_by_lead = 2", 40),
    ],
)
def test_a_timer_table_is_spaced_around_the_usual_length(match, spacing):
    table = Solver().timer_table(scramble(f"{match}, periods = 2"))
    assert [row.count for row in table] == [spacing * number for number in (1, 2, 3, 4, 5)]
