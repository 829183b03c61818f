"""Rough lengths for planning a lesson and sizing a score sheet. Nothing here is printed as a chance."""

from fractions import Fraction
from functools import lru_cache
from math import ceil, expm1, log1p
from typing import assert_never

from printkit.rules.game import TWO_SIDES, ChartGame, Game, PoolGame, PotGame, SideGame
from printkit.rules.pot_play import sensible_hold
from printkit.rules.schedule import Innings, Race, Rolls, Turns

_SECONDS_IN_A_MINUTE = 60

_ROLLS_TO_AN_ATTACK = 2  # in time: an attack is chosen, answered, told, rerolled and logged
MOST_ATTACKS = 600  # a pool match is given up here, after about four hours
_MOST_GROWTH = 12  # as a power of e. A race that is longer still is as good as endless
_MINUTES_STEP = 5  # a long pool game is timed too roughly for anything finer
# A sample stops at whichever comes first, which keeps it under a tenth of a second.
_ATTACKS_SAMPLED, _ROUNDS_SAMPLED = 9000, 60


def usual_rolls(game: ChartGame) -> int:
    """About how many rolls a match that goes the distance takes."""
    schedule = game.schedule
    if schedule.period_minutes:
        seconds = schedule.periods * schedule.period_minutes * _SECONDS_IN_A_MINUTE
        return max(1, seconds // game.flavour.seconds_per_roll)
    match schedule:
        case Rolls():
            return schedule.rolls_in_all
        case Turns() | Innings():
            return schedule.periods * schedule.turns_per_side * TWO_SIDES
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
            rolls = usual_rolls(game)
        case SideGame():
            rolls = usual_side_rolls(game)
        case PotGame():
            rolls = usual_pot_rolls(game)
        case PoolGame():
            return _pool_minutes(game)
        case _:
            assert_never(game)
    return ceil(Fraction(rolls * game.flavour.seconds_per_roll, _SECONDS_IN_A_MINUTE))


def usual_side_rolls(game: SideGame) -> int:
    """About how many rolls a match takes. A race lasts about as long as its quickest side needs."""
    match schedule := game.schedule:
        case Rolls():
            return schedule.rolls_in_all
        case Race():
            return ceil((schedule.target + schedule.win_by - 1) / max(map(game.mean_points, game.sides)))
        case _:
            assert_never(schedule)


def usual_pot_rolls(game: PotGame) -> int:
    """About how many rolls two sensible players take, both together."""
    safe = float(1 - game.bust_chance)
    gain = float(game.mean_gain) / safe  # of a roll that is safe
    rolls_to_bank = ceil(sensible_hold(game) / gain)
    banks = safe**rolls_to_bank
    rolls_in_a_turn = (1 - banks) / float(game.bust_chance) if banks < 1 else rolls_to_bank
    match schedule := game.schedule:
        case Turns():
            turns = float(TWO_SIDES * schedule.turns_per_side)
        case Race():
            banks_needed = max(1, schedule.target / (rolls_to_bank * gain))
            clear_run = with_wipe_outs = banks_needed / banks
            if wipe_outs := rolls_in_a_turn * float(game.wipe_out_chance):
                # The usual wait for so many banks with no wipe-out between them.
                growth = min(_MOST_GROWTH, banks_needed * log1p(wipe_outs / banks))
                with_wipe_outs = expm1(growth) / wipe_outs
            # The more that wipe-outs matter, the more that two players halve the wait.
            turns = clear_run + with_wipe_outs
        case _:
            assert_never(schedule)
    return ceil(turns * rolls_in_a_turn)


@lru_cache(maxsize=32)
def usual_attacks(game: PoolGame) -> int:
    """A match's average length, up to MOST_ATTACKS, in a small seeded sample of each way of playing."""
    from printkit.rules.pool_play import HABITS, PoolPlay

    plays = [PoolPlay(game, habits, seed) for seed, habits in enumerate(HABITS)]
    attacks = finished = 0
    for _ in range(_ROUNDS_SAMPLED):
        for play in plays:
            played = play.match(MOST_ATTACKS)
            attacks += played.attacks
            finished += played.is_finished
        if attacks >= _ATTACKS_SAMPLED:
            break
    # A match that was given up adds its attacks but no ending, so giving up does not shorten the average.
    return min(MOST_ATTACKS, ceil(attacks / max(1, finished)))


def may_never_end(game: PoolGame) -> bool:
    """Whether matches run on too long to be timed. An author who gives `minutes` is believed."""
    return not game.flavour.minutes and usual_attacks(game) == MOST_ATTACKS


def _pool_minutes(game: PoolGame) -> int:
    seconds = usual_attacks(game) * _ROLLS_TO_AN_ATTACK * game.flavour.seconds_per_roll
    minutes = ceil(Fraction(seconds, _SECONDS_IN_A_MINUTE))
    return minutes if minutes < 2 * _MINUTES_STEP else _MINUTES_STEP * ceil(Fraction(minutes, _MINUTES_STEP))


def _rolls_in_a_close_race(game: ChartGame, race: Race) -> int:
    # Both sides get to about the target, and then one of them pulls clear.
    points_in_all = TWO_SIDES * race.target + race.win_by - 1
    points_per_roll = Fraction(0)
    for effect, chance in game.attempts.items():
        if effect:
            # A roll that wins at once is as good as the whole race.
            points = points_in_all if effect.wins else effect.points + effect.opponent_points
            points_per_roll += chance * points
    return ceil(points_in_all / points_per_roll)
