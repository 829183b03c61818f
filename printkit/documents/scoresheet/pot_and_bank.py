"""A match with a pot: a line for each turn, with room for each player's pot and score."""

from collections.abc import Sequence
from math import ceil

from printkit import limits
from printkit.blocks import (
    Block,
    Blocks,
    Cell,
    Columns,
    Field,
    Fields,
    Keep,
    Room,
    Space,
    Table,
    Text,
    chunks,
    label_cell,
    spaced,
    table_row,
)
from printkit.documents.scoresheet.columns import box_height
from printkit.documents.scoresheet.match_boxes import MatchBoxes, SheetMatch, one_under_another, result_card
from printkit.documents.scoresheet.result import TROPHY
from printkit.documents.scoresheet.seats import A_PAIR
from printkit.documents.scoresheet.size import require_boxes
from printkit.documents.shared.edition import Edition
from printkit.rules.game import PotGame
from printkit.rules.pot_play import sensible_hold
from printkit.rules.room import PotRoom, pot_room
from printkit.rules.schedule import Race
from printkit.wording.voice import Voice

_MOST_MATCHES = 3
_MOST_ROLLS_FOLLOWED = 1500  # of one player
_FEWEST_GUESSED_TURNS, _MOST_GUESSED_TURNS = 10, 200
# The turns on the front and on the back, of a race that takes more than a side.
_USUAL_SIDES, _YOUNG_SIDES, _LARGE_SIDES = (12, 22), (6, 12), (4, 13)
_LONG_TURN = 1.5  # times the usual number of rolls
_MOST_LINES_FOR_A_POT = 3
_FEWEST_FIGURES, _MOST_FIGURES = 3, 6  # that a score's box has room for

# In millimetres. The widths are rough, and only share out the page.
_PAGE_WIDTH, _TURN_WIDTH, _GUTTER = 185, 10, 3
_FIGURE_WIDTH, _BETWEEN_NUMBERS = 2.4, 1.5
_SCORE_FIGURE_WIDTH, _BIG_SCORE_FIGURE_WIDTH = 4, 6
_HEADINGS_HEIGHT, _LINE_GIVE = 6.5, 4


