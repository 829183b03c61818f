"""What the picker remembers of each class, in a file beside an output folder's record.

A class is known by its pupils, so it is found again whatever its list is called and however it is edited.
"""

import os
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import tomli_w

from printkit import limits
from printkit.checked import CheckedTable, Malformed
from printkit.files import read_bytes, write_whole
from printkit.plaintext import decode
from printkit.problems import refusal
from printkit.tournament.memory import Memory, tag_of

MEMORY_NAME = "printkit-picker.toml"
_FORMAT = 1
_HEADER = "# Who has been picked, and who has been teamed. It holds no names. Delete it to start afresh.\n\n"


class _Remembered(NamedTuple):
    pupils: frozenset[str]  # their tags
    memory: Memory


def read_memory(folder: Path, pupils: Sequence[str]) -> Memory:
    own = _class_of(_read_classes(folder), pupils)
    return own.memory if own else Memory()


def write_memory(folder: Path, pupils: Sequence[str], memory: Memory) -> None:
    """An empty memory leaves no trace of the class. This needs the folder's lock."""
    classes = _read_classes(folder)
    if own := _class_of(classes, pupils):
        classes.remove(own)
    if memory != Memory():
        classes.append(_Remembered(frozenset(map(tag_of, pupils)), memory))
    if not classes:
        (folder / MEMORY_NAME).unlink(missing_ok=True)
        return
    tables = [{"pupils": " ".join(sorted(each.pupils))} | memory_table(each.memory) for each in classes]
    write_whole(
        folder / MEMORY_NAME, (_HEADER + tomli_w.dumps({"format": _FORMAT, "classes": tables})).encode()
    )


def memory_table(memory: Memory) -> dict[str, Any]:
    teamings = [", ".join(" ".join(team) for team in teaming) for teaming in memory.teamings]
    return {
        "latest": " ".join(memory.latest),
        "teamings": teamings,
        "ticket": memory.ticket,
        "laps": memory.laps,
    }


def read_memory_table(stored: CheckedTable) -> Memory:
    laps = stored.inner("laps")
    return Memory(
        {tag: laps.get(tag, int) for tag in laps.table},
        tuple(stored.get("latest", str).split()),
        tuple(
            tuple(tuple(team.split()) for team in teaming.split(",")) for teaming in stored.texts("teamings")
        ),
        stored.get("ticket", str),
    )


def _class_of(classes: list[_Remembered], pupils: Sequence[str]) -> _Remembered | None:
    """The one that is most like them, if most of the pupils are the same."""
    tags = set(map(tag_of, pupils))
    alike = (each for each in classes if 2 * len(tags & each.pupils) > max(len(tags), len(each.pupils)))
    return min(alike, key=lambda each: len(tags ^ each.pupils), default=None)


def _read_classes(folder: Path) -> list[_Remembered]:
    path = folder / MEMORY_NAME
    if not os.path.lexists(path):
        return []
    text = decode(read_bytes(path, limits.RECORD_BYTES), str(path))
    try:
        stored = CheckedTable(tomllib.loads(text), "memory")
        if stored.get("format", int) > _FORMAT:
            raise refusal(
                "The picker's memory was written by a newer printkit.", "Upgrade printkit.", str(path)
            )
        return [
            _Remembered(frozenset(each.get("pupils", str).split()), read_memory_table(each))
            for each in stored.inners("classes")
        ]
    except (Malformed, ValueError, RecursionError):
        what = f'The picker\'s memory, "{MEMORY_NAME}" in "{folder.name}", is damaged.'
        raise refusal(what, "Delete that file, and the picker will start afresh.", str(path)) from None
