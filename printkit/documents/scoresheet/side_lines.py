"""A match of two sides as a line for each roll: what was rolled, and both running scores."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.blocks import (
    Block,
    Blocks,
    Cell,
    Columns,
    Field,
    Fields,
    Keep,
    Space,
    Table,
    batches,
    label_cell,
    spaced,
    table_row,
)
from printkit.documents.scoresheet.arranging import arrange, levelled
from printkit.documents.scoresheet.bands import band_tables
from printkit.documents.scoresheet.cards import CardLook, card_columns
from printkit.documents.scoresheet.columns import Column, box_height
from printkit.documents.scoresheet.match_boxes import MatchBoxes, SheetMatch, one_under_another, result_card
from printkit.documents.scoresheet.plan import plan_side_match
from printkit.documents.scoresheet.result import TROPHY, score_fields
from printkit.documents.scoresheet.size import require_boxes
from printkit.documents.shared.edition import Edition
from printkit.rules.game import SideGame
from printkit.rules.in_play import follow_ups_in_play, has_a_number
from printkit.wording.voice import Voice

_GUTTER, _BOX_GIVE = 4, 5  # millimetres
_MOST_MATCHES = 2  # so that each player has each side once
_DEEPEST_CARD, _DEEPEST_CARD_IN_BIG_TYPE = 10, 7  # lines
_BOXES_ACROSS, _BOXES_ACROSS_IN_BIG_TYPE = 20, 10
# Of the longest word over a column, for all the cards of a band together.
_LETTERS_ACROSS, _LETTERS_ACROSS_IN_BIG_TYPE = 30, 20
_MOST_CARDS_ACROSS, _MOST_CARDS_IN_BIG_TYPE = 3, 2


class SideLines:
    """On cards down the page or, where matches share a side, in bands across it."""

    def __init__(
        self, edition: Edition, game: SideGame, say: Voice, letters: tuple[str, ...], compact: bool
    ) -> None:
        self._letters = letters
        self._edition, self._game, self._say, self._compact = edition, game, say, compact
        self._is_big_type = edition.large or edition.young
        rolled = "scoresheet.value" if has_a_number(game) else "scoresheet.dice"
        self._columns = [Column(say(rolled)), *map(Column, game.sides)]
        self._plan = plan_side_match(game, say, edition.young)
        require_boxes(self._plan.stretches[0].lines, ["match.rolls_per_period", "match.periods"])

    def boxes(self) -> MatchBoxes:
        game, say = self._game, self._say
        hints = ["follow_ups_share_a_line"] if follow_ups_in_play(game.chart) else []
        if any(stretch.is_guess for stretch in self._plan.stretches) and not self._edition.young:
            hints.append("out_of_room")
        instruction = "write_value_and_scores" if has_a_number(game) else "write_dice_and_scores"
        words = " ".join(say(f"scoresheet.{hint}") for hint in hints)
        return MatchBoxes(say(f"scoresheet.{instruction}"), words, self._match, self._several, _MOST_MATCHES)

    def _match(self, title: str) -> Blocks:
        return self._around(self._bands() if self._compact else self._cards(), SheetMatch(title))

    def _several(self, matches: Sequence[SheetMatch]) -> Blocks:
        if self._compact:
            return one_under_another(self._match(match.title) for match in matches)
        return one_under_another(self._around(self._numbered_bands(match), match) for match in matches)

    def _around(self, tables: list[Block], match: SheetMatch) -> Blocks:
        """Who has which side goes over the tables, and the result under them."""
        say, sides = self._say, match.dice or self._game.sides
        lead = f"{match.title}." if match.title else ""
        takes = Field(say("scoresheet.who_takes", name=sides[0]), choices=self._letters, lead=lead)
        endings = (*sides, say("scoresheet.draw")) if self._game.can_be_drawn else sides
        result = [Field("", lead=say("scoresheet.winner"), icon=TROPHY, choices=endings)]
        if not (self._compact or self._is_big_type):
            result += score_fields(say, "final_score", sides)
        tables[0] = Keep((Fields((takes,), 0), Space(1, 0.5), tables[0]))
        tables[-1] = Keep((tables[-1], *result_card(result, self._compact)))
        return spaced(tables, 2, 2)

    def _numbered_bands(self, match: SheetMatch) -> list[Block]:
        """A column for each roll, under its number."""
        across = _BOXES_ACROSS_IN_BIG_TYPE if self._is_big_type else _BOXES_ACROSS
        labels = (self._columns[0].heading, *(match.dice or self._game.sides))
        height, bands = box_height(self._edition.young), list[Block]()
        for stretch in self._plan.all_stretches:
            for rolls in batches(range(1, stretch.lines + 1), across):
                head = table_row(*map(label_cell, (self._say("scoresheet.roll_number"), *rolls)))
                boxes = [Cell()] * len(rolls)
                rows = (
                    table_row(label_cell(label), *boxes, height=height, give=_BOX_GIVE) for label in labels
                )
                band = Table((head, *rows), (0, *[1] * len(rolls)), headed=True)
                bands.append(replace(band, title=stretch.title) if stretch.is_tiebreak else band)
        return bands

    def _bands(self) -> list[Block]:
        across = _BOXES_ACROSS_IN_BIG_TYPE if self._is_big_type else _BOXES_ACROSS
        return [*band_tables(self._plan, self._columns, self._say, self._edition.young, across)]

    def _cards(self) -> list[Block]:
        longest_word = max(len(word) for column in self._columns for word in column.heading.split())
        if self._is_big_type:
            across = min(_MOST_CARDS_IN_BIG_TYPE, _LETTERS_ACROSS_IN_BIG_TYPE // longest_word)
        else:
            across = min(_MOST_CARDS_ACROSS, _LETTERS_ACROSS // longest_word)
        deepest = _DEEPEST_CARD_IN_BIG_TYPE if self._is_big_type else _DEEPEST_CARD
        arrangement = arrange(self._plan, max(1, across), deepest)
        look = CardLook(self._edition.young, is_numbered=True, is_narrow=False)
        bands: list[Block] = []
        for band in arrangement.bands:
            cards = card_columns(levelled(band), self._columns, self._say, look)
            spare: list[Blocks] = [()] * (arrangement.across - len(cards))
            bands.append(Columns((*cards, *spare), gutter=_GUTTER, stays_abreast=True))
        return bands
