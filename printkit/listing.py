"""Lists of names, labels and lines, as messages give them."""

from collections.abc import Iterable

_MOST_LISTED = 12


def shortened(items: Iterable[object]) -> list[str]:
    """The first few, and then how many more there are."""
    texts = list(map(str, items))
    more = len(texts) - _MOST_LISTED
    return texts if more <= 0 else [*texts[:_MOST_LISTED], f"{more} more"]


def listed(items: Iterable[object]) -> str:
    texts = shortened(items)
    return " and ".join(filter(None, (", ".join(texts[:-1]), texts[-1])))


def quoted(texts: Iterable[str]) -> str:
    return listed(f'"{text}"' for text in texts)


def on_lines(numbers: Iterable[int]) -> str:
    """Such as "line 4", or "lines 4 and 9"."""
    return _numbered("line", "lines", numbers)


def on_matches(numbers: Iterable[int]) -> str:
    return _numbered("match", "matches", numbers)


def _numbered(one: str, many: str, numbers: Iterable[int]) -> str:
    distinct = sorted(set(numbers))
    return f"{one if len(distinct) == 1 else many} {listed(distinct)}"
