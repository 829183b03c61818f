"""Looking into a table that has yet to be checked, where any key may hold anything."""

from collections.abc import Iterator, Mapping

from printkit.definitions.source import KeyPath, TomlTable, plain_spelling
from printkit.definitions.typed_claims import parse_claim, pieces_of
from printkit.rules.claims import Claim


def dotted(path: KeyPath) -> str:
    """A path as a user would type it."""
    return ".".join(path)


def key_in(table: Mapping[str, object], typed: str) -> str | None:
    """The table's own spelling of a key, if it has that key."""
    if typed in table:
        return typed
    wanted = plain_spelling(typed)
    return next((key for key in table if plain_spelling(key) == wanted), None)


def respelt(table: TomlTable, like: TomlTable) -> TomlTable:
    """The table, with each key that the other also has in the other's spelling."""
    spellings = {plain_spelling(key): key for key in like}
    return {spellings.get(plain_spelling(key), key): value for key, value in table.items()}


def table_at(table: TomlTable, *path: str) -> TomlTable:
    """The table at a path, or an empty one if anything else is there."""
    for key in path:
        inner = table.get(key)
        table = inner if isinstance(inner, dict) else {}
    return table


def leaves(table: TomlTable, path: KeyPath = ()) -> Iterator[tuple[KeyPath, object]]:
    """Each value that holds no further keys, with its path."""
    for key, value in table.items():
        if isinstance(value, dict) and value:
            yield from leaves(value, (*path, key))
        else:
            yield (*path, key), value


def chart_holders(game: TomlTable) -> Iterator[tuple[KeyPath, TomlTable]]:
    """Each table that has dice and a chart, with its path: the game itself, and its follow-up rolls."""
    yield (), game
    for name in table_at(game, "follow_ups"):
        yield ("follow_ups", name), table_at(game, "follow_ups", name)


def rows_of(game: TomlTable) -> Iterator[tuple[KeyPath, TomlTable]]:
    """Each row of each chart, with its path."""
    for path, holder in chart_holders(game):
        for name in table_at(holder, "chart"):
            yield (*path, "chart", name), table_at(holder, "chart", name)


def claims(chart: TomlTable) -> Iterator[tuple[Claim, str]]:
    """Each total, or other piece of a claim, that a row names, with the row's key."""
    for row in chart:
        if claim := parse_claim(table_at(chart, row).get("on")):
            yield from ((piece, row) for piece in pieces_of(claim))
