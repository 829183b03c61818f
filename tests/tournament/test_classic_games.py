"""Tournaments of games with sides or a pot."""

import re

import pytest

from tests.printed.handouts import finished, handout, made
from tests.support.commands import run_in

FORMATS = ["knockout", "consolation", "double", "round-robin", "groups", "swiss", "dual"]


@pytest.mark.parametrize("format", FORMATS)
def test_the_wall_says_who_takes_which_side_but_not_why(format):
    text = handout(f"bracket odds-and-evens --names 10.txt --seed 5 --format {format}").text
    assert "flip a coin. Its winner picks Evens or Odds." in text
    assert not re.search("(?i)fair|likely|toss", text)


def test_a_match_has_one_track_which_opens_with_the_coin():
    _, sheets = made("bracket odds-and-evens --names 2.txt --seed 5 --scoresheets").handouts
    assert "Flip a coin. The winner picks Evens or Odds." in sheets.text
    assert "Abel Tarn" in sheets.text and sheets.text.count("Who?") == 1


@pytest.mark.parametrize(
    ("game", "can_be_drawn"),
    [("pig", False), ("pig -v five-turns", True), ("difference", True), ("odd-dice", False)],
)
def test_a_draw_is_taken_only_where_the_rules_allow_one(game, can_be_drawn, tmp_path):
    (tmp_path / "class.txt").write_text("Ada\nBen\nCy\n", encoding="utf-8")
    assert run_in(tmp_path, f"bracket {game} --names class.txt --format round-robin").code == 0
    assert (run_in(tmp_path, "results --draw 1").code == 0) == can_be_drawn


def test_many_sides_have_no_bracket(tmp_path):
    done = run_in(tmp_path, "bracket horse-race --blank 4")
    assert done.code and "more than two sides" in done.err and "score sheet for each table" in done.err
    assert not list(tmp_path.rglob("*.pdf"))


def test_their_pack_has_the_rest_and_says_why():
    done = finished("pack horse-race --names 4.txt --seed 5 --questions 1")
    assert re.findall(r"horse-race_([a-z]+)", done.out) == ["chart", "scoresheet", "worksheet", "key"]
    assert "There is no bracket" in done.err and "gives the surprise away" in done.err
