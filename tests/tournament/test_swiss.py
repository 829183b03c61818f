"""A Swiss pairs by record, with no rematch and at most one bye each."""

from collections import Counter
from random import Random

import pytest

from printkit.problems import InputError
from printkit.tournament.arrivals import with_latecomer, with_return
from printkit.tournament.departures import with_departures, with_new_names
from printkit.tournament.recording import with_result, without_result
from tests.tournament.playing import after_round, drawn, played_out, seen, sides, wins_in, won_by


def every_pairing(names):
    if not names:
        yield []
        return
    first, *others = names
    for partner in others:
        for rest in every_pairing([name for name in others if name != partner]):
            yield [(first, partner), *rest]


def round_of(state, number):
    return [sides(match) for match in state["matches"] if match["round"] == number]


@pytest.mark.parametrize(
    ("size", "rounds"), [(2, 1), (3, 2), (4, 2), (5, 3), (16, 4), (17, 5), (29, 5), (33, 6)]
)
def test_everyone_plays_or_has_the_bye_in_as_many_rounds_as_a_knockout_needs(size, rounds):
    state = seen(played_out(drawn("swiss", size), Random(size)))
    assert Counter(match["round"] for match in state["matches"]) == dict.fromkeys(
        range(1, rounds + 1), size // 2
    )
    assert len({bye["name"] for bye in state["byes"]}) == len(state["byes"]) == rounds * (size % 2)


@pytest.mark.parametrize("seed", range(6))
def test_no_other_pairing_is_closer_by_record(seed):
    tournament, chance = drawn("swiss", 10, seed), Random(seed)
    for number in (2, 3, 4):
        tournament = after_round(tournament, chance, draws=0.3)
        state = seen(tournament)
        wins = wins_in(state)
        met = {frozenset(sides(match)) for match in state["matches"] if match["round"] < number}
        allowed = (
            each for each in every_pairing(tournament.entrants) if met.isdisjoint(map(frozenset, each))
        )
        ours, *all_gaps = (
            sum((wins[a] - wins[b]) ** 2 for a, b in pairs) for pairs in (round_of(state, number), *allowed)
        )
        assert ours == min(all_gaps)


def test_the_bye_goes_to_someone_with_fewest_wins():
    for seed in range(10):
        state = seen(after_round(drawn("swiss", 11, seed), Random(seed)))
        bye = state["byes"][1]["name"]
        assert not any(match.get("winner") == bye for match in state["matches"])


@pytest.mark.parametrize(("size", "rounds"), [(4, 3), (5, 5), (6, 4), (6, 5), (7, 7), (8, 7), (10, 9)])
def test_as_many_rounds_as_opponents_never_reach_a_dead_end(size, rounds):
    for seed in range(6):
        state = seen(played_out(drawn("swiss", size, seed, rounds=rounds), Random(seed)))
        assert len({frozenset(sides(match)) for match in state["matches"]}) == rounds * (size // 2)


def test_more_rounds_than_opponents_are_refused():
    with pytest.raises(InputError, match="from 1 to 5"):
        drawn("swiss", 6, rounds=6)


def test_a_round_is_paired_when_the_last_is_in_and_unpaired_if_that_is_taken_back():
    fresh = drawn("swiss", 4)
    a, b, c, d = fresh.entrants
    assert len(won_by(fresh, a).matches) == 2
    paired = won_by(fresh, a, c)
    assert sorted(map(set, round_of(seen(paired), 2)), key=lambda pair: a not in pair) == [{a, c}, {b, d}]
    assert without_result(paired, 2) == won_by(fresh, a)
    assert {a, d} in map(set, round_of(seen(with_result(paired, 2, d, None)), 2))
    begun = won_by(paired, a)
    with pytest.raises(InputError, match="rests on it"):
        with_result(begun, 2, d, None)
    assert with_result(begun, 2, c, (5, 1)).matches == begun.matches


def test_a_latecomer_plays_whoever_has_the_bye_and_the_next_has_it():
    fresh = drawn("swiss", 5)
    joined = with_latecomer(fresh, "Orla").tournament
    assert round_of(seen(joined), 1)[-1] == [fresh.entrants[-1], "Orla"] and not joined.byes
    assert seen(with_latecomer(joined, "Ivo").tournament)["byes"] == [{"round": 1, "name": "Ivo"}]


def test_someone_who_misses_a_round_is_left_out_of_it_and_plays_on_their_return():
    fresh = drawn("swiss", 8)
    sick = fresh.entrants[0]
    away = after_round(with_departures(fresh, [sick]).tournament, Random(1))
    assert all(sick not in pair for pair in round_of(seen(away), 2))
    back = with_return(away, sick).tournament
    assert round_of(seen(back), 2)[-1] == [away.byes[0].name, sick] and back.results == away.results


def test_a_corrected_spelling_changes_no_pairing_and_no_coin():
    fresh = drawn("swiss", 12)
    new_names = {name: f"Someone {index}" for index, name in enumerate(sorted(fresh.entrants))}
    first, second = (
        seen(each)
        for each in (
            with_new_names(played_out(fresh, Random(1)), new_names),
            played_out(with_new_names(fresh, new_names), Random(1)),
        )
    )
    assert first == second and any(line["by_coin"] for line in first["standings"])
