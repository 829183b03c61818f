"""Deleting handouts for good. Nothing else in printkit destroys a PDF."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from printkit.files import write_whole
from printkit.folder.entries import Entry
from printkit.folder.record import RECORD_NAME, read_record, record_bytes


def revise_record(folder: Path, revised: Callable[[Entry], Entry | None]) -> None:
    """Replaces each entry. Where that gives None, the handout's files go too. This needs the folder's lock.

    The files go first, so that a run which is cut short leaves none that the record has forgotten.
    """
    before = read_record(folder)
    after = [revised(entry) for entry in before]
    if after == before:
        return
    for entry, now in zip(before, after, strict=True):
        if now is None:
            for name in entry.names:
                (folder / name).unlink(missing_ok=True)
    write_whole(folder / RECORD_NAME, record_bytes([entry for entry in after if entry], folder))


def remove_if_empty(archive: Path) -> None:
    """Removes a folder under previous/ once it has no handout left."""
    if not read_record(archive):
        (archive / RECORD_NAME).unlink(missing_ok=True)
        with suppress(OSError):  # it holds a file of the user's own
            archive.rmdir()
