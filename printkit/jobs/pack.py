"""A pack: the handouts for one lesson."""

from dataclasses import dataclass

from printkit.documents.shared.pairing_rules import suits_a_tournament
from printkit.handouts.advice import with_option
from printkit.handouts.editions import Editions
from printkit.handouts.options import (
    BracketOptions,
    ChartOptions,
    HandoutOptions,
    ScoreSheetOptions,
    WorksheetOptions,
    require_score_sheets,
)
from printkit.limits import YOUNG_LEVEL
from printkit.problems import Option, mention, refusal
from printkit.roster.attendance import Attendance
from printkit.tournament.matches import Format, Pair
from printkit.wording.languages import language_of
from printkit.wording.voice import Voice


@dataclass(frozen=True, kw_only=True)
class PackOptions:
    """The worksheet's game, page and seed are the whole pack's. The class is for the bracket alone."""

    worksheet: WorksheetOptions
    copies: int = 1
    attendance: Attendance | None = None
    format: Format = "knockout"
    third_place: bool = False
    scoresheets: bool = False
    young: bool = False
    compact: bool = False  # of the matches' score sheets
    rounds: int | None = None
    apart: tuple[Pair, ...] = ()

    def __post_init__(self) -> None:
        is_bracket_asked_for = self.format != "knockout" or self.third_place or self.scoresheets
        if not self.attendance and (is_bracket_asked_for or self.rounds is not None):
            remedy = mention("Add {}.", Option("pupils"))
            raise refusal("A pack has a bracket only when it has a class list.", remedy)
        require_score_sheets(self.scoresheets, compact=self.compact)


def pack_level(level: int | None, young: bool) -> int:
    """The worksheet's level. Unless one is given, a young pack has the level for the same ages."""
    if level is not None:
        return level
    return YOUNG_LEVEL if young else WorksheetOptions.level


def pack_advice(pack: PackOptions, editions: Editions) -> list[str]:
    """What a teacher would want to know of the pack as a whole."""
    say = Voice(None, language_of(pack.worksheet.page.language))
    advice = []
    if pack.attendance and not _can_have_a_bracket(pack, editions):
        advice.append(say("printing.no_bracket"))
    if pack.worksheet.level == YOUNG_LEVEL and not pack.young:
        advice.append(with_option(say, "printing.try_young", Option("young")))
    return advice


def pack_handouts(pack: PackOptions, editions: Editions) -> list[HandoutOptions]:
    """The chart, score sheet, worksheet and, for a class that can play in pairs, the bracket."""
    game, page = pack.worksheet.game, pack.worksheet.page
    handouts: list[HandoutOptions] = [
        ChartOptions(game=game, page=page, young=pack.young),
        ScoreSheetOptions(game=game, page=page, copies=pack.copies, young=pack.young),
        pack.worksheet,
    ]
    if pack.attendance and _can_have_a_bracket(pack, editions):
        bracket = BracketOptions(
            game=game,
            page=page,
            attendance=pack.attendance,
            seed=pack.worksheet.seed,
            format=pack.format,
            third_place=pack.third_place,
            scoresheets=pack.scoresheets,
            young=pack.young and pack.scoresheets,
            compact=pack.compact,
            rounds=pack.rounds,
            apart=pack.apart,
        )
        handouts.append(bracket)
    return handouts


def _can_have_a_bracket(pack: PackOptions, editions: Editions) -> bool:
    return suits_a_tournament(editions.definition(pack.worksheet.game).game)
