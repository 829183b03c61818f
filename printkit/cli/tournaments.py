"""The command that carries a tournament on."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option

from printkit.cli import options as o
from printkit.cli.cautions import TYPED_ORDER
from printkit.cli.terminal import show, show_json, show_messages

if TYPE_CHECKING:
    from printkit.jobs.tournament_steps import Step


def results(
    context: Context,
    bracket: Annotated[
        str | None,
        Argument(metavar="[BRACKET.pdf]", help="The bracket. Leave it out if the folder has only one."),
    ] = None,
    winner: Annotated[
        list[str] | None,
        Option(metavar="N=NAME", help="Who won match N. Part of the name will do. Repeatable."),
    ] = None,
    score: Annotated[
        list[str] | None, Option(metavar="N=7-4", help="Its score, in the order that its sides are printed.")
    ] = None,
    draw: Annotated[list[int] | None, Option(metavar="N", help="Match N was drawn.")] = None,
    undo: Annotated[list[int] | None, Option(metavar="N", help="Take back the result of match N.")] = None,
    add: Annotated[
        list[str] | None, Option(metavar="NAME", help="Someone has arrived late, or has come back.")
    ] = None,
    withdraw: Annotated[
        list[str] | None, Option(metavar="NAME", help="Someone has left, and gives walkovers.")
    ] = None,
    rename: Annotated[list[str] | None, Option(metavar="OLD=NEW", help="Correct a name.")] = None,
    certificates: Annotated[
        bool, Option("--certificates", help="Also write a certificate for everyone who took part.")
    ] = False,
    scoresheets: o.Scoresheets = False,
    out: o.Out = o.OUTPUT,
    paper: Annotated[
        str | None, Option(metavar="a4|letter|a3|tabloid", help="Reprint on other paper.")
    ] = None,
    large_print: Annotated[
        bool | None, Option("--large-print/--usual-print", help="Reprint in other type.")
    ] = None,
    font: o.Font = None,
    colour: o.Colour = False,
    label: Annotated[
        str | None, Option(metavar="TEXT", help="Another class or occasion, for the top.")
    ] = None,
    date: Annotated[str | None, Option(metavar="TEXT", help="Another date, for the top.")] = None,
    language: Annotated[str | None, Option(metavar="CODE", help="Reprint in another language.")] = None,
    then_open: o.Open = False,
    as_json: o.Json = False,
) -> None:
    """Record a tournament's results, or see where it stands.

    The options are taken in the order that you type them, and the bracket is then reprinted.

    Example: printkit results output/wrestling_bracket_knockout.pdf --winner 3=Ada --score 3=7-4
    """
    from printkit.cli.reporting import list_files, open_files
    from printkit.cli.standing import show_standing
    from printkit.files import typed_path
    from printkit.handouts.editions import Editions
    from printkit.handouts.options import paper_named
    from printkit.jobs import tournament_steps as steps
    from printkit.jobs.tournament_files import bracket_place
    from printkit.jobs.tournaments import ResultsOptions, carry_on

    by_option: dict[str, Iterator[Step]] = {
        "winner": map(steps.typed_win, winner or ()),
        "score": map(steps.typed_scores, score or ()),
        "draw": map(steps.Level, draw or ()),
        "undo": map(steps.Undo, undo or ()),
        "add": map(steps.Add, add or ()),
        "withdraw": map(steps.Withdraw, withdraw or ()),
        "rename": map(steps.typed_rename, rename or ()),
    }
    typed = tuple(next(by_option[name]) for name in context.meta[TYPED_ORDER] if name in by_option)
    folder, name = bracket_place(typed_path(bracket) if bracket else None, typed_path(out))
    page = {
        "paper": None if paper is None else paper_named(paper),
        "large_print": large_print,
        "font": typed_path(font) if font else None,
        "colour": colour or None,
        "label": label,
        "date": date,
        "language": language,
    }
    page_changes = {option: value for option, value in page.items() if value is not None}
    wanted = ResultsOptions(
        folder=folder,
        name=name,
        steps=typed,
        reprint=any((typed, page_changes, scoresheets, certificates, then_open)),
        scoresheets=scoresheets,
        certificates=certificates,
        page_changes=page_changes,
    )
    report = carry_on(wanted, Editions())
    show_messages(report.news)
    if as_json:
        show_json(report.as_json())
    else:
        show_standing(report.progress, with_tables=report.progress.is_over or not wanted.reprint)
        if report.files:
            show()
        list_files("Wrote", report.files)
    show_messages(report.notes)
    if then_open:
        open_files(report.files)
