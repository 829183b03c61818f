"""The record in an output folder: how each handout there was made. docs/updating.md describes it."""

import os
import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, field, fields, is_dataclass, replace
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, get_args, get_origin

import tomli_w

from printkit import limits
from printkit.definitions.catalog import built_in_name, locate, path_from
from printkit.definitions.source import TomlTable
from printkit.handouts.request import Pupils, Request
from printkit.keyed import digest
from printkit.plaintext import decode, read_bytes
from printkit.problems import InputError, refusal

RECORD_NAME = "printkit-record.toml"
FORMAT = 1
_HEADER = '# How the handouts in this folder were made. "printkit update" reads it, so keep it with them.\n\n'
_PLAIN_PDF_NAME = re.compile(r"[^./\\:\x00-\x1f][^/\\:\x00-\x1f]*\.pdf")


@dataclass(frozen=True)
class Written:
    name: str
    sha256: str  # of the file as printkit wrote it
    pages: str  # a digest of what its pages say, which a new version of a library leaves alone


@dataclass(frozen=True)
class Rules:
    printed: tuple[str, ...]
    game: dict[str, Any] = field(hash=False)


@dataclass(frozen=True)
class Entry:
    """In memory its paths work from the current folder; in the file, from the record's."""

    request: Request
    files: tuple[Written, ...]
    rules: Rules | None = None
    class_list: str = ""  # a digest of who was present


def read_record(folder: Path) -> list[Entry]:
    path = folder / RECORD_NAME
    if not os.path.lexists(path):
        return []
    try:
        table = tomllib.loads(decode(read_bytes(path, limits.RECORD_BYTES), str(path)))
        if type(table["format"]) is int and table["format"] > FORMAT:
            raise refusal("This record was written by a newer printkit.", "Upgrade printkit.", str(path))
        _typed(Literal[1], table["format"], "format")
        entries = [
            _typed(
                Entry,
                entry | ({"rules": table["rules"][entry["rules"]]} if "rules" in entry else {}),
                "handouts",
            )
            for entry in table["handouts"]
        ]
    except KeyError as error:
        raise _damaged(path, f"It lacks {error}.") from None
    except (ValueError, TypeError, RecursionError) as error:
        raise _damaged(path, f"{str(error)[:200]}.") from None
    for entry in entries:
        if not entry.files:
            raise _damaged(path, "A handout has no files.")
        for written in entry.files:
            if not _PLAIN_PDF_NAME.fullmatch(written.name):
                raise _damaged(path, f'It names "{written.name}", which is not a PDF inside this folder.')
    return [_with_paths(entry, lambda stored: _from_folder(stored, folder)) for entry in entries]


def record_bytes(entries: list[Entry], folder: Path) -> bytes:
    handouts, rules = [], {}
    for entry in entries:
        entry = _with_paths(entry, lambda path: _relative(path, folder))
        if (pupils := entry.request.pupils) and pupils.file:
            entry = replace(entry, request=replace(entry.request, pupils=replace(pupils, names=())))
        table = _plain(entry)
        if entry.rules:
            key = digest(entry.rules.printed)[:6] + digest(entry.rules.game)[:6]
            rules[key] = table["rules"]
            table["rules"] = key
        handouts.append(table)
    text = _HEADER + tomli_w.dumps({"format": FORMAT, "handouts": handouts, "rules": rules})
    return text.encode("utf-8", "replace")


def _damaged(path: Path, detail: str) -> InputError:
    return refusal(
        f"This record is damaged. {detail}",
        "Undo the last edit to it, or move it away and make the handouts again. No PDF was touched.",
        str(path),
    )


def _plain(value: Any) -> Any:
    """Dataclasses as tables, without the fields that hold their defaults."""
    if is_dataclass(value):
        held = ((each, getattr(value, each.name)) for each in fields(value))
        return {each.name: _plain(part) for each, part in held if part != each.default}
    return [*map(_plain, value)] if isinstance(value, tuple) else value


def _typed(kind: Any, value: Any, key: str) -> Any:
    """A value from TOML as the type that a dataclass declares for it."""
    origin, options = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return _typed(next(option for option in options if option is not NoneType), value, key)
    if origin is tuple and isinstance(value, list):
        return tuple(_typed(options[0], item, key) for item in value)
    if kind in (Entry, Request, Pupils, Written, Rules) and isinstance(value, dict):
        types: TomlTable = {each.name: each.type for each in fields(kind)}
        return kind(**{name: _typed(types.get(name), held, name) for name, held in value.items()})
    if type(value) is (origin or kind) or (origin is Literal and value in options):
        return value
    raise ValueError(f'"{key}" is not what it should be')


def _with_paths(entry: Entry, moved: Callable[[str], str]) -> Entry:
    request, pupils = entry.request, entry.request.pupils

    def game(name: str | None) -> str | None:
        return name and (built_in_name(name) or moved(name))

    if pupils and pupils.file:
        pupils = replace(pupils, file=moved(pupils.file))
    font = request.font and moved(request.font)
    return replace(
        entry,
        request=replace(
            request, game=game(request.game), old_game=game(request.old_game), font=font, pupils=pupils
        ),
    )


def _relative(path: str, folder: Path) -> str:
    stored = path_from(folder, Path(path))
    # The "./" keeps a file called "hockey" from being read back as the built-in game.
    return stored if stored.startswith("../") or Path(stored).is_absolute() else f"./{stored}"


def _from_folder(stored: str, folder: Path) -> str:
    return os.path.normpath(folder.resolve() / stored)


def with_games_found(request: Request) -> Request:
    """A game typed without its ending is recorded as the file that was found."""

    def found(name: str | None) -> str | None:
        return name and (built_in_name(name) or str(locate(name, Path()).resolve()))

    return replace(request, game=found(request.game), old_game=found(request.old_game))
