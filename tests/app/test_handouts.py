"""My handouts, and keeping to the folder."""

import os
import sys
from pathlib import Path

import pytest

from printkit.app.words import problems_json
from printkit.problems import InputError
from tests.support.app import as_just_seen, files_under
from tests.support.games import CLASS
from tests.support.pages import text_of

HOUSE = 'extends = "wrestling"\ntitle = "House Rules"\n'
SCORE_SHEET = {"handout": "scoresheet", "game": "house.toml"}


def standings(ask, **answers):
    return ask("check_handouts", **answers)["standings"]


def test_an_earlier_set_and_its_key_stay_on_the_list(ask):
    for seed in ("1", "2"):
        ask("make", handout="worksheet", game="wrestling", seed=seed)
    listed = {
        each["details"][-1]: (bool(each["archive"]), len(each["files"]))
        for each in ask("list_handouts")["handouts"]
    }
    assert listed == {"Seed 1": (True, 2), "Seed 2": (False, 2)}


@pytest.mark.parametrize(
    "asked",
    [
        {"handout": "pack", "pupils": "7b.txt", "scoresheets": True},
        {"handout": "bracket", "blank": "4"},
        {"handout": "whats-new", "variations": ["near-fall"]},
        {"handout": "draw", "pupils": "7b.txt", "teams": "2"},
        {"handout": "draw", "pupils": "7b.txt", "count": "2"},
    ],
)
def test_the_list_calls_each_file_what_it_was_called_when_it_was_made(ask, asked):
    ask("add_class", title="7B", names=CLASS[:4])
    made = ask("make", game="wrestling", seed="1", **asked)["files"]
    listed = [file for each in ask("list_handouts")["handouts"] for file in each["files"]]
    assert {file["name"]: file["title"] for file in listed} == {file["name"]: file["title"] for file in made}


def test_deleting_takes_only_the_handout_that_was_on_the_screen(ask, folder):
    ask("make", handout="worksheet", game="wrestling", seed="1")
    (seen,) = ask("list_handouts")["handouts"]
    ask("make", handout="worksheet", game="wrestling", seed="2")
    with pytest.raises(InputError, match="replaced or deleted since"):
        ask("delete_handout", **seen)
    for each in ask("list_handouts")["handouts"]:
        ask("delete_handout", **each)
    assert list(folder.rglob("*.pdf")) == [] and ask("list_handouts")["handouts"] == []


def test_one_handout_that_cannot_be_remade_does_not_hold_up_the_others(ask, folder):
    for name in ("house", "other"):
        (folder / f"games/{name}.toml").write_text(HOUSE)
        ask("make", handout="scoresheet", game=f"{name}.toml")
    (folder / "games/house.toml").write_text(HOUSE + "chart.takedown.points = 5")
    ask("delete_game", game="other.toml")
    found = standings(ask)
    assert found["house_scoresheet.pdf"]["why"] == ["The rules changed."]
    assert found["house_scoresheet.pdf"]["changes"] == [
        "Takedown: On 9–11: attacker scores 5, keeps the dice."
    ]
    (problem,) = found["other_scoresheet.pdf"]["problems"]
    assert "deleted or moved" in problem["text"] and "/" not in problem["text"]
    assert ask("update_handouts", leave=["other_scoresheet.pdf"])["remade"] == [
        "house_scoresheet.pdf",
        "house_whats-new.pdf",
    ]
    assert "You score 5 points" in text_of((folder / "output/house_scoresheet.pdf").read_bytes())
    assert len([each for each in ask("list_handouts")["handouts"] if not each["archive"]]) == 3


def test_a_game_that_breaks_after_the_check_stops_the_update_in_the_apps_words(ask, folder):
    (folder / "games/house.toml").write_text(HOUSE)
    ask("make", **SCORE_SHEET)
    (folder / "games/house.toml").write_text(HOUSE + "dice = 'many'")
    with pytest.raises(InputError) as refused:
        ask("update_handouts")
    assert [each["text"] for each in problems_json(refused.value.problems)] == [
        "Nothing was changed, since a handout cannot be remade. Look at the list again."
    ]


def test_a_damaged_record_is_named(ask, folder):
    (folder / "output").mkdir()
    (folder / "output/printkit-record.toml").write_text("not a record")
    with pytest.raises(InputError) as refused:
        ask("list_handouts")
    assert (
        '"printkit-record.toml" in "output", is damaged' in problems_json(refused.value.problems)[0]["text"]
    )


