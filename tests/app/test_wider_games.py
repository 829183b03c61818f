"""Other dice, sides and pots in the game form, and a user's file that has a built-in game's name."""

import re

import pytest
import tomli_w

from printkit.app.game_form import fields, form_of
from printkit.definitions.loading import load
from printkit.definitions.mechanic_faults import _NOT_WITH_A_POT, _NOT_WITH_SIDES
from printkit.definitions.starter import starter_games
from tests.app.editing import rules_of, setting
from tests.support.games import CLASSIC_GAMES
from tests.support.pages import text_of
from tests.support.wide_games import wide_definition

OWN_PIG = 'title = "Pig"\ndice = "1d4"\nmatch.target = 9\nchart.oink = { on = "rest", points = 1 }\n'


@pytest.mark.parametrize("seed", range(24))
def test_any_wider_game_can_be_edited_into_any_other(ask, edit, folder, seed):
    file, wanted = folder / "games/own.toml", wide_definition(seed)
    extending = f'extends = "{CLASSIC_GAMES[seed % len(CLASSIC_GAMES)]}"\n'
    file.write_text(tomli_w.dumps(wide_definition(seed + 101).table) if seed % 3 else extending)
    ask("save_game", **edit("own.toml", setting()) | {"edited": form_of(wanted.table)})
    saved = load(file)
    assert rules_of(saved) == rules_of(wanted)
    assert saved.game.dice == wanted.game.dice and saved.game.chart.effects == wanted.game.chart.effects


@pytest.mark.parametrize(("scoring", "refused"), [("sides", _NOT_WITH_SIDES), ("pot", _NOT_WITH_A_POT)])
def test_the_form_offers_no_key_that_would_be_refused(scoring, refused):
    for path in refused:
        assert scoring not in fields()[".".join(key or "*" for key in path)]["only"], path


@pytest.mark.parametrize(
    ("typed", "stated"),
    [
        (["d4", "D6"], "d4+D6"),
        (["d4 + d6"], "d4+d6"),
        (["1 2 2; 3", "d8"], [[1, 2, 2, 3], "d8"]),
        (["0-3", "1 to 3, 9"], [[0, 1, 2, 3], [1, 2, 3, 9]]),
    ],
)
def test_dice_are_read_as_a_teacher_types_them(ask, edit, folder, typed, stated):
    saved = ask("save_game", **edit("new sides", setting(dice=typed)))
    assert load(folder / "games" / saved["game"]).table["dice"] == stated


@pytest.mark.parametrize(
    ("game", "change", "key", "said"),
    [
        ("new sides", setting(dice=["d6", "6"]), "dice.2", "Die 2 cannot be read. Type 2 to 100 faces"),
        ("new sides", setting(dice=["1, -2"]), "dice.1", "Die 1 cannot be read."),
        ("new sides", setting(dice="3d6", read="contest"), "read", "exactly two dice"),
        ("new sides", setting(chart__low__for=""), "chart.low.for", "Where one row has “Scores for”"),
        ("new sides", setting(chart__low__on="equal"), "chart.low.on", "“How to read them: See which is"),
        ("odd-dice", setting(dice=["red", "pink"]), "dice", 'no die called "pink"'),
        ("odd-dice", setting(dice_set=[["red", "1 2"], ["Red", "3 4"]]), "dice_set.Red", "Two dice are"),
        ("odd-dice", setting(dice_set=[["", "1 2"]]), "dice_set.", "needs a name"),
        ("odd-dice", setting(dice_set=[["red", "1"]]), "dice_set.red", "2 to 100 faces"),
        ("horse-race", setting(**{"chart__horse-2__points": "2"}), "chart.horse-2.points", "“Points: 1”"),
        ("pig", setting(chart__pig__loses=""), "match.pot", "Give one row “Loses: The pot”."),
        ("pig", setting(chart__safe__points="double"), "chart.safe.points", "a tick for “Scores the roll”"),
        ("pig", setting(match__hold_at="0"), "match.hold_at", "1 to 6 numbers from 1 to 2000"),
        ("new chart", setting(chart__hit__points="-1"), "chart.hit.points", "is “Other side scores”"),
    ],
)
def test_a_problem_is_at_its_field_in_the_forms_words(ask, edit, game, change, key, said):
    problems = ask("check_edit", **edit(game, change))["problems"]
    assert any(".".join(each["key"]) == key and said in each["text"] for each in problems), problems
    assert not re.search(r"[_={}\[]|\w\.\w{2}", " ".join(each["text"] for each in problems))


def test_each_starter_works_and_opens_with_its_own_way_to_score(ask, edit):
    scoring = {name: ask("open_game", game=name)["scoring"] for name in starter_games()}
    assert scoring == {"new chart": "roller", "new pool": "roller", "new pot": "pot", "new sides": "sides"}
    for name in scoring:
        checked = ask("check_edit", **edit(name, setting()))
        assert checked["problems"] == checked["remarks"] == []


def test_a_users_own_pig_stands_beside_the_built_in_one(ask, folder):
    (folder / "games/pig.toml").write_text(OWN_PIG)
    (folder / "games/top.toml").write_text('extends = "pig"\ntitle = "On Top"\n')
    titles = {each["name"]: each["short_title"] for each in ask("contents")["games"]}
    assert (titles["pig"], titles["pig.toml"]) == ("Pig", "Pig (mine)")
    for game, is_the_users in {"pig": False, "pig.toml": True, "top.toml": True}.items():
        (file,) = ask("make", handout="scoresheet", game=game)["files"]
        assert ("Oink" in text_of((folder / "output" / file["name"]).read_bytes())) == is_the_users
    assert [each["why"] for each in ask("check_handouts")["standings"].values()] == [[]] * 3


def test_a_version_of_the_built_in_pig_does_not_extend_the_users(ask, edit, folder):
    (folder / "games/pig.toml").write_text(OWN_PIG)
    saved = ask("save_game", **edit("pig", setting(match__target="50"), variations=["two-dice"]))
    game, wanted = load(folder / "games" / saved["game"]).game, load("pig", ["two-dice", "to-50"]).game
    assert (game.flavour.title, game.chart, game.schedule) == (
        "Pig: our rules",
        wanted.chart,
        wanted.schedule,
    )
    ask("delete_game", game="pig.toml")


def test_a_users_pig_can_itself_extend_the_built_in_one(ask, folder, monkeypatch):
    (folder / "games/pig.toml").write_text('extends = "pig"\nmatch.target = 7\n')
    monkeypatch.chdir(folder / "games")
    (file,) = ask("make", handout="whats-new", game="pig.toml")["files"]
    assert "100 points" in text_of((folder / "output" / file["name"]).read_bytes())
