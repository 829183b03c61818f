"""Faults in single keys, in a teacher's words."""

from collections.abc import Iterator
from typing import NamedTuple

from pydantic_core import ErrorDetails, ValidationError

from printkit.definitions.extending import FILE_KEYS
from printkit.definitions.keys import ANY_TABLE, KeyTable, NamedTables, Value, key_at
from printkit.definitions.nearest_things import for_bad_value, for_unknown_key
from printkit.definitions.source import KeyPath, TomlTable
from printkit.definitions.tables import dotted, table_at
from printkit.definitions.values import cannot_be
from printkit.limits import ROWS
from printkit.problems import Problem, TypedTerm, mention, nearest, suggest

MOST_FAULTS = 500  # of one sort; each takes a search for a hint and for its line
_MOST_GUESSED_VALUES = 20  # each can take a search through thousands of icons
THEN = TypedTerm('"then"', ("chart", "", "then"))
NO_TIEBREAK = TypedTerm('tiebreak = "none"', ("match", "tiebreak"), "none")


class KeyFault(NamedTuple):
    """What is wrong at a key of the merged table. Traced to the patch that caused it, it is a Problem."""

    path: KeyPath
    what: str
    remedy: str
    related: tuple[KeyPath, ...] = ()  # other keys, a change to which may be the real cause

    def as_problem(self, where: str = "") -> Problem:
        return Problem(self.what, self.remedy, where, key=self.path)


class FaultyTableError(Exception):
    """A merged table states no game."""

    def __init__(self, *faults: KeyFault) -> None:
        super().__init__(*faults)
        self.faults = faults


def named(table: KeyPath, name: str) -> TypedTerm:
    """A row, or anything else that has the user's own name for its key."""
    return TypedTerm(f'"{name}"', (*table, name))


def in_match(key: str) -> TypedTerm:
    return TypedTerm(key, ("match", key))


def single_key_faults(root: KeyTable, table: TomlTable, error: ValidationError) -> Iterator[KeyFault]:
    """Words what the validator found in a table. `root` describes that kind of game."""
    findings = [(_path_of(finding), finding) for finding in error.errors(include_url=False)[:MOST_FAULTS]]
    # A misspelt key is reported as unknown, so it need not be reported as missing too.
    misspelt = {
        (*path[:-1], nearest(path[-1], _keys_beneath(root, table, path[:-1])))
        for path, finding in findings
        if finding["type"] == "extra_forbidden"
    }
    for number, (path, finding) in enumerate(findings):
        if finding["type"] == "extra_forbidden":
            yield unknown_key(root, table, path)
        elif finding["type"] == "missing":
            if path not in misspelt:
                yield _missing_key(root, table, path)
        else:
            remedy: str = mention("It should be {}.", _should_be(root, path))
            if nearest_thing := for_bad_value(path, finding["input"], table):
                remedy = nearest_thing
            elif number < _MOST_GUESSED_VALUES and (close := _nearest_value(root, path, finding["input"])):
                remedy = mention('Did you mean "{}"? {}', close, remedy)
            yield KeyFault(path, cannot_be(TypedTerm.of(*path), finding["input"]), remedy)


def unknown_key(root: KeyTable, table: TomlTable, path: KeyPath) -> KeyFault:
    """The fault of a key that the format lacks, with a guess at what was meant."""
    key, known = path[-1], _keys_beneath(root, table, path[:-1])
    is_at_top = len(path) == 1
    if key in FILE_KEYS or (key in root.keys and not is_at_top):
        remedy = "It belongs at the top of the file, above the first [heading]."
    elif is_at_top and key in table_at(table, "chart"):
        remedy = f'Did you mean "chart.{key}"?'
    elif "chart" in root.keys and (nearest_thing := for_unknown_key(key, table)):
        remedy = nearest_thing
    elif key_at(root, ("match", key)) and not nearest(key, known):
        remedy = f"It belongs under [match], as match.{key}."
    else:
        remedy = suggest(key, [*known, *FILE_KEYS] if is_at_top else known)
    return KeyFault(path, f'"{dotted(path)}" is not a key that printkit knows.', remedy)


def is_known_key(root: KeyTable, table: TomlTable, path: KeyPath) -> bool:
    """Whether a path ends in a key of the format, or in one of the table's own names."""
    return path[-1] in _keys_beneath(root, table, path[:-1])


def _missing_key(root: KeyTable, table: TomlTable, path: KeyPath) -> KeyFault:
    """A row with no `on` is often a change to another row, under a misspelt name."""
    advice = "Add it"
    match path:
        case (_, *_, name, _):
            other_names = [other for other in table_at(table, *path[:-2]) if other != name]
            # Comparing every pair of names is slow, and a table over the limit has a greater fault.
            if len(other_names) <= ROWS and (close := nearest(name, other_names)):
                advice = mention(
                    "{}",
                    TypedTerm(
                        f'Did you mean "{close}" in place of "{name}"? If not, add it', plainly="Add it"
                    ),
                )
    remedy = mention("{}: {}.", advice, _should_be(root, path))
    return KeyFault(path, mention("{} is missing.", TypedTerm.of(*path)), remedy)


def _nearest_value(root: KeyTable, path: KeyPath, typed: object) -> str | None:
    key = key_at(root, path)
    return nearest(typed, key.choices()) if isinstance(key, Value) and isinstance(typed, str) else None


def _path_of(finding: ErrorDetails) -> KeyPath:
    """The key alone, without any position in its list."""
    return tuple(part for part in finding["loc"] if isinstance(part, str))


def _should_be(root: KeyTable, path: KeyPath) -> str:
    key = key_at(root, path)
    return key.should_be if key else ANY_TABLE


def _keys_beneath(root: KeyTable, table: TomlTable, path: KeyPath) -> list[str]:
    key = key_at(root, path)
    if isinstance(key, KeyTable):
        return list(key.keys)
    if isinstance(key, NamedTables):
        return list(table_at(table, *path))
    return []
