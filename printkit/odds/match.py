"""The figures of one match of a chart game, whatever its schedule."""

from fractions import Fraction
from typing import assert_never

from printkit.odds.arithmetic import power, product
from printkit.odds.budget import Meter
from printkit.odds.goes import goes_per_period, solve_go
from printkit.odds.periods import solve_periods
from printkit.odds.race import solve_race
from printkit.odds.result import MatchOdds
from printkit.odds.tiebreak import TiebreakRound, solve_tiebreak_round
from printkit.odds.weights import Spread
from printkit.rules.game import ChartGame
from printkit.rules.schedule import Innings, Race, Rolls, Turns


def expected_points(game: ChartGame) -> tuple[Fraction, Fraction]:
    """What one chart roll gives the roller and the other side on average, before any block."""
    effects = game.chart.effects.items()
    return (
        sum((chance * effect.points for effect, chance in effects), Fraction(0)),
        sum((chance * effect.opponent_points for effect, chance in effects), Fraction(0)),
    )


def solve_match(game: ChartGame, tiebreak: TiebreakRound | None, meter: Meter) -> MatchOdds:
    """The odds of a match that runs to its written length, given those of its tiebreak."""
    match schedule := game.schedule:
        case Rolls() | Turns() | Innings():
            odds = solve_periods(schedule, solve_go(game, schedule, meter), tiebreak, meter)
        case Race():
            odds = solve_race(game, schedule, meter)
        case _:
            assert_never(schedule)
    meter.charge(odds.reading_steps())
    return odds


def solve_tiebreak(game: ChartGame, meter: Meter) -> TiebreakRound:
    """One round of the game's tiebreak. The game must have one."""
    schedule = game.schedule
    if schedule.tiebreak is None:
        raise ValueError("this game has no tiebreak")
    return solve_tiebreak_round(schedule.tiebreak, solve_go(game, schedule, meter), meter)


def solve_score(game: ChartGame, odds: MatchOdds, meter: Meter) -> Spread | None:
    """Either side's score before any tiebreak. None unless both sides always have all their goes."""
    match schedule := game.schedule:
        case Rolls() | Race():
            return None
        case Turns() | Innings():
            if any(odds.instant) or any(odds.lead):
                return None
        case _:
            assert_never(schedule)
    # In each pair of goes, a side scores on its own and is given points on the other's.
    own = solve_go(game, schedule, meter, lambda effect: effect.points)
    given = solve_go(game, schedule, meter, lambda effect: effect.opponent_points)
    pairs = schedule.periods * goes_per_period(schedule) // 2
    weights = power(product(own.passes, given.passes, meter), pairs, meter)
    score = Spread(weights, (own.denominator * given.denominator) ** pairs)
    meter.charge(score.reading_steps())
    return score
