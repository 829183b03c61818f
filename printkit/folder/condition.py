"""Telling a PDF that someone has written on from one that is torn, or is not the one recorded."""

import hashlib
import re
from enum import Enum
from pathlib import Path

from printkit.files import is_file
from printkit.folder.entries import RecordedFile

_END = re.compile(rb"%%EOF(?:\r\n|\r|\n)?")
_CLOSING = re.compile(rb"startxref\s+(\d{1,20})\s+%%EOF")
_HEAD_BYTES = 1024  # readers look this far for a PDF's opening, and for its closing
_OUR_OPENING, _OUR_CREATOR = b"ReportLab", b"/Creator (printkit)"
_OPENING_BYTES = 80  # the two lines of comment that name a PDF's version and its writer


class Condition(Enum):
    AS_WRITTEN = "as written"
    ANNOTATED = "annotated"
    UNREADABLE = "unreadable"  # locked, say, or kept in the cloud
    MISSING = "missing"
    TORN = "torn"
    MISMATCHED = "mismatched"  # printkit's own work, but from another run, or changed in the middle

    @property
    def is_usable(self) -> bool:
        """Whether to leave it alone, if its pages are still right."""
        return self in (Condition.AS_WRITTEN, Condition.ANNOTATED, Condition.UNREADABLE)


def condition_of(folder: Path, file: RecordedFile) -> Condition:
    path = folder / file.name
    if not is_file(path):
        return Condition.MISSING
    try:
        content = path.read_bytes()
    except OSError:
        return Condition.UNREADABLE
    if hashlib.sha256(content).hexdigest() == file.sha256:
        return Condition.AS_WRITTEN
    # Most viewers save notes by adding to the end of the file, which leaves ours whole at its start.
    if _starts_with(content, file.sha256):
        return Condition.ANNOTATED
    if not _is_whole(content):
        return Condition.TORN
    # The others write the file afresh, under an opening of their own.
    is_ours = _OUR_OPENING in content[:_OPENING_BYTES] and _OUR_CREATOR in content
    return Condition.MISMATCHED if is_ours else Condition.ANNOTATED


def _starts_with(content: bytes, sha256: str) -> bool:
    running, read = hashlib.sha256(), 0
    for end in _END.finditer(content):
        running.update(content[read : end.end()])
        read = end.end()
        if running.hexdigest() == sha256:
            return True
    return False


def _is_whole(content: bytes) -> bool:
    """Whether it opens and closes as a PDF does, and its index lies inside it."""
    closings = _CLOSING.findall(content[-_HEAD_BYTES:])
    return b"%PDF-" in content[:_HEAD_BYTES] and bool(closings) and int(closings[-1]) < len(content)
