"""Rough lengths for planning a lesson and sizing a score sheet. Nothing here is printed as a chance."""

from fractions import Fraction
from math import ceil

from printkit.rules.game import ChartGame, Game, PoolGame

_POOL_MINUTES = 10


def usual_rolls(game: ChartGame) -> int:
    """About how many rolls a match that goes the distance takes."""
    match = game.match
    if match.period_minutes:
        return max(1, match.periods * match.period_minutes * 60 // game.flavour.seconds_per_roll)
    if not match.is_race:
        return match.periods * match.count * (2 if match.by_turns else 1)
    # A roll that wins at once is as good as the whole race.
    whole_race = 2 * match.count + match.win_by - 1
    progress = Fraction(0)
    for effect, chance in game.attempts.items():
        if effect:
            progress += chance * (whole_race if effect.wins else effect.points + effect.opponent_points)
    return ceil(whole_race / progress)


def match_minutes(game: Game) -> int:
    if game.flavour.minutes:
        return game.flavour.minutes
    if isinstance(game, PoolGame):
        return _POOL_MINUTES
    return ceil(Fraction(usual_rolls(game) * game.flavour.seconds_per_roll, 60))
