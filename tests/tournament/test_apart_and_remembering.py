"""Pairs that are kept apart, and a picker that remembers."""

from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

import printkit
from printkit.problems import InputError
from printkit.tournament import matching, picker
from printkit.tournament.memory import Memory
from tests.support.folders import OUTPUT, printed_text, remade, write_list
from tests.support.games import CLASS
from tests.tournament.playing import drawn, names, seen, sides


def first_opponents(state, name):
    """All who could meet them in their first match."""
    matches = {match["number"]: match for match in state["matches"]}
    first = next(match for match in state["matches"] if name in sides(match))
    feeders = [matches[side["winner_of"]] for side in first["sides"] if "winner_of" in side]
    return {each for match in (first, *feeders) for each in sides(match)}


def pairs_in(teams):
    return {frozenset(pair) for team in teams for pair in combinations(team, 2)}


@pytest.mark.parametrize(
    "format", ["knockout", "consolation", "double", "round-robin", "groups", "dual", "swiss"]
)
def test_pairs_share_no_first_match_group_or_team(format):
    moved = 0
    for seed in range(30):
        chance, size = Random(seed), 12 + seed % 9 * 2
        apart = [tuple(chance.sample(names(size), 2)) for _ in range(6)]
        if format == "dual":
            apart = list(zip(names(6)[::2], names(6)[1::2], strict=True))
        tournament = drawn(format, size, seed, apart)
        assert sorted(tournament.entrants) == sorted(names(size))
        assert pairs_in(tournament.groups.values()).isdisjoint(map(frozenset, apart))
        for one, other in (*apart, *(pair[::-1] for pair in apart)):
            assert one in tournament.left_over or other not in first_opponents(seen(tournament), one)
        moved += tournament.entrants != drawn(format, size, seed).entrants
    assert 0 < moved < 30


def test_parting_one_pair_moves_two_pupils():
    usual = drawn("groups", 16)
    parted = drawn("groups", 16, apart=[usual.groups["A"][:2]])
    assert sum(one != other for one, other in zip(usual.entrants, parted.entrants, strict=True)) == 2


def test_teams_are_parted_whenever_that_can_be_done():
    everyone = names(6)
    splits = [(set(team), set(everyone) - set(team)) for team in combinations(everyone, 3)]
    outcomes = Counter()
    for seed in range(60):
        apart = Random(seed).sample(list(combinations(everyone, 2)), 4)
        is_possible = any(pairs_in(split).isdisjoint(map(frozenset, apart)) for split in splits)
        outcomes[is_possible] += 1
        if is_possible:
            assert pairs_in(picker.teams(everyone, seed, 2, apart=apart).values()).isdisjoint(
                map(frozenset, apart)
            )
        else:
            with pytest.raises(InputError, match="cannot be kept apart"):
                picker.teams(everyone, seed, 2, apart=apart)
    assert min(outcomes[True], outcomes[False]) > 5


def test_a_pair_is_not_picked_together():
    first, second, third = picker.pick(names(9), 1, 3)
    assert set(picker.pick(names(9), 1, 2, [(first, second)])) in ({first, third}, {second, third})


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["bracket", "--apart", "Ada"], "needs two names"),
        (["bracket", "--apart", "Ada+Zed"], "Zed matches no one"),
        (["bracket", "--apart", "Ada+okafor"], "one pupil twice"),
        (["bracket", "--format", "groups", "--apart", "Ada+Ben+Dev"], "never share a group"),
        (["pick", "--teams", 1, "--apart", "Ada+Ben", "--remember"], "Make more teams"),
    ],
)
def test_what_cannot_be_kept_apart_is_refused(run, options, said):
    write_list("class.txt", CLASS[:6])
    result = run(*options, "--names", "class.txt")
    assert result.code == 2 and said in result.err and not OUTPUT.exists()


def test_a_round_robin_says_when_a_pair_must_meet(run):
    write_list("class.txt", CLASS[:6])
    result = run("bracket", "--names", "class.txt", "--format", "round-robin", "--apart", "Ada+Ben", "--json")
    (meeting,) = (each for each in result.json["matches"] if set(sides(each)) == set(CLASS[:2]))
    assert meeting["round"] > 1 and f"They meet in round {meeting['round']}" in result.err


def test_teams_stay_apart_through_a_corrected_spelling(run):
    for seed in range(6):
        write_list("class.txt", ["Jon Tarn", "Bea", "Cato", "Dara"])
        run("pick", "--names", "class.txt", "--teams", 2, "--apart", "Jon+Bea", "--pdf", "--seed", seed)
        write_list("class.txt", ["John Tarn", "Bea", "Cato", "Dara"])
        assert remade(run) == ["teams.pdf"]
        first_team, _, _ = printed_text("teams.pdf").partition("Team B")
        assert ("John" in first_team) != ("Bea" in first_team)


def test_nobody_is_picked_again_while_anyone_present_has_had_fewer_turns():
    memory, turns, everyone = Memory(), Counter(), names(7)
    for seed in range(40):
        picked = picker.pick(everyone, seed, 1 + seed % 3, memory=memory)
        assert len(set(picked)) == len(picked)
        memory = memory.after_picking(picked)
        turns.update(picked)
        assert max(turns.values()) - min(turns[name] for name in everyone) <= 1


