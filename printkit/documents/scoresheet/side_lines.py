"""A match of two sides as a line for each roll: what was rolled, and both running scores."""

from printkit.blocks import Block, Blocks, Columns, Field, Fields, Keep, Panel, Space, spaced
from printkit.documents.scoresheet.arranging import arrange, levelled
from printkit.documents.scoresheet.bands import band_tables
from printkit.documents.scoresheet.cards import CardLook, card_columns
from printkit.documents.scoresheet.columns import Column
from printkit.documents.scoresheet.match_boxes import BETWEEN_PARTS, MatchBoxes
from printkit.documents.scoresheet.plan import plan_side_match
from printkit.documents.scoresheet.result import TROPHY, score_fields
from printkit.documents.scoresheet.size import require_boxes
from printkit.documents.shared.edition import Edition
from printkit.rules.game import SideGame
from printkit.rules.in_play import follow_ups_in_play, has_a_number
from printkit.wording.voice import Voice

_GUTTER = 4  # millimetres
_DEEPEST_CARD, _DEEPEST_CARD_IN_BIG_TYPE = 10, 7  # lines
_BOXES_ACROSS, _BOXES_ACROSS_IN_BIG_TYPE = 20, 10
# Of the longest word over a column, for all the cards of a band together.
_LETTERS_ACROSS, _LETTERS_ACROSS_IN_BIG_TYPE = 30, 20
_MOST_CARDS_ACROSS, _MOST_CARDS_IN_BIG_TYPE = 3, 2


class SideLines:
    """On cards down the page or, on a compact sheet, in bands across it."""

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
        return MatchBoxes(say(f"scoresheet.{instruction}"), words, self._match)

    def _match(self, title: str) -> Blocks:
        game, say = self._game, self._say
        takes = Field(
            say("scoresheet.who_takes", name=game.sides[0]),
            choices=self._letters,
            lead=f"{title}." if title else "",
        )
        endings = (*game.sides, say("scoresheet.draw")) if game.can_be_drawn else game.sides
        winner = Field("", lead=say("scoresheet.winner"), icon=TROPHY, choices=endings)
        tables = self._bands() if self._compact else self._cards()
        tables[0] = Keep((Fields((takes,), 0), Space(1, 0.5), tables[0]))
        result: Blocks = (Fields((winner,)),)
        if not (self._compact or self._is_big_type):
            result = (
                BETWEEN_PARTS,
                Panel((Fields((winner, *score_fields(say, "final_score", game.sides))),)),
            )
        tables[-1] = Keep((tables[-1], *result))
        return spaced(tables, 2, 2)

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
