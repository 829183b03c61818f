"""A new definition file, for a teacher to edit."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

from printkit.definitions.catalog import built_in_name, locate
from printkit.definitions.layers import FORMAT, merged
from printkit.definitions.loading import Definition, load
from printkit.definitions.patch import leaves
from printkit.definitions.source import KeyPath, TomlTable
from printkit.files import path_from
from printkit.problems import refusal

_NOTES = {
    "dice": "The dice: how many, then d, then the number of faces.",
    "words": "What the game calls things.",
    "match": "How long a match is, and how it is settled.",
    "chart": 'The chart. A row\'s totals follow "on". Claiming a total takes it from its old row.',
    "follow_ups": "Follow-up rolls, each with a chart of its own.",
    "pool": "The dice in each blind, and the two checks.",
    "moves": "The moves, and the dice that each needs.",
    "variations": "Variations. Choose one with -v and its name.",
}
_INVITED = ("match", "chart", "pool", "moves")


def start_game(path: Path, base: str, variations: list[str], settings: list[str], full: bool = False) -> Path:
    """Writes the file, and never over another."""
    definition = load(base, variations, settings)
    if not path.name:
        raise refusal("The new game needs a file name.", "Try: printkit new house.toml --from wrestling")
    path = path if path.suffix else path.with_name(f"{path.name}.toml")
    typed = path.name if re.fullmatch(r"[\w.-]+", path.name) else json.dumps(path.name, ensure_ascii=False)
    opening = [
        "# A game for printkit. A line that starts with # is only a note.",
        f"# After an edit, save the file and try it: printkit check {typed}",
        f"format = {FORMAT}",
    ]
    # Settings cannot be told apart from the lines that invite an edit, so they go into a whole game.
    lines = _whole(definition) if full or settings else _short(definition, _base_from(path, base))
    content = "\n".join([*opening, *lines, ""]).encode("utf-8", "replace")
    made = False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            made = True
            file.write(content)
    except OSError as error:
        if made:
            path.unlink()
        what = (
            "There is already a file with this name."
            if os.path.lexists(path)
            else f"It cannot be written ({error.strerror})."
        )
        raise refusal(what, "Choose another name or folder.", str(path)) from None
    return path


def _base_from(path: Path, base: str) -> str:
    return built_in_name(base) or path_from(path.parent, locate(base, Path()))


def _short(definition: Definition, base: str) -> Iterator[str]:
    yield _line(("extends",), base)
    yield from ("", "# To change anything below, remove the # before it and edit its value.")
    yield "# " + _line(("title",), f"{definition.game.flavour.title[:45]}: our rules")
    if names := list(definition.stack.variations):
        yield from ("", f"# Variations to have always on. Choose from: {', '.join(names)}.")
        yield "# " * (not definition.chosen) + _line(("use",), list(definition.chosen) or names[:1])
    for section in _INVITED:
        if section in definition.table:
            yield from ("", f"# {_NOTES[section]}")
            yield from (f"# {line}" for line in _lines({section: definition.table[section]}))
    yield from ("", "# Add lines of your own here.")


def _whole(definition: Definition) -> Iterator[str]:
    variations = {
        name: merged(layer)
        for name, layer in definition.stack.variations.items()
        if name not in definition.variations
    }
    table = definition.table | ({"variations": variations} if variations else {})
    for section in sorted(table, key=lambda section: isinstance(table[section], dict)):
        if section in _NOTES or isinstance(table[section], dict):
            yield ""
        if section in _NOTES:
            yield f"# {_NOTES[section]}"
        yield from _lines({section: table[section]})


def _lines(table: TomlTable) -> Iterator[str]:
    return (_line(path, value) for path, value in leaves(table))


def _line(path: KeyPath, value: object) -> str:
    """JSON writes strings, numbers, flags and lists just as TOML does."""
    keys = (
        key if re.fullmatch("[A-Za-z0-9_-]+", key) else json.dumps(key, ensure_ascii=False) for key in path
    )
    return f"{'.'.join(keys)} = {json.dumps(value, ensure_ascii=False, default=str)}"
