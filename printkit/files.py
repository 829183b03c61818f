"""Where a user's files are: paths as typed, paths as stored, and files that exist only in memory."""

import os
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from printkit.limits import MEGABYTE
from printkit.problems import InputError, Problem, refusal

STAGED = ".printkit-staged-"  # opens the name of a file that is not yet in its place
_TRIES_TO_REPLACE = 10
_SECONDS_BETWEEN_TRIES = 0.05


@dataclass(frozen=True)
class NamedBytes:
    """A file's content without the file, such as an upload. The name is for messages and PDFs' names."""

    name: str
    content: bytes = field(repr=False)


def typed_path(text: str | Path) -> Path:
    """Expands "~" and "~ada/". A bare name such as "~$class.xlsx" is a file's, and stays as it is."""
    if re.match(r"~$|~[\w.-]*[/\\]", str(text)):
        # Path.expanduser would raise for an unknown user, where this leaves the text alone.
        return Path(os.path.expanduser(text))  # noqa: PTH111
    return Path(text)


def absolute_path(path: Path) -> Path:
    """The path from the root, with its links left in, so that a link which is repointed is followed."""
    parts = path.absolute().parts
    if ".." not in parts:
        return Path(*parts)
    # Where ".." leads depends on the links before it.
    end = len(parts) - parts[::-1].index("..")
    return Path(os.path.realpath(Path(*parts[:end])), *parts[end:])


def path_from(folder: Path, path: Path) -> str:
    """How a file stored in the folder names another, so that the two can move together.

    Links are resolved only as far as the nearest folder that holds both.
    """
    start, path = Path(os.path.realpath(folder)), absolute_path(path)
    for parent in path.parents:
        if start.is_relative_to(shared := os.path.realpath(parent)):
            return Path(os.path.relpath(shared / path.relative_to(parent), start)).as_posix()
    return path.as_posix()  # on another Windows drive


def is_inside(path: Path, folder: Path) -> bool:
    """Whether a path leads into a folder, once links are followed. The folder's own must be resolved.

    A path that plainly leads elsewhere is not even looked at, since it may be on a stranger's server.
    """
    if "\0" in str(path) or not Path(os.path.abspath(path)).is_relative_to(folder):  # noqa: PTH100
        return False
    return Path(os.path.realpath(path)).is_relative_to(folder)


def require_inside(path: Path, folder: Path | None) -> Path:
    """The path, if it is inside the folder that a job must keep to, or there is no such folder."""
    if folder is not None and not is_inside(path, folder):
        raise outside_folder(path.name)
    return path


def outside_folder(name: str, where: str = "") -> InputError:
    what = f'"{name}" is outside your printkit folder, and the app opens nothing there.'
    return refusal(what, "Put a copy in that folder and use the copy, or use the printkit command.", where)


def write_whole(path: Path, content: bytes) -> None:
    """Replaces a file at once or not at all. The caller holds the folder's lock."""
    staged = path.with_name(f"{STAGED}whole")
    staged.unlink(missing_ok=True)
    write_new(staged, content)
    for _ in range(_TRIES_TO_REPLACE - 1):
        # Windows refuses while another tab is reading the file, which takes only a moment.
        with suppress(PermissionError):
            staged.replace(path)
            return
        time.sleep(_SECONDS_BETWEEN_TRIES)
    staged.replace(path)


def write_new(path: Path, content: bytes) -> None:
    """Makes a file that is safely on the disk by the time that this returns."""
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def folder_fault(error: OSError) -> str | None:
    """Why a folder could not be made or written to, in words."""
    is_blocked = isinstance(error, FileExistsError | NotADirectoryError)
    return "a file is in the way" if is_blocked else error.strerror


def is_file(path: Path) -> bool:
    """Unlike Path.is_file, this never raises: not for too long a name, nor inside a forbidden folder."""
    return os.path.isfile(path)  # noqa: PTH113


def is_folder(path: Path) -> bool:
    """Like `is_file`, this never raises."""
    return os.path.isdir(path)  # noqa: PTH112


def read_bytes(source: Path | NamedBytes, most: int) -> bytes:
    """The content, if it can be read and is no longer than `most`."""
    if isinstance(source, NamedBytes):
        content, where = source.content, source.name
    else:
        content, where = _read_start(source, most + 1), str(source)
    if len(content) > most:
        raise InputError(too_large(most, where))
    return content


def too_large(most: int, where: str = "") -> Problem:
    what = f"It is larger than the limit of {most // MEGABYTE} MB."
    return Problem(what, "Check that it is the right file, or remove what printkit does not need.", where)


def _read_start(path: Path, length: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(length)
    except FileNotFoundError:
        raise refusal("There is no such file.", "Check its name and folder.", str(path)) from None
    except (OSError, ValueError) as error:
        cause = "it is a folder" if is_folder(path) else getattr(error, "strerror", None) or error
        raise refusal(f"It cannot be read ({cause}).", "Give a file that you can open.", str(path)) from None
