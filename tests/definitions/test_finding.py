"""Games by name, by path and as bytes."""

import subprocess
import sys
from pathlib import Path

import pytest

from printkit.definitions.catalog import built_in_games, built_in_summaries
from printkit.definitions.loading import check, load
from printkit.files import NamedBytes
from printkit.limits import DEFINITION_BYTES, EXTENDS_DEPTH
from printkit.problems import InputError
from tests.support.games import GAMES

HOUSE = b'extends = "wrestling"\nchart.takedown.points = 3\n'
HOUSE_GAME = load("wrestling", settings=["chart.takedown.points=3"]).game


def only_problem(*arguments):
    with pytest.raises(InputError) as raised:
        load(*arguments)
    (problem,) = raised.value.problems
    return problem


@pytest.mark.parametrize("name", GAMES)
def test_a_game_as_bytes_is_the_game_in_the_file(name):
    definition = load(NamedBytes("mine.toml", built_in_games()[name].read_bytes()))
    assert definition.game == load(name).game


@pytest.mark.parametrize("file_name", ["house.toml", "house.toml.txt", "house.txt", "house"])
def test_every_way_in_gives_a_game_one_name(tmp_path, file_name):
    (tmp_path / file_name).write_bytes(HOUSE)
    for game in (
        tmp_path / file_name,
        NamedBytes(file_name, HOUSE),
        NamedBytes(f"C:\\Games\\{file_name}", HOUSE),
    ):
        for definition in (load(game), check(game)[0]):
            assert (definition.name, definition.game) == ("house", HOUSE_GAME)


def test_a_problem_in_bytes_cites_their_name_and_line():
    problem = only_problem(NamedBytes("upload.toml", HOUSE + b"match.periods = 0"))
    assert (problem.where, problem.what) == ("upload.toml, line 3", "match.periods cannot be 0.")


def test_a_game_as_bytes_never_reads_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("base.toml").write_bytes(HOUSE)
    for base in ("base.toml", (tmp_path / "base.toml").as_posix()):
        problem = only_problem(NamedBytes(str(tmp_path / "upload.toml"), f'extends = "{base}"'.encode()))
        assert f'can extend only a built-in game, not "{base}"' in problem.what


def test_bytes_are_held_to_the_size_limit():
    assert "larger than the limit" in only_problem(NamedBytes("big", HOUSE + b"#" * DEFINITION_BYTES)).what


@pytest.mark.parametrize(
    "name", ["", "a\0b", "x" * 5000, "~$x.toml", "~nobody-here/x", "\udcff"], ids=range(6)
)
def test_a_name_that_is_no_game_concerns_the_game_option(name):
    problem = only_problem(name)
    assert (problem.what, problem.option) == (f'There is no game or file called "{name}".', "game")


def test_a_tilde_is_the_home_folder_only_before_a_slash(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "~$house.toml").write_bytes(HOUSE)
    assert load("~$house.toml", folder=tmp_path).game == HOUSE_GAME
    assert load("~/~$house.toml").game == HOUSE_GAME


def test_a_link_to_itself_is_no_file(tmp_path):
    try:
        (tmp_path / "loop.toml").symlink_to("loop.toml")
    except OSError:
        pytest.skip("this account cannot make links")
    assert "no game or file" in only_problem(tmp_path / "loop.toml").what


def test_files_that_extend_each_other_are_named(tmp_path):
    (tmp_path / "a.toml").write_text('extends = "b"')
    (tmp_path / "b.toml").write_text('extends = "a"')
    assert "a.toml extends b.toml extends a.toml" in only_problem(tmp_path / "a.toml").what


def test_too_long_a_chain_of_files_points_to_the_option_that_ends_it(tmp_path):
    (tmp_path / "1.toml").write_bytes(HOUSE)
    for number in range(2, EXTENDS_DEPTH + 2):
        (tmp_path / f"{number}.toml").write_text(f'extends = "{number - 1}"')
    assert load(tmp_path / f"{EXTENDS_DEPTH}.toml").game == HOUSE_GAME
    problem = only_problem(tmp_path / f"{EXTENDS_DEPTH + 1}.toml")
    assert problem.option == "game"
    assert "<full>" in problem.worded(lambda option: f"<{option.name}>").remedy


def test_the_summaries_say_what_the_games_do():
    expected = []
    for definition in map(load, GAMES):
        flavour = definition.game.flavour
        expected.append((definition.name, flavour.title, flavour.summary, tuple(definition.stack.variations)))
    assert sorted(built_in_summaries()) == expected


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        (
            "from printkit.definitions.catalog import built_in_summaries; built_in_summaries()",
            "pydantic_core",
        ),
        ("from printkit.definitions.loading import load; load('hockey')", "pydantic"),
    ],
    ids=["listing", "loading"],
)
def test_slow_imports_are_left_out(code, unwanted):
    program = f"import sys; {code}; print(*sys.modules)"
    root = Path(__file__).parents[2]
    printed = subprocess.run([sys.executable, "-c", program], cwd=root, capture_output=True, text=True).stdout
    assert "printkit.definitions" in printed.split()
    assert unwanted not in printed.split()
