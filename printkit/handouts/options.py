"""Everything needed to make each kind of handout. An options value that exists has passed its checks."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

from printkit import limits
from printkit.blocks import Paper
from printkit.counts.typed import Counts, sorted_counts
from printkit.files import NamedBytes
from printkit.plaintext import tidy
from printkit.problems import Option, mention, refusal
from printkit.roster.attendance import Attendance
from printkit.roster.needs import Needs, PupilNeeds
from printkit.roster.typed_needs import require_class
from printkit.tournament.matches import Format, Pair, Tournament
from printkit.tournament.memory import Memory
from printkit.wording.languages import USUAL_LANGUAGE, language_codes

_SHORT_SEEDS = range(1000, 10_000)  # easy to copy from a footer

GameSource = str | Path | NamedBytes  # text is a built-in game's name, or a path as typed


@dataclass(frozen=True)
class GameChoice:
    """A game, and the changes to play it with."""

    source: GameSource
    variations: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()


@dataclass(frozen=True)
class StoredRules:
    """A game as a folder's record kept it, written out whole."""

    table: dict[str, Any] = field(hash=False)


@dataclass(frozen=True)
class PageOptions:
    """What every handout's pages share."""

    paper: Paper = "a4"
    large_print: bool = False
    font: Path | None = None  # for characters that the built-in fonts lack
    colour: bool = False
    label: str = ""  # a class or an occasion
    date: str = ""  # as typed
    language: str = USUAL_LANGUAGE

    def __post_init__(self) -> None:
        for option in ("label", "date"):
            text = tidy(getattr(self, option))
            if len(text) > limits.LABEL_LENGTH:
                what = mention(
                    "{} is too long for the top of a page: it has {} letters.", Option(option), len(text)
                )
                raise refusal(what, f"Shorten it to {limits.LABEL_LENGTH} or fewer.")
            object.__setattr__(self, option, text)
        object.__setattr__(self, "language", language_named(self.language))


@dataclass(frozen=True, kw_only=True)
class ChartOptions:
    game: GameChoice
    page: PageOptions
    young: bool = False


@dataclass(frozen=True, kw_only=True)
class ScoreSheetOptions:
    game: GameChoice
    page: PageOptions
    copies: int = 1
    players: tuple[str, ...] = ()
    young: bool = False
    compact: bool = False

    def __post_init__(self) -> None:
        require_within("copies", self.copies, 1, limits.COPIES)
        if any(len(name) > limits.NAME_LENGTH for name in self.players):
            remedy = mention("Give {} names of up to {} letters each.", Option("players"), limits.NAME_LENGTH)
            raise refusal("A name is too long for a score sheet.", remedy)


@dataclass(frozen=True, kw_only=True)
class WorksheetOptions:
    """With `attendance`, each pupil who is present gets a version of their own."""

    game: GameChoice
    page: PageOptions
    seed: int
    level: int = 3
    questions: int | None = None  # by default, as many as fill the usual time
    topics: tuple[str, ...] = ()
    versions: int = 1
    attendance: Attendance | None = None
    homework: bool = False  # nothing that needs dice, a partner or the class's results

    def __post_init__(self) -> None:
        require_within("seed", self.seed, 0, limits.SEED)
        require_within("level", self.level, min(limits.LEVELS), max(limits.LEVELS))
        require_within("versions", self.versions, 1, limits.VERSIONS)
        if self.questions is not None:
            require_within("questions", self.questions, 1, limits.QUESTIONS)
        if self.attendance and self.versions > 1:
            what = mention("{} already makes a version for each pupil.", Option("pupils"))
            raise refusal(what, mention("Leave out {}.", Option("versions")), option="versions")


@dataclass(frozen=True, kw_only=True)
class LessonOptions:
    """One part of a game's unit, for those who are present or else for so many copies."""

    game: GameChoice
    page: PageOptions
    seed: int
    part: int = 1
    level: int = 3
    copies: int = 1
    versions: int = 1
    attendance: Attendance | None = None
    needs: PupilNeeds = field(default=(), repr=False)  # as typed; those in a column are the attendance's

    def __post_init__(self) -> None:
        require_within("seed", self.seed, 0, limits.SEED)
        require_within("part", self.part, min(limits.LESSON_PARTS), max(limits.LESSON_PARTS))
        require_within("level", self.level, min(limits.LEVELS), max(limits.LEVELS))
        require_within("copies", self.copies, 1, limits.COPIES)
        require_within("versions", self.versions, 1, limits.COPIES)
        if self.attendance and self.copies > 1:
            what = mention("{} already makes a copy for each pupil.", Option("pupils"))
            raise refusal(what, mention("Leave out {}.", Option("copies")), option="copies")
        if self.needs:
            require_class(self.attendance)

    @property
    def needs_in_force(self) -> dict[str, Needs]:
        """By each pupil's label: those in the class list's column, with those that were typed."""
        listed = dict(self.attendance.needs if self.attendance else ())
        return listed | {pupil: typed.over(listed.get(pupil, Needs())) for pupil, typed in self.needs}


