"""Dice, totals and fixed words, as people type them."""

import json
import re
from enum import Enum

from printkit import limits
from printkit.problems import TypedTerm, mention
from printkit.rules.dice import Dice

_QUOTED_LENGTH = 60  # how much of a bad value a message repeats
_TYPED_LENGTH = 10_000  # more than any value that has a meaning


class Rest(Enum):
    """A row's `on = "rest"`: every total that no other row has."""

    TOTALS = "rest"


def fixed_word(value: object) -> object:
    """A word of the format, such as "First-Score", in its usual spelling. Other values stay as they are."""
    return re.sub(r"[\s_-]+", " ", value.strip().casefold()) if isinstance(value, str) else value


def is_rest(value: object) -> bool:
    """Whether a row's `on` says "rest"."""
    return fixed_word(value) == Rest.TOTALS.value


def parse_dice(value: object) -> Dice | None:
    """Dice such as "2d6" or "D20". None if it is anything else, or beyond the limits."""
    if not isinstance(value, str):
        return None
    found = re.fullmatch(r"(\d{0,3})\s*d\s*(\d{1,4})", value.strip(), re.IGNORECASE)
    if found is None:
        return None
    dice = Dice(int(found[1] or 1), int(found[2]))
    return dice if 1 <= dice.count <= limits.DICE and 2 <= dice.faces <= limits.FACES else None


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
            found = re.fullmatch(r"(\d{1,4})(?:\s*(?:[-‐‑‒–—−]|\.\.|to)\s*(\d{1,4}))?", piece.strip())
            if found is None:
                return None
            low, high = int(found[1]), int(found[2] or found[1])
            if high < low:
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