def test_a_built_in_games_handouts_can_follow_a_game_made_from_it(ask, folder):
    ask("make", handout="scoresheet", game="wrestling", variations=["near-fall", "eight-rolls"])
    ask("make", handout="scoresheet", game="hockey")
    form = ask("open_game", game="wrestling", variations=["near-fall"])
    form["edited"]["chart"]["near-fall"]["points"] = "7"
    saved = ask("save_game", game="wrestling", **form)
    assert saved["could_switch"] == 1
    ask("switch_handouts", game="wrestling", variations=["near-fall"], to=saved["game"])
    remade, _ = ask("update_handouts")["remade"]
    printed = text_of((folder / "output" / remade).read_bytes())
    assert "You score 7 points" in printed and "A period is 8 rolls" in printed


def test_it_asks_who_a_renamed_absentee_is(ask, folder):
    ask("add_class", title="7B", names=CLASS[:5])
    as_just_seen(ask, "mark_absent", name="7b.txt", pupils=[CLASS[0]], is_absent=True)
    ask("make", handout="bracket", game="wrestling", pupils="7b.txt", seed="1")
    as_just_seen(
        ask,
        "edit_class",
        name="7b.txt",
        edits=[{"pupil": CLASS[0], "name": "Ivo Tarn"}, {"name": "Odo Venn"}],
    )
    (question,) = standings(ask)["wrestling_bracket_knockout.pdf"]["problems"]
    assert (question["pupil"], question["candidates"]) == (CLASS[0], ["Ivo Tarn", "Odo Venn"])
    ask("update_handouts", absent=[f"{CLASS[0]}=Ivo Tarn"])
    printed = text_of((folder / "output/wrestling_bracket_knockout.pdf").read_bytes())
    assert "Odo Venn" in printed and "Ivo Tarn" not in printed


@pytest.fixture(scope="session")
def on_opening():
    """Functions to call with each file that is opened.

    An audit hook can never be removed, and each one slows every later test, so they share one.
    """
    watchers = []

    def hook(event, arguments):
        if event == "open":
            for watch in watchers:
                watch(arguments[0])

    sys.addaudithook(hook)
    return watchers


@pytest.fixture
def outside(folder, on_opening):
    """A folder beside the app's. Opening anything in it, once a test has set `is_watched`, fails the test."""

    class Outside:
        path = folder.parent / "outside"
        is_watched = False
        opened = ()

    def is_outside(opened):
        return not isinstance(opened, int) and Path(os.fsdecode(opened)).resolve().is_relative_to(
            Outside.path
        )

    def watch(opened):
        if Outside.is_watched and is_outside(opened):
            Outside.opened += (opened,)

    Outside.path.mkdir()
    (Outside.path / "base.toml").write_text(HOUSE)
    (Outside.path / "class.txt").write_text("\n".join(CLASS[:4]))
    on_opening.append(watch)
    yield Outside
    on_opening.remove(watch)
    assert Outside.opened == ()


@pytest.mark.parametrize(
    "base",
    [
        "../../outside/base.toml",
        "{outside}/base.toml",
        "..\\\\..\\\\outside\\\\base",
        "link.toml",
        "../../outside/none.toml",
        "~/none.toml",
    ],
)
def test_a_game_extends_nothing_outside_the_folder(ask, folder, outside, base):
    (folder / "games/link.toml").symlink_to(outside.path / "base.toml")
    (folder / "games/house.toml").write_text(f'extends = "{base.format(outside=outside.path)}"')
    outside.is_watched = True
    assert [(each["name"], each["has_problem"]) for each in ask("contents")["games"] if each["is_own"]] == [
        ("house.toml", True)
    ]
    for call in ("preview", "make", "open_game", "rules"):
        with pytest.raises(InputError, match="outside your printkit folder"):
            ask(call, **SCORE_SHEET)


def test_handouts_that_the_command_line_made_from_other_folders_are_listed_but_not_read(
    ask, folder, outside, run
):
    assert run("chart", outside.path / "base.toml", "-o", folder / "output").code == 0
    assert run("bracket", "--names", outside.path / "class.txt", "-o", folder / "output").code == 0
    outside.is_watched = True
    assert len(ask("list_handouts")["handouts"]) == 2
    for standing in standings(ask).values():
        assert "outside your printkit folder" in standing["problems"][0]["text"]
    with pytest.raises(InputError, match="Nothing was changed"):
        ask("update_handouts")


@pytest.mark.parametrize("link", ["output", "classes", "output/previous"])
def test_nothing_is_written_through_a_link_that_leads_out(ask, folder, outside, link):
    (folder / link).parent.mkdir(exist_ok=True)
    (folder / link).symlink_to(outside.path)
    before = files_under(outside.path)
    with pytest.raises(InputError, match="outside your printkit folder"):
        ask("add_class", title="7B", names=CLASS)
        ask("make", handout="scoresheet", game="wrestling")
    assert files_under(outside.path) == before
