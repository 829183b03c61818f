"""How a record names the files that its handouts were made from."""

import os
from pathlib import Path

from printkit.files import path_from

_IN_HEX = "hex:/"  # opens a path whose name is not valid Unicode, which TOML cannot hold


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
