"""A match with a pot: a box for the pot after each roll, and one for each player's score after each turn.

The players share the pot's boxes, so no turn is too long for its place, and a pair wastes none.
"""

from collections.abc import Iterator, Sequence
from math import ceil

from printkit import limits
from printkit.blocks import (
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
from printkit.documents.scoresheet.seats import A_PAIR
from printkit.documents.scoresheet.size import require_boxes
from printkit.documents.shared.edition import Edition
from printkit.rules.game import PotGame
from printkit.rules.pot_play import sensible_hold
from printkit.rules.room import PotRoom, pot_room
from printkit.rules.schedule import Race
from printkit.wording.voice import Voice

_MOST_POT_BOXES = 3000  # in a match
_MOST_GUESSED_TURNS = 200
_POT_ACROSS, _POT_ACROSS_IN_BIG_TYPE = 22, 16
_TURNS_ACROSS, _TURNS_ACROSS_IN_BIG_TYPE = 20, 11
_USUAL_FIGURES, _MOST_FIGURES = 2, 5  # in a box. Those counts are for the usual
_FEWEST_GUESSED_TURNS = 10  # which cost no more room than fewer would
_HEADINGS_HEIGHT = 5.5  # millimetres
_BOX_GIVE = 3
_TICK = Cell(ticks=1, align="centre")


class PotAndBank:
    """A long match comes in stages, each with some of the turns and its share of the pot's boxes."""

    def __init__(
        self,
        edition: Edition,
        game: PotGame,
        say: Voice,
        letters: tuple[str, ...],
        matches: int,
        compact: bool,
    ) -> None:
        self._edition, self._game, self._say, self._letters, self._compact = (
            edition,
            game,
            say,
            letters,
            compact,
        )
        room = _room(game, len(letters), matches)
        is_big_type = edition.large or edition.young
        pot = sensible_hold(game) + ceil(game.mean_gain)
        score = game.schedule.target - 1 if isinstance(game.schedule, Race) else room.turns * pot // 2
        self._pot_across = _across(_POT_ACROSS_IN_BIG_TYPE if is_big_type else _POT_ACROSS, pot)
        turns_across = _across(_TURNS_ACROSS_IN_BIG_TYPE if is_big_type else _TURNS_ACROSS, score)
        self._stages = batches(range(1, room.turns + 1), turns_across)
        self._pot_rows = list(self._rows_by_stage(room))

    def boxes(self) -> MatchBoxes:
        """Each card says how to use it, but a compact sheet says so just once."""
        hints = f"{self._how('pot')} {self._say('scoresheet.short_keep_the_bank')}" if self._compact else ""
        return MatchBoxes("", hints, self._match)

    def _rows_by_stage(self, room: PotRoom) -> Iterator[int]:
        """A table needs most of its pot's boxes in the early turns, and only a pair reaches the late ones."""
        left = room.rolls
        for turns in self._stages:
            for_one_player = len(turns) * room.rolls_in_a_turn
            boxes = left if turns is self._stages[-1] else min(left, for_one_player * len(self._letters))
            rows = ceil(max(boxes, for_one_player * A_PAIR) / self._pot_across)
            left -= rows * self._pot_across
            yield rows

    def _match(self, title: str) -> Blocks:
        say = self._say
        stages: list[Blocks] = [
            (self._pot(title, rows, is_first=turns[0] == 1), BETWEEN_PARTS, self._bank(turns))
            for turns, rows in zip(self._stages, self._pot_rows, strict=True)
        ]
        if not self._has_winner_in_bank:
            endings = (*self._letters, say("scoresheet.draw")) if self._game.can_be_drawn else self._letters
            stages[-1] += (Fields((Field("", lead=say("scoresheet.winner"), icon=TROPHY, choices=endings),)),)
        return spaced(map(Keep, stages), 3, 2)

    @property
    def _has_winner_in_bank(self) -> bool:
        """As a tick box for each player, which saves a line."""
        return self._compact and not self._game.can_be_drawn

    def _how(self, card: str) -> str:
        return self._say(
            f"scoresheet.young_keep_the_{card}" if self._edition.young else f"scoresheet.keep_the_{card}"
        )

    def _note(self, card: str, is_first: bool) -> str:
        if self._compact or not is_first:
            return ""
        has_guess_note = card == "bank" and not (self._edition.young or self._edition.large)
        return (
            f"{self._how(card)} {self._say('scoresheet.out_of_room')}" if has_guess_note else self._how(card)
        )

    def _pot(self, match_title: str, rows: int, is_first: bool) -> Table:
        say = self._say
        row = table_row(*[Cell()] * self._pot_across, height=box_height(self._edition.young), give=_BOX_GIVE)
        title = say("scoresheet.pot_of_match", title=match_title) if match_title else say("scoresheet.pot")
        return Table((row,) * rows, (1,) * self._pot_across, title=title, note=self._note("pot", is_first))

    def _bank(self, turns: Sequence[int]) -> Table:
        """A row for each player, and a column for each turn. On a compact sheet it has no title."""
        say, is_first = self._say, turns[0] == 1
        starts = [say("scoresheet.starts")] if is_first else []
        won = [say("scoresheet.won")] if self._has_winner_in_bank and turns is self._stages[-1] else []
        corner = say("scoresheet.short_bank" if self._compact else "scoresheet.turn")
        headings = (*starts, corner, *map(str, turns), *won)
        cells = (Cell(text, "label", "centre", shaded=self._compact, is_heading=True) for text in headings)
        rows = [table_row(*cells, height=_HEADINGS_HEIGHT)]
        for letter in self._letters:
            boxes = [
                *(_TICK for _ in starts),
                label_cell(letter),
                *(Cell() for _ in turns),
                *(_TICK for _ in won),
            ]
            rows.append(table_row(*boxes, height=box_height(self._edition.young), give=_BOX_GIVE))
        weights = tuple(1 if heading.isdigit() else 0 for heading in headings)
        title = "" if self._compact else say("scoresheet.bank")
        return Table(tuple(rows), weights, headed=True, title=title, note=self._note("bank", is_first))


def _room(game: PotGame, players: int, matches: int) -> PotRoom:
    """Guesses are cut down to the limit on boxes. So many turns as the rules fix are refused beyond it."""
    most_guessed = limits.SCORE_BOXES // matches
    room = pot_room(game, players, min(_MOST_POT_BOXES, most_guessed))
    if isinstance(game.schedule, Race):
        turns = min(room.turns, _MOST_GUESSED_TURNS, most_guessed // players)
        return room._replace(turns=max(_FEWEST_GUESSED_TURNS, turns))
    settings = ["match.turns_per_side"]
    if game.series and matches > 1:
        settings.insert(0, "series.team_size" if game.series.is_dual else "series.best_of")
    require_boxes(room.turns * players * matches, settings)
    return room


def _across(usual: int, number: int) -> int:
    """Fewer boxes, if they must hold a number as long as this."""
    return usual * _USUAL_FIGURES // min(max(len(str(number)), _USUAL_FIGURES), _MOST_FIGURES)
