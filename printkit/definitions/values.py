"""Numbers, lists and fixed words, as people type them."""

import json
import re

from printkit import limits
from printkit.problems import TypedTerm, mention

_QUOTED_LENGTH = 60  # how much of a bad value a message repeats
_TYPED_LENGTH = 10_000  # more than any value that has a meaning


def fixed_word(value: object) -> object:
    """A word of the format, such as "First-Score", in its usual spelling. Other values stay as they are."""
    return re.sub(r"[\s_-]+", " ", value.strip().casefold()) if isinstance(value, str) else value


def is_on(value: object) -> bool:
    """Whether a flag is set, in any of the spellings that the schema takes."""
    return fixed_word(value) in (True, "true", "yes", "on", "y", "t", "1")


def parse_totals(value: object) -> tuple[int, ...] | None:
    """A total, a range or a list of either, in order. None if it is none of those."""
    parts = as_list(value)
    if len(parts) > limits.DICE * limits.FACES:
        return None
    ranges = []
    for part in parts:
        if isinstance(part, bool) or not isinstance(part, int | str):
            return None
        for piece in set(unquoted(part).casefold().split(",")):
            found = re.fullmatch(r"(\d{1,5})(?:\s*(?:[-‐‑‒–—−]|\.\.|to)\s*(\d{1,5}))?", piece.strip())
            if found is None:
                return None
            low, high = int(found[1]), int(found[2] or found[1])
            if not low <= high <= limits.VALUE:
                return None
            ranges.append((low, high))
    totals: list[int] = []
    for low, high in sorted(ranges):
        first_unlisted = max(low, totals[-1] + 1) if totals else low
        totals += range(first_unlisted, high + 1)
    return tuple(totals) or None


def as_list(value: object) -> list[object]:
    """Where the format takes a list, one item may stand alone."""
    return value if isinstance(value, list) else [value]


def as_typed(value: object, longest: int = _TYPED_LENGTH) -> str:
    """A value as it would be typed in a game file."""
    try:
        text = json.dumps(value, ensure_ascii=False, default=str)
    except (ValueError, RecursionError):  # a number of thousands of digits, or lists within lists
        return "that value"
    return shortened(text, longest)


def unquoted(value: object) -> str:
    """A value as typed, but for its quotes, so that 3 and "3" read the same."""
    return as_typed(value).strip('"')


def cannot_be(key: str | TypedTerm, value: object) -> str:
    """The sentence that refuses a key's value."""
    typed: str | TypedTerm = as_typed(value, _QUOTED_LENGTH)
    if isinstance(value, dict | list):
        typed = TypedTerm(str(typed), plainly="as it is" if value else "empty")
    return mention("{} cannot be {}.", key, typed)


def shortened(text: str, longest: int) -> str:
    """The text, cut off with dots if it is too long to repeat in a message."""
    return text if len(text) <= longest else text[:longest] + "..."
