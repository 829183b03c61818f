"""A few moves of a game, played out under the rules in force."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from printkit.blocks import Cell, Die, Table, listing, pictured, table_row
from printkit.documents.shared.chart_tables import SMALL_DIE
from printkit.keyed import Roller
from printkit.rules.game import ChartGame, Move, PoolGame
from printkit.rules.play import Roll, play
from printkit.wording.voice import Voice

_ROLLS_SHOWN = 4
_OPENINGS_TRIED = 80
_MOST_DICE_PICTURED = 4
_CLEAREST_BIG_MOVE = 3  # dice


def opening_rolls(game: ChartGame, say: Voice) -> Table:
    """The first few rolls of a match, with the scores after each."""
    openings = (
        list(islice(play(game, Roller("example", attempt)), _ROLLS_SHOWN))
        for attempt in range(_OPENINGS_TRIED)
    )
    names = [say("chart.example_first"), say("chart.example_second")]
    headings = [say("chart.example_who"), say("chart.example_dice"), say("chart.result"), *names]
    rows = [
        [names[roll.before.roller], _dice(game, roll), _result(roll, say), *map(str, roll.after.scores)]
        for roll in max(openings, key=_merit)
    ]
    return replace(listing(headings, rows, (0, 0, 1, 0, 0), numbers_from=3, give=3), widest=125)


def _merit(opening: list[Roll]) -> tuple[int, bool]:
    """The best opening shows the most different results, and then leaves the match still open."""
    return len({roll.rows for roll in opening}), opening[-1].after.ending is None


def _dice(game: ChartGame, roll: Roll) -> Cell | str:
    if game.dice.count > _MOST_DICE_PICTURED:
        return ""
    return Cell(dice=pictured(game.dice.faces, roll.faces))


def _result(roll: Roll, say: Voice) -> str:
    if not roll.rows:
        return say("chart.example_blocked")
    row, *follow_ups = roll.rows
    return say("chart.example_result", total=sum(roll.faces), row=row, follow_ups=follow_ups)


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
