"""A chart game's score sheets with several matches to a side, and the rules just once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from printkit.blocks import Block, Blocks, Columns, CutLine, Fields, Keep, Part, Space, Text, spaced
from printkit.documents.scoresheet.bands import band_tables
from printkit.documents.scoresheet.columns import hints, instruction, line_columns
from printkit.documents.scoresheet.opening import ChartOpening
from printkit.documents.scoresheet.pairing import Pairing
from printkit.documents.scoresheet.plan import plan_match
from printkit.documents.scoresheet.players import player_tables
from printkit.documents.scoresheet.result import result_line, result_lines
from printkit.documents.scoresheet.sides import name_lines, series_table, toss_field
from printkit.documents.scoresheet.size import require_few_enough_boxes
from printkit.documents.shared.edition import Edition
from printkit.rules.game import ChartGame, Series

_BOXES_ACROSS, _BOXES_ACROSS_IN_BIG_TYPE = 20, 12
_MOST_MATCHES_ON_A_SIDE = 6
_WIDEST_BESIDE_RESULT = 0.45  # of the page
_SMALL_GAP = Space(1, 0.7)


class CompactPages:
    """Each match has a slip: its names, a column for each go, and its result."""

    def __init__(self, edition: Edition, game: ChartGame, series: Series | None) -> None:
        self._edition, self._game, self._series = edition, game, series
        self._opening = ChartOpening(edition, game, has_toss=False, adds_up=True)
        self._say = self._opening.say
        self._plan = plan_match(game, self._say, series.matches if series else 1, edition.young)
        require_few_enough_boxes(game, series, self._plan)

    def part(self, pairing: Pairing) -> Part:
        """For one pair: as many slips as fit on a side or, for a series, the one that holds it all."""
        layouts, most = [], 1 if self._series else _MOST_MATCHES_ON_A_SIDE
        slips = [self._slip(pairing, self._say("scoresheet.match", number=n)) for n in range(1, most + 1)]
        for count in range(most, 0, -1):
            layouts.append((*self._top, *spaced(slips[:count], 2.5, 4)))
        running_head = self._opening.running_head
        return Part(tuple(layouts), self._edition.footer(), most_pages=1, running_head=running_head)

    def tournament_part(self, pairings: Sequence[Pairing]) -> Part:
        """Every match's slip, to be cut apart. The first side has the rules, and each has the chart."""
        cut = CutLine()
        slips = [block for pairing in pairings for block in (cut, self._slip(pairing, pairing.title))]
        head = self._opening.running_head
        return Part(((*self._top, *slips),), self._edition.footer(), running_head=head, last_page_fill=0)

    @cached_property
    def _top(self) -> Blocks:
        opening, say = self._opening, self._say
        words = hints(self._game, self._plan, say, compact=True, young=self._edition.young)
        return (
            opening.masthead(slim=True),
            Space(2, 1),
            opening.steps,
            Space(1.5, 1),
            *(opening.roomy_chart if self._edition.young else opening.low_chart),  # with the example
            *opening.other_rules(),
            _SMALL_GAP,
            Text(
                words, lead=instruction(self._game, self._plan, say, compact=True, young=self._edition.young)
            ),
            Space(1.5, 2),
        )

    def _slip(self, pairing: Pairing, title: str) -> Keep:
        say, series = self._say, self._series
        names = name_lines(say, pairing, series, short=True)
        if series is None:
            return Keep(self._match(title, names))
        blocks: list[Block] = [Text(title, "strong"), names] if pairing.title else [names]
        for number in range(1, series.matches + 1):
            own_names = [name_lines(say, Pairing(), None, short=True)] if series.is_dual else []
            blocks += [
                Space(2, 1),
                Keep(self._match(say("scoresheet.match_of_series", number=number), *own_names)),
            ]
        return Keep((*blocks, Space(2, 1), series_table(say, self._game, series)))

    def _match(self, title: str, *names: Fields) -> Blocks:
        first, *rest = self._tables
        return (Keep((Fields((toss_field(self._say, title),), 0), *names, _SMALL_GAP, first)), *rest)

    @cached_property
    def _tables(self) -> Blocks:
        edition, say = self._edition, self._say
        across = _BOXES_ACROSS_IN_BIG_TYPE if edition.large or edition.young else _BOXES_ACROSS
        columns = [
            each for each in line_columns(self._plan, say, edition.young, narrow=True) if each.is_essential
        ]
        bands = band_tables(self._plan, columns, say, edition.young, across)
        tallies = player_tables(edition, self._game, say, with_points=False)
        last = bands[-1]
        if last.share <= _WIDEST_BESIDE_RESULT and not (tallies or edition.young):
            beside = ((replace(last, share=1),), result_lines(self._game, say))
            return spaced([*bands[:-1], Columns(beside, (last.share, 1 - last.share))], 1.5, 0.7)
        return spaced([*bands, *tallies, result_line(self._game, say, edition.young)], 1.5, 0.7)
