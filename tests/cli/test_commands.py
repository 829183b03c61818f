import io
import os
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest
import typer

import printkit
from printkit.cli.app import app
from tests.support.games import CLASS, CLASS_LISTS
from tests.support.pages import page_texts, text_of

NAMES = CLASS_LISTS / "class-31.txt"
COMMANDS = [command.callback.__name__ for command in app.registered_commands]


def process(*arguments, **environment):
    return subprocess.run(
        [sys.executable, *map(str, arguments)], capture_output=True, env=os.environ | environment, check=True
    )


@pytest.mark.parametrize("game", ["wrestling", "basketball", "pool-wrestling"])
def test_a_pack(run, game):
    made = run("pack", game, "--names", NAMES, "--json").json
    assert [Path(path).stem.split("_")[1] for path in made["files"]] == [
        "chart",
        "scoresheet",
        "worksheet",
        "key",
        "bracket",
    ]
    assert f"Seed {made['seed']}" in text_of(Path(made["files"][-1]).read_bytes())


def test_the_same_seed_writes_the_same_bytes_in_another_process(tmp_path):
    for salt in "12":
        command = ["-m", "printkit", "pack", "hockey", "--names", CLASS_LISTS / "scripts.txt", "--seed", 7]
        process(*command, "-o", tmp_path / salt, PYTHONHASHSEED=salt)
    first, second = ([path.read_bytes() for path in sorted((tmp_path / salt).glob("*.*"))] for salt in "12")
    assert first == second and len(first) >= 6


def test_json_shapes(run):
    odds = run("odds", "basketball", "--json").json
    assert odds["chart"][0] == {"id": "three-pointer", "on": [2, 12], "chance": "1/18"}
    assert odds["score"]["first"] == {"mean": "400/9", "middle_80": [36, 53]}
    assert sum(map(Fraction, odds["endings"].values())) == 1
    assert run("odds", "pool-wrestling", "--json").json["blind"]["10"]["kick_out"] == "58025/59049"
    (version,) = run("worksheet", "hockey", "--questions", 2, "--json").json["versions"]
    assert (version["label"], version["pupil"], len(version["questions"])) == ("A", None, 2)
    assert {"kind", "text", "answer", "working"} <= set(version["questions"][0])
    matches = run("bracket", "--names", CLASS_LISTS / "twins.txt", "--format", "double", "--json").json[
        "matches"
    ]
    assert {side.get("name") for match in matches for side in match["sides"]} == {
        "Sam (1)",
        "Sam (2)",
        "Ada",
        None,
    }
    assert matches[-1] == {
        "number": 5,
        "round": 5,
        "sides": [{"winner_of": 4}, {"loser_of": 4}],
        "if_needed": True,
    }
    assert run("bracket", "--blank", 6, "--format", "groups", "--json").json["matches"][6]["sides"][0] == {
        "group": "A",
        "place": 1,
    }
    assert run("names", CLASS_LISTS / "numbered.txt", "--json").json["skipped"] == [
        {"line": 1, "why": "a heading"}
    ]


def test_a_seed_gives_the_same_draw_in_every_release(run):
    assert run("pick", "--names", NAMES, "--count", 2, "--seed", 1, "--json").json == {
        "seed": 1,
        "picked": ["Isla Drummond", "Grace Mbeki"],
    }


def test_teams_from_standard_input(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(CLASS).encode("utf-16"))))
    made = run("pick", "--names", "-", "--team-size", 4, "--absent", "Zeke", "--pdf", "--json").json
    assert sorted(map(len, made["teams"])) == [3, 3, 4, 4, 4, 4, 4, 4]
    (path,) = map(Path, made["files"])
    before = path.read_bytes()
    path.unlink()
    assert run("update").code == 0 and path.read_bytes() == before


def test_only_names_leave_a_class_list(run):
    result = run("pack", "cricket", "--names", CLASS_LISTS / "classroom.csv")
    written = [text_of(path.read_bytes()) for path in Path("output").glob("*.pdf")]
    written.append(Path("output/printkit-record.toml").read_text(encoding="utf-8"))
    assert not any("example.org" in text for text in (result.out, result.err, *written))


