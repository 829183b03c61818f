"""The exact checks of a pool game, as tables by the number of dice held."""

from fractions import Fraction

from printkit.blocks import Block, Blocks, Cell, Space, Table, Text, label_cell, listing, table_row
from printkit.odds.pool import blind_odds, blind_sizes, fatigue_odds, holds
from printkit.rules.game import BIG_MOVE_SIZES, POOL_DIE, PoolGame
from printkit.wording.numbers import fraction, narrow_percent, percent
from printkit.wording.voice import Voice

Group = tuple[str, dict[str, list[Fraction]]]  # a heading over columns, each a chance for every blind size
_MOVES_IN_A_TABLE = 4


def pool_odds(game: PoolGame, say: Voice, narrow: bool) -> Blocks:
    sizes = blind_sizes(game)
    blinds = [blind_odds(game, held) for held in sizes]
    counters = {str(face): [blind.counter[face] for blind in blinds] for face in POOL_DIE.totals[1:]}
    ones = {str(size): [blind.combo_counter[size] for blind in blinds] for size in BIG_MOVE_SIZES}
    checks: list[Group] = [
        (say("pool.counters"), counters),
        (say("pool.kick_out"), {say("pool.kick_out_on"): [blind.kick_out for blind in blinds]}),
        (say("pool.ones"), ones),
    ]
    # One die is as likely to be held as any other, so those moves share a column.
    needs = dict.fromkeys(move.needs if len(move.needs) > 1 else (1,) for move in game.moves)
    columns = [(say("pool.faces", faces=faces), [holds(faces, held) for held in sizes]) for faces in needs]
    starts = range(0, len(columns), _MOVES_IN_A_TABLE)
    moves: list[Group] = [
        (say("pool.holds"), dict(columns[start : start + _MOVES_IN_A_TABLE])) for start in starts
    ]
    tables = [checks[:2], checks[2:], *([group] for group in moves)] if narrow else [checks + moves[:1]]
    tables += [] if narrow else [moves[start : start + 3] for start in range(1, len(moves), 3)]
    blocks: list[Block] = [Text(say("pool.tables_heading"), "heading"), Text(say("pool.tables"))]
    for groups in tables:
        blocks += [Space(2, 2), _by_dice_held(game, say, groups)]
    return (*blocks, Space(1.5), Text(say("pool.holding_note"), "note"), Space(4, 4), *_fatigue(game, say))


def _by_dice_held(game: PoolGame, say: Voice, groups: list[Group]) -> Table:
    columns = [column for _, group in groups for column in group.items()]
    headings = (Cell(title, "label", "centre", span=len(group)) for title, group in groups)
    rows = [
        table_row(Cell(say("pool.dice_held"), "label", "centre"), *headings),
        table_row(Cell(shaded=True), *(label_cell(title) for title, _ in columns)),
    ]
    for index, held in enumerate(blind_sizes(game)):
        chances = (
            Cell(narrow_percent(each[index]), "note", "centre", shaded=held == game.pool)
            for _, each in columns
        )
        rows.append(
            table_row(
                Cell(str(held), "label", "centre", shaded=held == game.pool), *chances, height=5.5, give=1.5
            )
        )
    return Table(tuple(rows), (0.8, *[1] * len(columns)), headed=True)


def _fatigue(game: PoolGame, say: Voice) -> Blocks:
    odds = fatigue_odds(game)
    ways = [say("chart.ways_in", ways=len(game.tiring_faces(size)), outcomes=POOL_DIE.faces) for size in odds]
    rows = [
        [say("chart.ways"), *ways],
        [say("chart.fraction"), *map(fraction, odds.values())],
        [say("chart.percent"), *map(percent, odds.values())],
    ]
    table = listing([say("pool.dice_played"), *map(str, odds)], rows, [0, *[1] * len(odds)], 1)
    return (Text(say("pool.fatigue_heading"), "heading"), table)
