"""A few moves of a game, played out under the rules in force."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from printkit.blocks import Cell, Die, Table, listing, pictured, table_row
from printkit.keyed import Roller
from printkit.rules.game import ChartGame, PoolGame
from printkit.rules.play import Roll, play
from printkit.wording.voice import Voice

_ROLLS_SHOWN = 4
_TRIES = 80
_MOST_PICTURED = 4


def opening_rolls(game: ChartGame, say: Voice) -> Table:
    """Of several openings, the one that shows the most different results."""
    runs = [list(islice(play(game, Roller("example", attempt)), _ROLLS_SHOWN)) for attempt in range(_TRIES)]
    rolls = max(runs, key=lambda run: (len({roll.rows for roll in run}), run[-1].after.ending is None))
    names = [say("chart.example_first"), say("chart.example_second")]
    headings = [say("chart.example_who"), say("chart.example_dice"), say("chart.result"), *names]
    rows = [
        [
            names[roll.before.roller],
            _dice(game, roll),
            say("chart.example_result", roll=roll),
            *map(str, roll.after.scores),
        ]
        for roll in rolls
    ]
    return replace(listing(headings, rows, (0, 0, 1, 0, 0), 3, give=3), widest=125)


def _dice(game: ChartGame, roll: Roll) -> Cell | str:
    return Cell(dice=pictured(game.dice.faces, roll.faces)) if game.dice.count <= _MOST_PICTURED else ""


def pool_exchange(game: PoolGame, say: Voice) -> Table:
    rows = [
        table_row(Cell(dice=tuple(map(Die, faces)), align="right"), text, height=8, give=2)
        for faces, text in _steps(game, say)
    ]
    return Table(tuple(rows), (0, 1), "none", die_size=4.6)


def _steps(game: PoolGame, say: Voice) -> Iterator[tuple[tuple[int, ...], str]]:
    simple = next((move for move in game.moves if len(move.needs) == 1 and move.needs[0] > 1), None)
    big = max(game.moves, key=lambda move: (len(move.needs) == 3, len(move.needs)))
    if simple:
        counter = game.counters_to(simple.needs[0])[-1]
        yield simple.needs, say("pool.example_attack", move=simple)
        yield (counter,), say("pool.example_counter", face=counter)
    yield big.needs, say("pool.example_lands", move=big)
    tiring = game.tiring_faces(len(big.needs))
    face = tiring[-1] if tiring else 1
    yield (face,), say("pool.example_fatigue", face=face, tires=bool(tiring))
