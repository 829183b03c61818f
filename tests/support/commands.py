"""Running printkit outside a test, so that a result can be made once and shared."""

import io
import json
import re
import shlex
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pytest

from printkit.cli.app import main

_OPTION_IN_HELP = re.compile(r"^  (-[\w-]+(?:, -[\w-]+)*)( \S)?", re.MULTILINE)


class Finished(NamedTuple):
    code: int
    out: str
    err: str


def exit_code_of_main():
    """`pytest.raises` would keep the traceback, and with it all that the test holds, for the collector."""
    try:
        main()
    except SystemExit as stop:
        return int(stop.code or 0)
    raise AssertionError("The command did not exit.")


def run_in(folder, line):
    """Runs a command line, given without the word "printkit". `< FILE` at its end is standard input."""
    line, _, piped = line.partition(" < ")
    given = Path(folder, piped).read_bytes() if piped else b""
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding="utf-8", newline="\n") for _ in range(2))
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(out), redirect_stderr(err):
        patch.chdir(folder)
        patch.setenv("PRINTKIT_PAPER", "a4")
        patch.setenv("COLUMNS", "100")
        patch.setattr(sys, "argv", ["printkit", *shlex.split(line)])
        patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given), encoding="utf-8"))
        code = exit_code_of_main()
    out.seek(0)
    err.seek(0)
    return Finished(code, out.read(), err.read())


def json_from(folder, line):
    """What a command prints when it is given --json."""
    command, _, rest = line.partition(" ")
    finished = run_in(folder, f"{command} --json {rest}")
    assert finished.out, finished.err
    return json.loads(finished.out)


def follow_steps(folder, steps):
    """Each step is a command line, or a file's name and its next text. Returns each command's JSON."""
    printed = []
    for step in steps:
        if isinstance(step, str):
            printed.append(json_from(folder, step))
        else:
            Path(folder, step["file"]).write_text(step["text"], encoding="utf-8")
    return printed


def options_in_help(command):
    """Each spelling of each option that a command's help lists, and whether it takes a value."""
    listed = run_in(".", f"{command} --help").out.partition("\nOptions:")[2]
    return {
        spelling: bool(value)
        for spellings, value in _OPTION_IN_HELP.findall(listed)
        for spelling in spellings.split(", ")
    }
