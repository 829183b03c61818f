"""The commands about a class list alone."""

from typing import Annotated

from typer import Argument, Option

from printkit.cli import options as o
from printkit.cli.flags import as_typed
from printkit.cli.terminal import show, show_json, show_message, show_messages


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
    apart: o.Apart = None,
    remember: Annotated[
        bool,
        Option("--remember", help="Pick nobody twice, and team no pair again, until that cannot be helped."),
    ] = False,
    start_again: Annotated[
        bool, Option("--start-again", help="Like --remember, but first forget this class's earlier draws.")
    ] = False,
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
    from printkit.cli.choices import chosen_apart, chosen_attendance, chosen_page, chosen_reading
    from printkit.cli.reporting import list_files, open_files, written
    from printkit.files import typed_path
    from printkit.handouts.editions import Editions
    from printkit.handouts.options import PageOptions, picker_options
    from printkit.jobs import picking
    from printkit.jobs.printing import made_handouts, write_under_lock
    from printkit.jobs.results import Outcome

    printing, remember = pdf or then_open, remember or start_again
    page = chosen_page(paper, large_print, font, colour, label, date, language) if printing else PageOptions()
    attendance = chosen_attendance(names, chosen_reading(columns, sheet, only, encoding), absent)
    wanted = picker_options(
        page, attendance, seed, count, teams, team_size, apart=chosen_apart(attendance, apart)
    )
    printed: list[Outcome] = []

    def print_under_lock(options: picking.PickerOptions) -> None:
        if printing:
            printed.append(
                write_under_lock(made_handouts([options], Editions(), progress=None), typed_path(out))
            )

    if remember:
        result = picking.pick_remembering(
            wanted, typed_path(out), start_again, before_saving=print_under_lock
        )
    else:
        result = picking.pick(wanted)
        printed += [written([wanted], out)] if printing else []
    outcome = printed[0] if printed else None
    if as_json:
        show_json((outcome.as_json() if outcome else {}) | result.as_json())
    elif isinstance(result, picking.NamesPicked):
        show("\n".join(result.names))
    else:
        show("\n".join("\n  ".join([f"Team {team}", *members]) for team, members in result.teams.items()))
    if outcome and not as_json:
        list_files("Wrote", outcome.files)
    # A seed alone cannot repeat a draw that also rested on the memory.
    if not remember and (outcome or not as_json):
        show_message(f"Seed {result.seed}. Add --seed {result.seed} to draw the same again.")
    show_messages(dict.fromkeys([*result.notes, *(outcome.notes if outcome else ())]))
    if outcome and then_open:
        open_files(outcome.files)
