"""Changing an output folder all at once or not at all, and never destroying a file."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path

from printkit.handouts.lock import held
from printkit.handouts.record import RECORD_NAME, Entry, record_bytes
from printkit.problems import InputError, refusal

PREVIOUS = "previous"
_STAGED = ".printkit-staged-"


@contextmanager
def opened(folder: Path) -> Iterator[None]:
    """Makes the folder, waits for any other run in it, and turns the system's complaints into remedies."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with held(folder):
            yield
    except OSError as error:
        raise _cannot_write(folder, error) from None


def commit(
    folder: Path, contents: dict[str, bytes], before: list[Entry], after: list[Entry]
) -> dict[str, Path]:
    """Writes the files and then the record. Gives the new home of each file that made way."""
    retired = _names(before) - _names(after)
    changed = {name: content for name, content in contents.items() if not _holds(folder / name, content)}
    displaced = sorted(name for name in (*changed, *retired) if (folder / name).exists())
    if not _holds(folder / RECORD_NAME, record := record_bytes(after, folder)):
        changed[RECORD_NAME] = record
    archive = _new_archive(folder) if displaced else folder / PREVIOUS
    touched: list[str] = []
    try:
        staged = {
            name: _write(folder / f"{_STAGED}{index}", content)
            for index, (name, content) in enumerate(changed.items())
        }
        if displaced:
            _keep(folder, archive, displaced, before)
        for name in sorted(retired & set(displaced)):
            touched.append(name)
            (folder / name).unlink()
        for name, path in staged.items():
            touched.append(name)
            path.replace(folder / name)
    except BaseException:
        # Once the record is in place the job is done, whatever interrupts it.
        if RECORD_NAME not in touched or not _holds(folder / RECORD_NAME, record):
            _undo(folder, archive, touched, displaced)
        raise
    finally:
        for path in folder.glob(f"{_STAGED}*"):
            with suppress(OSError):
                path.unlink()
    return {name: archive / name for name in displaced}


def _names(entries: list[Entry]) -> set[str]:
    return {written.name for entry in entries for written in entry.files}


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def _write(path: Path, content: bytes) -> Path:
    path.unlink(missing_ok=True)
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    return path


def _new_archive(folder: Path) -> Path:
    paths = (folder / PREVIOUS / f"{date.today()}_{number:02}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _keep(folder: Path, archive: Path, displaced: list[str], before: list[Entry]) -> None:
    archive.mkdir(parents=True)
    for name in displaced:
        _write(archive / name, (folder / name).read_bytes())
    if entries := [entry for entry in before if _names([entry]) & set(displaced)]:
        _write(archive / RECORD_NAME, record_bytes(entries, archive))


def _undo(folder: Path, archive: Path, touched: list[str], displaced: list[str]) -> None:
    """If a file cannot be put back, its copy stays in the archive."""
    whole = True
    for name in touched:
        try:
            if name in displaced:
                if not _holds(folder / name, (archive / name).read_bytes()):
                    (archive / name).replace(folder / name)
            elif name != RECORD_NAME:
                (folder / name).unlink(missing_ok=True)
        except OSError:
            whole = False
    if whole and displaced:
        shutil.rmtree(archive, ignore_errors=True)
        with suppress(OSError):
            archive.parent.rmdir()


def _cannot_write(folder: Path, error: OSError) -> InputError:
    path = Path(error.filename2 or error.filename or folder)
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return refusal(
            "The disk is full.", "Free some space and try again. No earlier file was lost.", str(folder)
        )
    if path.suffix == ".pdf" and path.parent == folder:
        remedy = "Move it away" if path.is_dir() else "Close it if it is open in a viewer"
        return refusal(f"This cannot be replaced ({error.strerror}).", f"{remedy}, and try again.", str(path))
    cause = (
        "a file is in the way" if isinstance(error, FileExistsError | NotADirectoryError) else error.strerror
    )
    return refusal(f"This folder cannot be written to ({cause}).", "Choose another with --out.", str(folder))
