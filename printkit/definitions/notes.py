"""Keeping the notes of a game file, which are its TOML comments, through an edit by tomlkit."""

import re
from collections import Counter
from difflib import SequenceMatcher

# Each of TOML's four kinds of string is passed over, since a # in one opens no note.
_STRING_OR_NOTE = re.compile(
    r'"""(?:[^\\]|\\.)*?"{3,5}|"(?:[^"\\]|\\.)*+"|' r"'''.*?'{3,5}|'[^']*'|(?P<note>#[^\n]*)", re.DOTALL
)


def with_notes_kept(old: str, new: str) -> str:
    """tomlkit drops the notes on what it replaces or removes. Each is put back, on a line of its own.

    It also adds keys between a heading and the note above it. Those are moved above the note.
    """
    old_lines, new_lines = old.split("\n"), new.split("\n")
    notes = _notes_by_line(old)
    lost = Counter(notes.values()) - Counter(_notes_by_line(new).values())
    lines: list[str] = []
    for tag, old_start, old_end, start, end in SequenceMatcher(None, old_lines, new_lines).get_opcodes():
        place, added = len(lines), new_lines[start:end]
        if tag == "insert" and (introducing := _lines_introducing(old_start, old_lines, notes)):
            place -= introducing
            added = "\n".join(added).rstrip("\n").split("\n")  # the heading has its gap already
        lines[place:place] = added
        if tag != "equal":
            lines[place:place] = [notes[at] for at in range(old_start, old_end) if notes.get(at) in lost]
    return "\n".join(lines)


def _notes_by_line(text: str) -> dict[int, str]:
    """Lines are counted from 0."""
    found = (each for each in _STRING_OR_NOTE.finditer(text) if each["note"])
    return {text.count("\n", 0, each.start()): each["note"] for each in found}


def _lines_introducing(at: int, lines: list[str], notes: dict[int, str]) -> int:
    """If this line is a heading: how many lines the notes above it take, with the gap above them."""
    if at == len(lines) or not lines[at].lstrip().startswith("["):
        return 0
    first = at
    while first > 0 and lines[first - 1].lstrip() == notes.get(first - 1):
        first -= 1
    while 0 < first < at and not lines[first - 1].strip():
        first -= 1
    # Notes that open the file are about all of it.
    return at - first if first > 0 else 0
