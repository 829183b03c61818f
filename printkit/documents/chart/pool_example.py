"""A few exchanges of a pool game, played out under the rules in force."""

from collections.abc import Iterator

from printkit.blocks import Cell, Die, Table, table_row
from printkit.documents.shared.pool_moves import SMALL_DIE
from printkit.rules.game import Move, PoolGame
from printkit.wording.voice import Voice

_CLEAREST_BIG_MOVE = 3  # dice


def pool_exchange(game: PoolGame, say: Voice) -> Table:
    """A move that is countered, one that lands, and the fatigue roll after it."""
    rows = [
        table_row(Cell(dice=tuple(map(Die, faces)), align="right"), text, height=8, give=2)
        for faces, text in _steps(game, say)
    ]
    return Table(tuple(rows), (0, 1), "none", die_size=SMALL_DIE)


def _steps(game: PoolGame, say: Voice) -> Iterator[tuple[tuple[int, ...], str]]:
    """The dice played at each step, and what happens."""
    countered = next((move for move in game.moves if _can_be_countered_by_one_die(game, move)), None)
    if countered:
        (face,) = countered.needs
        counter = max(game.counters_to(face))
        yield (face,), say("pool.example_attack", move=countered, face=face)
        yield (counter,), say("pool.example_counter", face=counter)
    landed = max(game.moves, key=lambda move: (len(move.needs) == _CLEAREST_BIG_MOVE, len(move.needs)))
    size = len(landed.needs)
    if size > 1:
        yield landed.needs, say("pool.example_big_move", move=landed, size=size, later=countered is not None)
    else:
        yield landed.needs, say("pool.example_lands", move=landed, face=landed.needs[0])
    tiring = game.tiring_faces(size)
    red_face = max(tiring, default=1)
    yield (red_face,), say("pool.example_fatigue", face=red_face, tires=red_face in tiring)


def _can_be_countered_by_one_die(game: PoolGame, move: Move) -> bool:
    return len(move.needs) == 1 and bool(game.counters_to(move.needs[0]))