@dataclass(frozen=True, kw_only=True)
class CompareOptions:
    """What a class counted. Totals and names are held against the game when the handout is made."""

    game: GameChoice
    page: PageOptions
    counts: Counts  # of rolls, by total or by result
    endings: Counts = ()  # of matches
    warnings: tuple[str, ...] = field(default=(), compare=False)  # about a file's reading, not yet shown

    def __post_init__(self) -> None:
        for option in ("counts", "endings"):
            object.__setattr__(self, option, sorted_counts(getattr(self, option), option))
        if not any(count for _, count in self.counts):
            remedy = mention(
                "Say how often each number or result came up, as in {}.", Option("counts", "2=3, 3=7")
            )
            raise refusal("There are no rolls to compare.", remedy)
        if self.endings and not any(count for _, count in self.endings):
            what = mention("Every count in {} is 0.", Option("endings"))
            raise refusal(what, "Say how many ended in each way, or leave it out.")


@dataclass(frozen=True, kw_only=True)
class _TournamentOptions:
    game: GameChoice | None
    page: PageOptions
    format: Format = "knockout"
    third_place: bool = False
    scoresheets: bool = False
    team_size: int | None = None  # of a dual; by default, the game's own
    young: bool = False  # of the score sheets
    compact: bool = False  # likewise
    rounds: int | None = None  # of a Swiss

    def __post_init__(self) -> None:
        if self.rounds is not None:
            if self.format != "swiss":
                what = mention("{} is only for a Swiss.", Option("rounds"))
                raise refusal(what, mention("Use {}, or leave it out.", Option("format", "swiss")))
            require_within("rounds", self.rounds, 1, limits.SWISS_ROUNDS)
        if self.scoresheets:
            require_game(self.game)
        require_score_sheets(self.scoresheets, young=self.young, compact=self.compact)
        if self.team_size is not None:
            require_within("team_size", self.team_size, 1, limits.ENTRANTS // 2)


@dataclass(frozen=True, kw_only=True)
class BracketOptions(_TournamentOptions):
    """A tournament filled by a random draw. Once it is drawn, that draw is carried on and never repeated."""

    attendance: Attendance
    seed: int
    apart: tuple[Pair, ...] = ()
    tournament: Tournament | None = field(default=None, hash=False, repr=False)
    listed: tuple[str, ...] = field(default=(), repr=False)  # the class, as the tournament last saw it
    # For each pupil who was renamed by hand: the name that is or was on the list, and the entrant's.
    renamed: tuple[Pair, ...] = field(default=(), repr=False)
    certificates: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within("seed", self.seed, 0, limits.SEED)

    @property
    def entrant_of(self) -> dict[str, str]:
        """What each pupil who is listed, or who was renamed, is called in the tournament."""
        return {name: name for name in self.listed} | dict(self.renamed)


@dataclass(frozen=True, kw_only=True)
class BlankBracketOptions(_TournamentOptions):
    """A tournament with lines to write the names on."""

    entrants: int

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.format == "swiss":
            what = (
                "A Swiss cannot be left blank, since printkit pairs each round from the last one's results."
            )
            raise refusal(
                what,
                mention("Give it names with {}, or use {}.", Option("pupils"), Option("format", "groups")),
            )


@dataclass(frozen=True, kw_only=True)
class _PickerOptions:
    game: GameChoice | None = None  # only for the footer and the file's name
    page: PageOptions
    attendance: Attendance
    seed: int
    apart: tuple[Pair, ...] = ()
    memory: Memory | None = field(default=None, repr=False)  # of the draws before this one

    def __post_init__(self) -> None:
        require_within("seed", self.seed, 0, limits.SEED)


@dataclass(frozen=True, kw_only=True)
class PickOptions(_PickerOptions):
    count: int = 1


@dataclass(frozen=True, kw_only=True)
class TeamsOptions(_PickerOptions):
    """So many teams or, with `team_size`, as few as leave none larger than that."""

    teams: int | None = None
    team_size: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.teams is None) == (self.team_size is None):
            remedy = mention("Give either {} or {}.", Option("teams"), Option("team_size"))
            raise refusal("It is not clear how many teams to make.", remedy)


@dataclass(frozen=True, kw_only=True)
class WhatsNewOptions:
    game: GameChoice
    page: PageOptions
    old: GameChoice | StoredRules


# The handouts that can be made for a class, each of which also has a seed.
ClassOptions = WorksheetOptions | LessonOptions | BracketOptions | PickOptions | TeamsOptions
HandoutOptions = (
    ChartOptions | ScoreSheetOptions | BlankBracketOptions | WhatsNewOptions | CompareOptions | ClassOptions
)


