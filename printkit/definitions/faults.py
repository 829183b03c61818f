"""Faults in single keys, in a teacher's words."""

from collections.abc import Iterator
from typing import NamedTuple, get_args, get_origin

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from printkit.definitions.patch import table_at
from printkit.definitions.schema import ChartGameKeys, Keys, MatchKeys, PoolGameKeys
from printkit.definitions.source import KeyPath, TomlTable
from printkit.definitions.values import fixed_word, shown
from printkit.problems import nearest, suggest

FILE_KEYS = ("format", "extends", "use", "variations")


class Fault(NamedTuple):
    """A problem that has yet to be traced to a file and line: that of whichever path was set last."""

    path: KeyPath
    what: str
    remedy: str
    related: tuple[KeyPath, ...] = ()


def schema_for(table: TomlTable) -> type[ChartGameKeys | PoolGameKeys]:
    return PoolGameKeys if fixed_word(table.get("kind")) == "pool" else ChartGameKeys


def key_faults(table: TomlTable, error: ValidationError) -> Iterator[Fault]:
    errors = [(tuple(part for part in item["loc"] if isinstance(part, str)), item) for item in error.errors()]
    misspelt = set()
    for path, item in errors:
        if item["type"] == "extra_forbidden":
            misspelt.add((*path[:-1], nearest(path[-1], _look_up(table, path[:-1])[1])))
    for path, item in errors:
        field, _ = _look_up(table, path)
        wanted = (field and field.description) or "a table of keys, such as { on = 6 }"
        name = ".".join(path)
        if item["type"] == "extra_forbidden":
            yield unknown_key(table, path)
        elif item["type"] != "missing":
            yield Fault(path, f"{name} cannot be {shown(item['input'], 60)}.", f"It should be {wanted}.")
        elif path not in misspelt:
            siblings = (
                [key for key in table_at(table, *path[:-2]) if key != path[-2]] if len(path) > 2 else []
            )
            close = nearest(path[-2], siblings) if siblings else None
            hint = f'Did you mean "{close}" in place of "{path[-2]}"? If not, add it' if close else "Add it"
            yield Fault(path, f"{name} is missing.", f"{hint}: {wanted}.")


def unknown_key(table: TomlTable, path: KeyPath) -> Fault:
    key, known = path[-1], _look_up(table, path[:-1])[1]
    if key in FILE_KEYS or (len(path) > 1 and key in _look_up(table, ())[1]):
        remedy = "It belongs at the top of the file, above the first [heading]."
    elif len(path) == 1 and key in table_at(table, "chart"):
        remedy = f'Did you mean "chart.{key}"?'
    elif key in MatchKeys.model_fields and schema_for(table) is ChartGameKeys and not nearest(key, known):
        remedy = f"It belongs under [match], as match.{key}."
    else:
        remedy = suggest(key, known if len(path) > 1 else [*known, *FILE_KEYS])
    return Fault(path, f'"{".".join(path)}" is not a key that printkit knows.', remedy)


def is_known_key(table: TomlTable, path: KeyPath) -> bool:
    return path[-1] in _look_up(table, path[:-1])[1]


def _look_up(table: TomlTable, path: KeyPath) -> tuple[FieldInfo | None, list[str]]:
    """The field at a path, and the keys that may come beneath it."""
    model: type[Keys] | None = schema_for(table)
    field, named = None, False
    for key in path:
        if named:
            field, named = None, False
        elif field := model.model_fields.get(key) if model else None:
            named = get_origin(field.annotation) is dict
            kinds = (field.annotation, *get_args(field.annotation))
            model = next((kind for kind in kinds if isinstance(kind, type) and issubclass(kind, Keys)), None)
        else:
            return None, []
    return field, list(table_at(table, *path)) if named else list(model.model_fields) if model else []
