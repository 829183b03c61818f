"""The commands about a class list alone."""

from dataclasses import replace
from typing import Annotated

from typer import Argument, Option

from printkit.cli import options as o
from printkit.cli.terminal import show, show_json, tell
from printkit.problems import refusal


def names(
    file: Annotated[str, Argument(metavar="FILE", help="A class list; - reads standard input.")],
    columns: o.Columns = None,
    absent: o.Absent = None,
    as_json: o.Json = False,
) -> None:
    """Show how a class list is read.

    Example: printkit names class.txt
    """
    from printkit.cli.class_lists import read_aloud
    from printkit.roster.present import absentees, labelled

    found = read_aloud(file, columns)
    labels = labelled(found.names)
    away = absentees(labels, absent or ())
    here = {label: name for label, name in zip(labels, found.names, strict=True) if label not in away}
    if away:
        tell(f"Absent: {', '.join(away)}.")
    if as_json:
        return show_json(
            {"names": list(here.values()), "skipped": [skipped._asdict() for skipped in found.skipped]}
        )
    return show("\n".join(here))


def pick(
    names: o.Names = None,
    count: Annotated[int | None, Option(metavar="N", help="How many names to draw.  [default: 1]")] = None,
    teams: Annotated[int | None, Option(metavar="N", help="Make so many teams.")] = None,
    team_size: Annotated[int | None, Option(metavar="N", help="Make teams of this size at most.")] = None,
    absent: o.Absent = None,
    columns: o.Columns = None,
    pdf: Annotated[bool, Option("--pdf", help="Also print the list.")] = False,
    out: o.Out = o.OUTPUT,
    paper: o.Paper = None,
    large_print: o.LargePrint = False,
    font: o.Font = None,
    seed: o.Seed = None,
    then_open: o.Open = False,
    as_json: o.Json = False,
) -> None:
    """Pick names at random, or make teams.

    Example: printkit pick --names class.txt --teams 6 --pdf
    """
    from printkit.cli.class_lists import pupils_from
    from printkit.handouts.request import Request, fresh_seed, picked

    if names is None:
        raise refusal("There are no names to pick from.", "Add --names FILE.")
    if sum(option is not None for option in (count, teams, team_size)) > 1:
        raise refusal("--count, --teams and --team-size cannot be combined.", "Give just one of them.")
    seed = fresh_seed() if seed is None else seed
    request = Request(
        "picked",
        seed=seed,
        pupils=pupils_from(names, columns, absent),
        count=1 if count is None else count,
        teams=teams,
        team_size=team_size,
    )
    lists = picked(request)
    data: dict[str, object] = {"seed": seed} | (
        {"picked": lists[""]} if "" in lists else {"teams": list(lists.values())}
    )
    if not as_json:
        for team, members in lists.items():
            show("\n  ".join([f"Team {team}", *members]) if team else "\n".join(members))
    if pdf or then_open:
        from printkit.cli.running import publish

        publish(
            [replace(request, paper=o.paper_size(paper), large_print=large_print, font=font)],
            out,
            as_json,
            then_open,
            data,
        )
    elif as_json:
        show_json(data)
    else:
        tell(f"Seed {seed}. Add --seed {seed} to draw the same again.")
