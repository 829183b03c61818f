"""One run at a time in an output folder."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from printkit.files import folder_fault
from printkit.problems import InputError, Option, mention, refusal

LOCK_NAME = ".printkit.lock"
WAIT_SECONDS = 20


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes the folder, waits for any other run in it, and turns the system's complaints into remedies.

    The system drops the lock when a run dies, so a leftover lock file blocks nothing.
    """
    from filelock import FileLock, Timeout

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / LOCK_NAME, timeout=WAIT_SECONDS):
            yield
    except Timeout:
        what = "The folder is busy: another printkit is writing to it."
        raise refusal(what, "Try again when that one has finished.", str(folder)) from None
    except OSError as error:
        raise _cannot_write(folder, error) from None


def _cannot_write(folder: Path, error: OSError) -> InputError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return refusal(
            "The disk is full.", "Free some space and try again. No earlier file was lost.", str(folder)
        )
    for path in (Path(name) for name in (error.filename, error.filename2) if name):
        if path.suffix == ".pdf" and path.parent == folder:
            remedy = "Move it away" if path.is_dir() else "Close it if it is open in a viewer"
            return refusal(
                f"This cannot be replaced ({error.strerror}).", f"{remedy}, and try again.", str(path)
            )
    what = f"This folder cannot be written to ({folder_fault(error)})."
    return refusal(what, mention("Choose another with {}.", Option("folder")), str(folder))
