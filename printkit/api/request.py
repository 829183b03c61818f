"""The public way to ask for a handout. Programs rely on these fields, their order and their defaults."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from os import PathLike
from typing import Any, Literal, assert_never, get_args

from printkit import limits
from printkit.api import arguments, lessons
from printkit.files import NamedBytes
from printkit.handouts import options
from printkit.handouts.options import GameChoice, HandoutOptions, PageOptions, StoredRules
from printkit.jobs.class_lists import read_class
from printkit.plaintext import tidy
from printkit.problems import Option, mention, refusal
from printkit.roster.attendance import Attendance, still_listed, take_attendance
from printkit.roster.listed_needs import with_listed_needs
from printkit.roster.pairs import pairs_apart, split_names
from printkit.roster.result import ClassList
from printkit.roster.typed_needs import typed_needs
from printkit.tournament.matches import Format
from printkit.wording.languages import USUAL_LANGUAGE

Handout = Literal["chart", "scoresheet", "worksheet", "bracket", "picked", "whats-new", "lesson", "compare"]
FilePath = str | PathLike[str]
FileSource = FilePath | bytes | NamedBytes


@dataclass(frozen=True)
class Pupils:
    """A class, and who is away. With no file, the record keeps the names themselves."""

    names: Sequence[str] = ()
    file: FilePath | None = None
    columns: Sequence[str | int] = ()
    absent: Sequence[str] = ()
    sheet: str | int | None = None
    only: Sequence[str] = ()
    encoding: str | None = None
    needs: str | int | None = None  # the file's column of needs, for a lesson

    @property
    def present(self) -> list[str]:
        """Namesakes are numbered, as they are printed."""
        return _attendance(self).present

    @classmethod
    def of(
        cls,
        found: ClassList,
        file: FilePath | None = None,
        columns: Sequence[str | int] = (),
        absent: Sequence[str] = (),
    ) -> "Pupils":
        """From what `read_names` found. Each of `absent` must mean exactly one pupil."""
        if not isinstance(found, ClassList):
            raise arguments.wrong("found", found, "what read_names returns")
        rest = (found.options.sheet, found.options.only, found.options.encoding)
        attendance = _attendance(
            cls(found.names, file, columns or found.columns, _away(found, absent), *rest)
        )
        lasting_file = str(attendance.file) if attendance.file else None
        return cls(tuple(found.names), lasting_file, attendance.reading.columns, attendance.absent, *rest)


@dataclass(frozen=True)
class Request:
    """One handout. The function that takes it checks every field, then ignores those it has no use for."""

    handout: Handout
    game: FileSource | None = None
    variations: Sequence[str] = ()
    settings: Sequence[str] = ()
    paper: str = "a4"
    large_print: bool = False
    font: FilePath | None = None
    seed: int | None = None
    pupils: Pupils | None = None
    # Score sheet
    copies: int = 1
    players: Sequence[str] = ()
    # Worksheet
    level: int = 3
    questions: int | None = None
    versions: int = 1
    topics: Sequence[str] = ()
    # Bracket
    format: str = "knockout"
    blank: int | None = None
    third_place: bool = False
    scoresheets: bool = False
    # Names picked
    count: int = 1
    teams: int | None = None
    team_size: int | None = None
    # What's new: the old game, by name or written out whole
    old_game: FileSource | None = None
    old_rules: dict[str, Any] | None = field(default=None, hash=False)
    # Any handout
    label: str = ""
    date: str = ""
    colour: bool = False
    language: str = USUAL_LANGUAGE
    # Chart and score sheets
    young: bool = False
    # Score sheets
    compact: bool = False
    # Worksheet
    homework: bool = False
    # Lesson
    part: int = 1
    need: Mapping[str, str | Sequence[str]] | Sequence[str] = field(default=(), hash=False, repr=False)
    # Compare
    counts: Mapping[int, int] | Mapping[str, int] | FileSource | None = field(default=None, hash=False)
    endings: Mapping[str, int] | str | None = field(default=None, hash=False)
    # Bracket
    rounds: int | None = None
    # Bracket and names picked
    apart: Sequence[str | Sequence[str]] = field(default=(), hash=False)


def options_for(request: Request) -> HandoutOptions:
    """Checks every field's type, so that a slip is refused even where this handout would ignore it."""
    if not isinstance(request, Request):
        raise arguments.wrong("requests", request, "a list of Request values")
    handouts: tuple[Handout, ...] = get_args(Handout)
    formats: tuple[Format, ...] = get_args(Format)
    handout = arguments.one_of("handout", request.handout, handouts)
    format = arguments.one_of("format", request.format, formats)
    game, page = _game(request), _page(request)
    attendance = None if request.pupils is None else _attendance(request.pupils)
    copies, level, versions, count, part = (
        arguments.whole_number(name, getattr(request, name))
        for name in ("copies", "level", "versions", "count", "part")
    )
    seed, questions, blank, teams, team_size, rounds = (
        arguments.optional_number(name, getattr(request, name))
        for name in ("seed", "questions", "blank", "teams", "team_size", "rounds")
    )
    players, topics = arguments.texts("players", request.players), arguments.texts("topics", request.topics)
    third_place, scoresheets, young, compact, homework = (
        arguments.flag(name, getattr(request, name))
        for name in ("third_place", "scoresheets", "young", "compact", "homework")
    )
    need, counts = lessons.named_needs(request.need), lessons.counts_source(request.counts)
    endings = lessons.counts_in("endings", request.endings)
    named = arguments.several(request.apart)
    apart = [split_names(each) if isinstance(each, str) else arguments.texts("apart", each) for each in named]
    match handout:
        case "chart":
            return options.ChartOptions(game=options.require_game(game), page=page, young=young)
        case "scoresheet":
            return options.ScoreSheetOptions(
                game=options.require_game(game),
                page=page,
                copies=copies,
                players=players,
                young=young,
                compact=compact,
            )
        case "worksheet":
            return options.WorksheetOptions(
                game=options.require_game(game),
                page=page,
                seed=options.seed_or_fresh(seed),
                level=level,
                questions=questions,
                topics=topics,
                versions=versions,
                attendance=attendance,
                homework=homework,
            )
        case "lesson":
            return options.LessonOptions(
                game=options.require_game(game),
                page=page,
                seed=options.seed_or_fresh(seed),
                part=part,
                level=level,
                copies=copies,
                versions=versions,
                attendance=attendance,
                needs=typed_needs(attendance, need),
            )
        case "compare":
            return lessons.compare_options(options.require_game(game), page, counts, endings)
        case "bracket":
            return options.bracket_options(
                game=game,
                page=page,
                attendance=attendance,
                blank=blank,
                seed=seed,
                format=format,
                third_place=third_place,
                scoresheets=scoresheets,
                team_size=team_size,
                young=young and scoresheets,
                compact=compact and scoresheets,
                rounds=rounds,
                apart=pairs_apart(attendance, apart),
            )
        case "picked":
            # The count always has a value, so here the most particular of the three wins.
            shared: dict[str, Any] = {"game": game, "apart": pairs_apart(attendance, apart)}
            if team_size is not None:
                return options.picker_options(page, attendance, seed, team_size=team_size, **shared)
            if teams is not None:
                return options.picker_options(page, attendance, seed, teams=teams, **shared)
            return options.picker_options(page, attendance, seed, count=count, **shared)
        case "whats-new":
            game = options.require_game(game)
            return options.WhatsNewOptions(game=game, page=page, old=_old_game(request, game))
        case _:
            assert_never(handout)


