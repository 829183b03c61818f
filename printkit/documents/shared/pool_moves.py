"""A pool game's moves, as a table to play from."""

import re

from printkit.blocks import Cell, Die, Table, table_row
from printkit.documents.shared.edition import Edition
from printkit.rules.comparison import move_key
from printkit.rules.game import PoolGame

SMALL_DIE = 4.6  # millimetres
_FACES_TO_DRAW_IN = 3  # on the line for an invented move


def move_table(edition: Edition, game: PoolGame, blanks: int = 0) -> Table:
    """Each move with the dice that it needs, then so many blank lines to invent more on."""
    say = edition.say
    rows = [table_row(Cell(say("pool.move"), "label"), Cell(say("pool.needs"), "label"))]
    for move in game.moves:
        says_pin = say("pool.pin_word") in re.findall(r"\w+", move.name.casefold())
        name = say("pool.pinning_move", move=move) if move.pins and not says_pin else move.name
        needs = Cell(dice=tuple(map(Die, move.needs)))
        rows.append(table_row(edition.marked(name, move_key(move)), needs, height=6, give=1.5))
    rows += [table_row("", Cell(dice=(Die(None),) * _FACES_TO_DRAW_IN), height=8, give=1.5)] * blanks
    return Table(tuple(rows), (1, 0), "rules", headed=True, die_size=SMALL_DIE)
