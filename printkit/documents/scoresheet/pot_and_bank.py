"""A match with a pot: a box for the pot after each roll, and one for each player's score after each turn.

The players share the pot's boxes, so no turn is too long for its place, and a pair wastes none.
"""

from collections.abc import Sequence
from math import ceil

from printkit import limits
from printkit.blocks import (
    Block,
    Blocks,
    Cell,
    Field,
    Fields,
    Keep,
    Table,
    batches,
    label_cell,
    spaced,
    table_row,
)
from printkit.documents.scoresheet.columns import box_height
from printkit.documents.scoresheet.match_boxes import BETWEEN_PARTS, MatchBoxes
from printkit.documents.scoresheet.result import TROPHY
from printkit.documents.scoresheet.sides import player_letters
from printkit.documents.scoresheet.size import require_boxes
from printkit.documents.shared.edition import Edition
from printkit.rules.game import PotGame
from printkit.rules.room import pot_room
from printkit.rules.schedule import Race
from printkit.wording.voice import Voice

_MOST_POT_BOXES = 3000  # in a match
_MOST_GUESSED_TURNS = 200
_POT_ACROSS, _POT_ACROSS_IN_BIG_TYPE = 22, 16
_TURNS_ACROSS, _TURNS_ACROSS_IN_BIG_TYPE = 20, 11
_FEWEST_GUESSED_TURNS = 10  # which cost no more room than fewer would
_HEADINGS_HEIGHT = 5.5  # millimetres
_BOX_GIVE = 3
_TICK = Cell(ticks=1, align="centre")


class PotAndBank:
    """A long match comes in stages, each with some of the turns and its share of the pot's boxes."""

    def __init__(self, edition: Edition, game: PotGame, say: Voice, players: int, matches: int) -> None:
        self._edition, self._game, self._say = edition, game, say
        self._letters = player_letters(say, players)
        is_big_type = edition.large or edition.young
        self._pot_across = _POT_ACROSS_IN_BIG_TYPE if is_big_type else _POT_ACROSS
        most_guessed = limits.SCORE_BOXES // matches
        turns, rolls = pot_room(game, players, min(_MOST_POT_BOXES, most_guessed))
        if isinstance(game.schedule, Race):
            turns = max(_FEWEST_GUESSED_TURNS, min(turns, _MOST_GUESSED_TURNS, most_guessed // players))
        settings = ["match.turns_per_side"]
        if game.series and matches > 1:
            settings.insert(0, "series.team_size" if game.series.is_dual else "series.best_of")
        require_boxes(turns * players * matches, settings)
        self._stages = batches(
            range(1, turns + 1), _TURNS_ACROSS_IN_BIG_TYPE if is_big_type else _TURNS_ACROSS
        )
        self._pot_rows = ceil(rolls / len(self._stages) / self._pot_across)

    def boxes(self) -> MatchBoxes:
        hints = "" if self._edition.young else self._say("scoresheet.out_of_room")
        return MatchBoxes("", hints, self._match)

    def _match(self, title: str) -> Blocks:
        say = self._say
        endings = (*self._letters, say("scoresheet.draw")) if self._game.can_be_drawn else self._letters
        winner = Field("", lead=say("scoresheet.winner"), icon=TROPHY, choices=endings)
        stages: list[Blocks] = [
            (self._pot(title, is_first=turns[0] == 1), BETWEEN_PARTS, self._bank(turns))
            for turns in self._stages
        ]
        stages[-1] += (Fields((winner,)),)
        kept: list[Block] = [*map(Keep, stages)]
        return spaced(kept, 3, 2)

    def _pot(self, match_title: str, is_first: bool) -> Table:
        say, young = self._say, self._edition.young
        row = table_row(*[Cell()] * self._pot_across, height=box_height(young), give=_BOX_GIVE)
        title = say("scoresheet.pot_of_match", title=match_title) if match_title else say("scoresheet.pot")
        how = say("scoresheet.young_keep_the_pot" if young else "scoresheet.keep_the_pot")
        note = how if is_first else say("scoresheet.continued")
        return Table((row,) * self._pot_rows, (1,) * self._pot_across, title=title, note=note)

    def _bank(self, turns: Sequence[int]) -> Table:
        say, young, is_first = self._say, self._edition.young, turns[0] == 1
        starts = [say("scoresheet.starts")] if is_first else []
        headings = (say("scoresheet.turn"), *map(str, turns))
        rows = [
            table_row(
                *(Cell(text, "label", "centre", is_heading=True) for text in (*starts, *headings)),
                height=_HEADINGS_HEIGHT,
            )
        ]
        for letter in self._letters:
            cells = [*[_TICK] * len(starts), label_cell(letter), *[Cell()] * len(turns)]
            rows.append(table_row(*cells, height=box_height(young), give=_BOX_GIVE))
        how = say("scoresheet.young_keep_the_bank" if young else "scoresheet.keep_the_bank")
        note = how if is_first else say("scoresheet.continued")
        weights = (*[0] * (len(starts) + 1), *[1] * len(turns))
        return Table(tuple(rows), weights, headed=True, title=say("scoresheet.bank"), note=note)
