"""The short code in a sheet's footer.

A code on a printed sheet must go on naming the same rules, so the description that it is made from is
frozen: never change a label here, the order of the labels, or the value at which one is left out. They are
spelled out, and not read from the classes, so that renaming a field or changing its default moves no code.

To add a rule, put its label last in its list, and leave it out at the value that older games have.
"""

import base64
from typing import assert_never

from printkit.keyed import digest
from printkit.rules.chart import Chart, ChartRow, Effect
from printkit.rules.dice import Dice, GameDie
from printkit.rules.game import BlockRoll, ChartGame, Game, Move, PoolGame, PotGame, Series, SideGame, Tally
from printkit.rules.schedule import (
    FirstScore,
    Innings,
    PeriodSchedule,
    Race,
    Rolls,
    Rounds,
    Schedule,
    Tiebreak,
    Turns,
)

_CODE_LENGTH = 6
_LETTERS_LIKE_DIGITS = str.maketrans("OI", "89")  # base 32 has no 8 or 9 of its own

# The text of this is hashed, so a list must stay a list and a pair a tuple.
Description = list[tuple[str, object]]


def rules_code(game: Game) -> str:
    """Six characters that differ whenever the rules do. Ids and flavour, but for rulings, play no part."""
    return short_code(_game(game), game.flavour.rulings)


def short_code(*parts: object) -> str:
    """Six characters that are easy to read out, and that differ whenever the text of any part does."""
    whole = bytes.fromhex(digest(*parts))
    return base64.b32encode(whole).decode()[:_CODE_LENGTH].translate(_LETTERS_LIKE_DIGITS)


def _unless(usual: object, label: str, value: object) -> Description:
    """A labelled value, or nothing if it is the usual one."""
    return [] if value == usual else [(label, value)]


def _game(game: Game) -> Description:
    match game:
        case ChartGame():
            return [
                ("chart", _chart(game.chart)),
                ("match", _schedule(game.schedule)),
                *_unless(None, "block", _block(game.block)),
                *_unless([], "tallies", [_tally(tally) for tally in game.tallies]),
                *_unless(None, "series", _series(game.series)),
                *_unless([], "dice_set", [_die(die) for die in game.dice_set]),
            ]
        case SideGame():
            return [
                ("chart", _chart(game.chart)),
                ("match", _schedule(game.schedule)),
                *_unless([], "dice_set", [_die(die) for die in game.dice_set]),
            ]
        case PotGame():
            return [
                ("chart", _chart(game.chart)),
                ("match", _schedule(game.schedule)),
                ("pot", True),
                *_unless(None, "series", _series(game.series)),
                *_unless([], "dice_set", [_die(die) for die in game.dice_set]),
            ]
        case PoolGame():
            return [
                ("pool", game.pool),
                ("kick_out_on", list(game.kick_out_on)),
                ("fatigue_on_equal", game.fatigue_on_equal),
                ("moves", [_move(move) for move in game.moves]),
                *_unless(None, "series", _series(game.series)),
            ]
        case _:
            assert_never(game)


def _dice(dice: Dice) -> Description:
    read = _unless("total", "read", dice.read)
    if dice.are_ordinary:
        return [("count", dice.count), ("faces", dice.faces), *read]
    return [("each", [_die(die) for die in dice.each]), *read]


def _die(die: GameDie) -> Description:
    return [("faces", list(die.faces)), *_unless("", "name", die.name)]


def _chart(chart: Chart) -> Description:
    return [
        ("dice", _dice(chart.dice)),
        ("rows", [_row(row) for row in chart.rows]),
        *_unless("", "name", chart.name),
    ]


def _row(row: ChartRow) -> Description:
    return [
        ("name", row.name),
        ("on", list(row.on)),
        ("effect", _effect(row.effect)),
        *_unless(None, "then", _chart(row.then) if row.then else None),
        *_unless(
            None, "faces", (int(row.claim.rank), list(row.claim.numbers)) if row.claim.is_on_faces else None
        ),
        *_unless(False, "scores_roll", row.scores_roll),
        *_unless(False, "reroll", row.reroll),
        *_unless("", "for", row.side),
    ]


def _effect(effect: Effect) -> Description:
    return [
        *_unless(0, "points", effect.points),
        *_unless(0, "opponent_points", effect.opponent_points),
        *_unless(False, "again", effect.again),
        *_unless(False, "wins", effect.wins),
        *_unless(False, "out", effect.out),
        *_unless(None, "loses", effect.loses),
    ]


def _schedule(schedule: Schedule) -> Description:
    match schedule:
        case Rolls():
            own = [("length", "rolls_per_period"), ("count", schedule.rolls_per_period), *_periods(schedule)]
        case Turns():
            own = _turns(schedule)
        case Innings():
            own = [*_turns(schedule), ("outs", schedule.outs)]
        case Race():
            own = [
                ("length", "target"),
                ("count", schedule.target),
                *_unless(1, "win_by", schedule.win_by),
                *_unless(1, "rolls_per_turn", schedule.rolls_per_turn),
            ]
        case _:
            assert_never(schedule)
    return [
        *own,
        *_unless(None, "win_by_lead", schedule.win_by_lead),
        *_unless(None, "tiebreak", _tiebreak(schedule.tiebreak)),
        *_unless(None, "period_minutes", schedule.period_minutes),
    ]


def _periods(schedule: PeriodSchedule) -> Description:
    return [
        *_unless(1, "periods", schedule.periods),
        *_unless(["first", "second"], "starts", list(schedule.starts)),
    ]


def _turns(schedule: Turns | Innings) -> Description:
    return [
        ("length", "turns_per_side"),
        ("count", schedule.turns_per_side),
        *_periods(schedule),
        *_unless(1, "extra_rolls", schedule.extra_rolls),
    ]


def _tiebreak(tiebreak: Tiebreak | None) -> Description | None:
    match tiebreak:
        case None:
            return None
        case FirstScore():
            return []
        case Rounds():
            return [("turns_per_side", tiebreak.turns_per_side)]
        case _:
            assert_never(tiebreak)


def _block(block: BlockRoll | None) -> Description | None:
    return [("dice", _dice(block.dice)), ("on", list(block.on))] if block else None


def _tally(tally: Tally) -> Description:
    return [("name", tally.name), ("on", list(tally.on)), ("limit", tally.limit), ("players", tally.players)]


def _series(series: Series | None) -> Description | None:
    return [("matches", series.matches), ("is_dual", series.is_dual)] if series else None


def _move(move: Move) -> Description:
    return [("name", move.name), ("needs", list(move.needs)), *_unless(False, "pins", move.pins)]
