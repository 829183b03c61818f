"""A new game file, for a teacher to edit."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from printkit.definitions.catalog import BUILT_IN_FOLDER, BuiltInName, built_in_name, lasting_source, locate
from printkit.definitions.extending import FORMAT
from printkit.definitions.loading import Definition, load
from printkit.definitions.source import KeyPath, TomlTable
from printkit.definitions.stack import merged
from printkit.definitions.tables import dotted, leaves
from printkit.files import path_from, typed_path
from printkit.limits import WORD_LENGTH
from printkit.problems import InputError, Option, mention, refusal
from printkit.rules.game import Game

_ABOUT_NOTES = "# A game for printkit. A line that starts with # is only a note."
# The comment above each section of the file.
_NOTES = {
    "dice": "The dice: how many, then d, then the number of faces. Or list each die's faces.",
    "read": "How the dice are read: total, product, highest, lowest, difference or contest.",
    "dice_set": "Dice with names, and the faces of each.",
    "words": "What the game calls things.",
    "match": "How long a match is, and how it is settled.",
    "chart": 'The chart. A row\'s totals follow "on". Claiming a total takes it from its old row.',
    "follow_ups": "Follow-up rolls, each with a chart of its own.",
    "pool": "The dice in each blind, and the two checks.",
    "moves": "The moves, and the dice that each needs.",
    "variations": "Variations. Choose one with -v and its name.",
}
# The sections that an extending file offers as comments, ready to edit.
_OFFERED_SECTIONS = ("dice_set", "match", "chart", "pool", "moves")
_OFFERED_TITLE_LENGTH = WORD_LENGTH - 15  # leaves room for ": our rules"


def start_game(
    path: Path, base: str, variations: Sequence[str], settings: Sequence[str], full: bool = False
) -> Path:
    """Writes a game file that extends `base` or, if `full`, states it whole. It never replaces a file."""
    definition = load(base, variations, settings)
    if not path.name:
        raise refusal("The new game needs a file name.", "Give one such as house.toml.")
    if not path.suffix:
        path = path.with_name(f"{path.name}.toml")
    # Settings could not be told apart from the lines that invite an edit, so they go into a whole game.
    if full or settings:
        body = _whole_game(definition)
    else:
        body = _extending_game(definition, _extends_value(path, base))
    text = "\n".join([*_opening(path.name), *body, ""])
    _create(path, text.encode("utf-8", "replace"))
    return path


def bare_extending_game(built_in: str) -> str:
    """The text of a game that extends a built-in one, and so far changes nothing."""
    return "\n".join([_ABOUT_NOTES, _line(("format",), FORMAT), _line(("extends",), built_in), ""])


def suggested_title(base: Game) -> str:
    return f"{base.flavour.title[:_OFFERED_TITLE_LENGTH]}: our rules"


def starter_games() -> dict[str, Path]:
    """A small whole game of each kind, to make a new one from. No built-in game has such a name."""
    return {f"new {path.stem}": path for path in sorted((BUILT_IN_FOLDER / "starters").glob("*.toml"))}


def _create(path: Path, content: bytes) -> None:
    is_ours = False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            is_ours = True
            file.write(content)
    except (OSError, ValueError) as error:
        if is_ours:
            path.unlink()
        raise _unwritable(path, error) from None


def _unwritable(path: Path, error: OSError | ValueError) -> InputError:
    if os.path.lexists(path):
        what = "There is already a file with this name."
    else:
        what = f"It cannot be written ({getattr(error, 'strerror', None) or error})."
    return refusal(what, "Choose another name or folder.", str(path))


def _extends_value(path: Path, base: str) -> str:
    """How a file at the path names its base game."""
    source = lasting_source(base)
    if isinstance(source, BuiltInName):
        if (own := locate(str(source), path.parent)).parent != BUILT_IN_FOLDER and own.name != path.name:
            what = f'That folder has a {own.name}, which would take the place of the built-in "{source}".'
            raise refusal(
                what, mention("Use another folder, or write the game out whole, with {}.", Option("full"))
            )
        return source
    try:
        relative = path_from(path.parent, locate(base, Path()))
    except (OSError, ValueError) as error:
        raise _unwritable(path, error) from None
    # The "./" keeps "hockey" from being read as the built-in game, and "~" as the home folder.
    if built_in_name(relative) or typed_path(relative) != Path(relative):
        return f"./{relative}"
    return relative


def _opening(file_name: str) -> Iterator[str]:
    needs_quotes = not re.fullmatch(r"[\w.-]+", file_name)
    yield _ABOUT_NOTES
    typed = _toml_value(file_name) if needs_quotes else file_name
    yield f"# After an edit, save the file and try it: printkit check {typed}"
    yield f"format = {FORMAT}"


def _extending_game(definition: Definition, extends: str) -> Iterator[str]:
    yield _line(("extends",), extends)
    yield ""
    yield "# To change anything below, remove the # before it and edit its value."
    yield "# " + _line(("title",), suggested_title(definition.game))
    if variations := list(definition.stack.variations):
        yield ""
        yield f"# Variations to have always on. Choose from: {', '.join(variations)}."
        if definition.chosen:
            yield _line(("use",), definition.chosen)
        else:
            yield "# " + _line(("use",), variations[:1])
    for section in _OFFERED_SECTIONS:
        if section in definition.table:
            yield ""
            yield f"# {_NOTES[section]}"
            yield from (f"# {line}" for line in _section_lines(definition.table, section))
    yield ""
    yield "# Add lines of your own here."


def _whole_game(definition: Definition) -> Iterator[str]:
    table = dict(definition.table)
    # Those in force are already part of the table.
    variations = {
        name: merged(layer)
        for name, layer in definition.stack.variations.items()
        if name not in definition.variations
    }
    if variations:
        table["variations"] = variations
    inner_tables = [key for key, value in table.items() if isinstance(value, dict)]
    single_values = [key for key in table if key not in inner_tables]
    for section in (*single_values, *inner_tables):
        if section in _NOTES or section in inner_tables:
            yield ""
        if section in _NOTES:
            yield f"# {_NOTES[section]}"
        yield from _section_lines(table, section)


def _section_lines(table: TomlTable, section: str) -> Iterator[str]:
    """Dotted keys and no [headings], so that a line means the same wherever a teacher moves or adds it."""
    return (_line(path, value) for path, value in leaves({section: table[section]}))


def _line(path: KeyPath, value: object) -> str:
    keys = (key if re.fullmatch("[A-Za-z0-9_-]+", key) else _toml_value(key) for key in path)
    try:
        return f"{'.'.join(keys)} = {_toml_value(value)}"
    except (ValueError, RecursionError):  # only a variation that is not in force goes unchecked
        what = f"{dotted(path)} holds a value far too long to write."
        raise refusal(what, "Mend it in the game that you are starting from.") from None


def _toml_value(value: object) -> str:
    """JSON writes strings, numbers, flags and lists just as TOML does."""
    return json.dumps(value, ensure_ascii=False, default=str)
