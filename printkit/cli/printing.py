"""The commands that write a game's handouts."""

from dataclasses import replace
from typing import Annotated

from typer import Option

from printkit.cli import options as o


def chart(
    game: o.Game,
    variations: o.Variations = None,
    settings: o.Settings = None,
    out: o.Out = o.OUTPUT,
    paper: o.Paper = None,
    large_print: o.LargePrint = False,
    font: o.Font = None,
    seed: o.Seed = None,
    then_open: o.Open = False,
    as_json: o.Json = False,
) -> None:
    """Print the rules, the dice chart and the exact chances.

    Example: printkit chart wrestling -v near-fall
    """
    from printkit.cli.running import publish, request_for

    publish(
        [request_for("chart", game, variations, settings, paper, large_print, font)], out, as_json, then_open
    )


def scoresheet(
    game: o.Game,
    copies: o.Copies = 1,
    players: Annotated[
        list[str] | None, Option("--player", metavar="NAME", help="Fill in a name. Give it twice for a pair.")
    ] = None,
    variations: o.Variations = None,
    settings: o.Settings = None,
    out: o.Out = o.OUTPUT,
    paper: o.Paper = None,
    large_print: o.LargePrint = False,
    font: o.Font = None,
    seed: o.Seed = None,
    then_open: o.Open = False,
    as_json: o.Json = False,
) -> None:
    """Print a score sheet that a pair can play from.

    Example: printkit scoresheet basketball --player Ada --player Ben
    """
    from printkit.cli.running import publish, request_for

    request = request_for("scoresheet", game, variations, settings, paper, large_print, font)
    publish([replace(request, copies=copies, players=tuple(players or ()))], out, as_json, then_open)


def worksheet(
    game: o.Game,
    level: o.Level = 3,
    questions: o.Questions = None,
    topics: o.Topics = None,
    versions: o.Versions = 1,
    names: o.Names = None,
    absent: o.Absent = None,
    columns: o.Columns = None,
    variations: o.Variations = None,
    settings: o.Settings = None,
    out: o.Out = o.OUTPUT,
    paper: o.Paper = None,
    large_print: o.LargePrint = False,
    font: o.Font = None,
    seed: o.Seed = None,
    then_open: o.Open = False,
    as_json: o.Json = False,
) -> None:
    """Print a probability worksheet and its key.

    With --names, each pupil gets a version of their own.

    Example: printkit worksheet wrestling --level 2 --versions 3
    """
    from printkit.cli.class_lists import pupils_from
    from printkit.cli.running import publish, request_for

    request = request_for("worksheet", game, variations, settings, paper, large_print, font)
    request = replace(
        request, level=level, questions=questions, topics=tuple(topics or ()), versions=versions
    )
    publish(
        [replace(request, seed=seed, pupils=pupils_from(names, columns, absent))], out, as_json, then_open
    )


def bracket(
    game: o.OptionalGame = None,
    names: o.Names = None,
    blank: Annotated[int | None, Option(metavar="N", help="Leave lines for so many entrants.")] = None,
    format: o.Format = "knockout",
    third_place: o.ThirdPlace = False,
    scoresheets: o.Scoresheets = False,
    absent: o.Absent = None,
    columns: o.Columns = None,
    variations: o.Variations = None,
    settings: o.Settings = None,
    out: o.Out = o.OUTPUT,
    paper: o.Paper = None,
    large_print: o.LargePrint = False,
    font: o.Font = None,
    seed: o.Seed = None,
    then_open: o.Open = False,
    as_json: o.Json = False,
) -> None:
    """Print a tournament, filled by a random draw.

    Example: printkit bracket wrestling --names class.txt --format groups
    """
    from printkit.cli.class_lists import pupils_from
    from printkit.cli.running import publish, request_for

    request = request_for("bracket", game, variations, settings, paper, large_print, font)
    request = replace(request, blank=blank, format=format, third_place=third_place, scoresheets=scoresheets)
    publish(
        [replace(request, seed=seed, pupils=pupils_from(names, columns, absent))], out, as_json, then_open
    )


def pack(
    game: o.Game,
    names: o.Names = None,
    absent: o.Absent = None,
    columns: o.Columns = None,
    format: o.Format = "knockout",
    third_place: o.ThirdPlace = False,
    scoresheets: o.Scoresheets = False,
    level: o.Level = 3,
    questions: o.Questions = None,
    topics: o.Topics = None,
    versions: o.Versions = 1,
    copies: o.Copies = 1,
    variations: o.Variations = None,
    settings: o.Settings = None,
    out: o.Out = o.OUTPUT,
    paper: o.Paper = None,
    large_print: o.LargePrint = False,
    font: o.Font = None,
    seed: o.Seed = None,
    then_open: o.Open = False,
    as_json: o.Json = False,
) -> None:
    """Print a whole lesson's handouts.

    These are the chart, score sheet, worksheet and key and, with --names, a bracket.

    Example: printkit pack wrestling -v near-fall --names class.txt
    """
    from printkit.cli.class_lists import pupils_from
    from printkit.cli.running import publish, request_for
    from printkit.handouts.request import fresh_seed
    from printkit.problems import refusal

    first = request_for("chart", game, variations, settings, paper, large_print, font)
    seeded = replace(first, seed=fresh_seed() if seed is None else seed)
    requests = [
        first,
        replace(first, handout="scoresheet", copies=copies),
        replace(
            seeded,
            handout="worksheet",
            level=level,
            questions=questions,
            topics=tuple(topics or ()),
            versions=versions,
        ),
    ]
    if pupils := pupils_from(names, columns, absent):
        requests.append(
            replace(
                seeded,
                handout="bracket",
                pupils=pupils,
                format=format,
                third_place=third_place,
                scoresheets=scoresheets,
            )
        )
    elif format != "knockout" or third_place or scoresheets:
        raise refusal("A pack has a bracket only when it has a class list.", "Add --names FILE.")
    publish(requests, out, as_json, then_open)