def test_names_reach_the_terminal_as_text(run):
    assert run("names", CLASS_LISTS / "markup.txt").out == (CLASS_LISTS / "markup.txt").read_text()
    assert "[bold]Max[/x]" in run("odds", "cricket", "--set", "chart.single.name='[bold]Max[/x]'").out
    assert "\x1b" not in run("odds", "\x1b[31mred").err


def test_a_terminal_that_is_not_utf_8():
    for command in (["names", CLASS_LISTS / "scripts.txt"], ["odds", "wrestling"]):
        assert process("-m", "printkit", *command, PYTHONIOENCODING="cp437", NO_COLOR="1").stdout


def test_advice(run):
    assert "--format groups" in run("bracket", "wrestling", "--blank", 31).err
    assert "more than one lesson" in run("bracket", "basketball", "--blank", 6, "--format", "round-robin").err
    assert "more than one pupil is called Sam" in run("names", CLASS_LISTS / "twins.txt").err


def test_diff_and_check(run):
    assert all(
        figure in run("diff", "wrestling", "-v", "tech-fall").out
        for figure in ("7.4%", "39.8%", "38.9%", "A lead of 10")
    )
    assert "The rules are the same" in run("diff", "wrestling").out
    assert "not known" in run("diff", "wrestling", "pool-wrestling", "--pdf").out
    assert "36 to 53" in run("check", "basketball").out


def test_copies_and_players(run):
    (path,) = run("scoresheet", "hockey", "--copies", 3, "--player", "Ada", "--player", "Ben", "--json").json[
        "files"
    ]
    assert ["Ada" in page and "Ben" in page for page in page_texts(Path(path).read_bytes())] == [True] * 3


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("chart wrestlin", 'Did you mean "wrestling"'),
        ("chart wrestling -v nearfall", 'Did you mean "near-fall"'),
        ("pack wrestling -v eight-rolls -v ten-rolls", "Choose one"),
        ("chart wrestling --set match.period=2", 'Did you mean "periods"'),
        ("chart wrestling --paper a5", "a4, letter, a3 or tabloid"),
        ("scoresheet wrestling -o taken/sub", "--out"),
        ("scoresheet wrestling --copies 0", "from 1 to 500"),
        ("scoresheet wrestling --player a --player b --player c", "two names"),
        ("scoresheet wrestling --set match.periods=100 --set match.rolls_per_period=999", "Lower match."),
        ("worksheet wrestling --level 5", "from 1 to 4"),
        ("worksheet wrestling --questions 999", "There are only"),
        ("pack wrestling --names nowhere.txt", "no such file"),
        ("pack wrestling --names taken", "needs 2 entrants"),
        ("pack wrestling --names taken --absent Zed", "matches no one"),
        ("bracket", "--blank"),
        ("bracket --blank 99999999999", "512"),
        ("bracket --blank 4 --scoresheets", "needs a game"),
        ("pick --names taken --count 2", "from 1 to 1"),
        ("update", "no record"),
    ],
)
def test_bad_input_gets_a_remedy_and_writes_nothing(run, command, message):
    Path("taken").write_text("Ada")
    result = run(*command.split())
    assert (result.code, result.out) == (2, "") and message in result.err
    assert [path.name for path in Path().iterdir()] == ["taken"]


def test_a_score_sheet_never_waits_for_odds(run):
    game = ["wrestling", "--set", "match.rolls_per_period=1000", "--set", "chart.takedown.points=997"]
    assert run("odds", *game).code == 2 and run("scoresheet", *game).code == 0


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_an_example(run, command):
    assert f"Example: printkit {command}" in run(command, "--help").out


def test_help_version_and_open(run, monkeypatch):
    assert (run().code, run("--version").out) == (
        0,
        f"printkit {printkit.__version__}\n",
    ) and "Examples:" in run().out
    opened = []
    monkeypatch.setattr(typer, "launch", opened.append)
    run("scoresheet", "hockey", "--open")
    assert [Path(path).name for path in opened] == ["hockey_scoresheet.pdf"]


def test_nothing_heavy_loads_until_it_is_needed(tmp_path):
    def loaded(*arguments):
        return process("-X", "importtime", *arguments).stderr.decode()

    heavy = ("reportlab", "jinja2", "matplotlib")
    assert not any(
        name in loaded("-m", "printkit", "games") + loaded("-c", "import printkit") for name in heavy
    )
    assert "matplotlib" not in loaded("-m", "printkit", "scoresheet", "wrestling", "-o", tmp_path)
