"""The commands about a class list alone."""

from typing import Annotated

from typer import Argument, Option

from printkit.cli import options as o
from printkit.cli.flags import as_typed
from printkit.cli.terminal import show, show_json, show_message


def names(
    file: Annotated[str, Argument(metavar="FILE", help="A class list; - reads standard input.")],
    columns: o.Columns = None,
    sheet: o.Sheet = None,
    only: o.Only = None,
    encoding: o.Encoding = None,
    absent: o.Absent = None,
    as_json: o.Json = False,
) -> None:
    """Show how a class list is read.

    Example: printkit names class.txt
    """
    from printkit.cli.choices import chosen_reading, chosen_register

    register = chosen_register(file, chosen_reading(columns, sheet, only, encoding), absent)
    if as_json:
        show_json(register.as_json(as_typed))
    else:
        show("\n".join(register.attendance.present))


def pick(
    names: o.Names = None,
    count: Annotated[int | None, Option(metavar="N", help="How many names to draw.  [default: 1]")] = None,
    teams: Annotated[int | None, Option(metavar="N", help="Make so many teams.")] = None,
    team_size: Annotated[int | None, Option(metavar="N", help="Make teams of this size at most.")] = None,
    absent: o.Absent = None,
    columns: o.Columns = None,
    sheet: o.Sheet = None,
    only: o.Only = None,
    encoding: o.Encoding = None,
    pdf: Annotated[bool, Option("--pdf", help="Also print the list.")] = False,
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
    """Pick names at random, or make teams.

    Example: printkit pick --names class.txt --teams 6 --pdf
    """
    from printkit.cli.choices import chosen_attendance, chosen_page, chosen_reading
    from printkit.handouts.options import PageOptions, picker_options
    from printkit.jobs import picking

    printing = pdf or then_open
    page = chosen_page(paper, large_print, font, colour, label, date, language) if printing else PageOptions()
    attendance = chosen_attendance(names, chosen_reading(columns, sheet, only, encoding), absent)
    wanted = picker_options(page, attendance, seed, count, teams, team_size)
    result = picking.pick(wanted)
    if isinstance(result, picking.NamesPicked):
        text = "\n".join(result.names)
    else:
        text = "\n".join("\n  ".join([f"Team {team}", *members]) for team, members in result.teams.items())
    if printing:
        from printkit.cli.reporting import report, written

        outcome = written([wanted], out)
        if not as_json:
            show(text)
        report(outcome, as_json, then_open, result.as_json())
    elif as_json:
        show_json(result.as_json())
    else:
        show(text)
        show_message(f"Seed {result.seed}. Add --seed {result.seed} to draw the same again.")
