"""The printkit command."""

import atexit
import gc
import signal
import sys
from typing import Annotated

import typer

from printkit import __version__
from printkit.cli import changing, games, lessons, printing, pupils, serving, tournaments
from printkit.cli.cautions import CautiousCommand, confirm_completion
from printkit.cli.terminal import (
    EXIT_REFUSED,
    discard_output,
    prepare_streams,
    show,
    show_message,
    show_problems,
)
from printkit.pdf.graph_library import skip_matplotlib_help
from printkit.problems import InputError

_EXIT_BY_SIGNAL = 128  # shells add the signal's number to this
_OBJECTS_BETWEEN_SWEEPS = 500_000

_COMMANDS = (
    serving.app,
    lessons.lesson,
    lessons.compare,
    printing.pack,
    printing.chart,
    printing.scoresheet,
    printing.worksheet,
    printing.bracket,
    tournaments.results,
    pupils.pick,
    pupils.names,
    games.games,
    games.odds,
    games.new,
    games.check,
    changing.diff,
    changing.update,
)


def printkit(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Score sheets, dice charts, probability worksheets and tournament brackets for classroom dice games.

    \b
    Examples:
      printkit app
      printkit games
      printkit scoresheet basketball --open
      printkit pack wrestling -v near-fall --names class.txt
    """
    if version:
        show(f"printkit {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


def app_for(arguments: list[str]) -> typer.Typer:
    """With just the command that the arguments name, if they name one, as typer is slow to build each."""
    # Plain help, since loading rich would double the time that it takes to appear.
    built = typer.Typer(
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    built.callback(invoke_without_command=True)(printkit)
    named = [command for command in _COMMANDS if command.__name__ in arguments[:1]]
    for command in named or _COMMANDS:
        built.command(cls=CautiousCommand)(command)
    return built


app = app_for([])


def launch() -> None:
    """The entry point of the process."""
    # A short run makes many objects and little garbage. Sweeping less often, and not at all on the
    # way out, makes a score sheet markedly quicker.
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    atexit.register(gc.freeze)
    skip_matplotlib_help()
    # Being told to stop then unwinds the run as Ctrl-C does, which puts an output folder back as it was.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, _stop)
    main()


def main() -> None:
    prepare_streams()
    try:
        confirm_completion(sys.argv[1:])
        # On Windows, typer would otherwise read ~, %, $ and * in every argument, a pupil's name included.
        app_for(sys.argv[1:])(prog_name="printkit", windows_expand_args=False)
    except InputError as error:
        show_problems(error.problems)
        sys.exit(EXIT_REFUSED)
    except OSError as error:
        # Such as help that is sent to a full disk, or a working folder that has been deleted.
        discard_output(sys.stdout)
        cause = f"{error.strerror}: {error.filename}" if error.filename else error.strerror
        show_message(f"The system would not let printkit go on ({cause}). Mend that, and try again.")
        sys.exit(EXIT_REFUSED)


def _stop(number: int, frame: object) -> None:
    sys.exit(_EXIT_BY_SIGNAL + number)
