"""A game keeps the rules code that is on its printed sheets."""

import tomllib

import pytest
import tomli_w

import printkit
from printkit.rules.code import rules_code
from tests.support.commands import json_from
from tests.support.pages import text_of
from tests.support.released import RELEASED, stored, with_inputs

CODES = stored("rules-codes")


@pytest.mark.parametrize("game", CODES)
def test_a_score_sheet_has_the_code_that_it_had(tmp_path, game):
    (sheet,) = json_from(with_inputs(tmp_path), f"scoresheet {game}")["files"]
    assert CODES[game] in text_of((tmp_path / sheet).read_bytes())


def test_random_game_files_open_and_keep_their_codes(tmp_path):
    path, codes = tmp_path / "game.toml", {}
    for name, table in tomllib.loads((RELEASED / "random-games.toml").read_text(encoding="utf-8")).items():
        path.write_text(tomli_w.dumps(table), encoding="utf-8")
        codes[name] = rules_code(printkit.load(path).game)
    assert codes == stored("random-rules-codes")
