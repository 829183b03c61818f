"""Matches played against a timer. No one knows how many rolls it allows, so several lengths are tabled."""

from dataclasses import dataclass, replace
from typing import assert_never

from printkit.odds.result import MatchOdds
from printkit.odds.weights import Spread
from printkit.rules.game import ChartGame
from printkit.rules.pace import usual_rolls
from printkit.rules.schedule import Innings, PeriodSchedule, Race, Rolls, Turns

_ROWS = 5
_USUAL_ROW = 3  # the middle row is near the usual length
_ROUND_NUMBER = 5  # longer matches go up in multiples of this
_WIDEST_SPACING = 40  # keeps the table quick to solve, however long the timer


@dataclass(frozen=True)
class TimerRow:
    """How things stand after so many rolls, or turns a side, played as one period with no tiebreak."""

    count: int
    odds: MatchOdds
    score: Spread | None


def untimed_games(game: ChartGame) -> dict[int, ChartGame]:
    """The game at each length in its table, by that length. A race has no timer, and so no table."""
    schedule, rolls = game.schedule, usual_rolls(game)
    by_count: dict[int, PeriodSchedule]
    match schedule:
        case Rolls():
            by_count = {
                count: replace(schedule, rolls_per_period=count, tiebreak=None) for count in _around(rolls)
            }
        case Turns():
            by_count = {
                count: replace(schedule, turns_per_side=count, tiebreak=None) for count in _around(rolls // 2)
            }
        case Innings():
            # Outs start afresh in each innings, so several cannot be played as one long one.
            turns = rolls // 2 // schedule.periods
            by_count = {count: replace(schedule, turns_per_side=count) for count in _around(turns)}
        case Race():
            return {}
        case _:
            assert_never(schedule)
    return {
        count: replace(game, schedule=replace(each, periods=1, starts=("first",), period_minutes=None))
        for count, each in by_count.items()
    }


def _around(usual: int) -> list[int]:
    """Evenly spaced lengths, with the usual one near the middle."""
    if usual < _USUAL_ROW * _ROUND_NUMBER:
        spacing = max(1, round(usual / _USUAL_ROW))
    else:
        spacing = min(_WIDEST_SPACING, _ROUND_NUMBER * round(usual / (_USUAL_ROW * _ROUND_NUMBER)))
    return [row * spacing for row in range(1, _ROWS + 1)]