def attendance_of(options: HandoutOptions) -> Attendance | None:
    return options.attendance if isinstance(options, ClassOptions) else None


def has_results(options: HandoutOptions) -> bool:
    """Whether it is a tournament that has begun, and so cannot be made again from its seed."""
    return isinstance(options, BracketOptions) and bool(options.tournament and options.tournament.results)


def seed_of(options: HandoutOptions) -> int | None:
    return options.seed if isinstance(options, ClassOptions) else None


def seed_or_fresh(seed: int | None) -> int:
    if seed is not None:
        return seed
    return _SHORT_SEEDS[int.from_bytes(os.urandom(4)) % len(_SHORT_SEEDS)]


def paper_named(typed: str, where: str = "") -> Paper:
    """A paper size, in any letter case."""
    papers: tuple[Paper, ...] = get_args(Paper)
    for paper in papers:
        if paper == typed.strip().casefold():
            return paper
    what = f'There is no paper size "{typed}".'
    raise refusal(what, _choose_from(papers), where or mention("{}", Option("paper")), "paper")


def language_named(typed: str, where: str = "") -> str:
    """A language's code, in any letter case, and with a hyphen or an underscore."""
    codes = language_codes()
    for code in codes:
        if code.casefold() == typed.strip().casefold().replace("_", "-"):
            return code
    what = f'printkit has no language "{typed}".'
    raise refusal(what, _choose_from(codes), where or mention("{}", Option("language")), "language")


def _choose_from(choices: Sequence[str]) -> str:
    return f"Choose {', '.join(choices[:-1])} or {choices[-1]}."


def require_score_sheets(scoresheets: bool, **options_for_them: bool) -> None:
    """Refuses an option that changes only a tournament's score sheets, if there are none."""
    for option, is_given in options_for_them.items():
        if is_given and not scoresheets:
            what = mention("{} is for the matches' score sheets, and none were asked for.", Option(option))
            raise refusal(what, mention("Add {}, or leave it out.", Option("scoresheets")))


def game_choice(
    source: GameSource | None, variations: tuple[str, ...], settings: tuple[str, ...]
) -> GameChoice | None:
    """For a handout that can do without a game. Changes to the rules still need one."""
    choice = None if source is None else GameChoice(source, variations, settings)
    return require_game(choice) if variations or settings else choice


def require_game(game: GameChoice | None) -> GameChoice:
    if game is None:
        raise refusal("This needs a game.", "Name a built-in game, or give a game file.", option="game")
    return game


def require_within(option: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        what = mention("{} cannot be {}.", Option(option), value)
        raise refusal(what, f"Give a whole number from {least} to {most:,}.")


def bracket_options(
    *,
    game: GameChoice | None,
    page: PageOptions,
    attendance: Attendance | None,
    blank: int | None,
    seed: int | None,
    format: Format,
    third_place: bool,
    scoresheets: bool,
    team_size: int | None = None,
    young: bool = False,
    compact: bool = False,
    rounds: int | None = None,
    apart: tuple[Pair, ...] = (),
) -> BracketOptions | BlankBracketOptions:
    """A bracket for a class, or a blank one, whichever was asked for."""
    shared: dict[str, Any] = {
        "game": game,
        "page": page,
        "format": format,
        "third_place": third_place,
        "scoresheets": scoresheets,
        "team_size": team_size,
        "young": young,
        "compact": compact,
        "rounds": rounds,
    }
    if attendance is not None and blank is None:
        return BracketOptions(attendance=attendance, seed=seed_or_fresh(seed), apart=apart, **shared)
    if blank is not None and attendance is None:
        return BlankBracketOptions(entrants=blank, **shared)
    remedy = mention("Give {} or {}, but not both.", Option("pupils"), Option("blank", 16))
    raise refusal("A bracket needs either names or a size.", remedy)


def picker_options(
    page: PageOptions,
    attendance: Attendance | None,
    seed: int | None,
    count: int | None = None,
    teams: int | None = None,
    team_size: int | None = None,
    game: GameChoice | None = None,
    apart: tuple[Pair, ...] = (),
) -> PickOptions | TeamsOptions:
    """Names picked, or teams, whichever was asked for."""
    if attendance is None:
        raise refusal("There are no names to pick from.", mention("Add {}.", Option("pupils")))
    if len([given for given in (count, teams, team_size) if given is not None]) > 1:
        what = mention(
            "{}, {} and {} cannot be combined.", Option("count"), Option("teams"), Option("team_size")
        )
        raise refusal(what, "Give just one of them.")
    shared: dict[str, Any] = {
        "game": game,
        "page": page,
        "attendance": attendance,
        "seed": seed_or_fresh(seed),
        "apart": apart,
    }
    if teams is None and team_size is None:
        return PickOptions(count=1 if count is None else count, **shared)
    return TeamsOptions(teams=teams, team_size=team_size, **shared)
