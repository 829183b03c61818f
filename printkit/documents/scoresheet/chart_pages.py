"""The score sheet of a chart game: the chart, the rules, and boxes for one match or more."""

from dataclasses import dataclass

from printkit.blocks import Block, Blocks, Field, Fields, Keep, Space, Text, spaced
from printkit.documents.scoresheet.bands import Bands, fit_bands
from printkit.documents.scoresheet.grid import band_tables, instructions
from printkit.documents.scoresheet.plan import plan_grid
from printkit.documents.scoresheet.players import player_tables
from printkit.documents.scoresheet.sides import series_table, side_letters, toss_field
from printkit.documents.scoresheet.size import require_few_enough_boxes
from printkit.documents.shared.chart_tables import small_charts
from printkit.documents.shared.edition import Edition
from printkit.rules.game import ChartGame, Series
from printkit.wording.voice import Voice

_MOST_MATCHES = 4  # on one side, where there is room for rematches

# Columns across the page. A ledger's boxes hold one number, and so can be narrower than slashed ones.
_LARGE_PRINT_COLUMNS = 12
_SLASHED_COLUMNS = 13
_LEDGER_COLUMNS = 18
_TIGHT_COLUMNS = (18, 23, 27)  # tried in turn, to keep a long match on one side


@dataclass(frozen=True)
class _Grid:
    instructions: Text
    tables: Blocks


class ChartPages:
    """Builds each part once, since every copy shares all but the names."""

    most_pages = 1

    def __init__(self, edition: Edition, game: ChartGame, series: Series | None, in_tournament: bool) -> None:
        self._edition, self._game, self._say = edition, game, edition.say
        self._plan = plan_grid(game, self._say)
        roomy = fit_bands(self._plan, self._say, self._roomy_columns())
        require_few_enough_boxes(game, series, self._plan, roomy)
        self._players = player_tables(edition, game)
        self._result = _result_line(game, self._say)
        rules = (
            Space(2.5, 2),
            *small_charts(edition, game),
            Space(2.5, 2),
            *edition.numbered_rules(edition.listed_rules, give=0.8),
        )
        grid = self._grid(roomy, slashed=not self._plan.is_ledger)
        if series:
            scoring = [self._series(grid, series)]
        else:
            scoring = self._single_matches(grid, 1 if in_tournament else _MOST_MATCHES)
        self._layouts = [(*rules, *blocks) for blocks in scoring]

    def layouts(self, names: tuple[str, str]) -> list[Blocks]:
        """What goes under the names, from the most generous layout down. It is the same for everyone."""
        return self._layouts

    def _roomy_columns(self) -> int:
        if self._edition.large:
            return _LARGE_PRINT_COLUMNS
        return _LEDGER_COLUMNS if self._plan.is_ledger else _SLASHED_COLUMNS

    def _series(self, grid: _Grid, series: Series) -> Blocks:
        blocks: list[Block] = [Space(3), series_table(self._say, series)]
        for number in range(1, series.matches + 1):
            opening = self._dual_opening(number) if series.is_dual else (self._toss_line(number),)
            blocks += self._match(grid, opening, is_first=number == 1)
        return tuple(blocks)

    def _single_matches(self, roomy: _Grid, most_matches: int) -> list[Blocks]:
        """As many matches as fit, then one in ever narrower boxes."""
        toss = (self._toss_line(None),)
        single = self._match(roomy, toss)
        if self._edition.large:
            return [single]
        several: list[Blocks] = []
        so_far = self._match(roomy, (self._toss_line(1),))
        for number in range(2, most_matches + 1):
            so_far += self._match(roomy, (self._toss_line(number),), is_first=False)
            several.insert(0, so_far)
        tight = [
            self._match(self._grid(fit_bands(self._plan, self._say, columns), slashed=False), toss)
            for columns in _TIGHT_COLUMNS
        ]
        # A match that runs on to a second side whatever is done may as well have roomy boxes.
        return [*several, single, *tight, single]

    def _grid(self, bands: Bands, slashed: bool) -> _Grid:
        tables = [*band_tables(self._plan, bands, self._say, slashed), *self._players]
        return _Grid(instructions(self._game, self._plan, self._say, slashed), spaced(tables, 1, 2))

    def _match(self, grid: _Grid, opening: Blocks, is_first: bool = True) -> Blocks:
        how_to_fill = (grid.instructions, Space(0.8, 1)) if is_first else ()
        return (Space(1, 4), Keep((*opening, Space(0.5, 1), *how_to_fill, *grid.tables, self._result)))

    def _dual_opening(self, number: int) -> Blocks:
        """Each match of a dual has its own two names, and they carry its number."""
        one, other = side_letters(self._say)
        names = (Field(self._say("scoresheet.dual_name", number=number, letter=one)), Field(other))
        return (Fields(names), self._toss_line(None))

    def _toss_line(self, match_number: int | None) -> Fields:
        say, schedule, letters = self._say, self._game.schedule, side_letters(self._say)
        fields = [toss_field(say, match_number)]
        chosen = "scoresheet.only_chosen" if schedule.periods == 1 else "scoresheet.chosen"
        for period, opener in enumerate(schedule.openers, 1):
            if opener == "second chooses":
                fields.append(Field(say(chosen, number=period), choices=letters))
        return Fields(tuple(fields), 7)


def _result_line(game: ChartGame, say: Voice) -> Fields:
    winners = [*side_letters(say)]
    if game.can_be_drawn:
        winners.append(say("scoresheet.draw"))
    fields = [Field(say("scoresheet.winner"), choices=tuple(winners))]
    ways = _ways_to_win(game, say)
    if len(ways) > 1:
        fields.append(Field(say("scoresheet.by"), choices=tuple(ways)))
    return Fields((*fields, Field(say("scoresheet.final_score"), length=18)), 8)


def _ways_to_win(game: ChartGame, say: Voice) -> list[str]:
    ways = []
    if game.can_win_at_once:
        row, *others = game.winning_rows
        ways.append(say("scoresheet.by_winning_roll") if others else say.named(row))
    if game.schedule.win_by_lead:
        ways.append(say("scoresheet.by_named_lead" if game.flavour.words.lead else "scoresheet.by_lead"))
    ways.append(say("scoresheet.by_points"))
    if game.schedule.tiebreak:
        ways.append(say("scoresheet.by_tiebreak"))
    return ways
