"""The commands for when a rule changes."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from printkit.cli import options as o
from printkit.cli.terminal import EXIT_STALE, show, show_json, show_message, show_messages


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
    colour: o.Colour = False,
    label: o.Label = "",
    date: o.Date = "",
    language: o.Language = None,
    seed: o.Seed = None,
    then_open: o.Open = False,
    as_json: o.Json = False,
) -> None:
    """Show what a change does to the rules and the odds.

    GAME as it stands is compared with OTHER, or with itself, under the given -v and --set.

    Example: printkit diff wrestling -v tech-fall
    """
    from printkit.cli.choices import chosen_game, chosen_language, chosen_page
    from printkit.cli.tables import show_blocks
    from printkit.handouts.editions import Editions
    from printkit.handouts.options import GameChoice, WhatsNewOptions
    from printkit.jobs.comparing import compare_games

    old, new, editions = GameChoice(game), chosen_game(other or game, variations, settings), Editions()
    comparison = compare_games(old, new, editions, chosen_language(language).code)
    if not (other or variations or settings):
        show_message("That compares a game with itself. Add a second game, -v or --set.")
    if pdf or then_open:
        from printkit.cli.reporting import report, written

        page = chosen_page(paper, large_print, font, colour, label, date, language)
        outcome = written([WhatsNewOptions(game=new, page=page, old=old)], out, editions)
        if not as_json:
            show_blocks(comparison.blocks)
        report(outcome, as_json, then_open, comparison.as_json())
    elif as_json:
        show_json(comparison.as_json())
    else:
        show_blocks(comparison.blocks)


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
    absent: Annotated[
        list[str] | None,
        Option(metavar="OLD=NEW", help="If update asks: an absent pupil's old name, and their name now."),
    ] = None,
    left: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="If update asks: a pupil who has left the class."),
    ] = None,
    renamed: Annotated[
        list[str] | None,
        Option(
            metavar="OLD=NEW", help="If update asks: the old and new names of a pupil in a lesson or a draw."
        ),
    ] = None,
    out: o.Out = o.OUTPUT,
    then_open: o.Open = False,
    as_json: o.Json = False,
) -> None:
    """Remake the handouts whose game or class list has changed.

    Draws and questions keep their seeds, and the old PDFs are kept in previous/.

    Example: printkit update output
    """
    from printkit.cli.reporting import list_files, open_files
    from printkit.files import typed_path
    from printkit.jobs.updating import UpdateOptions, update_handouts
    from printkit.roster.edits import Answers

    answers = Answers(tuple(absent or ()), tuple(left or ()), tuple(renamed or ()))
    options = UpdateOptions(
        folder=typed_path(folder or out), check=check, forget=tuple(forget or ()), answers=answers
    )
    outcome = update_handouts(options)
    if as_json:
        show_json(outcome.as_update_json())
        show_messages(f"{file.path.name}: {file.why}" for file in outcome.files)
    elif outcome.files:
        list_files("Out of date:" if check else "Reprint", outcome.files)
        for path in outcome.unchanged:
            show(f"Still good: {path}")
    else:
        show("Everything is up to date.")
    show_messages(outcome.notes)
    if check and outcome.files:
        raise Exit(EXIT_STALE)
    if then_open:
        open_files(outcome.files)