class PotAndBank:
    """A pair's turns may go in two tables side by side, which takes half the height."""

    def __init__(
        self,
        edition: Edition,
        game: PotGame,
        say: Voice,
        letters: tuple[str, ...],
        matches: int,
        compact: bool,
    ) -> None:
        self._edition, self._game, self._say = edition, game, say
        self._letters, self._compact = letters, compact
        self._is_big_type = edition.large or edition.young
        self._on_the_front, self._on_the_back = (
            _LARGE_SIDES if edition.large else _YOUNG_SIDES if edition.young else _USUAL_SIDES
        )
        self._room = _room(game, len(letters), matches)
        self._turns = range(1, self._room.turns + 1)
        self._usual_pot = sensible_hold(game) + ceil(game.mean_gain)

    def boxes(self) -> MatchBoxes:
        say = self._say
        hints = [say("scoresheet.keep_the_bank")]
        if isinstance(self._game.schedule, Race) and not self._is_big_type:
            hints.append(say("scoresheet.out_of_room"))
        return MatchBoxes(
            say("scoresheet.keep_the_pot"),
            " ".join(hints),
            self._match,
            self._several,
            _MOST_MATCHES,
            running_on=self._running_on(),
        )

    def _several(self, matches: Sequence[SheetMatch]) -> Blocks:
        return one_under_another(self._match(match.title) for match in matches)

    def _match(self, title: str) -> Blocks:
        turns = self._turns
        is_long = len(turns) > self._on_the_front
        if len(self._letters) == A_PAIR and not self._is_big_type and (is_long or self._compact):
            tables = [self._in_two_halves(stage) for stage in chunks(turns, 2 * self._on_the_front)]
        else:
            tables = [self._table(stage) for stage in chunks(turns, self._on_the_back)]
        if self._compact:  # one line does for the title and the result
            tables[0] = Keep((Fields((self._starter(title), self._winner()), 0), Space(1, 0.5), tables[0]))
            return spaced(tables, 2, 2)
        if title:
            tables[0] = Keep((Text(title, "strong"), Space(1, 0.5), tables[0]))
        tables[-1] = Keep((tables[-1], *self._result()))
        return spaced(tables, 3, 2)

    def _running_on(self) -> Blocks:
        """The winner goes on the front, where there is room, and the back is filled with spare turns."""
        on_the_front, turns = self._on_the_front, self._turns
        if not isinstance(self._game.schedule, Race) or self._compact or len(turns) <= on_the_front:
            return ()
        later = range(on_the_front + 1, max(len(turns), on_the_front + self._on_the_back) + 1)
        front = self._table(turns[:on_the_front])
        if self._edition.large:
            return spaced((front, Keep((self._table(later), *self._result()))), 3, 0)
        back = self._table(later, title=self._say("scoresheet.more_turns"))
        return spaced((Keep((front, *self._result())), Keep((back,))), 3, 0)

    def _result(self) -> Blocks:
        fields = [self._winner()] if self._is_big_type else [self._winner(), self._starter()]
        return result_card(fields, compact=False)

    def _winner(self) -> Field:
        say = self._say
        endings = (*self._letters, say("scoresheet.draw")) if self._game.can_be_drawn else self._letters
        return Field("", lead=say("scoresheet.winner"), icon=TROPHY, choices=endings)

    def _starter(self, title: str = "") -> Field:
        return Field(self._say("scoresheet.who_started"), choices=self._letters, lead=title and f"{title}.")

    def _in_two_halves(self, turns: Sequence[int]) -> Block:
        """The shorter has room for the line that it lacks, so that both stay level as they stretch."""
        halves = chunks(turns, ceil(len(turns) / 2))
        width = (_PAGE_WIDTH - _GUTTER) / len(halves)
        columns: list[Blocks] = [(self._table(half, width),) for half in halves]
        if len(halves[-1]) < len(halves[0]):
            columns[-1] += (Room(box_height(young=False), _LINE_GIVE),)
        return Columns(tuple(columns), gutter=_GUTTER, stays_abreast=True)

    def _table(self, turns: Sequence[int], width: float = _PAGE_WIDTH, title: str = "") -> Block:
        """The scores are tinted, which also sets each player apart from the next."""
        say, players = self._say, len(self._letters)
        for_a_player = (width - _TURN_WIDTH) / players
        score_width = min(self._score_width(), for_a_player / 2)
        pot_width = for_a_player - score_width
        icon = "" if self._is_big_type else self._game.flavour.emblem
        headings = [label_cell(say("scoresheet.turn"))]
        for letter in self._letters:
            pot = Cell(
                say("scoresheet.pot_of", letter=letter), "strong", shaded=True, icon=icon, is_heading=True
            )
            headings += [pot, label_cell(say("scoresheet.banked"))]
        boxes = (Cell(), Cell(shaded=True)) * players
        height = box_height(self._edition.young) * self._lines_for_a_pot(pot_width)
        rows = (
            table_row(
                Cell(str(turn), "label", "centre", is_heading=True), *boxes, height=height, give=_LINE_GIVE
            )
            for turn in turns
        )
        weights = (0, *(pot_width, score_width) * players)
        head = table_row(*headings, height=_HEADINGS_HEIGHT, give=1.5)
        return Table((head, *rows), weights, headed=True, title=title, die_size=4.4)

    def _score_width(self) -> float:
        schedule = self._game.schedule
        score = schedule.target if isinstance(schedule, Race) else len(self._turns) * self._usual_pot // 2
        figures = min(max(len(str(score)), _FEWEST_FIGURES), _MOST_FIGURES)
        return figures * (_BIG_SCORE_FIGURE_WIDTH if self._is_big_type else _SCORE_FIGURE_WIDTH)

    def _lines_for_a_pot(self, width: float) -> int:
        """Enough for the numbers of a long turn, side by side."""
        number = len(str(self._usual_pot)) * _FIGURE_WIDTH + _BETWEEN_NUMBERS
        lines = round(self._room.rolls_in_a_turn * _LONG_TURN * number / width)
        return min(max(lines, 1), _MOST_LINES_FOR_A_POT)


def _room(game: PotGame, players: int, matches: int) -> PotRoom:
    """Guesses are cut down to the limit on boxes. So many turns as the rules fix are refused beyond it."""
    room = pot_room(game, _MOST_ROLLS_FOLLOWED)
    if isinstance(game.schedule, Race):
        turns = min(room.turns, _MOST_GUESSED_TURNS, limits.SCORE_BOXES // matches // players)
        return room._replace(turns=max(_FEWEST_GUESSED_TURNS, turns))
    settings = ["match.turns_per_side"]
    if game.series and matches > 1:
        settings.insert(0, "series.team_size" if game.series.is_dual else "series.best_of")
    require_boxes(room.turns * players * matches, settings)
    return room
