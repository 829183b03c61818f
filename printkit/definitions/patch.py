"""Patches: a variation, the body of an extending file and --set all merge this way."""

from collections.abc import Iterator
from typing import Any

from printkit.definitions.source import KeyPath, TomlTable, same_key
from printkit.definitions.values import is_rest, parse_totals

# For each length key, the [match] keys that cannot stand beside it.
RULED_OUT_BY = {
    "rolls_per_period": ("turns_per_side", "target", "extra_rolls", "outs", "win_by", "rolls_per_turn"),
    "turns_per_side": ("rolls_per_period", "target", "win_by", "rolls_per_turn"),
    "target": (
        *("rolls_per_period", "turns_per_side", "extra_rolls", "outs"),
        *("periods", "starts", "tiebreak", "period_minutes"),
    ),
}
_OTHER_SERIES = {"best_of": "team_size", "team_size": "best_of"}


def patched(base: TomlTable, patch: TomlTable, path: KeyPath = ()) -> TomlTable:
    result = {key: value for key, value in base.items() if not displaces(patch, path, key, value)}
    if _is_chart(path):
        result, patch = _give_up_totals(result, patch)
    for typed, value in patch.items():
        key = key_in(result, typed) or typed
        if value is False:
            result.pop(key, None)
        elif isinstance(value, dict):
            result[key] = patched(table_at(result, key), value, (*path, key))
        else:
            result[key] = value
    return result


def combined(left: TomlTable, right: TomlTable) -> TomlTable:
    """Two patches as one. Unlike patching, this keeps `false` and takes no totals away."""
    result = dict(left)
    for typed, value in right.items():
        key = key_in(result, typed) or typed
        result[key] = combined(table_at(result, key), value) if isinstance(value, dict) else value
    return result


def displaces(patch: TomlTable, path: KeyPath, key: str, value: object) -> bool:
    """Whether a patch to the table at `path` leaves no room for this key."""
    given = [name for name, setting in patch.items() if setting is not False]
    if path == ("series",):
        return _OTHER_SERIES.get(key) in given
    if path != ("match",):
        return False
    if key == "tiebreak" and isinstance(value, dict) and "rolls_per_period" in given:
        return True
    return any(key in RULED_OUT_BY.get(name, ()) for name in given)


def key_in(table: TomlTable, typed: str) -> str | None:
    if typed in table:
        return typed
    wanted = same_key(typed)
    return next((key for key in table if same_key(key) == wanted), None)


def table_at(table: TomlTable, *path: str) -> TomlTable:
    """The table at a path, or an empty one if anything else is there."""
    for key in path:
        inner = table.get(key)
        table = inner if isinstance(inner, dict) else {}
    return table


def leaves(table: TomlTable, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    for key, value in table.items():
        if isinstance(value, dict) and value:
            yield from leaves(value, (*path, key))
        else:
            yield (*path, key), value


def charts(table: TomlTable) -> Iterator[tuple[KeyPath, TomlTable]]:
    """The path of each table that has dice and a chart, and the table itself."""
    yield (), table
    for name in table_at(table, "follow_ups"):
        yield ("follow_ups", name), table_at(table, "follow_ups", name)


def claims(chart: TomlTable) -> Iterator[tuple[int | str, str]]:
    """Each total, or "rest", that a row names, with the row."""
    for row in chart:
        on = table_at(chart, row).get("on")
        for total in ("rest",) if is_rest(on) else parse_totals(on) or ():
            yield total, row


def _is_chart(path: KeyPath) -> bool:
    return path == ("chart",) or (len(path) == 3 and path[::2] == ("follow_ups", "chart"))


def _give_up_totals(chart: TomlTable, patch: TomlTable) -> tuple[TomlTable, TomlTable]:
    """The chart without the totals that the patch claims, and the patch without the rows this empties."""
    taken = {total for total, _ in claims(patch)}
    remaining, patch = {}, dict(patch)
    for key, row in chart.items():
        held = [total for total, _ in claims({key: row})]
        kept = [total for total in held if total not in taken]
        typed = key_in(patch, key) or key
        if kept == held or "on" in table_at(patch, typed):
            remaining[key] = row
        elif kept:
            remaining[key] = {**row, "on": kept}
        else:
            patch.pop(typed, None)
    return remaining, patch
