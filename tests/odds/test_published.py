"""Figures that others have published, and a second opinion from icepool."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool

from printkit.definitions.loading import load
from printkit.keyed import Roller
from printkit.odds.extras import tally_chance
from printkit.odds.match import expected_points
from printkit.odds.pool import blind_odds
from printkit.odds.result import either
from printkit.odds.solver import Solver
from printkit.odds.trials import sole_commonest, successes
from printkit.rules.dice import plain_dice
from printkit.rules.pace import match_minutes
from printkit.wording.english import ENGLISH
from printkit.wording.numbers import decimal
from tests.support.games import defined


def game(name, *variations, settings=()):
    return load(name, variations, settings).game


def test_wrestling():
    odds = Solver().match_odds(game("wrestling"))
    figures = [
        *odds.instant,
        either(odds.instant),
        either(odds.points),
        either(odds.tiebreak),
        odds.wins["first"],
    ]
    assert [ENGLISH.percent(figure, 0) for figure in figures] == ["21%", "19%", "40%", "56%", "4%", "51%"]
    assert odds.tiebreak[0] == odds.tiebreak[1]


def test_the_best_choice_is_found():
    chosen = Solver().match_odds(game("wrestling", "choice"))
    assert chosen.choices == {1: "first"} and chosen.wins == Solver().match_odds(game("wrestling")).wins
    risky = game("wrestling", "choice", settings=["chart.escape.opponent_points=9", "chart.pin.wins=false"])
    assert Solver().match_odds(risky).choices[1] != "first"


def test_basketball():
    basketball = game("basketball")
    score = Solver().score_spread(basketball)
    assert (expected_points(basketball)[0], score.mean) == (Fraction(10, 9), Fraction(400, 9))
    assert (score.middle(80), ENGLISH.percent(score.between(36, 53))) == ((36, 53), "82.5%")
    assert ENGLISH.percent(either(Solver().match_odds(basketball).tiebreak), 2) == "4.24%"
    assert Solver().score_spread(game("basketball", "three-point")).mean == Fraction(500, 9)


def test_tallies_and_series():
    fouls = game("basketball", "fouls", "defence", "best-of-three")
    assert tally_chance(fouls, fouls.tallies[0]) == Fraction(5, 6) * Fraction(2, 36)
    assert Solver().expected_tally(fouls, fouls.tallies[0]) == 40 * Fraction(5, 108)
    assert set(Solver().series_scores(fouls).values()) == {Fraction(1, 4)}
    assert sum(Solver().series_scores(game("cricket", settings=["series.team_size=4"])).values()) == 1


def test_the_pool_game():
    blind = blind_odds(game("pool-wrestling"), 10)
    assert [
        ENGLISH.percent(each) for each in (blind.counter[2], blind.combo_counter[3], blind.holds["suplex"])
    ] == [
        "83.8%",
        "22.5%",
        "56.7%",
    ]
    assert blind.kick_out == Fraction(58025, 59049)
    assert ENGLISH.percent(blind_odds(game("pool-wrestling", "six-only"), 10).kick_out) == "83.8%"


def test_a_race_to_four_with_deuce():
    # Both rows keep the dice, so the first side always rolls.
    race = defined(
        'title = "Race"\ndice = "1d5"\nmatch = { target = 4, win_by = 2 }\n'
        'chart.won = { on = "1-3", points = 1, again = true }\n'
        'chart.lost = { on = "4-5", opponent_points = 1, again = true }'
    )
    assert decimal(Solver().match_odds(race.game).wins["first"], 6) == "0.735729"


def test_the_honest_ranges_for_experiments():
    *others, most = sorted(plain_dice(2, 6).ways.values())
    assert ENGLISH.percent(sole_commonest(most, others, 100), 0) == "46%"
    pins = successes(either(Solver().match_odds(game("wrestling")).instant), 15)
    assert (pins.middle(90), ENGLISH.percent(pins.between(3, 9), 0)) == ((3, 9), "94%")


def test_sole_commonest_against_enumeration():
    runs = [Counter(run) for run in product("aaabbc", repeat=6)]
    assert sole_commonest(3, [2, 1], 6) == Fraction(
        sum(run["a"] > max(run["b"], run["c"]) for run in runs), len(runs)
    )


def test_icepool_agrees_about_basketball():
    possession = (2 @ icepool.d6).map(lambda total: {2: 3, 12: 3, 6: 2, 7: 2, 8: 2, 11: 1}.get(total, 0))
    margin = 40 @ possession - 40 @ possession
    ours = Solver().match_odds(game("basketball")).margins
    assert all(ours.between(lead, lead) == margin.probability(lead) for lead in margin)


def test_pool_matches_end_with_the_starter_moves():
    """Both sides pin when they can, and otherwise play their highest die to reroll it."""
    pool, lengths = game("pool-wrestling"), []
    (pin,) = next(move.needs for move in pool.moves if move.pins)
    for seed in range(200):
        roll = Roller(seed)
        blinds = [[roll(6) for _ in range(pool.pool)] for _ in "ab"]
        for exchange in range(1, 5000):
            mine, theirs = blinds[exchange % 2], blinds[1 - exchange % 2]
            die = pin if pin in mine else max(mine)
            mine[mine.index(die)] = roll(6)
            if die == pin:
                kicked = next((index for index in range(len(theirs)) if roll(6) in pool.kick_out_on), None)
                if kicked is None:
                    break
                theirs[: kicked + 1] = [roll(6) for _ in range(kicked + 1)]
        lengths.append(exchange)
    assert max(lengths) < 4999
    assert sorted(lengths)[100] * 10 < 1.2 * 60 * match_minutes(pool)  # at ten seconds an exchange
