"""The commands for teaching with a game."""

from typing import Annotated

from typer import Option

from printkit.cli import options as o


def lesson(
    game: o.Game,
    part: Annotated[int, Option(metavar="1|2|3", help="Play, explain or redesign.")] = 1,
    level: o.Level = 3,
    names: o.Names = None,
    copies: Annotated[int, Option(metavar="N", help="How many pupils, if there is no class list.")] = 1,
    need: Annotated[
        list[str] | None,
        Option(
            metavar="NAME=NEEDS",
            help='Any of support, stretch, large, young and level N, as in "Ada=support,large". Repeatable.',
        ),
    ] = None,
    needs: Annotated[
        str | None, Option(metavar="COLUMN", help="The heading or number of the list's column of needs.")
    ] = None,
    versions: Annotated[int, Option(metavar="N", help="How many versions to spread over the class.")] = 1,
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
    """Print one of three lessons on a game, for a whole class.

    It writes a file for the copier, slides and a teacher's guide. Only the guide shows anyone's needs.

    Example: printkit lesson wrestling --part 2 --names class.txt --need "Ada=support"
    """
    from printkit.cli.choices import chosen_attendance, chosen_game, chosen_page, chosen_reading
    from printkit.cli.reporting import print_handouts
    from printkit.handouts.options import LessonOptions, seed_or_fresh
    from printkit.roster.typed_needs import split_need, typed_needs

    reading = chosen_reading(columns, sheet, only, encoding, needs)
    attendance = chosen_attendance(names, reading, absent, offers_needs=needs is None)
    wanted = LessonOptions(
        game=chosen_game(game, variations, settings),
        page=chosen_page(paper, large_print, font, colour, label, date, language),
        seed=seed_or_fresh(seed),
        part=part,
        level=level,
        copies=copies,
        versions=versions,
        attendance=attendance,
        needs=typed_needs(attendance, [split_need(typed) for typed in need or ()]),
    )
    print_handouts([wanted], out, as_json, then_open)


def compare(
    game: o.Game,
    counts: Annotated[
        str,
        Option(
            "--counts",
            metavar="COUNTS",
            help='As in "2=3, 3=7", or a file with what came up along its top and a row for each pair.',
        ),
    ],
    endings: Annotated[
        list[str] | None,
        Option(
            metavar="COUNTS",
            help='How the matches ended, as in "pin=4, points=11", or how many each side won.',
        ),
    ] = None,
    sheet: Annotated[str | None, Option(metavar="NAME", help="The file's sheet, by name or number.")] = None,
    encoding: Annotated[
        str | None, Option(metavar="NAME", help="The file's encoding, if it is misread.")
    ] = None,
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
    """Hold a class's own rolls against the exact chances.

    It writes a page and slides. Count the numbers that the dice are read as, or the results by name.

    Example: printkit compare wrestling --counts "2=1, 5=4, 6=6, 7=9, 8=5, 9=3, 11=2"
    """
    from printkit.cli.choices import chosen_game, chosen_page, standard_input
    from printkit.cli.reporting import report, written
    from printkit.cli.terminal import show_messages
    from printkit.counts.typed import parse_counts
    from printkit.handouts.editions import Editions
    from printkit.handouts.options import CompareOptions
    from printkit.jobs.counting import read_counts

    editions, chosen = Editions(), chosen_game(game, variations, settings)
    source = standard_input() if counts == "-" else counts
    found = read_counts(source, editions.definition(chosen).game, sheet, encoding)
    show_messages(found.notes)
    wanted = CompareOptions(
        game=chosen,
        page=chosen_page(paper, large_print, font, colour, label, date, language),
        counts=found.counts,
        endings=parse_counts(", ".join(endings or ()), "endings"),
    )
    report(written([wanted], out, editions), as_json, then_open)