def _game(request: Request) -> GameChoice | None:
    source = None if request.game is None else arguments.game_source("game", request.game)
    variations = arguments.texts("variations", request.variations)
    return options.game_choice(source, variations, arguments.texts("settings", request.settings))


def _page(request: Request) -> PageOptions:
    return PageOptions(
        options.paper_named(arguments.text("paper", request.paper)),
        arguments.flag("large_print", request.large_print),
        None if request.font in (None, "") else arguments.path("font", request.font),
        arguments.flag("colour", request.colour),
        "" if request.label is None else arguments.text("label", request.label),
        "" if request.date is None else arguments.text("date", request.date),
        arguments.text("language", request.language),
    )


def _old_game(request: Request, new: GameChoice) -> GameChoice | StoredRules:
    if request.old_rules is not None:
        if not isinstance(request.old_rules, dict):
            raise arguments.wrong("old_rules", request.old_rules, "the table of a game that load has read")
        return StoredRules(request.old_rules)
    return GameChoice(arguments.game_source("old_game", request.old_game) if request.old_game else new.source)


def _attendance(pupils: Pupils) -> Attendance:
    if not isinstance(pupils, Pupils):
        raise arguments.wrong(
            "pupils", pupils, "a Pupils, such as Pupils.of(read_names(path)) or Pupils(names)"
        )
    file = None if pupils.file is None else arguments.path("file", pupils.file)
    reading = arguments.reading(pupils.columns, pupils.sheet, pupils.only, pupils.encoding, pupils.needs)
    if isinstance(pupils.names, str):
        # Far more likely to be the path of a class list than a class of one.
        raise arguments.wrong("names", pupils.names, "a list of names, or use Pupils.of(read_names(path))")
    names = [tidy(name) for name in arguments.texts("names", pupils.names)]
    if reading.needs is not None and not file:
        what = mention("{} names a column of a file, and there is no file.", Option("needs"))
        raise refusal(what, mention("Give Pupils a file, or name each pupil in {}.", Option("need")))
    if file and (not names or reading.needs is not None):
        found = read_class(file, reading)
        attendance = take_attendance(found.names, _away(found, pupils.absent), file, reading)
        attendance, on_needs = with_listed_needs(attendance, found)
        return replace(attendance, warnings=(*found.warning_notes, *on_needs))
    if not 0 < len(names) <= limits.NAMES:
        raise arguments.wrong("names", pupils.names, f"from 1 to {limits.NAMES:,} names")
    for name in names:
        if not 0 < len(name) <= limits.NAME_LENGTH:
            raise arguments.wrong("names", name, f"each name from 1 to {limits.NAME_LENGTH} letters")
    return take_attendance(names, arguments.texts("absent", pupils.absent), file, reading)


def _away(found: ClassList, absent: Sequence[str]) -> list[str]:
    return still_listed(found, arguments.texts("absent", absent))
