"""Randomness that depends on a key alone, so it repeats on every system and Python version."""

import hashlib
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")


def digest(*key: object) -> str:
    """Hex digits that depend on the text of each part. Stored draws and codes rest on this exact recipe."""
    return hashlib.sha256("\x1f".join(map(str, key)).encode("utf-8", "backslashreplace")).hexdigest()


def shuffled(items: Iterable[T], *key: object, label: Callable[[T], object] = str) -> list[T]:
    """Each item's place comes from its own label, so adding or removing one leaves the rest in order."""
    return sorted(items, key=lambda item: digest(*key, label(item)))


class Roller:
    """A repeatable run of die rolls."""

    def __init__(self, *key: object) -> None:
        self._key = digest(*key)
        self._rolled = 0

    def __call__(self, faces: int) -> int:
        """The next roll of a die with so many faces."""
        self._rolled += 1
        return _drawn_number(self._key, self._rolled) % faces + 1


@lru_cache(maxsize=16_384)  # a kind of question rolls with the same keys for every game and sheet
def _drawn_number(key: str, place: int) -> int:
    return int(digest(key, place), 16)
