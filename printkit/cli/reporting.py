"""Running the job that writes handouts, and telling the user what was written and how to print it."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import typer

from printkit.cli.flags import quoted
from printkit.cli.progress import progress_bar
from printkit.cli.terminal import show, show_json, show_message, show_messages
from printkit.files import typed_path
from printkit.handouts.editions import Editions
from printkit.handouts.options import BracketOptions, HandoutOptions
from printkit.jobs.printing import write_handouts
from printkit.jobs.results import Outcome, WrittenFile


def print_handouts(wanted: Sequence[HandoutOptions], out: Path, as_json: bool, then_open: bool) -> None:
    report(written(wanted, out), as_json, then_open)


def written(wanted: Sequence[HandoutOptions], out: Path, editions: Editions | None = None) -> Outcome:
    """Give the `editions` of an earlier job, and the games that it solved are not solved again."""
    with progress_bar() as advance:
        return write_handouts(wanted, typed_path(out), editions or Editions(), advance)


def report(
    outcome: Outcome, as_json: bool, then_open: bool, more_json: dict[str, object] | None = None
) -> None:
    if as_json:
        show_json(outcome.as_json() | (more_json or {}))
    else:
        list_files("Wrote", outcome.files)
    if outcome.seed is not None:
        show_message(f"Seed {outcome.seed}. Add --seed {outcome.seed} to make the same again.")
    show_messages(outcome.notes)
    if any(file.role == "bracket" and file.path.name in outcome.kept for file in outcome.files):
        show_message(
            "This bracket replaces an earlier one. If rules or names change, printkit update keeps the draw."
        )
    brackets = (file for file in outcome.files if file.role == "bracket")
    if any(isinstance(draft.options, BracketOptions) for draft in outcome.drafts):
        show_message(f"To record who wins, start with: printkit results {quoted(str(next(brackets).path))}")
    if then_open:
        open_files(outcome.files)


def list_files(verb: str, files: Sequence[WrittenFile]) -> None:
    for file in files:
        show(f"{verb} {file.path}")
        show("  " + f"{file.why} {file.how_to_print}".strip())


def open_files(files: Sequence[WrittenFile]) -> None:
    for file in files:
        if not _opened(file.path.resolve()):
            show_message(f"No viewer would open {file.path}. Open it yourself to print it.")


def _opened(path: Path) -> bool:
    try:
        if sys.platform == "win32":
            # typer would run "start", which only a shell has.
            os.startfile(path)
            return True
        return not typer.launch(str(path))
    except OSError:
        return False
