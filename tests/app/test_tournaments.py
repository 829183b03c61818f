"""The calls of the Tournament screen and of the name picker."""

import pytest

from printkit.app.words import problems_json
from printkit.problems import InputError
from tests.support.app import as_just_seen, files_under
from tests.support.games import CLASS
from tests.support.pages import text_of

PUPILS = ["Abel Tarn", "Bea Quill", "Cato Reyes", "Dara Voss", "Edmé Lusk", "Faye Orrin"]
BRACKET = {"handout": "bracket", "game": "cricket", "pupils": "7b.txt", "seed": "1"}


@pytest.fixture(autouse=True)
def with_class(ask):
    ask("add_class", title="7B", names=PUPILS)


def win(match, side=0, **more):
    return {"kind": "win", "match": match["number"], "name": match["names"][side], **more}


def begun(ask, **options):
    """A tournament's name, and the match that has been won in it."""
    name = ask("make", **BRACKET, **options)["tournament"]
    first = ask("open_tournament", name=name)["matches"][0]
    ask("change_tournament", name=name, steps=[win(first, score=["7", "4"])])
    return name, first


def test_a_click_is_stored_at_once_and_printed_as_the_command_line_prints_it(ask, folder, run):
    name, first = begun(ask)
    looked = run("results", folder / "output" / name, "--json")
    assert looked.json["matches"][0]["winner"] == first["names"][0] and "update reprints it" in looked.err
    assert ask("check_handouts")["standings"][name]["why"] == ["It does not show the latest results."]
    assert not (folder / "output/previous").exists()
    assert [file["title"] for file in ask("print_tournament", name=name)["files"]] == ["Bracket"]
    run("bracket", "cricket", "--names", folder / "classes/7b.txt", "--seed", 1)
    (theirs,) = run("results", "--winner", f"1={first['names'][0]}", "--score", "1=7-4", "--json").json[
        "files"
    ]
    assert (folder / "output" / name).read_bytes() == (folder.parent / theirs).read_bytes()
    assert ask("check_handouts")["standings"][name]["why"] == []


def test_update_prints_the_results_and_follows_a_renamed_pupil(ask, folder):
    name, first = begun(ask)
    winner = first["names"][0]
    as_just_seen(ask, "edit_class", name="7b.txt", edits=[{"pupil": winner, "name": f"{winner}e"}])
    assert ask("open_tournament", name=name)["has_list_changed"]
    assert ask("update_handouts")["remade"] == [name]
    assert text_of((folder / "output" / name).read_bytes()).count(f"{winner}e") == 2


def test_printing_the_bracket_again_keeps_the_one_with_results(ask):
    name, _ = begun(ask)
    assert "This is a fresh draw" in ask("preview", **BRACKET)["advice"][-1]["text"]
    assert ask("make", **BRACKET | {"seed": "2"})["has_set_aside"]
    listed = ask("list_tournaments")["tournaments"]
    assert [(each["state"], each["name"] == name) for each in listed] == [
        ("Round 1 of 3", False),
        ("Not started", True),
    ]
    with pytest.raises(InputError, match="A new draw has taken"):
        ask("change_tournament", name=name, seed=1, steps=[{"kind": "withdraw", "name": PUPILS[0]}])


def test_refusals_name_the_screens_own_controls(ask):
    name, first = begun(ask)
    later = next(each for each in ask("open_tournament", name=name)["matches"] if each["round"] == 2)
    steps = [win(later), {"kind": "undo", "match": 1}]
    with pytest.raises(InputError) as refused:
        ask("change_tournament", name=name, steps=steps)
    assert (
        f"“Undo”, under Results, on match {later['number']}"
        in problems_json(refused.value.problems)[0]["text"]
    )
    with pytest.raises(InputError, match="needs both its scores"):
        ask("change_tournament", name=name, steps=[win(first, score=["7", ""])])
    with pytest.raises(InputError, match="no longer here"):
        ask("open_tournament", name="../classes/7b.txt")


def test_names_are_drawn_in_turn_with_the_command_line(ask, folder, run):
    drawn = [ask("draw_name", pupils="7b.txt")["latest"] for _ in range(4)]
    drawn += run(
        "pick",
        "--names",
        folder / "classes/7b.txt",
        "--remember",
        "--count",
        2,
        "-o",
        folder / "output",
        "--json",
    ).json["picked"]
    assert sorted(drawn) == PUPILS and "Everyone has had a turn" in ask("turns", pupils="7b.txt")["tally"]
    assert ask("put_back", pupils="7b.txt")["tally"].startswith("6 of 6")


def test_teams_that_are_drawn_again_do_not_count_as_used(ask, folder):
    def pairs(ticket, seed):
        drawn = ask("draw_teams", pupils="7b.txt", seed=str(seed), team_size="2", teaming=ticket)
        return set(map(frozenset, drawn["teams"].values()))

    used = []
    for ticket in "abcde":
        for seed in range(3):
            shown = pairs(ticket, seed)
        assert pairs(ticket, seed) == shown
        used += shown
    assert len(set(used)) == 15
    (file,) = ask("make", handout="draw", pupils="7b.txt", seed=str(seed), team_size="2", teaming=ticket)[
        "files"
    ]
    printed = text_of((folder / "output" / file["name"]).read_bytes())
    assert all(f"{one} {other}" in printed or f"{other} {one}" in printed for one, other in shown)


def test_deleting_a_class_deletes_its_tournaments_and_the_pickers_memory(ask, folder):
    name, _ = begun(ask)
    ask("print_tournament", name=name, certificates=True)
    ask("draw_name", pupils="7b.txt")
    ask("delete_class", name="7b.txt")
    left = {path.name: content for path, content in files_under(folder).items() if content}
    assert list(left) == ["printkit-record.toml"] and b"Tarn" not in left["printkit-record.toml"]


def test_todays_absentees_are_shown_and_one_who_is_added_is_no_longer_absent(ask):
    late, away = PUPILS[:2]
    as_just_seen(ask, "mark_absent", name="7b.txt", pupils=[late], is_absent=True)
    name = ask("make", **BRACKET)["tournament"]
    as_just_seen(ask, "mark_absent", name="7b.txt", pupils=[away], is_absent=True)
    view = ask("change_tournament", name=name, steps=[{"kind": "add", "name": "abel"}])
    assert late in view["staying"] and view["absent_today"] == [away]


def test_a_dual_says_who_is_in_which_team(ask):
    ask("add_class", title="8C", names=CLASS[:10])
    name = ask("make", **BRACKET | {"pupils": "8c.txt"}, format="dual")["tournament"]
    view = ask("open_tournament", name=name)
    members = {row["name"]: row["members"] for row in view["tables"][0]["rows"]}
    assert not any(match["note"] for match in view["matches"])
    sides = [side for match in view["matches"] for side in zip(match["names"], match["teams"], strict=True)]
    assert len(sides) == 10 and all(pupil in members[f"Team {team}"] for pupil, team in sides)
