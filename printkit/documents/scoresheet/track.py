"""A race as a track: a lane for each side, and a box for each step."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.blocks import Block, Blocks, Cell, Field, Keep, Table, batches, spaced, table_row
from printkit.documents.scoresheet.columns import box_height
from printkit.documents.scoresheet.dice_pairs import die_names
from printkit.documents.scoresheet.match_boxes import MatchBoxes, SheetMatch, one_under_another, result_card
from printkit.documents.scoresheet.result import TROPHY
from printkit.documents.scoresheet.sides import letters_to_circle
from printkit.documents.scoresheet.size import require_boxes
from printkit.documents.shared.chart_tables import ChartLine, line_label
from printkit.documents.shared.edition import Edition
from printkit.rules.claims import Rank
from printkit.rules.game import SideGame
from printkit.rules.in_play import claim_in_play, follow_ups_in_play, has_a_number, needs_order
from printkit.rules.schedule import Race
from printkit.wording.voice import Voice

# Beyond these, two sides keep running scores instead.
_LONGEST_TRACK_FOR_TWO, _MOST_BOXES_FOR_A_ROLL = 24, 3
_LONGEST_LABELLED_FOR_TWO = 10
_HIGHEST_WRITTEN = 99  # a box has room for two figures
_LONGEST_LABEL = 20  # letters, of what a lane is on

# Rough widths in millimetres, which only decide how many boxes go across.
_PAGE_WIDTH = 185
_WIDEST_LABELS = 115
_LETTER_WIDTH, _BIG_LETTER_WIDTH = 2.1, 3.0
_AROUND_A_LABEL, _ICON_WIDTH = 4.5, 7
_NARROWEST_BOX, _NARROWEST_BIG_BOX, _NARROWEST_COMPACT_BOX = 7.5, 8, 5
_FINISH_WIDTH, _BIG_FINISH_WIDTH = 13, 16  # the last box, under its flag and its number

_HEADINGS_HEIGHT = 5.5
_LANE_GIVE = 6
_MOST_MATCHES = 3


class _Race(NamedTuple):
    """The steps of one match that a table holds."""

    title: str
    steps: Sequence[int]
    dice: tuple[str, ...] = ()  # in place of the sides


def suits_a_track(game: SideGame, race: Race) -> bool:
    """Whether the first lane to be full has won, and is quick to fill. With many sides it always is."""
    if not game.has_two_sides:
        return True
    is_simple = all(not all(points) and sum(points) <= _MOST_BOXES_FOR_A_ROLL for points in game.roll_points)
    return is_simple and race.win_by == 1 and race.target <= _LONGEST_TRACK_FOR_TWO


class Track:
    """Every lane looks the same, whatever its side's chance."""

    def __init__(
        self, edition: Edition, game: SideGame, race: Race, say: Voice, letters: Sequence[str], compact: bool
    ) -> None:
        require_boxes(len(game.sides) * race.target, ["match.target"])
        self._edition, self._game, self._say, self._compact = edition, game, say, compact
        self._letters = letters
        self._steps = range(1, race.target + 1)
        self._is_big_type = edition.large or edition.young
        # Two sides have the chart anyway, so their labels give way to wider boxes.
        is_crowded = game.has_two_sides and (self._is_big_type or race.target > _LONGEST_LABELLED_FOR_TWO)
        self._labels = [] if is_crowded else _lane_labels(edition, game)
        self._who = Cell(letters_to_circle(say, compact or self._is_big_type, letters), "table", "centre")
        self._finish_width = _BIG_FINISH_WIDTH if self._is_big_type else _FINISH_WIDTH
        self._icon = "" if game.has_two_sides or compact or self._is_big_type else game.flavour.emblem

    def boxes(self) -> MatchBoxes:
        game, say = self._game, self._say
        is_one_step = all(sum(points) <= 1 for points in game.roll_points)
        always_moves = all(any(points) for points in game.roll_points)
        # A class can pool what is written, but only if no roll is left out.
        if game.has_two_sides and is_one_step and always_moves and _is_one_short_number(game):
            instruction = "write_in_lane"
        elif self._labels and not game.has_two_sides:
            is_by_number = game.dice.read != "contest" and not game.chart.looks_at_faces
            instruction = "cross_in_lane" if is_by_number else "cross_in_lane_of_roll"
        else:
            instruction = "cross_for_each_point"
        needs_chart = game.has_two_sides or not self._labels
        hints = [say("scoresheet.circle_who_picked")]
        if not (needs_chart or always_moves):
            hints.append(say("scoresheet.no_lane"))
        return MatchBoxes(
            say(f"scoresheet.{instruction}"),
            " ".join(hints),
            self._match,
            self._several,
            _MOST_MATCHES,
            two_abreast=self._two_abreast(),
            needs_chart=needs_chart,
        )

    def _match(self, title: str) -> Blocks:
        return self._lanes(SheetMatch(title), result_card(self._winner(), self._compact))

    def _several(self, matches: Sequence[SheetMatch]) -> Blocks:
        """They share one card for their winners, except where they may be cut apart."""
        if self._compact:
            return one_under_another(self._match(match.title) for match in matches)
        return (*one_under_another(map(self._lanes, matches)), *self._winners(matches))

    def _lanes(self, match: SheetMatch, result: Blocks = ()) -> Blocks:
        """A track that is too long for the page carries on underneath."""
        stages = batches(self._steps, self._most_across(races=1))
        tables: list[Block] = [self._table([_Race(match.title, steps, match.dice)]) for steps in stages]
        tables[-1] = Keep((tables[-1], *result))
        return spaced(tables, 2.5, 2)

    def _two_abreast(self) -> Blocks:
        if self._game.has_two_sides or len(self._steps) > self._most_across(races=2):
            return ()  # two lanes are so low that their matches go one under another
        matches = [SheetMatch(self._say("scoresheet.match", number=number)) for number in (1, 2)]
        return (self._table([_Race(match.title, self._steps) for match in matches]), *self._winners(matches))

    def _winner(self) -> list[Field]:
        say = self._say
        if self._game.has_two_sides:
            return [Field("", lead=say("scoresheet.winner"), icon=TROPHY, choices=self._game.sides)]
        return [
            Field("", length=30, lead=say("scoresheet.winning_side"), icon=TROPHY),
            Field(say("scoresheet.picked_by"), choices=(*self._letters, say("scoresheet.nobody"))),
        ]

    def _winners(self, matches: Sequence[SheetMatch]) -> Blocks:
        if self._game.has_two_sides:
            fields = [Field("", lead=title, choices=dice or self._game.sides) for title, dice in matches]
            fields[0] = replace(fields[0], icon=TROPHY)
        else:
            leads = (self._say("scoresheet.winner_of", title=match.title) for match in matches)
            fields = [Field("", length=20, lead=lead, icon=TROPHY) for lead in leads]
        return result_card(fields, self._compact)

    def _most_across(self, races: int) -> int:
        """How many boxes each race has room for."""
        narrowest = _NARROWEST_BIG_BOX if self._is_big_type else _NARROWEST_BOX
        if races > 1 and self._compact and not self._is_big_type:
            narrowest = _NARROWEST_COMPACT_BOX
        return 1 + max(0, int((self._room_for_boxes(races) - self._finish_width) / narrowest))

    def _room_for_boxes(self, races: int) -> float:
        letter = _BIG_LETTER_WIDTH if self._is_big_type else _LETTER_WIDTH
        texts = [self._game.sides, self._labels] if self._labels else [self._game.sides]
        labels = sum(max(map(len, column)) * letter + _AROUND_A_LABEL for column in texts)
        labels += _ICON_WIDTH if self._icon else 0
        who = len(self._who.text) * letter * 0.7 + _AROUND_A_LABEL  # which is mostly spaces
        return (_PAGE_WIDTH - min(labels, _WIDEST_LABELS)) / races - who

    def _finish_weight(self, races: int, boxes: int) -> float:
        """The last box is like the rest, unless they are too narrow for its flag."""
        others = max(self._room_for_boxes(races) - self._finish_width, _NARROWEST_COMPACT_BOX)
        return max(1.0, self._finish_width * (boxes - 1) / others)

    def _table(self, races: Sequence[_Race]) -> Table:
        say, dice = self._say, races[0].dice
        labels = [] if dice else self._labels
        label_columns = 2 if labels else 1
        headings = [_heading(say("scoresheet.lane_of_a_die" if dice else "scoresheet.lane"), label_columns)]
        titles, boxes, weights = [Cell(span=label_columns, shaded=True, is_heading=True)], [], []
        for title, steps, _ in races:
            columns = [(_heading(str(step)), Cell(), 1.0) for step in steps]
            if steps[-1] == self._steps[-1]:
                flag = replace(
                    columns[-1][0], icon="flag-checkered", icon_words=say("scoresheet.finish"), shaded=True
                )
                columns[-1] = (flag, Cell(shaded=True), self._finish_weight(len(races), len(steps)))
            if steps[0] == self._steps[0]:
                columns.insert(0, (_heading(say("scoresheet.who")), self._who, 0))
            titles.append(Cell(title, "strong", span=len(columns), shaded=True, is_heading=True))
            headings += [heading for heading, _, _ in columns]
            boxes += [cell for _, cell, _ in columns]
            weights += [weight for _, _, weight in columns]
        rows = [table_row(*headings, height=_HEADINGS_HEIGHT)]
        for place, side in enumerate(dice or self._game.sides):
            cells = [Cell(side, "strong" if dice else "table", icon=self._icon, is_heading=True), *boxes]
            if labels:
                cells.insert(0, Cell(labels[place], "strong", "centre", shaded=True, is_heading=True))
            rows.append(table_row(*cells, height=box_height(self._edition.young), give=_LANE_GIVE))
        all_weights = (*[0.0] * label_columns, *weights)
        if len(races) > 1:
            return Table((table_row(*titles, height=7), *rows), all_weights, headed=True, die_size=4.4)
        peers = tuple(
            table_row(Cell(name, "strong"), *boxes) for name in dice and die_names(say, self._game).values()
        )
        return Table(tuple(rows), all_weights, headed=True, die_size=4.4, title=races[0].title, peers=peers)


def _is_one_short_number(game: SideGame) -> bool:
    """Whether what was rolled can be written in a lane's box."""
    is_a_number = has_a_number(game) and not follow_ups_in_play(game.chart)
    return is_a_number and game.dice.values[-1] <= _HIGHEST_WRITTEN


def _heading(text: str, span: int = 1) -> Cell:
    return Cell(text, "label", "centre", span=span, is_heading=True)


def _lane_labels(edition: Edition, game: SideGame) -> list[str]:
    """What each side is on. There are none, unless they are short and can be followed with no chart."""
    chart = game.chart
    rows = [row for row in chart.rows if row.side]
    by_side = {row.side: row for row in rows}
    if follow_ups_in_play(chart) or needs_order(chart) or len(rows) > len(by_side):
        return []
    if len(rows) < len(chart.rows) and any(claim_in_play(chart, row).rank is Rank.REST for row in rows):
        return []  # "anything else" would take in the rolls that score for no side
    labels = [line_label(edition, chart, ChartLine(by_side[side].on, by_side[side])) for side in game.sides]
    return labels if max(map(len, labels)) <= _LONGEST_LABEL else []
