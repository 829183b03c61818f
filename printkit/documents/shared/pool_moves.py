"""A pool game's moves, as strips of pictures to play from."""

import re

from printkit.blocks import Blocks, Cell, Die, Table, batches, spaced, table_row
from printkit.documents.shared.edition import Edition
from printkit.rules.comparison import move_key
from printkit.rules.game import Move, PoolGame

# In millimetres. The width is that of the narrowest page, and a letter is a wide one of the type.
_STRIP_WIDTH = 185
_LETTER, _BIG_LETTER = 2.3, 3.2
_DIE, _YOUNG_DIE = 6.5, 8
_DIE_IN_LARGE_PRINT = 1.3  # times its usual size
_AROUND_CELL = 4
_MOST_ACROSS, _MOST_ROWS = 6, 6
_FACES_TO_DRAW_IN = 3  # for an invented move
_ROOM_TO_INVENT = 17  # for those dice, and a name in handwriting


def move_strips(edition: Edition, game: PoolGame, to_invent: int = 0, mark_changes: bool = False) -> Blocks:
    """One-die moves in the order of their faces, then big moves, with any spaces to invent more in."""
    say = edition.say
    by_face = sorted((move for move in game.moves if len(move.needs) == 1), key=lambda move: move.needs)
    small = [_pictured(edition, move, mark_changes) for move in by_face]
    big = [_pictured(edition, move, mark_changes) for move in game.moves if len(move.needs) > 1]
    big += [Cell(dice=(Die(None),) * _FACES_TO_DRAW_IN, upright=True)] * to_invent
    big_title = say("pool.big_moves_to_invent" if to_invent else "pool.big_moves")
    return spaced([*_strips(edition, say("pool.small_moves"), small), *_strips(edition, big_title, big)], 2.5)


def _pictured(edition: Edition, move: Move, mark_changes: bool) -> Cell:
    say = edition.say
    says_pin = say("pool.pin_word") in re.findall(r"\w+", move.name.casefold())
    name = say("pool.pinning_move", move=move) if move.pins and not says_pin else move.name
    if mark_changes:
        name = edition.marked(name, move_key(move))
    return Cell(name, "table", "centre", dice=tuple(map(Die, move.needs)), upright=True)


def _strips(edition: Edition, title: str, cells: list[Cell]) -> list[Table]:
    """One, unless it would be too tall to keep whole on a page."""
    if not cells:
        return []
    die_size = _YOUNG_DIE if edition.young else _DIE
    widest = max(_width(edition, cell, die_size) for cell in cells)
    lines = batches(cells, max(1, min(_MOST_ACROSS, int(_STRIP_WIDTH / widest))))
    across = len(lines[0])
    rows = []
    for line in lines:
        height = _ROOM_TO_INVENT if any(not cell.text for cell in line) else 0
        rows.append(table_row(*line, *[Cell()] * (across - len(line)), height=height))
    return [
        Table(tuple(some), (1,) * across, die_size=die_size, title=title)
        for some in batches(rows, _MOST_ROWS)
    ]


def _width(edition: Edition, cell: Cell, die_size: float) -> float:
    """Enough for its dice in one line, and for its longest word."""
    die = die_size * (_DIE_IN_LARGE_PRINT if edition.large else 1) + 1
    letter = _BIG_LETTER if edition.large or edition.young else _LETTER
    longest_word = max(map(len, cell.text.split()), default=0)
    return max(len(cell.dice) * die, longest_word * letter) + _AROUND_CELL
