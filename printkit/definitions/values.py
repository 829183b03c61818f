"""Dice, totals and fixed words, as people type them."""

import json
import re

from printkit import limits
from printkit.rules.dice import Dice

REST = "rest"
_RANGE = re.compile(r"(\d{1,4})(?:\s*(?:[-‐‑‒–—−]|\.\.|to)\s*(\d{1,4}))?")


def fixed_word(value: object) -> object:
    return re.sub(r"[\s_-]+", " ", value.strip().casefold()) if isinstance(value, str) else value


def parse_dice(value: object) -> Dice | None:
    found = re.fullmatch(r"\s*(\d{0,3})\s*d\s*(\d{1,4})\s*", value, re.I) if isinstance(value, str) else None
    if found is None:
        return None
    dice = Dice(int(found[1] or 1), int(found[2]))
    return dice if 1 <= dice.count <= limits.DICE and 2 <= dice.faces <= limits.FACES else None


def is_rest(value: object) -> bool:
    return fixed_word(value) == REST


def parse_totals(value: object) -> tuple[int, ...] | None:
    """A total, a range or a list of either, in order. None if it is none of those."""
    parts = value if isinstance(value, list) else [value]
    if len(parts) > limits.DICE * limits.FACES:
        return None
    totals: set[int] = set()
    for part in parts:
        if isinstance(part, bool) or not isinstance(part, int | str):
            return None
        for piece in set(shown(part).strip('"').casefold().split(",")):
            found = _RANGE.fullmatch(piece.strip())
            if found is None or int(found[2] or found[1]) < int(found[1]):
                return None
            totals.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return tuple(sorted(totals)) or None


def shown(value: object, longest: int = 10_000) -> str:
    """A value as it would be typed."""
    try:
        text = json.dumps(value, ensure_ascii=False, default=str)
    except (ValueError, RecursionError):
        return "that value"
    return text if len(text) <= longest else text[:longest] + "..."
