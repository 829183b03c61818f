"""Taking values from a table that anyone may have written, such as a record or a request to the app."""

from typing import Any, TypeVar

T = TypeVar("T")


class Malformed(Exception):
    """A table that is not as printkit would write it. The message is a sentence."""


class CheckedTable:
    """A table whose values are checked as they are taken."""

    def __init__(self, table: object, called: str) -> None:
        if not isinstance(table, dict):
            raise Malformed(f'"{called}" is not what it should be.')
        self.table: dict[str, Any] = table

    def __contains__(self, key: str) -> bool:
        return key in self.table

    def get(self, key: str, kind: type[T]) -> T:
        if key not in self.table:
            raise Malformed(f'It lacks "{key}".')
        return _checked(self.table[key], key, kind)

    def optional(self, key: str, kind: type[T]) -> T | None:
        return self.get(key, kind) if key in self else None

    def one_of(self, key: str, choices: tuple[T, ...]) -> T:
        value = self.get(key, str)
        for choice in choices:
            if choice == value:
                return choice
        raise Malformed(f'"{key}" is not what it should be.')

    def each(self, key: str, kind: type[T]) -> tuple[T, ...]:
        return tuple(_checked(item, key, kind) for item in self.get(key, list))

    def texts(self, key: str) -> tuple[str, ...]:
        return self.each(key, str)

    def pairs_of_texts(self, key: str) -> tuple[tuple[str, str], ...]:
        """There are none if the key is missing."""
        pairs = self.each(key, list) if key in self else ()
        if any(len(pair) != 2 for pair in pairs):
            raise Malformed(f'"{key}" is not what it should be.')
        return tuple((_checked(one, key, str), _checked(other, key, str)) for one, other in pairs)

    def optional_texts(self, key: str) -> tuple[str, ...]:
        return self.texts(key) if key in self else ()

    def inner(self, key: str) -> "CheckedTable":
        return CheckedTable(self.get(key, dict), key)

    def inners(self, key: str) -> list["CheckedTable"]:
        return [CheckedTable(item, key) for item in self.get(key, list)]

    def optional_inners(self, key: str) -> list["CheckedTable"]:
        return self.inners(key) if key in self else []


def _checked(value: object, key: str, kind: type[T]) -> T:
    # To isinstance, true is an int.
    if not isinstance(value, kind) or type(value) is not kind:
        raise Malformed(f'"{key}" is not what it should be.')
    return value
