"""Refusing, before any work starts, a game whose odds would take too long."""

from math import comb, gcd, lcm, log2

from printkit.limits import ODDS_SECONDS
from printkit.odds.budget import TooMuchWork
from printkit.odds.goes import goes_per_period
from printkit.odds.periods import order_is_fixed
from printkit.problems import Problem
from printkit.rules.game import ChartGame

# Fitted to timings of the solver; an estimate need only be right to a factor of two or three.
_SECONDS_PER_STEP = 2e-7
_SECONDS_PER_DIGIT_PAIR = 1.5e-9
_SECONDS_PER_KARATSUBA_STEP = 8e-9
_DIGIT_BITS = 30


def require_solvable(game: ChartGame) -> None:
    costs = _race_costs(game) if game.match.is_race else _period_costs(game)
    if sum(costs.values()) > ODDS_SECONDS:
        raise TooMuchWork(
            Problem(
                "The exact odds of this game would take too long to work out.",
                f"Lower {max(costs, key=lambda setting: costs[setting])}, or the points in the chart. "
                "A score sheet needs no odds, so it can be printed as the game is.",
            )
        )


def _seconds(steps: float, bits: float, factor_bits: float) -> float:
    digit_pairs = (1 + bits / _DIGIT_BITS) * (2 + factor_bits / _DIGIT_BITS)
    return steps * (_SECONDS_PER_STEP + digit_pairs * _SECONDS_PER_DIGIT_PAIR)


def _roll_bits(game: ChartGame) -> float:
    return log2(lcm(*(chance.denominator for chance in game.attempts.values())))


def _period_costs(game: ChartGame) -> dict[str, float]:
    match, effects = game.match, game.chart.effects
    measures = [{effect.gain for effect in effects}]
    if match.by_turns:
        measures += [{e.points for e in effects}, {e.opponent_points for e in effects}]
    span = max((max(*values, 0) - min(*values, 0)) // (gcd(*values) or 1) for values in measures)
    terms, bits = max(map(len, measures)) + bool(game.block), _roll_bits(game)
    length = f"match.{match.length.value}" + (" or match.periods" if match.periods > 1 else "")
    costs = {length: 0.0}
    if match.by_turns and any(effect.again for effect in effects):
        rolls = match.extra_rolls + 1
        turn_terms = min(span * rolls + 1, comb(terms + rolls, rolls))
        if not any(effect.again and (effect.points or effect.opponent_points) for effect in effects):
            span, turn_terms = span // rolls + 1, terms
        costs["match.extra_rolls"] = _seconds(3 * rolls * turn_terms * terms, bits * rolls, bits)
        span, terms, bits = span * rolls, turn_terms, bits * rolls
    if match.tiebreak and (turns := match.tiebreak.turns_per_side):
        steps = 2 * turns * span * min(terms**2, 2 * span)
        costs["match.tiebreak"] = _seconds(steps, 2 * turns * bits, 2 * bits)
    if match.outs:
        steps = match.count**2 * min(match.outs, match.count) * span * terms // 2
        costs[length] += _seconds(steps, bits * match.count / 2, bits) / 2
        span, bits = span * match.count, bits * match.count
        terms = span + 1
    goes = match.periods * goes_per_period(match)
    if match.by_turns:
        steps = 2 * terms**2 + (goes > 2) * 2 * goes * span * min(terms**2, 2 * span)
        by_terms = _seconds(steps, goes * bits / 2, 2 * bits)
        packed = _SECONDS_PER_KARATSUBA_STEP * (goes**2 * span * bits / 2 / _DIGIT_BITS) ** 1.585
        costs[length] += by_terms if not match.outs else packed if goes < span / 10 else by_terms / 4
    if not order_is_fixed(game):
        leads = min(goes * span, 2 * (match.win_by_lead or goes * span)) + 1
        # An innings game starts from one lead and has few goes, so most of its leads come late.
        passes = (3 if "second chooses" in match.openers else 1) / (6 if match.outs else 1)
        costs[length] += _seconds(passes * goes * leads * terms, goes * bits / 2, bits)
    # Each go rescales the running totals, and each answer is brought to lowest terms.
    costs[length] += _seconds(10 * goes, goes * bits, bits) + _seconds(30, goes * bits, goes * bits)
    return costs


def _race_costs(game: ChartGame) -> dict[str, float]:
    match = game.match
    turns, effects = 2 * match.rolls_per_turn, [effect for effect in game.attempts if effect]
    # A scoreless roll that moves the dice on links every turn to every other, which lengthens the numbers.
    idles = game.block or any(not (e.points or e.opponent_points or e.wins or e.again) for e in effects)
    reach = turns if idles else 1
    bits = _roll_bits(game) * reach
    scores = match.count / (gcd(*(p for e in effects for p in (e.points, e.opponent_points))) or match.count)
    stride = gcd(*(e.points + e.opponent_points for e in effects)) or match.count
    rise = max(e.points + e.opponent_points for e in effects) / stride
    states = scores * min(scores, 2 * (match.win_by_lead or scores)) * turns
    deuce = (2 * match.win_by - 1) * turns
    band = min(deuce, turns * (1 + max(abs(effect.gain) for effect in effects)))
    score_bits = bits * match.count / stride
    return {
        "match.target": _seconds(states * reach * len(effects), score_bits, bits * rise),
        "match.win_by or match.rolls_per_turn": _seconds(
            (deuce * band**2 + turns**3) / (1 if idles else 10), *[deuce * bits / reach] * 2
        )
        + _seconds(10 * deuce * band, 2 * score_bits, 2 * score_bits),
    }
