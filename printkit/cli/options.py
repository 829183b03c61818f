"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from printkit.definitions.catalog import built_in_games
from printkit.tournament import matches
from printkit.wording.languages import language_codes

OUTPUT = Path("output")
_GAME_HELP = "A built-in game, or the path of a game file."


def _game_names(incomplete: str) -> list[str]:
    names = [*built_in_games(), *(path.name for path in Path().glob("*.toml"))]
    return [name for name in names if name.startswith(incomplete)]


Game = Annotated[str, Argument(metavar="GAME", help=_GAME_HELP, autocompletion=_game_names)]
OptionalGame = Annotated[str | None, Argument(metavar="[GAME]", help=_GAME_HELP, autocompletion=_game_names)]
Variations = Annotated[
    list[str] | None, Option("--variation", "-v", metavar="NAME", help="Play with a variation. Repeatable.")
]
Settings = Annotated[
    list[str] | None,
    Option("--set", metavar="KEY=VALUE", help="Change one rule, as in match.periods=4. Repeatable."),
]
Out = Annotated[Path, Option("--out", "-o", metavar="FOLDER", help="Where the PDFs go.")]
Paper = Annotated[
    str | None,
    Option(metavar="a4|letter|a3|tabloid", help="By default PRINTKIT_PAPER, or else your region's size."),
]
LargePrint = Annotated[bool, Option("--large-print", help="18 pt type, laid out afresh.")]
Font = Annotated[
    str | None, Option(metavar="FILE", help="A font for names that the built-in ones cannot print.")
]
Label = Annotated[
    str,
    Option(
        metavar="TEXT",
        show_default=False,
        help="A class or occasion, such as 8B, for the top and the file's name.",
    ),
]
Date = Annotated[
    str, Option(metavar="TEXT", show_default=False, help="A date for the top, printed as you type it.")
]
Colour = Annotated[bool, Option("--colour", "--color", help="Add the game's own colour.")]
Language = Annotated[
    str | None,
    Option(metavar="|".join(language_codes()), help="By default PRINTKIT_LANGUAGE, or else your region's."),
]
Young = Annotated[
    bool, Option("--young", help="The edition for ages 6 to 8: big type, pictures and few words.")
]
Compact = Annotated[bool, Option("--compact", help="Save paper: several matches' score sheets to a side.")]
Seed = Annotated[int | None, Option(metavar="N", help="Repeat an earlier draw or set of questions.")]
Open = Annotated[bool, Option("--open", help="Open the result in your PDF viewer.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]
Names = Annotated[str | None, Option("--names", metavar="FILE", help="A class list; - reads standard input.")]
Absent = Annotated[list[str] | None, Option(metavar="NAME", help="Leave out a pupil. Repeatable.")]
Columns = Annotated[
    list[str] | None,
    Option(
        "--column", metavar="HEADER", help="The heading or number of the names' column. Repeat to join two."
    ),
]
Sheet = Annotated[str | None, Option(metavar="NAME", help="The class list's sheet, by name or number.")]
Only = Annotated[
    list[str] | None,
    Option(metavar="COLUMN=VALUE", help='Keep only such rows of the list, as in "Class=7B". Repeatable.'),
]
Encoding = Annotated[
    str | None,
    Option(metavar="NAME", help="The list's encoding, such as windows-1250, if letters are wrong."),
]
Copies = Annotated[int, Option(metavar="N", help="How many score sheets to put in the file.")]
Level = Annotated[int, Option(metavar="1..4", help="For ages 6-8, 9-11, 12-14 or 15-18.")]
PackLevel = Annotated[
    int | None,
    Option(metavar="1..4", help="For ages 6-8, 9-11, 12-14 or 15-18.  [default: 3, or 1 with --young]"),
]
Questions = Annotated[int | None, Option(metavar="N", help="How many. By default, about 25 minutes' worth.")]
Versions = Annotated[int, Option(metavar="N", help="How many different versions of the worksheet.")]
Topics = Annotated[
    list[str] | None, Option("--topic", metavar="NAME", help="Keep to a topic, such as claims. Repeatable.")
]
Format = Annotated[
    matches.Format,
    Option(case_sensitive=False, help="The kind of tournament."),
]
Rounds = Annotated[
    int | None, Option(metavar="N", help="Of a Swiss. By default, as many as a knockout needs.")
]
Apart = Annotated[
    list[str] | None,
    Option(metavar="NAME+NAME", help="Keep two pupils out of one first match, group or team. Repeatable."),
]
ThirdPlace = Annotated[bool, Option("--third-place", help="Add a match for third place.")]
Scoresheets = Annotated[bool, Option("--scoresheets", help="Also write a score sheet for every match.")]
