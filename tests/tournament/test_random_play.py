"""Every format is played to its end, with random results, undos, arrivals and departures."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from printkit.checked import CheckedTable
from printkit.folder.stored_tournament import draw_table, read_draw
from printkit.problems import InputError
from printkit.tournament.arrivals import with_latecomer, with_return
from printkit.tournament.departures import with_departures
from printkit.tournament.matches import Tournament
from printkit.tournament.progress import Progress
from printkit.tournament.recording import with_result, without_result
from tests.tournament.playing import after_round, drawn, is_decided, merits, seen, sides

FEWEST = {"knockout": 2, "consolation": 4, "double": 2, "round-robin": 2, "groups": 6, "dual": 2, "swiss": 2}
# A league takes longer to play, so its larger sizes are sampled.
SAMPLED = {
    "round-robin": [*range(2, 13), 17, 32],
    "groups": [*range(6, 22), 29, 32, 33, 47, 64, 70],
    "swiss": [*range(2, 21), 29, 32, 33, 47, 65, 70],
}
MOST = 70
UPSETS = 14  # in each tournament, beside its results


def sizes(format):
    return SAMPLED.get(format) or range(FEWEST[format], MOST + 1)


def results_in(state):
    decided = filter(is_decided, state["matches"])
    return {
        each["number"]: (sides(each), each.get("winner"), each.get("score"), "walkover" in each)
        for each in decided
    }


def assert_sound(state):
    matches = {match["number"]: match for match in state["matches"]}
    assert sorted(matches) == list(range(1, len(matches) + 1))
    at_once = Counter((match["round"], name) for match in matches.values() for name in sides(match) if name)
    at_once.update((bye["round"], bye["name"]) for bye in state.get("byes", ()))
    assert max(at_once.values()) == 1
    playing_now = [name for number in state["ready"] for name in sides(matches[number])]
    assert all(playing_now) and len(set(playing_now)) == len(playing_now)
    assert set(playing_now).isdisjoint(state["withdrawn"])
    assert not any(is_decided(matches[number]) for number in state["ready"])
    for match in matches.values():
        for side in match["sides"]:
            if source := matches.get(side.get("winner_of") or side.get("loser_of")):
                assert source["round"] < match["round"]
                if "name" in side:
                    assert side["name"] in sides(source)
                    assert (side["name"] == source["winner"]) == ("winner_of" in side)


def upset(tournament, chance, happened):
    """One random step other than a fresh result, and the numbers of the results that it may take away."""
    kind = chance.choice(["undo", "undo", "change", "arrive", "arrive", "leave", "return"])
    walkovers = set(tournament.results) - set(tournament.played)
    number = chance.choice([1, *tournament.results])
    if kind == "undo":
        changed = without_result(tournament, number), {number, *walkovers}
    elif kind == "change" and number in tournament.results:
        changed = (
            with_result(tournament, number, chance.choice(tournament.results[number].names), None),
            {number, *walkovers},
        )
    elif kind == "arrive":
        changed = with_latecomer(tournament, f"Late {len(tournament.entrants)}").tournament, set()
    elif kind == "leave":
        changed = with_departures(tournament, [chance.choice(tournament.staying)]).tournament, set()
    elif kind == "return" and tournament.departures:
        changed = with_return(tournament, chance.choice(tournament.departures).name).tournament, walkovers
    else:
        return kind, tournament, set()
    happened[kind] += 1
    return kind, *changed


def assert_one_side_changed_at_most(before, after):
    earlier = {match["number"]: match for match in before["matches"]}
    changed = [
        match
        for match in after["matches"]
        for old, new in zip(earlier.get(match["number"], match)["sides"], match["sides"], strict=True)
        if old != new
    ]
    assert len(changed) == 1 and not is_decided(changed[0]) and len(after["matches"]) == len(earlier) + 1


def played_with_upsets(format, size, happened):
    chance = Random(f"{format} {size}")
    options = {"team_size": max(1, size // 5)} if format == "dual" else {}
    if format in ("knockout", "groups") and size >= 4:
        options["third_place"] = chance.random() < 0.5
    tournament, upsets_left = drawn(format, size, seed=size, **options), UPSETS
    state = seen(tournament)
    while state["ready"]:
        before, may_go, kind = state, set(), "result"
        if upsets_left and chance.random() < 0.6:
            upsets_left -= 1
            try:
                kind, tournament, may_go = upset(tournament, chance, happened)
            except InputError:
                happened["refused"] += 1
        elif size > 8 and chance.random() < 0.5:
            tournament = after_round(tournament, chance, draws=0.2)
        else:
            match = chance.choice(Progress(tournament).ready)
            tournament = with_result(
                tournament, match.number, chance.choice(Progress(tournament).names(match)), None
            )
        state = seen(tournament)
        assert_sound(state)
        now = results_in(state)
        assert all(
            now.get(number) == result for number, result in results_in(before).items() if number not in may_go
        )
        if kind == "arrive" and format == "knockout":
            assert_one_side_changed_at_most(before, state)
    return tournament, state


def assert_one_champion(format, tournament, state):
    undecided = [match for match in state["matches"] if not is_decided(match)]
    assert all(match.get("if_needed") for match in undecided)
    losses = Counter(
        name
        for each in state["matches"]
        if "winner" in each
        for name in sides(each)
        if name != each["winner"]
    )
    if format == "dual":
        assert [line["name"] for line in state["team_standings"] if line["place"] == 1] == [state["champion"]]
    elif format in ("knockout", "consolation"):
        assert [name for name in tournament.entrants if not losses[name]] == [state["champion"]]
    elif format == "double":
        assert [name for name in tournament.entrants if losses[name] < 2] == [state["champion"]]
    elif format == "groups":
        final = max(
            (match for match in state["matches"] if "loser_of" not in match["sides"][0]),
            key=lambda each: each["round"],
        )
        assert final["winner"] == state["champion"]
    else:
        assert [line["name"] for line in state["standings"] if line["place"] == 1] == [state["champion"]]
        assert state["champion"] not in state["withdrawn"]


def assert_ranked(state):
    merit = merits(state)
    for group in {line["group"] for line in state["standings"]}:
        table = [line for line in state["standings"] if line["group"] == group]
        assert [line["place"] for line in table] == list(range(1, len(table) + 1))
        for above, below in pairwise(line for line in table if line["name"] not in state["withdrawn"]):
            assert merit[above["name"]] >= merit[below["name"]]
            if merit[above["name"]] == merit[below["name"]]:
                assert above["by_coin"] and below["by_coin"]


@pytest.mark.parametrize("format", FEWEST)
def test_every_size_is_played_to_its_end(format):
    happened = Counter()
    for size in sizes(format):
        tournament, state = played_with_upsets(format, size, happened)
        assert_one_champion(format, tournament, state)
        if "standings" in state:
            assert_ranked(state)
        if format == "swiss":
            pairs = Counter(frozenset(sides(match)) for match in state["matches"])
            assert max([*pairs.values(), *Counter(bye["name"] for bye in state["byes"]).values()]) == 1
        empty = Tournament(format, (), (), seed=size)
        stored = CheckedTable({**draw_table(tournament), "entrants": list(tournament.entrants)}, "draw")
        assert read_draw(stored, empty) == tournament
    assert all(happened[kind] for kind in ("undo", "change", "arrive", "leave", "return", "refused")), (
        happened
    )
