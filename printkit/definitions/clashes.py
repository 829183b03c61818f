"""Whether two variations can be used together."""

from printkit.definitions.patch import charts, claims, displaces, key_in, table_at
from printkit.definitions.source import KeyPath, TomlTable, same_key
from printkit.definitions.values import fixed_word, parse_dice, parse_totals


def disagreement(left: TomlTable, right: TomlTable) -> str | None:
    """What two patches disagree on, in words."""
    return _on_a_key(left, right, ()) or _on_a_total(left, right)


def _on_a_key(left: TomlTable, right: TomlTable, path: KeyPath) -> str | None:
    for one, other in ((left, right), (right, left)):
        for key, value in one.items():
            if value is not False and displaces(other, path, key, value):
                return ".".join((*path, key))
    for key, value in left.items():
        if (twin := key_in(right, key)) is None:
            continue
        if isinstance(value, dict) and isinstance(right[twin], dict):
            if found := _on_a_key(value, right[twin], (*path, key)):
                return found
        elif _meaning(value) != _meaning(right[twin]):
            return ".".join((*path, key))
    return None


def _meaning(value: object) -> object:
    return parse_totals(value) or parse_dice(value) or fixed_word(value)


def _on_a_total(left: TomlTable, right: TomlTable) -> str | None:
    for path, table in charts(left):
        theirs = dict(claims(table_at(right, *path, "chart")))
        for total, row in claims(table_at(table, "chart")):
            if same_key(theirs.get(total, row)) != same_key(row):
                return "the rest of the totals" if total == "rest" else f"a total of {total}"
    return None
