"""The printkit command."""

import atexit
import gc
import sys
from typing import Annotated

import typer

from printkit import __version__
from printkit.cli import changing, games, printing, pupils
from printkit.cli.terminal import prepare, show, tell
from printkit.problems import InputError

_MOST_PROBLEMS = 40
_OBJECTS_BETWEEN_SWEEPS = 500_000

# Plain help, since loading rich would double the time that it takes to appear.
app = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    printing.pack,
    printing.chart,
    printing.scoresheet,
    printing.worksheet,
    printing.bracket,
    pupils.pick,
    pupils.names,
    games.games,
    games.odds,
    games.new,
    games.check,
    changing.diff,
    changing.update,
):
    app.command()(command)


@app.callback(invoke_without_command=True)
def printkit(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Score sheets, dice charts, probability worksheets and tournament brackets for classroom dice games.

    \b
    Examples:
      printkit games
      printkit scoresheet basketball --open
      printkit pack wrestling -v near-fall --names class.txt
    """
    if version:
        show(f"printkit {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


def launch() -> None:
    """The entry point of the process."""
    # A short run makes many objects and little garbage. Sweeping less often, and not at all on the
    # way out, makes a score sheet markedly quicker.
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    atexit.register(gc.freeze)
    main()


def main() -> None:
    prepare()
    try:
        app(prog_name="printkit")
    except InputError as error:
        for problem in error.problems[:_MOST_PROBLEMS]:
            tell(problem)
        if (more := len(error.problems) - _MOST_PROBLEMS) > 0:
            tell(f"And {more} more.")
        sys.exit(2)
