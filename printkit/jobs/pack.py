"""A pack: the handouts for one lesson."""

from dataclasses import dataclass

from printkit.handouts.options import (
    BracketOptions,
    ChartOptions,
    HandoutOptions,
    ScoreSheetOptions,
    WorksheetOptions,
)
from printkit.problems import Option, mention, refusal
from printkit.roster.attendance import Attendance
from printkit.tournament.matches import Format


@dataclass(frozen=True, kw_only=True)
class PackOptions:
    """The worksheet's game, page and seed are the whole pack's. The class is for the bracket alone."""

    worksheet: WorksheetOptions
    copies: int = 1
    attendance: Attendance | None = None
    format: Format = "knockout"
    third_place: bool = False
    scoresheets: bool = False

    def __post_init__(self) -> None:
        if not self.attendance and (self.format != "knockout" or self.third_place or self.scoresheets):
            remedy = mention("Add {}.", Option("pupils"))
            raise refusal("A pack has a bracket only when it has a class list.", remedy)


def pack_handouts(pack: PackOptions) -> list[HandoutOptions]:
    """The chart, score sheet, worksheet and, for a class, the bracket."""
    game, page = pack.worksheet.game, pack.worksheet.page
    handouts: list[HandoutOptions] = [
        ChartOptions(game=game, page=page),
        ScoreSheetOptions(game=game, page=page, copies=pack.copies),
        pack.worksheet,
    ]
    if pack.attendance:
        bracket = BracketOptions(
            game=game,
            page=page,
            attendance=pack.attendance,
            seed=pack.worksheet.seed,
            format=pack.format,
            third_place=pack.third_place,
            scoresheets=pack.scoresheets,
        )
        handouts.append(bracket)
    return handouts
