"""A game's odds in the shape of the JSON report, with Fractions for the exact numbers."""

from collections.abc import Iterator
from dataclasses import asdict
from fractions import Fraction
from itertools import permutations
from typing import Any, assert_never

from printkit.odds.contests import Contest
from printkit.odds.extras import tally_chance
from printkit.odds.match import expected_points
from printkit.odds.pool import blind_odds, blind_sizes, fatigue_odds
from printkit.odds.solver import Solver
from printkit.odds.weights import Spread
from printkit.rules.chart import Chart
from printkit.rules.game import ChartedGame, ChartGame, Game, PoolGame, PotGame, SideGame


def odds_report(game: Game, solver: Solver | None = None) -> dict[str, Any]:
    """Every exact figure of a game. Raises InputError if they would take too long to work out.

    A job passes its own solver, whose budget then also pays for writing the Fractions out in full.
    """
    match game:
        case ChartGame():
            report = _chart_report(game, solver or Solver())
        case SideGame():
            report = _side_report(game, solver or Solver())
        case PotGame():
            report = _pot_report(game, solver or Solver())
        case PoolGame():
            blinds = {held: asdict(blind_odds(game, held)) for held in blind_sizes(game)}
            return {"blind": blinds, "fatigue": fatigue_odds(game)}
        case _:
            assert_never(game)
    if game.dice.read == "contest" and game.dice_set:
        report["pairings"] = _pairings(game)
    if solver:
        solver.allow_for_writing(game, _fractions_in(report))
    return report


def _side_report(game: SideGame, solver: Solver) -> dict[str, Any]:
    odds = solver.side_odds(game)
    per_roll = {side: game.mean_points(side) for side in game.sides}
    return {
        **_without_a_toss(game),
        "side_points_per_roll": per_roll,
        "side_wins": odds.wins,
        "draw": odds.draw,
    }


def _pot_report(game: PotGame, solver: Solver) -> dict[str, Any]:
    holds = solver.holds(game)
    turns = {hold: solver.turn_odds(game, hold) for hold in holds}
    first_wins = {
        first: {
            second: odds.wins_going_first
            for second in holds
            if (odds := solver.holds_match(game, first, second))
        }
        for first in holds
    }
    pot = {
        "turns": {hold: {"bust": turn.bust, "mean": turn.mean} for hold, turn in turns.items()},
        "best_hold": solver.best_hold(game),
        "first_wins": first_wins if all(first_wins.values()) else None,
    }
    per_roll = {"roller": game.mean_gain, "opponent": Fraction(0)}
    return {**_without_a_toss(game), "points_per_roll": per_roll, "pot": pot}


def _without_a_toss(game: SideGame | PotGame) -> dict[str, Any]:
    """The keys that every game with a chart has, for one whose winner is not told by the toss alone."""
    report = {
        "chart": _rows(game.chart),
        "wins": None,
        "endings": None,
        "score": None,
        "points_per_roll": None,
    }
    return report | _follow_ups(game.chart)


def _follow_ups(chart: Chart) -> dict[str, Any]:
    return {"follow_ups": {each.name: _rows(each) for each in chart.follow_ups}} if chart.follow_ups else {}


def _pairings(game: ChartedGame) -> dict[str, dict[str, Fraction]]:
    """The chance that each die of the set is higher than each other one."""
    chances: dict[str, dict[str, Fraction]] = {die.name: {} for die in game.dice_set}
    for first, second in permutations(game.dice_set, 2):
        chances[first.name][second.name] = Contest.between(first, second).chance
    return chances


def _chart_report(game: ChartGame, solver: Solver) -> dict[str, Any]:
    odds = solver.match_odds(game)
    score = _score(solver.score_spread(game))
    to_roller, to_opponent = expected_points(game)
    report: dict[str, Any] = {
        "chart": _rows(game.chart),
        "wins": dict(odds.wins) if odds else None,
        "endings": dict(odds.endings) if odds else None,
        "score": {"first": score, "second": score} if score else None,
        "points_per_roll": {"roller": to_roller, "opponent": to_opponent},
        **_follow_ups(game.chart),
    }
    if game.block:
        report["block"] = game.block_chance
    if odds and odds.choices:
        report["choices"] = {period + 1: choice for period, choice in odds.choices.items()}
    if game.tallies:
        report["tallies"] = {
            tally.id: {"chance": tally_chance(game, tally), "expected": solver.expected_tally(game, tally)}
            for tally in game.tallies
        }
    if series := solver.series_scores(game):
        report["series"] = {f"{won}-{lost}": chance for (won, lost), chance in series.items()}
    if odds is None:
        report["timer"] = [
            {"count": row.count, "level": row.odds.draw, "score": _score(row.score)}
            for row in solver.timer_table(game)
        ]
    return report


def _rows(chart: Chart) -> list[dict[str, Any]]:
    has_numbers = chart.dice.read != "contest"
    return [
        {"id": row.id, "on": list(row.on) if has_numbers else [], "chance": chart.chance(row)}
        for row in chart.rows
    ]


def _score(spread: Spread | None) -> dict[str, Any] | None:
    return None if spread is None else {"mean": spread.mean, "middle_80": list(spread.middle(80))}


def _fractions_in(part: object) -> Iterator[Fraction]:
    if isinstance(part, Fraction):
        yield part
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from _fractions_in(inner)
