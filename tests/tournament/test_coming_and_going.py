"""Latecomers and leavers, and the tables that they are ranked in."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from printkit.problems import InputError
from printkit.tournament.arrivals import with_latecomer, with_return
from printkit.tournament.departures import with_departures
from printkit.tournament.honours import honours
from printkit.tournament.matches import Entrant, WinnerOf
from printkit.tournament.progress import Progress
from printkit.tournament.recording import with_result, without_result
from tests.tournament.playing import after_round, drawn, played_out, seen, sides, won_by


def with_orla(tournament):
    return with_latecomer(tournament, "Orla").tournament


def without(tournament, name):
    return with_departures(tournament, [name]).tournament


def places(tournament):
    return {line["name"]: line["place"] for line in seen(tournament)["standings"]}


def test_a_thirty_second_pupil_takes_the_bye_and_breaks_no_pairing():
    fresh = drawn("knockout", 31)
    joined = with_orla(fresh)
    assert joined.matches[:15] == fresh.matches[:15] and joined.rounds == 5
    assert (
        joined.match(31).sides == (Entrant(fresh.entrants[0]), Entrant("Orla"))
        and joined.match(31).round == 1
    )
    assert WinnerOf(31) in joined.match(16).sides


def test_a_full_knockout_gets_a_play_in_and_one_more_round():
    joined = with_orla(drawn("knockout", 8))
    assert joined.rounds == 4 and seen(joined)["ready"] == [1, 2, 3, 8]


def test_a_latecomer_plays_whoever_had_a_walkover():
    fresh = drawn("knockout", 8)
    leaver, spared = Progress(fresh).names(fresh.match(2))
    joined = with_orla(without(fresh, leaver))
    assert Progress(joined).names(joined.match(8)) == (spared, "Orla") and joined.results[2].winner == spared


def test_it_is_too_late_once_everyone_has_played():
    with pytest.raises(InputError, match="too late for Orla to join: everyone who is still in has played"):
        with_orla(after_round(drawn("knockout", 8), Random(1)))


@pytest.mark.parametrize("size", [4, 7, 8, 13])
def test_a_latecomer_to_a_consolation_plays_twice_like_everyone_else(size):
    for seed in range(5):
        state = seen(played_out(with_orla(drawn("consolation", size)), Random(seed)))
        played = Counter(name for match in state["matches"] for name in sides(match))
        assert len(played) == size + 1 and min(played.values()) >= 2


@pytest.mark.parametrize(("size", "rounds"), [(7, 7), (8, 9), (15, 15)])
def test_a_latecomer_to_a_round_robin_meets_everyone_in_few_rounds(size, rounds):
    fresh = drawn("round-robin", size)
    joined = with_orla(fresh)
    assert [match.sides for match in joined.matches[: len(fresh.matches)]] == [
        match.sides for match in fresh.matches
    ]
    assert {frozenset(sides(match)) for match in seen(joined)["matches"]} == set(
        map(frozenset, combinations(joined.entrants, 2))
    )
    assert joined.matches[: size // 2] == fresh.matches[: size // 2] and joined.rounds == rounds


def test_a_latecomer_joins_the_smallest_group_until_the_knockout_begins():
    fresh = drawn("groups", 11)
    joined = with_orla(fresh)
    assert (
        joined.groups == fresh.groups | {"C": (*fresh.groups["C"], "Orla")} and joined.rounds == fresh.rounds
    )
    for _ in range(4):
        fresh = after_round(fresh, Random(1))
    with pytest.raises(InputError, match="the knockout stage has begun"):
        with_orla(fresh)


def test_a_leaver_keeps_their_results_and_whoever_reaches_them_has_a_walkover():
    fresh = drawn("knockout", 4)
    first, _, second, _ = (name for match in fresh.matches[:2] for name in Progress(fresh).names(match))
    left = without(won_by(fresh, first), first)
    assert list(left.results) == [1]
    over = won_by(left, second)
    assert seen(over)["champion"] == second and over.results[3].is_walkover
    assert without_result(over, 2) == left
    assert seen(with_return(over, first).tournament)["ready"] == [3]


def test_it_is_too_late_to_come_back_once_the_walkover_has_been_built_on():
    fresh = drawn("knockout", 8)
    leaver, spared = Progress(fresh).names(fresh.match(1))
    played_on = won_by(without(fresh, leaver), Progress(fresh).names(fresh.match(2))[0], spared)
    with pytest.raises(InputError, match="later results rest on the walkover in match 1"):
        with_return(played_on, leaver)


def test_a_leaver_does_not_take_a_place_in_the_knockout_unless_the_group_had_finished():
    fresh = drawn("groups", 6)
    best, second, third = fresh.groups["A"]
    two_wins = fresh
    for match in fresh.matches:
        if match.group == "A" and Entrant(best) in match.sides:
            two_wins = with_result(two_wins, match.number, best, None)
    assert places(won_by(without(two_wins, best), second)).items() >= {second: 1, third: 2, best: 3}.items()
    assert places(without(won_by(two_wins, second), best))[best] == 1


def test_in_a_dual_a_referee_stands_in_and_then_there_are_walkovers():
    fresh = drawn("dual", 11)
    first, second = Progress(fresh).names(fresh.match(1))
    stood_in = without(fresh, first)
    assert sides(seen(stood_in)["matches"][0]) == [*fresh.left_over, second] and not stood_in.results
    assert without(stood_in, second).results[1].winner == fresh.left_over[0]


def in_a_circle(tournament, scores):
    """Each of three beats the next."""
    a, b, c = tournament.entrants
    for (winner, loser), margin in zip(((a, b), (b, c), (c, a)), scores, strict=True):
        match = next(
            each for each in tournament.matches if set(each.sides) == {Entrant(winner), Entrant(loser)}
        )
        score = (margin, 0) if match.sides[0] == Entrant(winner) else (0, margin)
        tournament = with_result(tournament, match.number, winner, score)
    return tournament


def test_level_wins_go_by_difference_and_then_by_a_coin_that_the_seed_fixes():
    fresh = drawn("round-robin", 3)
    a, b, c = fresh.entrants
    assert places(in_a_circle(fresh, (1, 9, 3))) == {b: 1, a: 2, c: 3}
    champions = Counter(
        seen(in_a_circle(replace(fresh, seed=seed), (2, 2, 2)))["champion"] for seed in range(300)
    )
    assert set(champions) == {a, b, c} and min(champions.values()) > 75
    assert sorted(places(won_by(fresh, b)).values()) == [1, 2, 2]


def test_without_scores_the_winner_between_two_who_are_level_goes_first():
    for seed in range(40):
        state = seen(
            played_out(replace(drawn("round-robin", 4, seed), tie_break="head-to-head"), Random(seed))
        )
        winners = {frozenset(sides(match)): match["winner"] for match in state["matches"]}
        for won in range(4):
            level = [line for line in state["standings"] if line["won"] == won]
            assert all(line["by_coin"] == (len(level) > 2) for line in level)
            if len(level) == 2:
                assert winners[frozenset(line["name"] for line in level)] == level[0]["name"]


@pytest.mark.parametrize(
    ("format", "size", "titles"),
    [
        ("knockout", 6, {"champion": 1, "runner_up": 1, "player": 4}),
        ("double", 6, {"champion": 1, "runner_up": 1, "third": 1, "player": 3}),
        ("swiss", 6, {"champion": 1, "runner_up": 1, "third": 1, "player": 3}),
        ("consolation", 8, {"champion": 1, "runner_up": 1, "consolation": 1, "player": 5}),
        ("groups", 20, {"champion": 1, "runner_up": 1, "group_winner": 3, "player": 15}),
        ("dual", 12, {"champion_team": 5, "referee": 2, "player": 5}),
    ],
)
def test_everyone_has_one_honour(format, size, titles):
    progress = Progress(played_out(drawn(format, size), Random(1)))
    found = honours(progress)
    assert Counter(each.title for each in found) == titles and len({each.name for each in found}) == size
    assert progress.champion in (found[0].name, found[0].group)


@pytest.mark.parametrize("format", ["knockout", "round-robin", "swiss"])
def test_two_who_both_left_their_match_can_both_come_back(format):
    fresh = drawn(format, 8)
    pair = Progress(fresh).names(fresh.match(1))
    tournament = with_departures(fresh, pair).tournament
    for name in pair:
        tournament = with_return(tournament, name).tournament
    assert tournament == fresh


def test_a_latecomer_has_a_walkover_from_someone_who_left_before_they_came():
    fresh = drawn("round-robin", 4)
    table = {line["name"]: line["won"] for line in seen(with_orla(without(fresh, "Pupil 0")))["standings"]}
    assert table == {"Pupil 0": 0, "Pupil 1": 1, "Pupil 2": 1, "Pupil 3": 1, "Orla": 1}


def test_a_latecomer_leaves_alone_a_finished_group_that_someone_has_left():
    tournament = fresh = drawn("groups", 7)
    for name in fresh.groups["B"]:
        tournament = without(tournament, name)
    assert "Orla" in with_orla(tournament).groups["A"]


def test_a_stand_in_or_a_latecomer_is_kept_apart_or_warned_of():
    fresh = drawn("dual", 12)
    leaver, teammate, *_ = fresh.groups["A"]
    first, second = fresh.left_over
    spared = with_departures(replace(fresh, apart=((first, teammate),)), [leaver])
    assert second in spared.tournament.groups["A"] and "Warning" not in spared.news
    both = replace(fresh, apart=((first, teammate), (second, teammate)))
    assert f"{first} and {teammate} cannot now be kept apart" in with_departures(both, [leaver]).news
    pair = drawn("knockout", 2)
    assert "Warning" not in with_latecomer(replace(pair, apart=(("Orla", "Pupil 0"),)), "Orla").news
    assert (
        "cannot now"
        in with_latecomer(replace(pair, apart=(("Orla", "Pupil 0"), ("Orla", "Pupil 1"))), "Orla").news
    )
