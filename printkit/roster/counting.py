"""The one measure by which the reader judges what is usual in a list."""

from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")


def most(test: Callable[[T], object], items: Iterable[T]) -> bool:
    """Whether more than half of them pass. Of none, that is false."""
    results = [bool(test(item)) for item in items]
    return 2 * sum(results) > len(results)
