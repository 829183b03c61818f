"""Changing an output folder all at once or not at all, and never destroying a file.

1. The new files and the new record are staged under hidden names, and the journal is written.
2. Every old file leaves. Only then do the new ones arrive, so a sheet is never beside the wrong key.
3. The record is replaced, which completes the swap, and the journal is removed.

An error or an interruption undoes the moves. If the process dies, the next run finishes them.
All of this needs the folder's lock.
"""

import errno
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path

from printkit.files import STAGED, is_folder, write_new
from printkit.folder.entries import Entry
from printkit.folder.journal import JOURNAL_NAME, PREVIOUS, Journal, read_journal
from printkit.folder.record import RECORD_NAME, record_bytes

_STAGED_RECORD = f"{STAGED}record"

_Move = tuple[Path, Path]


def swap(
    folder: Path,
    contents: Mapping[str, bytes],
    renamed: Mapping[str, str],
    before: list[Entry],
    after: list[Entry],
) -> dict[str, Path]:
    """Takes the folder from one record to the other. Gives the new home of each file that made way."""
    journal = _planned(folder, contents, renamed, _names(before) - _names(after) - set(renamed))
    record = record_bytes(after, folder)
    if not journal.names and _holds(folder / RECORD_NAME, record):
        return {}
    archive = folder / PREVIOUS / journal.archive
    begun: list[_Move] = []
    try:
        _stage(folder, journal, contents, record, before)
        for move in [*_departures(folder, journal), *_arrivals(folder, journal)]:
            begun.append(move)
            _move(*move)
        (folder / _STAGED_RECORD).replace(folder / RECORD_NAME)
    except BaseException:
        is_complete = os.path.lexists(folder / JOURNAL_NAME) and not os.path.lexists(folder / _STAGED_RECORD)
        # If a move cannot be undone, the journal stays, and the next run goes forward instead.
        with suppress(OSError):
            if not is_complete:
                _undo(begun, archive)
            _clear_up(folder)
        raise
    _sync_names(folder)
    with suppress(OSError):
        _clear_up(folder)
    return journal.new_homes(folder)


def keep_in_archive(folder: Path, entries: list[Entry]) -> Path:
    """Copies some entries to a record of their own under previous/, and gives its folder."""
    archive = folder / PREVIOUS / _free_archive_name(folder)
    _write_archive_record(archive, entries)
    return archive


def _write_archive_record(archive: Path, entries: list[Entry]) -> None:
    archive.mkdir(parents=True)
    write_new(archive / RECORD_NAME, record_bytes(entries, archive))


def names_in(folder: Path) -> list[str]:
    """Of all that is there, printkit's or not."""
    return [path.name for path in folder.glob("*")] if is_folder(folder) else []


def has_leftovers(folder: Path) -> bool:
    """Whether a run is under way here, or died before it could clear up."""
    return any(name == JOURNAL_NAME or name.startswith(STAGED) for name in names_in(folder))


def finish_interrupted(folder: Path) -> Journal | None:
    """Finishes the swap of a run that died, if there is one, and gives its journal."""
    journal = read_journal(folder)
    if journal is None or not os.path.lexists(folder / _STAGED_RECORD):
        _clear_up(folder)
        return None
    for source, target in _departures(folder, journal):
        if os.path.lexists(source) and not os.path.lexists(target):
            _move(source, target)
    for source, target in _arrivals(folder, journal):
        if os.path.lexists(source):
            if os.path.lexists(target):  # someone has put a file there since
                _move(target, folder / PREVIOUS / _free_archive_name(folder) / target.name)
            _move(source, target)
    (folder / _STAGED_RECORD).replace(folder / RECORD_NAME)
    _clear_up(folder)
    return journal


def _planned(
    folder: Path, contents: Mapping[str, bytes], renamed: Mapping[str, str], retired: set[str]
) -> Journal:
    displaced = [name for name in retired if os.path.lexists(folder / name)]
    renamed = {old: new for old, new in renamed.items() if os.path.lexists(folder / old)}
    leaving = [*displaced, *renamed]
    incoming = []
    for name, content in contents.items():
        if any(_is_one_file(folder / name, folder / other) for other in leaving):
            incoming.append(name)
        elif not _holds(folder / name, content):
            incoming.append(name)
            if os.path.lexists(folder / name):
                displaced.append(name)
    for name in displaced:
        if (folder / name).is_dir():
            raise IsADirectoryError(errno.EISDIR, "it is a folder", str(folder / name))
    return Journal(_free_archive_name(folder), sorted(displaced), renamed, incoming)


def _stage(
    folder: Path, journal: Journal, contents: Mapping[str, bytes], record: bytes, before: list[Entry]
) -> None:
    for staged, target in _arrivals(folder, journal):
        write_new(staged, contents[target.name])
    write_new(folder / _STAGED_RECORD, record)
    if entries := [entry for entry in before if set(entry.names) & set(journal.displaced)]:
        _write_archive_record(folder / PREVIOUS / journal.archive, entries)
    write_new(folder / JOURNAL_NAME, journal.as_bytes())
    _sync_names(folder)


def _departures(folder: Path, journal: Journal) -> list[_Move]:
    archived = [(folder / name, home) for name, home in journal.new_homes(folder).items()]
    return archived + [(folder / old, folder / new) for old, new in journal.renamed.items()]


def _arrivals(folder: Path, journal: Journal) -> list[_Move]:
    return [(folder / f"{STAGED}{place}", folder / name) for place, name in enumerate(journal.incoming)]


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        source.replace(target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        shutil.move(source, target)  # previous/ is a link to another drive


def _undo(begun: list[_Move], archive: Path) -> None:
    for source, target in reversed(begun):
        # The last move may or may not have been made.
        if not os.path.lexists(source):
            _move(target, source)
    # Only empty folders go, so this cannot lose a file.
    with suppress(OSError):
        (archive / RECORD_NAME).unlink(missing_ok=True)
        archive.rmdir()
        archive.parent.rmdir()


def _clear_up(folder: Path) -> None:
    # The journal goes first: without its staged files, it would describe a swap that cannot be finished.
    (folder / JOURNAL_NAME).unlink(missing_ok=True)
    for path in folder.glob(f"{STAGED}*"):
        path.unlink()


def _names(entries: list[Entry]) -> set[str]:
    return {name for entry in entries for name in entry.names}


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def _is_one_file(one: Path, other: Path) -> bool:
    """Two names that differ only in case are one file on Windows, and two on Linux."""
    if one.name.casefold() != other.name.casefold():
        return False
    return one.name == other.name or (one.exists() and other.exists() and one.samefile(other))


def _sync_names(folder: Path) -> None:
    """So that after a power cut, the files are under the names that they have now. Windows cannot do this."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _free_archive_name(folder: Path) -> str:
    names = (f"{date.today()}_{number:02}" for number in count(1))
    return next(name for name in names if not os.path.lexists(folder / PREVIOUS / name))
