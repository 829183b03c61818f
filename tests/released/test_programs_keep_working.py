"""The public functions take what the first release's took, and give what they gave."""

import inspect
import json
from fractions import Fraction
from operator import attrgetter
from pathlib import Path

import pytest

import printkit
from tests.support.commands import follow_steps
from tests.support.pages import page_texts
from tests.support.released import broken_promises, stored, with_inputs

SIGNATURES = stored("signatures")


@pytest.fixture(autouse=True)
def among_the_inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(with_inputs(tmp_path))


@pytest.mark.parametrize("name", SIGNATURES)
def test_parameters_keep_their_names_order_and_defaults(name):
    released, signature = SIGNATURES[name], inspect.signature(attrgetter(name)(printkit))
    for was, today in zip(released, list(signature.parameters.values())[: len(released)], strict=True):
        assert (today.name, today.kind) == (was["name"], today.POSITIONAL_OR_KEYWORD)
        if "default" in was:
            assert repr(today.default) == was["default"]
    # Any further parameter must be optional.
    signature.bind(*released)


def test_requests_given_by_position_make_what_the_commands_make(tmp_path):
    twins = printkit.Pupils.of(printkit.read_names("twins.txt", ()), Path("twins.txt"), (), ["Ivo"])
    typed = printkit.Pupils(("Sam", "Zoë Hart", "Sam", "Ivo Brandt", "Nia Okoro"), None, (), ("Ivo Brandt",))
    rules = ("hockey", ("shootout",), ("match.periods=2",), "letter", False, None)
    options = "hockey -v shootout --set match.periods=2 --paper letter"
    present = "--names twins.txt --absent Ivo"
    requests = {
        f"scoresheet {options} --copies 2 --player Al": printkit.Request(
            "scoresheet", *rules, None, None, 2, ("Al",)
        ),
        f"worksheet {options} --seed 5 --questions 2 --versions 2 --topic claims": printkit.Request(
            "worksheet", *rules, 5, None, 1, (), 3, 2, 2, ("claims",)
        ),
        f"bracket {options} --seed 6 {present} --third-place": printkit.Request(
            "bracket", *rules, 6, twins, 1, (), 3, None, 1, (), "knockout", None, True, False
        ),
        f"pick --pdf --seed 7 {present} --teams 2": printkit.Request("picked", seed=7, pupils=typed, teams=2),
        "diff wrestling house.toml --pdf": printkit.Request("whats-new", "house.toml", old_game="wrestling"),
    }
    made = printkit.make_handouts(list(requests.values()), "program")
    typed_files = [Path(name) for printed in follow_steps(tmp_path, requests) for name in printed["files"]]
    assert [file.path for file in made.files] == [Path("program", path.name) for path in typed_files]
    for file, path in zip(made.files, typed_files, strict=True):
        assert page_texts(file.path.read_bytes()) == page_texts(path.read_bytes())


def test_outcomes_keep_their_attributes():
    requests = [printkit.Request("scoresheet", "hockey", copies=2), printkit.Request("bracket", blank=4)]
    sheet, bracket = printkit.make_handouts(requests).files
    assert (sheet.path, sheet.pages) == (Path("output", "hockey_scoresheet.pdf"), (1, 1))
    sheet.path.unlink()
    for check in (True, False):
        outcome = printkit.update_folder("output", check)
        assert [file.path for file in outcome.files] == [sheet.path]
        assert outcome.unchanged == [bracket.path]
        assert sheet.path.exists() is not check


def test_a_class_list_keeps_its_attributes():
    found = printkit.read_names("register.csv", ["Given"])
    assert found.names == ["Ada", "Ben", "Chloé", "Dev", "Elif"]
    released = stored("commands")["names register.csv --column Given"]["skipped"]
    assert [skipped.line for skipped in found.skipped] == [skipped["line"] for skipped in released]
    assert isinstance(found.notes, list)


@pytest.mark.parametrize("game", ["wrestling", "basketball", "pool-wrestling", "cousin.toml"])
def test_the_odds_report_is_the_json_with_fractions(game):
    def as_text(value):
        assert isinstance(value, Fraction)
        return str(value)

    report = json.loads(json.dumps(printkit.odds_report(printkit.load(game).game), default=as_text))
    assert broken_promises(stored("commands")[f"odds {game}"], report) == []


def test_an_input_error_keeps_its_problems():
    with pytest.raises(printkit.InputError) as refused:
        printkit.load("broken.toml")
    (problem,) = refused.value.problems
    assert "broken.toml" in problem.where
    assert "ponts" in problem.what
    assert "points" in problem.remedy
