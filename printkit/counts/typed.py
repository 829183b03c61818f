"""Counts as they are typed: "2=3, 3=7", or "pin=4, points=11"."""

import re
from collections.abc import Iterable

from printkit import limits
from printkit.plaintext import tidy
from printkit.problems import InputError, Option, mention, refusal

# How often each thing came up. A number is a value of the dice, and text is a name as it was typed.
Counts = tuple[tuple[int | str, int], ...]

_EXAMPLES = {"counts": "2=3, 3=7, 4=12", "endings": "points=11, draw=2"}
_LONGEST_QUOTED = 30
_NUMBER = r"(?:\d{1,3}(?:,\d{3})+(?!\s*[=:])|\d{1,9})"  # a comma may part its thousands
_ITEM = re.compile(
    rf"(?P<name>[^=:]{{1,{limits.SENTENCE_LENGTH}}})[=:] *(?P<count>{_NUMBER})(?:[,; ]+|\.?$)(?![,; ])"
)
_VALUE = re.compile(r"\d{1,9}")


def parse_counts(text: str, option: str = "counts") -> Counts:
    """Commas, semicolons, spaces or new lines may part one count from the next."""
    rest, found = tidy(text).strip(",; "), []
    while rest:
        item = _ITEM.match(rest)
        # A name never opens with a bare number, which would be a count that has lost its value.
        if item is None or re.match(r"\d+ *[,;]|\d+ +\d+ *$", item["name"]):
            raise _unreadable(rest, option)
        found.append((item["name"], int(item["count"].replace(",", ""))))
        rest = rest[item.end() :]
    return sorted_counts(found, option)


def sorted_counts(counts: Iterable[tuple[int | str, int]], option: str = "counts") -> Counts:
    """Values in order, and then names. Refuses a repeat, a count below 0, and too many in all."""
    found: dict[int | str, int] = {}
    for typed, count in counts:
        name = _value_or_name(typed)
        if name in found:
            what = mention('{} gives "{}" twice.', Option(option), name)
            raise refusal(what, "Add its counts together, and give it once.")
        if count < 0:
            raise refusal(mention('{} gives "{}" a count below 0.', Option(option), name), "Correct it.")
        found[name] = count
    if sum(found.values()) > limits.ROLLS_COUNTED:
        what = mention("{} adds up to more than {}.", Option(option), f"{limits.ROLLS_COUNTED:,}")
        raise refusal(what, "Look for a count with too many figures, or compare fewer.")
    return tuple(sorted(found.items(), key=lambda item: (isinstance(item[0], str), item[0])))


def _value_or_name(typed: int | str) -> int | str:
    if isinstance(typed, int):
        return typed
    name = tidy(typed)
    return int(name) if _VALUE.fullmatch(name) else name


def _unreadable(rest: str, option: str) -> InputError:
    return refusal(
        mention('{} cannot be read from "{}".', Option(option), rest[:_LONGEST_QUOTED]),
        mention(
            "Give what came up, an equals sign and a whole number each time, as in {}.",
            Option(option, _EXAMPLES[option]),
        ),
    )