def test_someone_who_was_away_is_next_and_then_waits_like_the_rest():
    away, *others = everyone = names(4)
    memory, picks = Memory(), []
    for seed in range(13):
        picks += picker.pick(others if seed < 8 else everyone, seed, memory=memory)
        memory = memory.after_picking(picks[-1:])
    assert picks[8] == away and picks[9] != away and picks.count(away) <= 2


@pytest.mark.parametrize(
    ("pupils", "size", "rounds"),
    [(4, 2, 3), (6, 2, 5), (7, 2, 7), (10, 2, 9), (9, 3, 4), (30, 2, 8), (30, 3, 7), (28, 4, 5), (31, 5, 3)],
)
def test_no_pair_is_teamed_again_for_as_long_as_that_is_easily_helped(pupils, size, rounds):
    memory, together, alone = Memory(), Counter(), Counter()
    for seed in range(rounds):
        teams = picker.teams(names(pupils), seed, size=size, memory=memory).values()
        assert sorted(name for team in teams for name in team) == sorted(names(pupils))
        assert list(map(len, teams)) == list(map(len, picker.teams(names(pupils), seed, size=size).values()))
        memory = memory.after_teaming(teams)
        together.update(pairs_in(teams))
        alone.update(team[0] for team in teams if len(team) == 1)
    assert max(together.values()) == 1 and max(alone.values(), default=1) == 1


def test_a_search_for_later_rounds_that_do_not_exist_stops_at_its_budget(monkeypatch):
    # Two halves of 15 that are joined by one pair: only one round can pair everyone.
    costs = {(one, other): 0 for one, other in combinations(range(30), 2) if one // 15 == other // 15}
    costs[14, 15] = 0
    pairs, weighed = matching.cheapest_pairs(costs), []
    real = matching.cheapest_pairs
    monkeypatch.setattr(matching, "cheapest_pairs", lambda costs: weighed.append(len(costs)) or real(costs))
    monkeypatch.setattr(matching, "_MOST_PAIRS_WEIGHED", 1000)
    assert matching.avoiding_dead_end(pairs, costs, 30, 5) == pairs and 0 < sum(weighed) <= 1000


def test_keeping_apart_comes_before_new_partners():
    memory, apart = Memory(), [tuple(names(2))]
    for seed in range(8):
        for size in (2, 3):
            teams = picker.teams(names(6), seed, size=size, apart=apart, memory=memory).values()
            assert frozenset(*apart) not in pairs_in(teams)
            memory = memory.after_teaming(teams)


def test_the_command_remembers_each_class_without_its_names(run):
    write_list("7a.txt", CLASS[:4])
    write_list("7b.txt", CLASS[4:8])

    def picked(name, *more):
        return run("pick", "--names", name, "--seed", 1, "--json", *more).json["picked"]

    turns = [picked(name, "--remember") for _ in range(3) for name in ("7a.txt", "7b.txt")]
    assert turns[0] == picked("7a.txt") and len({name for (name,) in turns}) == 6
    Path("7a.txt").rename("moved.txt")
    request = printkit.Request("picked", pupils=printkit.Pupils(file="moved.txt"))
    last = printkit.pick_names(request, remember=True)
    assert sorted(last.names + [name for (name,) in turns[::2]]) == sorted(CLASS[:4])
    assert "Everyone has had a turn" in last.notes[0]
    assert picked("7b.txt", "--start-again") == turns[1]
    assert "Okafor" not in (OUTPUT / "printkit-picker.toml").read_text(encoding="utf-8")


def test_printed_teams_are_those_shown_and_outlast_later_draws(run):
    write_list("class.txt", CLASS[:4])
    asked = ["pick", "--names", "class.txt", "--teams", 2, "--remember", "--seed", 1]
    run(*asked)
    first_team = run(*asked, "--pdf", "--json").json["teams"][0]
    assert f"Team A {' '.join(first_team)}" in printed_text("teams.pdf")
    assert "Together again" not in run(*asked).err and "Together again" in run(*asked).err
    assert remade(run) == []


def test_a_damaged_memory_is_refused_with_a_remedy(run):
    write_list("class.txt", CLASS[:4])
    write_list("output/printkit-picker.toml", ["format = 1", "classes = 3"])
    result = run("pick", "--names", "class.txt", "--remember")
    assert result.code == 2 and "Delete that file" in result.err


def test_a_child_who_is_alone_is_named_and_a_three_is_offered(run):
    write_list("class.txt", CLASS)
    result = run("pick", "--names", "class.txt", "--team-size", 2, "--json")
    assert f"{result.json['teams'][-1][0]} is alone. For pairs and one three, use --teams 15" in result.err
    offered = run("pick", "--names", "class.txt", "--teams", 15, "--json")
    assert Counter(map(len, offered.json["teams"])) == {2: 14, 3: 1} and "alone" not in offered.err
