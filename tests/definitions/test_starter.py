"""The game files that `start_game` writes."""

import tomllib
from pathlib import Path

import pytest

from printkit.definitions.loading import load
from printkit.definitions.starter import start_game
from printkit.problems import InputError
from tests.support.games import GAMES, defined


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize("name", GAMES)
def test_a_new_file_is_the_same_game_with_the_same_variations(tmp_path, name, full):
    path = start_game(tmp_path / "mine", name, [], [], full)
    for variations in ([], *([each] for each in load(name).stack.variations)):
        assert load(path, variations).game == load(name, variations).game
    assert not any(line.startswith("[") for line in path.read_text(encoding="utf-8").splitlines())


@pytest.mark.parametrize("name", GAMES)
def test_every_line_that_a_new_file_offers_works(tmp_path, name):
    text = start_game(tmp_path / "mine.toml", name, [], []).read_text(encoding="utf-8")
    offered = [line[2:] for line in text.splitlines() if line.startswith("# ") and " = " in line]
    assert len(offered) > 5
    assert all(defined(text + line).game for line in offered)


def test_new_never_overwrites(tmp_path):
    (path := tmp_path / "mine.toml").write_text("precious")
    with pytest.raises(InputError, match="already"):
        start_game(path, "wrestling", [], [])
    assert path.read_text() == "precious"


def test_a_new_file_gives_its_own_name_as_typed(tmp_path):
    text = start_game(tmp_path / "Ada's game.toml", "hockey", [], []).read_text(encoding="utf-8")
    assert 'printkit check "Ada\'s game.toml"' in text


def extended_by(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))["extends"]


def test_a_new_file_extends_a_link_and_not_its_target(tmp_path):
    (tmp_path / "autumn.toml").write_text('extends = "hockey"')
    (tmp_path / "spring.toml").write_text('extends = "cricket"')
    link = tmp_path / "link.toml"
    try:
        link.symlink_to("autumn.toml")
    except OSError:
        pytest.skip("this account cannot make links")
    path = start_game(tmp_path / "sub" / "mine.toml", str(link), [], [])
    assert extended_by(path) == "../link.toml"
    link.unlink()
    link.symlink_to("spring.toml")
    assert load(path).game == load("cricket").game


def test_a_new_file_can_extend_a_file_named_like_a_built_in_game(tmp_path):
    (tmp_path / "hockey").write_text('extends = "cricket"')
    path = start_game(tmp_path / "mine.toml", str(tmp_path / "hockey"), [], [])
    assert extended_by(path) == "./hockey"
    assert load(path).game == load("cricket").game


@pytest.mark.parametrize("name", ["a\0b.toml", "a\0b/c.toml", "x" * 5000], ids=["NUL", "NUL folder", "long"])
@pytest.mark.parametrize("base", ["hockey", "base.toml"])
def test_a_name_that_no_file_can_have_is_refused(tmp_path, monkeypatch, name, base):
    monkeypatch.chdir(tmp_path)
    Path("base.toml").write_text('extends = "hockey"')
    with pytest.raises(InputError, match=r"cannot be written.*Choose another name"):
        start_game(Path(name), base, [], [])


def test_a_value_too_long_to_write_is_refused(tmp_path):
    (base := tmp_path / "base.toml").write_text(
        f'extends = "hockey"\nvariations.odd.minutes = 0x{"f" * 5000}'
    )
    with pytest.raises(InputError, match=r"variations\.odd\.minutes holds a value far too long"):
        start_game(tmp_path / "mine.toml", str(base), [], [], full=True)
    assert not (tmp_path / "mine.toml").exists()
