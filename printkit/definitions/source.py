"""A game file's TOML, and the line that each key is on."""

import re
from copy import deepcopy
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from printkit.definitions.catalog import BUILT_IN_FOLDER
from printkit.definitions.syntax import SEE_THE_FORMAT, mend_slips, nested_too_deeply, parse_toml
from printkit.files import NamedBytes, read_bytes
from printkit.limits import DEFINITION_BYTES
from printkit.plaintext import decode
from printkit.problems import refusal

TomlTable = dict[str, Any]
KeyPath = tuple[str, ...]  # chart.pin.on is ("chart", "pin", "on")

# Tables whose keys are the user's own names.
NAMED_TABLES = ("chart", "follow_ups", "tallies", "moves", "dice_set", "variations")

# Of the format's own keys, and of the built-in variations.
_US_SPELLINGS = {"color": "colour", "defense": "defence"}

# Both are well beyond any table of the format. They keep a hopeless file from taking minutes to refuse.
_DEEPEST_TABLE = 12
_MOST_KEYS_IN_A_TABLE = 1000

_KEY_PART = r"""(?:[\w-]+|"[^"\n]*"|'[^'\n]*')"""
_KEY = rf"{_KEY_PART}(?:\s*\.\s*{_KEY_PART})*"


@dataclass(frozen=True)
class Source:
    """Where some keys were written: a game file, or a setting, which has no lines."""

    label: str  # how a message names it
    table: TomlTable
    text: str = ""

    def where(self, path: KeyPath) -> str:
        """The label, with the line of the key or else of the nearest table around it."""
        wanted = tuple(map(british_spelling, path))
        for length in range(len(wanted), 0, -1):
            if line := self._line_numbers.get(wanted[:length]):
                return f"{self.label}, line {line}"
        return self.label

    @cached_property
    def _line_numbers(self) -> dict[KeyPath, int]:
        """The line that first names each key and table. tomllib keeps no positions."""
        numbers: dict[KeyPath, int] = {}
        heading: KeyPath = ()
        for number, line in enumerate(self.text.split("\n"), 1):
            if found := re.match(rf"\s*\[+\s*({_KEY})\s*\]", line):
                path = heading = _split_key(found[1])
            elif found := re.match(rf"\s*({_KEY})\s*=", line):
                path = heading + _split_key(found[1])
            else:
                continue
            for length in range(1, min(len(path), _DEEPEST_TABLE + 1) + 1):
                numbers.setdefault(path[:length], number)
        return numbers


def read_source(file: Path | NamedBytes, label: str) -> Source:
    """One file's own keys, without those of any file that it extends."""
    content = read_bytes(file, DEFINITION_BYTES)
    if isinstance(file, Path) and file.parent == BUILT_IN_FOLDER:
        shared = _built_in_source(content, label)
        return Source(label, deepcopy(shared.table), shared.text)  # so that no two jobs share a table
    return _source(content, label)


@cache  # nearly every job reads a built-in game, often several times
def _built_in_source(content: bytes, label: str) -> Source:
    return _source(content, label)


def _source(content: bytes, label: str) -> Source:
    text = mend_slips(decode(content, label))
    return Source(label, with_plain_keys(parse_toml(text, label), label), text)


def plain_spelling(key: str) -> str:
    """The spelling under which two keys, such as Near-Fall and near_fall, count as one."""
    return re.sub(r"[\s-]+", "_", key.strip().casefold())


def with_plain_keys(table: TomlTable, label: str, *, holds_names: bool = False, depth: int = 0) -> TomlTable:
    """The table with the format's keys in their plain spelling, and the user's own names as typed."""
    if depth > _DEEPEST_TABLE:
        raise nested_too_deeply(label)
    if len(table) > _MOST_KEYS_IN_A_TABLE:
        raise refusal(f"It has a table of more than {_MOST_KEYS_IN_A_TABLE} keys.", SEE_THE_FORMAT, label)
    result: TomlTable = {}
    seen = set()
    for key, value in table.items():
        plain = plain_spelling(key) if holds_names else british_spelling(key)
        if plain in seen:
            raise refusal(f'"{key}" is given twice, in two spellings.', "Spell it one way throughout.", label)
        seen.add(plain)
        if isinstance(value, dict):
            # A row that a user called "chart" is still only a row.
            is_named_table = plain in NAMED_TABLES and not holds_names
            value = with_plain_keys(value, label, holds_names=is_named_table, depth=depth + 1)
        result[key if holds_names else plain] = value
    return result


def british_spelling(key: str) -> str:
    """The plain spelling of one of printkit's own words, which may have been typed the American way."""
    plain = plain_spelling(key)
    return _US_SPELLINGS.get(plain, plain)


def _split_key(key: str) -> KeyPath:
    return tuple(british_spelling(part.strip("\"'")) for part in re.findall(_KEY_PART, key))
