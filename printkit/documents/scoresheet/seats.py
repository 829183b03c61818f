"""How many players a score sheet is for, and the letter that each goes by."""

from printkit.documents.scoresheet.sides import side_letters
from printkit.rules.game import Game, PotGame, SideGame
from printkit.wording.voice import Voice

A_PAIR, A_TABLE = 2, 4


def seats_on_a_sheet(game: Game, is_for_a_pair: bool) -> int:
    """A table can share a pot or a race of many sides, unless a series is between two."""
    takes_more = isinstance(game, PotGame) or (isinstance(game, SideGame) and not game.has_two_sides)
    return A_TABLE if takes_more and not (is_for_a_pair or game.series) else A_PAIR


def seat_letters(say: Voice, game: Game, seats: int) -> tuple[str, ...]:
    """From A, unless a side is called "A" or "Team A", and so could be taken for one of them."""
    letters = (*side_letters(say), say("scoresheet.side_c"), say("scoresheet.side_d"))[:seats]
    if isinstance(game, SideGame) and any(side.split()[-1] in letters for side in game.sides):
        return tuple(say.filled("scoresheet.other_letters"))[:seats]
    return letters
