"""The commands for when a rule changes."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from printkit.cli import options as o
from printkit.cli.terminal import show, show_blocks, show_json, tell


def diff(
    game: o.Game,
    other: Annotated[str | None, Argument(metavar="[OTHER]", help="The game to compare it with.")] = None,
    variations: o.Variations = None,
    settings: o.Settings = None,
    pdf: Annotated[bool, Option("--pdf", help="Also print a one-page What's new for the class.")] = False,
    out: o.Out = o.OUTPUT,
    paper: o.Paper = None,
    large_print: o.LargePrint = False,
    font: o.Font = None,
    seed: o.Seed = None,
    then_open: o.Open = False,
    as_json: o.Json = False,
) -> None:
    """Show what a change does to the rules and the odds.

    GAME as it stands is compared with OTHER, or with itself, under the given -v and --set.

    Example: printkit diff wrestling -v tech-fall
    """
    from printkit.definitions.loading import load
    from printkit.documents.shared.edition import Edition
    from printkit.documents.whats_new.document import comparison, shifts
    from printkit.odds.solver import Solver
    from printkit.wording.english import ENGLISH
    from printkit.wording.rulebook import changes

    edition = Edition(load(other or game, variations or (), settings or ()), ENGLISH, Solver())
    old, new = load(game).game, edition.game
    if not (other or variations or settings):
        tell("That compares a game with itself. Add a second game, -v or --set.")
    moves = shifts(edition, old)
    data: dict[str, object] = {
        "rules": [
            {key: getattr(change, key) for key in ("topic", "title", "before", "after")}
            for change in changes(old, new)
        ],
        "odds": {
            key: {"before": shift.before and shift.before.value, "after": shift.after and shift.after.value}
            for key, shift in moves.items()
        },
    }
    if not as_json:
        show_blocks(comparison(edition, old, moves.values()))
    if pdf or then_open:
        from printkit.cli.running import publish, request_for

        request = request_for("whats-new", other or game, variations, settings, paper, large_print, font)
        publish([replace(request, old_game=game)], out, as_json, then_open, data)
    elif as_json:
        show_json(data)


def update(
    folder: Annotated[
        Path | None, Argument(metavar="[FOLDER]", help="The folder that holds the handouts.")
    ] = None,
    check: Annotated[
        bool, Option("--check", help="Write nothing; exit with 1 if any handout is out of date.")
    ] = False,
    forget: Annotated[
        list[str] | None, Option(metavar="PDF", help="Stop updating a handout. Its file stays.")
    ] = None,
    out: o.Out = o.OUTPUT,
    then_open: o.Open = False,
    as_json: o.Json = False,
) -> None:
    """Remake the handouts whose game or class list has changed.

    Draws and questions keep their seeds, and the old PDFs are kept in previous/.

    Example: printkit update output
    """
    from printkit.cli.running import finish, list_files
    from printkit.handouts.updating import update_folder

    outcome = update_folder((folder or out).expanduser(), check, forget or ())
    if as_json:
        show_json({"files": [file.path for file in outcome.files], "unchanged": outcome.unchanged})
        for file in outcome.files:
            tell(f"{file.path.name}: {file.why}")
    elif outcome.files:
        list_files("Out of date:" if check else "Reprint", outcome)
        for path in outcome.unchanged:
            show(f"Still good: {path}")
    else:
        show("Everything is up to date.")
    if check:
        raise Exit(bool(outcome.files))
    finish(outcome, then_open)
