"""Reading --names, and saying aloud what was and was not read."""

import sys
from collections import Counter
from pathlib import Path

from printkit import limits
from printkit.cli.terminal import tell
from printkit.handouts.request import Pupils, read_names
from printkit.plaintext import within_limit
from printkit.problems import refusal
from printkit.roster.reading import read_class_list
from printkit.roster.result import ClassList
from printkit.wording.english import Noun, listed
from printkit.wording.numbers import runs

_MOST_LISTED = 12


def read_aloud(file: str, columns: list[str] | None) -> ClassList:
    if file == "-":
        where = "standard input"
        content = within_limit(
            sys.stdin.buffer.read(limits.CLASS_LIST_BYTES + 1), limits.CLASS_LIST_BYTES, where
        )
        found = read_class_list(content, where, columns or ())
    else:
        found = read_names(Path(file).expanduser(), columns or ())
    tell(" ".join([f"Read {Noun.of('name').n(len(found.names))} from {found.where}.", *found.notes]))
    for why in dict.fromkeys(skipped.why for skipped in found.skipped):
        tell(f"Skipped {_lines([each.line for each in found.skipped if each.why == why])}: {why}.")
    if found.trimmed:
        tell(f"Left out what was written beside the name on {_lines(found.trimmed)}.")
    counts = Counter(name.casefold() for name in found.names)
    if shared := list(dict.fromkeys(name for name in found.names if counts[name.casefold()] > 1)):
        remedy = f'All stay, numbered in list order, as in "{shared[0]} (1)".'
        tell(f"Warning: more than one pupil is called {_some(shared)}. {remedy}")
    return found


def pupils_from(file: str | None, columns: list[str] | None, absent: list[str] | None) -> Pupils | None:
    if file is None:
        if columns or absent:
            raise refusal("--absent and --column need a class list.", "Add --names FILE.")
        return None
    path = None if file == "-" else Path(file).expanduser()
    pupils = Pupils.of(read_aloud(file, columns), path, columns or (), absent or ())
    if pupils.absent:
        tell(f"Absent: {listed(pupils.absent)}. That leaves {len(pupils.present)}.")
    return pupils


def _lines(numbers: list[int]) -> str:
    return f"{Noun.of('line').form(len(set(numbers)))} {_some(runs(set(numbers)))}"


def _some(items: list[str]) -> str:
    more = len(items) - _MOST_LISTED
    return listed(items if more <= 0 else [*items[:_MOST_LISTED], f"{more} more"])
