"""The commands that write a game's handouts."""

from typing import Annotated

from typer import Option

from printkit.cli import options as o
from printkit.cli.terminal import show_messages


def chart(
    game: o.Game,
    young: o.Young = False,
    variations: o.Variations = None,
    settings: o.Settings = None,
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
    """Print the rules, the dice chart and the exact chances.

    Example: printkit chart wrestling -v near-fall
    """
    from printkit.cli.choices import chosen_game, chosen_page
    from printkit.cli.reporting import print_handouts
    from printkit.handouts.options import ChartOptions

    wanted = ChartOptions(
        game=chosen_game(game, variations, settings),
        page=chosen_page(paper, large_print, font, colour, label, date, language),
        young=young,
    )
    print_handouts([wanted], out, as_json, then_open)


def scoresheet(
    game: o.Game,
    copies: o.Copies = 1,
    players: Annotated[
        list[str] | None, Option("--player", metavar="NAME", help="Fill in a name. Give it for each player.")
    ] = None,
    young: o.Young = False,
    compact: o.Compact = False,
    variations: o.Variations = None,
    settings: o.Settings = None,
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
    """Print a score sheet that a pair can play from.

    Example: printkit scoresheet basketball --player Ada --player Ben
    """
    from printkit.cli.choices import chosen_game, chosen_page
    from printkit.cli.reporting import print_handouts
    from printkit.handouts.options import ScoreSheetOptions

    wanted = ScoreSheetOptions(
        game=chosen_game(game, variations, settings),
        page=chosen_page(paper, large_print, font, colour, label, date, language),
        copies=copies,
        players=tuple(players or ()),
        young=young,
        compact=compact,
    )
    print_handouts([wanted], out, as_json, then_open)


def worksheet(
    game: o.Game,
    level: o.Level = 3,
    questions: o.Questions = None,
    topics: o.Topics = None,
    versions: o.Versions = 1,
    homework: Annotated[
        bool, Option("--homework", help="Leave out whatever needs dice, a partner or the class's results.")
    ] = False,
    names: o.Names = None,
    absent: o.Absent = None,
    columns: o.Columns = None,
    sheet: o.Sheet = None,
    only: o.Only = None,
    encoding: o.Encoding = None,
    variations: o.Variations = None,
    settings: o.Settings = None,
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
    """Print a probability worksheet and its key.

    With --names, each pupil gets a version of their own.

    Example: printkit worksheet wrestling --level 2 --versions 3
    """
    from printkit.cli.choices import chosen_attendance, chosen_game, chosen_page, chosen_reading
    from printkit.cli.reporting import print_handouts
    from printkit.handouts.options import WorksheetOptions, seed_or_fresh

    wanted = WorksheetOptions(
        game=chosen_game(game, variations, settings),
        page=chosen_page(paper, large_print, font, colour, label, date, language),
        seed=seed_or_fresh(seed),
        level=level,
        questions=questions,
        topics=tuple(topics or ()),
        versions=versions,
        attendance=chosen_attendance(names, chosen_reading(columns, sheet, only, encoding), absent),
        homework=homework,
    )
    print_handouts([wanted], out, as_json, then_open)


def bracket(
    game: o.OptionalGame = None,
    names: o.Names = None,
    blank: Annotated[int | None, Option(metavar="N", help="Leave lines for so many entrants.")] = None,
    format: o.Format = "knockout",
    rounds: o.Rounds = None,
    apart: o.Apart = None,
    third_place: o.ThirdPlace = False,
    scoresheets: o.Scoresheets = False,
    young: o.Young = False,
    compact: o.Compact = False,
    absent: o.Absent = None,
    columns: o.Columns = None,
    sheet: o.Sheet = None,
    only: o.Only = None,
    encoding: o.Encoding = None,
    variations: o.Variations = None,
    settings: o.Settings = None,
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
    """Print a tournament, filled by a random draw.

    Example: printkit bracket wrestling --names class.txt --format groups
    """
    from printkit.cli.choices import chosen_apart, chosen_attendance, chosen_page, chosen_reading
    from printkit.cli.reporting import print_handouts
    from printkit.handouts.options import bracket_options, game_choice

    attendance = chosen_attendance(names, chosen_reading(columns, sheet, only, encoding), absent)
    wanted = bracket_options(
        game=game_choice(game, tuple(variations or ()), tuple(settings or ())),
        page=chosen_page(paper, large_print, font, colour, label, date, language),
        attendance=attendance,
        blank=blank,
        seed=seed,
        format=format,
        third_place=third_place,
        scoresheets=scoresheets,
        young=young,
        compact=compact,
        rounds=rounds,
        apart=chosen_apart(attendance, apart),
    )
    print_handouts([wanted], out, as_json, then_open)


def pack(
    game: o.Game,
    names: o.Names = None,
    absent: o.Absent = None,
    columns: o.Columns = None,
    sheet: o.Sheet = None,
    only: o.Only = None,
    encoding: o.Encoding = None,
    format: o.Format = "knockout",
    rounds: o.Rounds = None,
    apart: o.Apart = None,
    third_place: o.ThirdPlace = False,
    scoresheets: o.Scoresheets = False,
    young: o.Young = False,
    compact: o.Compact = False,
    level: o.PackLevel = None,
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
    colour: o.Colour = False,
    label: o.Label = "",
    date: o.Date = "",
    language: o.Language = None,
    seed: o.Seed = None,
    then_open: o.Open = False,
    as_json: o.Json = False,
) -> None:
    """Print a whole lesson's handouts.

    These are the chart, score sheet, worksheet and key and, with --names, a bracket.

    Example: printkit pack wrestling -v near-fall --names class.txt
    """
    from printkit.cli.choices import chosen_apart, chosen_attendance, chosen_game, chosen_page, chosen_reading
    from printkit.cli.reporting import report, written
    from printkit.handouts.editions import Editions
    from printkit.handouts.options import WorksheetOptions, seed_or_fresh
    from printkit.jobs.pack import PackOptions, pack_advice, pack_handouts, pack_level

    attendance = chosen_attendance(names, chosen_reading(columns, sheet, only, encoding), absent)
    wanted = PackOptions(
        worksheet=WorksheetOptions(
            game=chosen_game(game, variations, settings),
            page=chosen_page(paper, large_print, font, colour, label, date, language),
            seed=seed_or_fresh(seed),
            level=pack_level(level, young),
            questions=questions,
            topics=tuple(topics or ()),
            versions=versions,
        ),
        copies=copies,
        attendance=attendance,
        format=format,
        third_place=third_place,
        scoresheets=scoresheets,
        young=young,
        compact=compact,
        rounds=rounds,
        apart=chosen_apart(attendance, apart),
    )
    editions = Editions()
    report(written(pack_handouts(wanted, editions), out, editions), as_json, then_open)
    show_messages(pack_advice(wanted, editions))
