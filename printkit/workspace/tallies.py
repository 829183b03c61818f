"""A class's tallies for a game, kept as they were typed, so that a slip loses nothing."""

import tomllib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import tomli_w

from printkit import limits
from printkit.checked import CheckedTable, Malformed
from printkit.files import is_file, read_bytes, write_whole
from printkit.folder.lock import locked
from printkit.folder.swap import names_in
from printkit.keyed import digest
from printkit.plaintext import decode
from printkit.problems import InputError, refusal
from printkit.rules.dice import Dice
from printkit.workspace.place import Workspace

Cells = dict[str, str]  # what was typed in each cell that is not empty, by the cell's key

_NO_CLASS = "no class"  # every class's name ends in .txt
_DIGEST_DIGITS = 8


def tallies_file(workspace: Workspace, class_name: str, game_name: str, dice: Dice, by_result: bool) -> Path:
    """Both names must come from a listing. Rolls of other dice are kept apart, as their chances differ."""
    faces = repr([die.faces for die in dice.each])  # which may be too many for a file's name
    of_dice = str(dice) if dice.are_plain else f"{dice.read}-{digest(faces)[:_DIGEST_DIGITS]}"
    name = f"{game_name}.{of_dice}-{'results' if by_result else 'totals'}.toml"
    return workspace.inside(workspace.tallies / (class_name or _NO_CLASS) / name)


def read_tallies(file: Path) -> Cells:
    if not is_file(file):
        return {}
    try:
        text = decode(read_bytes(file, limits.REQUEST_BYTES), file.name)
        cells = CheckedTable(tomllib.loads(text), "tallies").inner("cells")
        return {key: cells.get(key, str) for key in cells.table}
    except (InputError, Malformed, ValueError, RecursionError):
        raise refusal(
            "The tallies that were kept for this class and game cannot be read.",
            "Click “Clear the grid”, and type them again.",
        ) from None


def change_tallies(workspace: Workspace, file: Path, changes: Mapping[str, str]) -> None:
    """Changes just these cells, so that what another tab has typed stays."""
    with locked(workspace.tallies):
        cells = {key: text for key, text in {**read_tallies(file), **changes}.items() if text}
        if cells:
            file.parent.mkdir(exist_ok=True)
            write_whole(file, tomli_w.dumps({"cells": cells}).encode())
        else:
            _remove(file)


def clear_tallies(workspace: Workspace, file: Path) -> None:
    with locked(workspace.tallies):
        _remove(file)


def erase_class_tallies(workspace: Workspace, class_name: str) -> None:
    for file in workspace.files_in(workspace.tallies / class_name, ".toml"):
        clear_tallies(workspace, file)


def erase_game_tallies(workspace: Workspace, game_name: str) -> None:
    for class_name in names_in(workspace.tallies):
        for file in workspace.files_in(workspace.tallies / class_name, ".toml"):
            if file.stem.rpartition(".")[0] == game_name:
                clear_tallies(workspace, file)


def _remove(file: Path) -> None:
    file.unlink(missing_ok=True)
    with suppress(OSError):  # the class has tallies for another game
        file.parent.rmdir()
