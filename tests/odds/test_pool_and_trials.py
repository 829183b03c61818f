"""The checks of a pool game, and repeated trials, against every way that the dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from printkit.odds.pool import blind_odds, blind_sizes, fatigue_odds
from printkit.odds.trials import at_least_once, successes
from tests.support.games import defined

MOVES = {"clamp": [6], "twist": [2, 2], "sweep": [3, 4, 5], "hoist": [5, 1, 5, 1], "flip": [4, 2, 4]}


def pool_game(fatigue="lower"):
    moves = "".join(f"moves.{name}.needs = {faces}\n" for name, faces in MOVES.items())
    return defined(
        f'kind = "pool"\ntitle = "Grapple"\n{moves}moves.clamp.pins = true\n'
        f'pool = {{ dice = 4, kick_out_on = [2, 6], fatigue = "{fatigue}" }}'
    ).game


def share(dice, is_counted):
    hands = list(product(range(1, 7), repeat=dice))
    return Fraction(sum(map(is_counted, hands)), len(hands))


@pytest.mark.parametrize("held", range(1, 6))
def test_the_checks_of_a_blind(held):
    blind = blind_odds(pool_game(), held)
    assert blind.kick_out == share(held, lambda hand: 2 in hand or 6 in hand)
    assert blind.counter == {
        face: share(held, lambda hand, face=face: min(hand) < face) for face in range(1, 7)
    }
    assert blind.combo_counter == {
        played: share(held, lambda hand, played=played: hand.count(1) >= played) for played in range(2, 7)
    }
    assert blind.holds == {
        name: share(held, lambda hand, faces=faces: Counter(faces) <= Counter(hand))
        for name, faces in MOVES.items()
    }


def test_a_side_can_hold_both_pools():
    assert list(blind_sizes(pool_game())) == [1, 2, 3, 4, 5, 6, 7, 8]


@pytest.mark.parametrize(
    ("fatigue", "sixths"), [("lower", [0, 1, 2, 3, 4, 5]), ("lower or equal", [1, 2, 3, 4, 5, 6])]
)
def test_fatigue(fatigue, sixths):
    expected = {played: Fraction(ways, 6) for played, ways in enumerate(sixths, start=1)}
    assert fatigue_odds(pool_game(fatigue)) == expected


@pytest.mark.parametrize("highest_hit", [0, 2, 5, 6])
def test_repeated_trials(highest_hit):
    def hits(hand):
        return sum(face <= highest_hit for face in hand)

    chance = Fraction(highest_hit, 6)
    assert at_least_once(chance, 4) == share(4, lambda hand: hits(hand) > 0)
    for count in range(5):
        expected = share(4, lambda hand, count=count: hits(hand) == count)
        assert successes(chance, 4).between(count, count) == expected
