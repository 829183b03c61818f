"""One run at a time in an output folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from printkit.problems import refusal

LOCK_NAME = ".printkit.lock"
WAIT_SECONDS = 20


@contextmanager
def held(folder: Path) -> Iterator[None]:
    """The system drops the lock when a run dies, so a leftover lock file blocks nothing."""
    from filelock import FileLock, Timeout

    try:
        with FileLock(folder / LOCK_NAME, timeout=WAIT_SECONDS):
            yield
    except Timeout:
        raise refusal(
            "The folder is busy: another printkit is writing to it.",
            "Try again when that one has finished.",
            str(folder),
        ) from None
