"""Plain text for the terminal: results to standard output, and messages to standard error."""

import codecs
import errno
import io
import json
import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

from printkit.cli.flags import as_typed
from printkit.problems import Problem, worded

EXIT_STALE = 1
EXIT_REFUSED = 2

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_PLAIN = str.maketrans({"–": "-", "−": "-", "’": "'", "“": '"', "”": '"', "…": "...", "•": "*"})
_MOST_PROBLEMS = 40
# The reader has stopped reading, as `head` does, or there never was one. Windows says EINVAL.
_NO_READER = (errno.EPIPE, errno.EINVAL, errno.EBADF)


def prepare_streams() -> None:
    """Neither a closed stream nor a console that cannot show every name may stop a run."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            # ASCII here means only that no locale is set.
            encoding = "utf-8" if codecs.lookup(stream.encoding).name == "ascii" else stream.encoding
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def printable(text: object) -> str:
    """Without what a terminal would obey rather than show, and with plain signs where it lacks ours."""
    shown = _CONTROL.sub(" ", str(text))
    return shown if "utf" in (sys.stdout.encoding or "").lower() else shown.translate(_PLAIN)


def show(text: object = "") -> None:
    """Prints a line of the result."""
    write_result(printable(text) + "\n")


def show_json(data: dict[str, object], on_one_line: bool = False) -> None:
    from fractions import Fraction

    from printkit.wording.numbers import exact

    def encoded(value: object) -> str:
        return exact(value) if isinstance(value, Fraction) else str(value)

    write_result(json.dumps(data, default=encoded, indent=None if on_one_line else 2) + "\n")


def write_result(text: str) -> None:
    """Text that is already printable, to standard output."""
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        discard_output(sys.stdout)
        if error.errno not in _NO_READER:
            show_message(
                f"The result could not be shown ({error.strerror}). "
                "Send it somewhere else, or free some space. Any PDFs were still written."
            )
            sys.exit(EXIT_REFUSED)


def show_message(text: str) -> None:
    """Prints a line for the user, which is no part of the result."""
    try:
        print(printable(worded(text, as_typed)), file=sys.stderr, flush=True)
    except OSError:
        discard_output(sys.stderr)


def show_messages(texts: Iterable[str]) -> None:
    for text in texts:
        show_message(text)


def show_problems(problems: tuple[Problem, ...]) -> None:
    show_messages(str(problem.worded(as_typed)) for problem in problems[:_MOST_PROBLEMS])
    if (more := len(problems) - _MOST_PROBLEMS) > 0:
        show_message(f"And {more} more.")


def discard_output(stream: TextIO) -> None:
    """Python flushes the stream once more on its way out, and would report that failure too."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
