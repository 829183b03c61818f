"""The manual's examples run, and its tables name everything that the product has."""

import re
import shlex
import shutil
from pathlib import Path
from typing import get_args

import pytest
import typer

from printkit.cli.app import app
from printkit.definitions.build import game_kind
from printkit.definitions.extending import FILE_KEYS
from printkit.definitions.keys import KeyTable, NamedTables
from printkit.definitions.loading import load
from printkit.definitions.schema import KindName
from printkit.limits import LEVELS
from printkit.questions.catalog import all_kinds, kinds_at
from tests.support.games import GAMES

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
TEXTS = {name: path.read_text(encoding="utf-8") for name, path in PAGES.items()}
EXAMPLE = re.compile(r"^```(console|toml|python)\n(.*?)^```", re.M | re.S)


@pytest.mark.parametrize("page", [name for name, text in TEXTS.items() if EXAMPLE.search(text)])
def test_examples_run(run, monkeypatch, page):
    monkeypatch.setattr(typer, "launch", lambda path: 0)
    shutil.copytree(ROOT / "docs", "docs")
    shutil.copy("docs/example-class.txt", "class.txt")
    for language, code in EXAMPLE.findall(TEXTS[page]):
        if language == "toml":
            Path(code.splitlines()[0].removeprefix("# ")).write_text(code, encoding="utf-8")
        elif language == "python":
            exec(code, {})
        else:
            for line in code.splitlines():
                result = run(*shlex.split(line.removeprefix("printkit")))
                assert result.code == 0, (line, result.err)


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https://)([^)#]+)", TEXTS[page])
    assert [target for target in targets if not (PAGES[page].parent / target).exists()] == []


def test_every_command_and_option_is_listed_and_no_other():
    group = typer.main.get_command(app)
    options = {
        name
        for command in (group, *group.commands.values())
        for each in command.params
        for name in (*each.opts, *each.secondary_opts)
    }
    real = {name for name in options if name.startswith("--")} - {"--show-completion"}
    assert set(re.findall(r"--[a-z][a-z-]+", TEXTS["commands.md"])) == real | {"--help"}
    assert all(f"| `{name}" in TEXTS["commands.md"] for name in group.commands)


def keys_beneath(key):
    if isinstance(key, NamedTables):
        yield from keys_beneath(key.each)
    elif isinstance(key, KeyTable):
        for name, inner in key.keys.items():
            yield name
            yield from keys_beneath(inner)


def test_every_key_is_listed():
    keys = {name for kind in get_args(KindName) for name in keys_beneath(game_kind(kind).keys)}
    assert {"title", "opponent_points", "needs"} <= keys
    assert [key for key in (*keys, *FILE_KEYS) if not re.search(rf"[`. \[]{key}\b", TEXTS["format.md"])] == []


def test_every_variation_and_topic_is_listed():
    assert all(
        f"`{variation}`" in TEXTS["games.md"] for game in GAMES for variation in load(game).stack.variations
    )
    for level in LEVELS:
        assert (
            ", ".join(sorted({kind.topic for kind in kinds_at(level).values()})) + " |" in TEXTS["guide.md"]
        )
    assert f"There are {len(all_kinds())} kinds" in TEXTS["README.md"]
