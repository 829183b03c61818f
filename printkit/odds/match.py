"""The solver's front door for chart games."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from printkit.odds.effort import require_solvable
from printkit.odds.goes import goes_per_period, one_go
from printkit.odds.periods import solve_periods
from printkit.odds.race import solve_race
from printkit.odds.result import MatchOdds, either
from printkit.odds.weights import Spread, power, product
from printkit.rules.game import ChartGame
from printkit.rules.pace import usual_rolls


@lru_cache(maxsize=32)
def match_odds(game: ChartGame) -> MatchOdds | None:
    """None under a timer, where the number of rolls is not known."""
    if game.match.period_minutes:
        return None
    require_solvable(game)
    return solve_race(game) if game.match.is_race else solve_periods(game)


@lru_cache(maxsize=32)
def score_spread(game: ChartGame) -> Spread | None:
    """Either side's score before any tiebreak, where both always have all their turns."""
    odds = match_odds(game) if game.match.by_turns else None
    if odds is None or either(odds.instant) or either(odds.lead):
        return None
    own = one_go(game, lambda effect: effect.points)
    given = one_go(game, lambda effect: effect.opponent_points)
    goes = game.match.periods * goes_per_period(game.match) // 2
    return Spread(power(product(own.passes, given.passes), goes), (own.size * given.size) ** goes)


def expected_points(game: ChartGame) -> tuple[Fraction, Fraction]:
    """What one chart roll gives the roller and the other side on average, before any block."""
    effects = game.chart.effects.items()
    return (
        sum((chance * effect.points for effect, chance in effects), Fraction(0)),
        sum((chance * effect.opponent_points for effect, chance in effects), Fraction(0)),
    )


@dataclass(frozen=True)
class Stretch:
    """How things stand after so many rolls, or turns a side, played as one period."""

    count: int
    odds: MatchOdds
    score: Spread | None


def timer_table(game: ChartGame) -> list[Stretch]:
    """The odds at five lengths around what the timer is likely to allow."""
    match = game.match
    usual = usual_rolls(game) // (2 if match.by_turns else 1) // (match.periods if match.outs else 1)
    gap = max(1, round(usual / 3)) if usual < 15 else min(40, 5 * round(usual / 15))
    table = []
    for count in range(gap, 5 * gap + 1, gap):
        changes: dict[str, Any] = {
            game.schedule.length_key: count,
            "periods": 1,
            "starts": ("first",),
            "period_minutes": None,
        }
        changes |= {"tiebreak": None} if match.tiebreak else {}
        stretch = replace(game, schedule=replace(game.schedule, **changes))
        if odds := match_odds(stretch):
            table.append(Stretch(count, odds, score_spread(stretch)))
    return table
