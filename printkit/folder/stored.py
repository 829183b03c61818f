"""The values in a record, which anyone may have edited."""

import os
from pathlib import Path
from typing import Any, TypeVar

from printkit.files import path_from

T = TypeVar("T")

_IN_HEX = "hex:/"  # opens a path whose name is not valid Unicode, which TOML cannot hold


class Damaged(Exception):
    """A record that is not as printkit wrote it. The message is a sentence."""


class Stored:
    """A table whose values are checked as they are taken."""

    def __init__(self, table: object, called: str) -> None:
        if not isinstance(table, dict):
            raise Damaged(f'"{called}" is not what it should be.')
        self.table: dict[str, Any] = table

    def __contains__(self, key: str) -> bool:
        return key in self.table

    def get(self, key: str, kind: type[T]) -> T:
        if key not in self.table:
            raise Damaged(f'It lacks "{key}".')
        return _checked(self.table[key], key, kind)

    def optional(self, key: str, kind: type[T]) -> T | None:
        return self.get(key, kind) if key in self else None

    def one_of(self, key: str, choices: tuple[T, ...]) -> T:
        value = self.get(key, str)
        for choice in choices:
            if choice == value:
                return choice
        raise Damaged(f'"{key}" is not what it should be.')

    def texts(self, key: str) -> tuple[str, ...]:
        return tuple(_checked(item, key, str) for item in self.get(key, list))

    def inner(self, key: str) -> "Stored":
        return Stored(self.get(key, dict), key)

    def inners(self, key: str) -> list["Stored"]:
        return [Stored(item, key) for item in self.get(key, list)]


def path_value(path: Path, folder: Path) -> str:
    """How the folder's record names a file. It always has a slash in it, as no built-in game does."""
    stored = path_from(folder, path)
    if any("\ud800" <= character <= "\udfff" for character in stored):
        return _IN_HEX + os.fsencode(stored).hex()
    return stored if stored.startswith("../") or Path(stored).is_absolute() else f"./{stored}"


def read_path(stored: str, folder: Path) -> Path:
    if stored.startswith(_IN_HEX):
        stored = os.fsdecode(bytes.fromhex(stored.removeprefix(_IN_HEX)))
    return Path(os.path.normpath(folder.resolve() / stored))


def _checked(value: object, key: str, kind: type[T]) -> T:
    # To isinstance, true is an int.
    if not isinstance(value, kind) or type(value) is not kind:
        raise Damaged(f'"{key}" is not what it should be.')
    return value
