"""The steps of docs/extending.md that the type check cannot enforce."""

import tomllib
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest
import tomli_w

from printkit.checked import CheckedTable
from printkit.definitions import schema
from printkit.definitions.keys import KeyTable, NamedTables
from printkit.definitions.loading import load
from printkit.files import NamedBytes
from printkit.folder.stored_options import options_table, read_options
from printkit.handouts import options
from printkit.handouts.draft import Role
from printkit.roster.attendance import Attendance
from printkit.roster.needs import Needs
from printkit.roster.options import ReadingOptions
from printkit.rules.comparison import differences
from printkit.wording.english import ENGLISH
from printkit.wording.voice import Voice
from tests.rules.test_code import NOT_RULES, altered
from tests.support.games import random_table
from tests.support.wide_games import wide_table

GAME = options.GameChoice("hockey", ("shootout",), ("match.periods=2",))
CLASS = Attendance(("Ada", "Ben", "Cy"), ("Cy",))


def one_of_each_handout(folder):
    """With every option away from its default."""
    shared = {
        "game": GAME,
        "page": options.PageOptions("letter", True, folder / "font.ttf", True, "8B", "1 May", "en-US"),
    }
    tournament = {"format": "groups", "third_place": True, "scoresheets": True, "team_size": 3}
    tournament |= {"young": True, "compact": True}
    reading = ReadingOptions(("Name",), "7B", ("Set=1",), "windows-1250")
    from_file = Attendance((), ("Cy",), folder.parent / "class.csv", reading)
    return [
        options.ChartOptions(
            **shared | {"game": replace(GAME, source=NamedBytes("a.toml", b"# text"))}, young=True
        ),
        options.ScoreSheetOptions(**shared, copies=2, players=("Ada",), young=True, compact=True),
        options.WorksheetOptions(**shared, seed=1, level=2, questions=3, topics=("claims",), versions=2),
        options.WorksheetOptions(**shared, seed=1, attendance=from_file),
        options.WorksheetOptions(**shared, seed=1, homework=True),
        options.LessonOptions(**shared, seed=1, part=2, level=4, copies=3, versions=2),
        options.LessonOptions(
            **shared, seed=1, attendance=CLASS, needs=(("Ben", Needs("stretch", True, True, 2)),)
        ),
        options.CompareOptions(**shared, counts=((2, 3), (7, 9)), endings=(("points", 4),)),
        options.BracketOptions(**shared, **tournament, attendance=CLASS, seed=1),
        options.BlankBracketOptions(**shared, **tournament, entrants=6),
        options.PickOptions(**shared, attendance=CLASS, seed=1, count=2),
        options.TeamsOptions(**shared, attendance=CLASS, seed=1, teams=2),
        options.TeamsOptions(**shared, attendance=CLASS, seed=1, team_size=2),
        options.WhatsNewOptions(**shared, old=options.GameChoice(folder / "hockey")),
        options.WhatsNewOptions(**shared, old=options.StoredRules({"title": "Old"})),
    ]


def test_the_record_gives_back_every_handouts_options(tmp_path):
    handouts = one_of_each_handout(folder := Path(tmp_path).resolve())
    assert {type(each) for each in handouts} == set(get_args(options.HandoutOptions))
    for each in handouts:
        stored = tomllib.loads(tomli_w.dumps(options_table(each, folder)))
        assert read_options(CheckedTable(stored, "request"), folder) == each


@pytest.mark.parametrize("role", get_args(Role))
def test_every_role_has_advice_on_printing(role):
    assert Voice(None, ENGLISH).has(f"printing.{role}")


def key_paths(key, path=()):
    if isinstance(key, NamedTables):
        yield from key_paths(key.each, path)
    elif isinstance(key, KeyTable):
        for name, inner in key.keys.items():
            yield from key_paths(inner, (*path, name))
    else:
        yield path


def used_paths(key, value, path=()):
    if isinstance(key, NamedTables):
        for inner in value.values():
            yield from used_paths(key.each, inner, path)
    elif isinstance(key, KeyTable):
        for name, inner in value.items():
            yield from used_paths(key.keys[name], inner, (*path, name))
    else:
        yield path


def test_the_random_games_use_every_rule_of_a_chart_game():
    """They hold the solver to the plain step, so a rule that they lack is a rule whose odds nobody checks."""
    tables = [table for table in map(random_table, range(150)) if "chart" in table]
    tables += map(wide_table, range(150))
    used = {path for table in tables for path in used_paths(schema.CHART_GAME, table)}
    flavour = {*NOT_RULES, "name", "kind", "rulings"}
    unused = {path for path in key_paths(schema.CHART_GAME) if flavour.isdisjoint(path)} - used
    assert unused == {("follow_ups", "chart", "then"), ("chart", "reroll")}  # the second is always an error


@pytest.mark.parametrize("name", ["wrestling", "hockey", "cricket", "table-tennis", "pool-wrestling"])
def test_the_comparison_sees_every_setting_of_a_schedule_or_a_pool(name):
    game = load(name).game
    for way, other in altered(game):
        if (
            NOT_RULES.isdisjoint(way)
            and way[0] != "chart"
            and way[-1] not in ("tiebreak", "starts", "block", "series", "tallies")
        ):
            assert differences(game, other), way
