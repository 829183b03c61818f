"""The score sheet of a chart game: the rules, the chart, and a line for each go of a match or a series."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from printkit.blocks import (
    SIDES_OF_A_SHEET,
    Block,
    Blocks,
    Columns,
    Heading,
    Keep,
    Panel,
    Part,
    Space,
    Text,
    spaced,
)
from printkit.documents.scoresheet.arranging import Arrangement, ScoreCard, arrange, levelled
from printkit.documents.scoresheet.cards import CardLook, card_columns
from printkit.documents.scoresheet.columns import hints, instruction, line_columns
from printkit.documents.scoresheet.opening import GAP, ChartOpening
from printkit.documents.scoresheet.pairing import Pairing
from printkit.documents.scoresheet.plan import plan_match
from printkit.documents.scoresheet.players import player_tables
from printkit.documents.scoresheet.result import result_line, result_panel
from printkit.documents.scoresheet.sides import match_heading, name_lines, series_table
from printkit.documents.scoresheet.size import require_few_enough_boxes
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.young import has_only_running_scores
from printkit.rules.game import ChartGame, Series
from printkit.rules.in_play import follow_ups_in_play
from printkit.wording.playing import PlayingRules

_GUTTER = 4  # millimetres
_UNDER_MASTHEAD = Space(1, 2)
_BETWEEN_BANDS = (2.5, 2.5)  # and its give
_CARDS_ACROSS, _CARDS_ACROSS_IN_BIG_TYPE = (3, 4), (2, 3)
# In lines. Over several sides, two bands of the shallower cards fill each.
_DEEPEST_CARD, _DEEPEST_CARD_OF_MANY, _DEEPEST_CARD_IN_BIGGEST_TYPE = 14, 10, 6
_COLUMNS_OF_A_NARROW_CARD = 3
_TALLEST_ON_ONE_SIDE = 22
# Shares of the width.
_RESULT_SHARE = 0.5
_PLAYERS_SHARE = 0.74


class _Match(NamedTuple):
    """The lines of a match, and its result."""

    blocks: Blocks
    has_level_rule: bool  # beside its tiebreak


class ChartPages:
    """Builds each part once, since every copy shares all but the names."""

    def __init__(self, edition: Edition, game: ChartGame, series: Series | None) -> None:
        self._edition, self._game, self._series = edition, game, series
        self._say = say = PlayingRules(game, edition.language, edition.young).say
        self._plan = plan_match(game, say, series.matches if series else 1, edition.young)
        require_few_enough_boxes(game, series, self._plan)
        adds_up = has_only_running_scores(game)
        self._opening = ChartOpening(edition, game, has_toss=series is None, adds_up=adds_up)
        self._columns = line_columns(self._plan, say, edition.young or edition.large)
        is_dual = bool(game.series and game.series.is_dual)  # whose matches are between single players
        self._players = player_tables(edition, game, say, with_points=not (edition.young or is_dual))
        self._heading = Heading(
            instruction(game, self._plan, say, compact=False, young=edition.young), "pencil-outline"
        )
        self._hints = hints(game, self._plan, say, compact=False, young=edition.young)
        self._cards_across: tuple[int, ...] = _CARDS_ACROSS
        if edition.large or (edition.young and len(self._columns) > _COLUMNS_OF_A_NARROW_CARD):
            self._cards_across = _CARDS_ACROSS_IN_BIG_TYPE

    def part(self, pairing: Pairing) -> Part:
        """The roomiest layout that fits one side, or two in large print. Failing that, one that runs on."""
        opening, names = self._opening, name_lines(self._say, pairing, self._series)
        full, slim = opening.masthead(pairing.title), opening.masthead(pairing.title, slim=True)
        heads = {False: (full, _UNDER_MASTHEAD, names), True: (slim, names)}
        layouts = [(*heads[is_slim], *body) for is_slim, body in self._one_side_bodies]
        running_on, most_pages = (*heads[False], *self._running_body), 1
        if self._edition.large:
            layouts += [running_on, (*heads[False], *self._running_body_with_hints_first)]
            most_pages = SIDES_OF_A_SHEET
        footer, head = self._edition.footer(), opening.running_head
        return Part((*layouts, running_on), footer, pairing.title, most_pages, running_head=head)

    @cached_property
    def _one_side_bodies(self) -> list[tuple[bool, Blocks]]:
        """In order of preference, each with whether it needs the slim masthead.

        The young need wide boxes most. For anyone else, the chart down the page is worth narrower ones.
        """
        roomy, low, matches = self._opening.roomy_chart, self._opening.low_chart, self._one_side_matches
        if self._edition.young:
            return [(is_slim, self._body(roomy, match)) for match in matches for is_slim in (False, True)]
        choices = ((False, roomy), (False, low), (True, low))
        return [(is_slim, self._body(chart, match)) for is_slim, chart in choices for match in matches]

    @cached_property
    def _running_body(self) -> Blocks:
        return self._body(self._opening.roomy_chart, self._running_match)

    @cached_property
    def _running_body_with_hints_first(self) -> Blocks:
        return self._body(self._opening.roomy_chart, self._running_match, hints_first=True)

    @cached_property
    def _running_match(self) -> _Match:
        is_biggest = self._edition.large and self._edition.young
        deepest = _DEEPEST_CARD_IN_BIGGEST_TYPE if is_biggest else _DEEPEST_CARD_OF_MANY
        arrangements = (arrange(self._plan, across, deepest) for across in self._cards_across)
        match = self._match(min(arrangements, key=lambda each: each.height))
        if self._series:
            return _Match(tuple(self._every_match(self._series, match.blocks)), has_level_rule=False)
        return match

    @cached_property
    def _one_side_matches(self) -> list[_Match]:
        """From the widest boxes to the narrowest."""
        if self._series or self._edition.large:
            return []
        arrangements = (arrange(self._plan, across, _DEEPEST_CARD) for across in self._cards_across)
        return [
            self._match(each, is_one_side=True)
            for each in arrangements
            if each.height <= _TALLEST_ON_ONE_SIDE
        ]

    def _body(self, chart: Blocks, match: _Match, hints_first: bool = False) -> Blocks:
        """`hints_first` puts the hints among the rules, which leaves the lines more room overleaf."""
        opening, (first, *rest) = self._opening, match.blocks
        hinted = (GAP, Text(self._hints)) if hints_first and self._hints else ()
        instructions = (self._heading,) if hints_first else self._instructions
        wins = (GAP, series_table(self._say, self._game, self._series)) if self._series else ()
        return (
            GAP,
            opening.steps,
            GAP,
            *chart,
            *opening.other_rules(with_level=not match.has_level_rule),
            *hinted,
            *wins,
            GAP,
            Keep((*instructions, first)),
            *rest,
        )

    @cached_property
    def _instructions(self) -> Blocks:
        heading, words = self._heading, self._hints
        if self._edition.young and follow_ups_in_play(self._game.chart):
            # Two strips can leave no room for these above the lines, and a heading must not end a side.
            return (Text(words, lead=heading.text), Space(1.5, 1))
        return (heading, Text(words), Space(1.5, 1)) if words else (heading,)

    def _every_match(self, series: Series, match: Blocks) -> Iterator[Block]:
        for number in range(1, series.matches + 1):
            if number > 1:
                yield Space(4, 3)
            opening = Keep((*match_heading(self._say, series, number), Space(1.5), match[0]))
            yield Keep((opening, *match[1:]))

    def _match(self, arrangement: Arrangement, is_one_side: bool = False) -> _Match:
        """The players or the result go beside the last cards, where those leave room."""
        game, say, young = self._game, self._say, self._edition.young
        *full_bands, last = arrangement.bands
        spare = arrangement.spare_places / arrangement.across
        line: Block = result_line(game, say, young)
        closing = [*self._players, line if young or self._series else Panel((line,))]
        beside: Blocks = ()
        has_level_rule = False
        if self._players and not game.tallies and spare >= _PLAYERS_SHARE:
            beside = (closing.pop(0),)
        elif is_one_side and len(self._players) == 1 and spare >= _PLAYERS_SHARE:
            # Tallies fit here only with shorter names and no points, which is worth it to save a side.
            beside, closing = tuple(player_tables(self._edition, game, say, with_points=False)), closing[1:]
        elif not self._players and spare >= _RESULT_SHARE:
            beside, closing = (result_panel(game, say, young),), []
            if has_level_rule := last[-1].stretch.is_tiebreak and not self._series:
                beside = (*self._opening.level_rule, *beside)
        bands = [self._band(band, arrangement) for band in full_bands]
        blocks: list[Block] = [*bands, self._band(last, arrangement, beside), *closing]
        if closing:
            # The result alone would be a stray item on a side of its own.
            blocks[-2:] = [Keep(spaced(blocks[-2:], *_BETWEEN_BANDS))]
        return _Match(spaced(blocks, *_BETWEEN_BANDS), has_level_rule)

    def _band(self, cards: tuple[ScoreCard, ...], arrangement: Arrangement, beside: Blocks = ()) -> Columns:
        young = self._edition.young
        widest_across = _CARDS_ACROSS_IN_BIG_TYPE[0] if young else _CARDS_ACROSS[0]
        look = CardLook(young, arrangement.is_numbered and not young, arrangement.across > widest_across)
        columns = card_columns(levelled(cards), self._columns, self._say, look)
        spans = [1] * len(cards)
        if spare := arrangement.across - len(cards):
            columns.append(beside)
            spans.append(spare)
        return Columns(tuple(columns), gutter=_GUTTER, stays_abreast=True, spans=tuple(spans))
