from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest

from printkit.problems import InputError
from printkit.tournament import picker
from printkit.tournament.formats import tournament_of
from printkit.tournament.leagues import berger
from printkit.tournament.matches import Entrant, LoserOf, Placed, WinnerOf, source_of

SIZES = {
    "knockout": [*range(2, 71), 512],
    "consolation": [*range(4, 71), 512],
    "double": [*range(2, 71), 512],
    "round-robin": range(2, 33),
    "groups": [*range(6, 71), 512],
    "dual": [*range(10, 71), 512],
}


def names(count):
    return [f"Pupil {number}" for number in range(count)]


def played(event, seed=0):
    """Each match with its winner and loser, decided by coin."""
    coin, results = Random(seed), {}
    for match in event.matches:
        pair = []
        for side in match.sides:
            if isinstance(side, Placed):
                pair.append(event.groups[side.group][side.place - 1])
            else:
                pair.append(
                    side.name
                    if isinstance(side, Entrant)
                    else results[source_of(side)][isinstance(side, LoserOf)]
                )
        results[match.number] = pair if coin.random() < 0.5 else pair[::-1]
    return [(match, *results[match.number]) for match in event.matches]


def placings(event):
    return Counter(side.name for match in event.matches for side in match.sides if isinstance(side, Entrant))


@pytest.mark.parametrize("format", SIZES)
def test_every_size_can_be_played_in_order(format):
    for size in SIZES[format]:
        event = tournament_of(format, names(size))
        assert [match.number for match in event.matches] == list(range(1, len(event.matches) + 1))
        rounds = [match.round for match in event.matches]
        assert rounds == sorted(rounds) and set(rounds) == set(range(1, max(rounds) + 1))
        references = [(side, match) for match in event.matches for side in match.sides if source_of(side)]
        assert all(event.match(source_of(side)).round < match.round for side, match in references)
        assert len({side for side, _ in references}) == len(references)
        busy = Counter((match.round, name) for match, *pair in played(event) for name in pair)
        assert max(busy.values()) == 1
        assert sorted([*placings(event), *event.left_over]) == sorted(names(size))


def test_a_knockout_has_one_match_for_each_loser_and_byes_never_meet():
    for size in SIZES["knockout"]:
        event = tournament_of("knockout", names(size))
        assert len(event.matches) == size - 1
        assert set(placings(event).values()) == {1}
        assert all(m.round <= 2 for m in event.matches if any(isinstance(side, Entrant) for side in m.sides))


def test_seventeen_get_one_play_in_against_the_top_seed():
    event = tournament_of("knockout", names(17))
    assert [match.round for match in event.matches[:2]] == [1, 2]
    assert event.matches[1].sides == (Entrant("Pupil 0"), WinnerOf(1))


def test_third_place_is_between_the_semi_final_losers():
    *_, third, final = tournament_of("knockout", names(11), third_place=True).matches
    assert [side.loser_of for side in third.sides] == [side.winner_of for side in final.sides]


def test_everyone_plays_twice_in_a_consolation():
    for size in SIZES["consolation"]:
        for seed in range(3):
            games = Counter(
                name for _, *pair in played(tournament_of("consolation", names(size)), seed) for name in pair
            )
            assert len(games) == size and min(games.values()) >= 2


def test_it_takes_two_losses_to_leave_a_double():
    for size in SIZES["double"]:
        event = tournament_of("double", names(size))
        assert [match.if_needed for match in event.matches] == [False] * (2 * size - 2) + [True]
        *before, (_, *finalists), _ = played(event, size)
        losses = Counter(loser for _, _, loser in before)
        assert sorted(losses[name] for name in finalists) == [0, 1]
        assert all(losses[name] == 2 for name in names(size) if name not in finalists)


@pytest.mark.parametrize("size", [8, 16, 32])
def test_drops_are_crossed_so_that_early_rounds_hold_no_rematch(size):
    for seed in range(20):
        early = [
            frozenset(pair) for m, *pair in played(tournament_of("double", names(size)), seed) if m.round <= 3
        ]
        assert len(early) == len(set(early))


def test_every_pair_meets_once_in_a_round_robin():
    for size in SIZES["round-robin"]:
        event = tournament_of("round-robin", names(size))
        pairs = Counter(frozenset(pair) for _, *pair in played(event))
        assert pairs == Counter(map(frozenset, combinations(names(size), 2)))
        assert event.rounds == size - 1 + size % 2


def test_the_order_is_bergers():
    table = [" ".join(f"{a + 1}{b + 1}" for a, b in pairs) for pairs in berger(6)]
    assert table == ["16 25 34", "64 53 12", "26 31 45", "65 14 23", "36 42 51"]


def test_groups():
    assert [len(group) for group in tournament_of("groups", names(31)).groups.values()] == [4] * 7 + [3]
    for size in SIZES["groups"]:
        event = tournament_of("groups", names(size))
        assert {len(group) for group in event.groups.values()} <= {3, 4}
        openers = [m.sides for m in event.matches if all(isinstance(side, Placed) for side in m.sides)]
        assert all(one.group != other.group for one, other in openers)


def test_duals_are_between_full_teams():
    event = tournament_of("dual", names(31))
    assert (len(event.groups), len(event.matches), len(event.left_over)) == (6, 15, 1)


@pytest.mark.parametrize(
    ("format", "size"),
    [("knockout", 1), ("knockout", 513), ("consolation", 3), ("round-robin", 33), ("groups", 5), ("dual", 9)],
)
def test_sizes_that_make_no_sense_are_refused(format, size):
    with pytest.raises(InputError, match=f"not {size}"):
        tournament_of(format, names(size))


def test_every_order_is_equally_likely():
    orders = Counter(tuple(picker.draw_order("ABCD", seed)) for seed in range(12_000))
    chi_squared = sum((orders[order] - 500) ** 2 / 500 for order in permutations("ABCD"))
    assert chi_squared < 49.7  # the 99.9th percentile for 23 degrees of freedom


def test_sorting_the_list_or_an_absence_leaves_the_order_alone():
    order = picker.draw_order(names(31), 7)
    assert picker.draw_order(names(31)[:0:-1], 7) == [name for name in order if name != "Pupil 0"]


def test_team_sizes_differ_by_one_at_most():
    for asked in range(1, 32):
        by_count, by_size = picker.teams(names(31), 1, count=asked), picker.teams(names(31), 1, size=asked)
        assert len(by_count) == asked and max(map(len, by_size.values())) <= asked
        for teams in (by_count.values(), by_size.values()):
            assert max(map(len, teams)) - min(map(len, teams)) <= 1
            assert sorted(name for team in teams for name in team) == sorted(names(31))
