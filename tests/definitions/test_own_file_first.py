"""A user's file may be older than a built-in game of the same name, and goes on meaning what it did."""

import json

import pytest

from printkit.definitions.loading import load

OWN_PIG = """title = "Our Pig"
dice = "1d6"
match.turns_per_side = 5
chart.oink = { on = "rest", points = 1 }
"""


def title_of(name, folder):
    return load(name, folder=folder).game.flavour.title


@pytest.mark.parametrize("file", ["pig.toml", "pig.toml.txt"])
def test_the_file_wins_as_a_game_and_in_extends(tmp_path, file):
    (tmp_path / file).write_text(OWN_PIG)
    (tmp_path / "house.toml").write_text('extends = "pig"')
    assert [title_of(name, tmp_path) for name in ("pig", file, "house")] == ["Our Pig"] * 3


def test_a_game_of_the_first_release_still_wins_over_a_file(tmp_path):
    (tmp_path / "hockey.toml").write_text(OWN_PIG)
    assert [title_of(name, tmp_path) for name in ("hockey", "./hockey")] == ["Dice Hockey", "Our Pig"]


def test_a_file_can_extend_the_built_in_game_of_its_own_name(run, tmp_path):
    assert run("new", "pig.toml", "--from", "pig", "-v", "to-50").code == 0
    assert load("pig", folder=tmp_path).game.schedule.target == 50


def test_a_new_game_never_extends_a_namesake_by_mistake(run, tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "pig.toml").write_text(OWN_PIG)
    done = run("new", "games/house.toml", "--from", "pig")
    assert done.code == 2
    assert "would take the place of the built-in" in " ".join(done.err.split())


@pytest.mark.parametrize("is_written_first", [True, False])
def test_update_keeps_to_the_game_that_a_handout_was_made_from(run, tmp_path, is_written_first):
    if is_written_first:
        (tmp_path / "pig.toml").write_text(OWN_PIG)
    assert run("chart", "pig").code == 0
    (tmp_path / "pig.toml").write_text(OWN_PIG.replace("= 5", "= 6"))
    assert bool(json.loads(run("update", "--json").out)["files"]) is is_written_first
