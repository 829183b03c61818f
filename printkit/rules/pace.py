"""Rough lengths for planning a lesson and sizing a score sheet. Nothing here is printed as a chance."""

from fractions import Fraction
from math import ceil
from typing import assert_never

from printkit.rules.game import ChartGame, Game, PoolGame
from printkit.rules.schedule import Innings, Race, Rolls, Turns

_POOL_MINUTES = 10
_SECONDS_IN_A_MINUTE = 60
_SIDES = 2


def usual_rolls(game: ChartGame) -> int:
    """About how many rolls a match that goes the distance takes."""
    schedule = game.schedule
    if schedule.period_minutes:
        seconds = schedule.periods * schedule.period_minutes * _SECONDS_IN_A_MINUTE
        return max(1, seconds // game.flavour.seconds_per_roll)
    match schedule:
        case Rolls():
            return schedule.periods * schedule.rolls_per_period
        case Turns() | Innings():
            return schedule.periods * schedule.turns_per_side * _SIDES
        case Race():
            return _rolls_in_a_close_race(game, schedule)
        case _:
            assert_never(schedule)


def match_minutes(game: Game) -> int:
    """About how long a match takes, unless the game itself says."""
    if game.flavour.minutes:
        return game.flavour.minutes
    match game:
        case ChartGame():
            return ceil(Fraction(usual_rolls(game) * game.flavour.seconds_per_roll, _SECONDS_IN_A_MINUTE))
        case PoolGame():
            return _POOL_MINUTES
        case _:
            assert_never(game)


def _rolls_in_a_close_race(game: ChartGame, race: Race) -> int:
    # Both sides get to about the target, and then one of them pulls clear.
    points_in_all = _SIDES * race.target + race.win_by - 1
    points_per_roll = Fraction(0)
    for effect, chance in game.attempts.items():
        if effect:
            # A roll that wins at once is as good as the whole race.
            points = points_in_all if effect.wins else effect.points + effect.opponent_points
            points_per_roll += chance * points
    return ceil(points_in_all / points_per_roll)
