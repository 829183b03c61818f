"""Changing a game file's text so that it states a wanted table, and leaving the rest of it as it was."""

from collections.abc import Callable, Iterator, MutableMapping
from copy import deepcopy
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Table

from printkit.definitions.notes import with_notes_kept
from printkit.definitions.source import KeyPath, TomlTable, british_spelling
from printkit.definitions.stack import PatchStack
from printkit.definitions.tables import leaves
from printkit.problems import InputError, refusal

# Taking a key out can uncover an inherited one, and covering that can cost a row its icon or its totals.
_MOST_PASSES = 5

KeyChanges = dict[KeyPath, Any]  # each key's new value, or None if it is to go
_Table = MutableMapping[str, Any]


def key_changes(old: TomlTable, new: TomlTable) -> KeyChanges:
    """The fewest changes that turn one table into the other."""
    changes: KeyChanges = {}
    for key in old | new:
        was, now = old.get(key), new.get(key)
        if isinstance(was, dict) and isinstance(now, dict):
            changes |= {(key, *path): value for path, value in key_changes(was, now).items()}
        elif was != now:
            changes[key,] = now
    return changes


def with_key_changes(table: TomlTable, changes: KeyChanges) -> TomlTable:
    """A changed copy. Unlike a patch, this takes nothing from any other key."""
    result = deepcopy(table)
    for path, value in changes.items():
        holder = result
        for key in path[:-1]:
            if not isinstance(holder.get(key), dict):
                holder[key] = {}
            holder = holder[key]
        if value is None:
            holder.pop(path[-1], None)
        else:
            holder[path[-1]] = value
    return result


def edited_text(text: str, wanted: TomlTable, stack_of: Callable[[str], PatchStack]) -> str:
    """The text, edited until it gives the wanted table once it is merged with all that it extends.

    Each pass reads the text back, so a file is never saved that says anything else.
    """
    stack = stack_of(text)
    for _ in range(_MOST_PASSES):
        changes = key_changes(stack.table(), wanted)
        if not changes:
            return text
        try:
            for path, value in changes.items():
                text = with_notes_kept(text, _with_change(text, _home_of(path, stack), value))
            stack = stack_of(text)
        except (TOMLKitError, InputError):
            break
    raise refusal(
        "This game's file is laid out in a way that printkit cannot change safely.",
        "Make this change in a text editor. The file was left as it was.",
    )


def _home_of(path: KeyPath, stack: PatchStack) -> KeyPath:
    """Where a key must be written to have the last word: in the body, or in a variation that is always on."""
    for patch in reversed(stack.layers[-1]):
        if patch.variation is not None and patch.parts_set(path) == len(path):
            return ("variations", patch.variation, *path)
    return path


def _with_change(text: str, path: KeyPath, value: Any) -> str:
    document = tomlkit.parse(text)
    holder, rest = _deepest_table(document, path)
    spelt = _spelling_in(holder, rest[0])
    if value is None and spelt and len(rest) == 1:
        del holder[spelt]
    elif spelt:
        holder[spelt] = _inline(_nested(rest[1:], False if value is None else value))
    elif isinstance(value, dict) and len(rest) == 1 and _has_a_heading_for_each(holder):
        holder[rest[0]] = value
    else:
        # A key that the file does not state is inherited, and only `false` takes that away.
        for inner_path, leaf in _lines(rest, False if value is None else value):
            holder[tomlkit.key(inner_path)] = _inline(leaf)  # type: ignore[index]
    return tomlkit.dumps(document)


def _deepest_table(table: _Table, path: KeyPath) -> tuple[_Table, KeyPath]:
    """The last table on the way to a key that the file has, and the rest of the way."""
    spelt = _spelling_in(table, path[0])
    if len(path) > 1 and spelt and isinstance(table[spelt], MutableMapping):
        return _deepest_table(table[spelt], path[1:])
    return table, path


def _has_a_heading_for_each(table: _Table) -> bool:
    """Such as a chart that is written as [chart.hit] and [chart.miss]. A new row then gets one too."""
    return bool(table) and all(
        isinstance(each, Table) and not each.is_super_table() for each in table.values()
    )


def _spelling_in(table: _Table, key: str) -> str | None:
    return next((own for own in table if british_spelling(own) == british_spelling(key)), None)


def _lines(path: KeyPath, value: Any) -> Iterator[tuple[KeyPath, Any]]:
    """A new row takes one line. Anything that holds tables takes a line for each value."""
    if isinstance(value, dict) and any(isinstance(inner, dict) for inner in value.values()):
        yield from leaves(value, path)
    else:
        yield path, value


def _nested(path: KeyPath, value: Any) -> Any:
    return {path[0]: _nested(path[1:], value)} if path else value


def _inline(value: Any) -> Any:
    """A [heading] would take in whatever lines came after it."""
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update({key: _inline(inner) for key, inner in value.items()})
    return table
