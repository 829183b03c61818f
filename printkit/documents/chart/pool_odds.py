"""The exact checks of a pool game, as tables by the number of dice held, for the terminal."""

from dataclasses import dataclass
from fractions import Fraction

from printkit.blocks import Block, Blocks, Cell, Space, Table, Text, chunks, label_cell, listing, table_row
from printkit.odds.pool import blind_odds, blind_sizes, fatigue_odds, holds
from printkit.rules.game import BIG_MOVE_SIZES, POOL_DIE, PoolGame
from printkit.wording.numbers import fraction
from printkit.wording.voice import Voice

_MOVES_UNDER_A_HEADING = 4
_ANY_ONE_FACE = (1,)  # one face is as likely to be held as any other, so one-die moves share a column


@dataclass(frozen=True)
class _Column:
    title: str
    chances: list[Fraction]  # for each size of blind


@dataclass(frozen=True)
class _Check:
    """Columns under one heading."""

    heading: str
    columns: list[_Column]


def pool_odds(game: PoolGame, say: Voice) -> Blocks:
    """The chance of each check. The tables are narrow, to fit a terminal."""
    counters, kick_out, big_counters = _defences(game, say)
    tables = [[counters, kick_out], [big_counters], *chunks(_holding_moves(game, say), 1)]
    blocks: list[Block] = [Text(say("pool.tables_heading"), "heading"), Text(say("pool.tables"))]
    for checks in tables:
        blocks += [Space(2, 2), _by_dice_held(game, say, checks)]
    note = say(
        "pool.holding_note",
        has_one_die_move=any(len(move.needs) == 1 for move in game.moves),
        has_big_move=any(len(move.needs) > 1 for move in game.moves),
    )
    return (*blocks, Space(1.5), Text(note, "note"), Space(4, 4), *_fatigue(game, say))


def _defences(game: PoolGame, say: Voice) -> tuple[_Check, _Check, _Check]:
    blinds = [blind_odds(game, held) for held in blind_sizes(game)]
    faces = [face for face in POOL_DIE.totals if game.counters_to(face)]
    counters = [_Column(str(face), [blind.counter[face] for blind in blinds]) for face in faces]
    kick_out = _Column(say("pool.kick_out_on"), [blind.kick_out for blind in blinds])
    ones = [_Column(str(size), [blind.combo_counter[size] for blind in blinds]) for size in BIG_MOVE_SIZES]
    return (
        _Check(say("pool.counters"), counters),
        _Check(say("pool.kick_out"), [kick_out]),
        _Check(say("pool.ones"), ones),
    )


def _holding_moves(game: PoolGame, say: Voice) -> list[_Check]:
    columns = []
    for faces in dict.fromkeys(move.needs if len(move.needs) > 1 else _ANY_ONE_FACE for move in game.moves):
        title = say("pool.any_one_face") if faces == _ANY_ONE_FACE else " ".join(map(str, faces))
        columns.append(_Column(title, [holds(faces, held) for held in blind_sizes(game)]))
    return [_Check(say("pool.holds"), some) for some in chunks(columns, _MOVES_UNDER_A_HEADING)]


def _by_dice_held(game: PoolGame, say: Voice, checks: list[_Check]) -> Table:
    columns = [column for check in checks for column in check.columns]
    headings = (Cell(check.heading, "label", "centre", span=len(check.columns)) for check in checks)
    rows = [
        table_row(Cell(say("pool.dice_held"), "label", "centre"), *headings),
        table_row(Cell(shaded=True), *(label_cell(column.title) for column in columns)),
    ]
    for index, held in enumerate(blind_sizes(game)):
        is_full = held == game.pool
        percents = (say.language.short_percent(column.chances[index]) for column in columns)
        cells = (Cell(percent, "note", "centre", shaded=is_full) for percent in percents)
        rows.append(
            table_row(Cell(str(held), "label", "centre", shaded=is_full), *cells, height=5.5, give=1.5)
        )
    return Table(tuple(rows), (0.8, *[1] * len(columns)), headed=True)


def _fatigue(game: PoolGame, say: Voice) -> Blocks:
    odds = fatigue_odds(game)
    ways = [say("pool.ways_in", ways=len(game.tiring_faces(size)), outcomes=POOL_DIE.faces) for size in odds]
    rows = [
        [say("pool.ways"), *ways],
        [say("pool.fraction"), *map(fraction, odds.values())],
        [say("pool.percent"), *map(say.language.percent, odds.values())],
    ]
    table = listing([say("pool.dice_played"), *map(str, odds)], rows, [0, *[1] * len(odds)], numbers_from=1)
    return (Text(say("pool.fatigue_heading"), "heading"), table)
