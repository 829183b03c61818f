"""A game's odds in the shape of the JSON report, with Fractions for the exact numbers."""

from collections.abc import Iterator
from dataclasses import asdict
from fractions import Fraction
from typing import Any, assert_never

from printkit.odds.extras import tally_chance
from printkit.odds.match import expected_points
from printkit.odds.pool import blind_odds, blind_sizes, fatigue_odds
from printkit.odds.solver import Solver
from printkit.odds.weights import Spread
from printkit.rules.chart import Chart
from printkit.rules.game import ChartGame, Game, PoolGame


def odds_report(game: Game, solver: Solver | None = None) -> dict[str, Any]:
    """Every exact figure of a game. Raises InputError if they would take too long to work out.

    A job passes its own solver, whose budget then also pays for writing the Fractions out in full.
    """
    match game:
        case ChartGame():
            report = _chart_report(game, solver or Solver())
            if solver:
                solver.allow_for_writing(game, _fractions_in(report))
            return report
        case PoolGame():
            blinds = {held: asdict(blind_odds(game, held)) for held in blind_sizes(game)}
            return {"blind": blinds, "fatigue": fatigue_odds(game)}
        case _:
            assert_never(game)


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
    }
    if game.chart.follow_ups:
        report["follow_ups"] = {chart.name: _rows(chart) for chart in game.chart.follow_ups}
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
    return [{"id": row.id, "on": list(row.on), "chance": chart.chance(row)} for row in chart.rows]


def _score(spread: Spread | None) -> dict[str, Any] | None:
    return None if spread is None else {"mean": spread.mean, "middle_80": list(spread.middle(80))}


def _fractions_in(part: object) -> Iterator[Fraction]:
    if isinstance(part, Fraction):
        yield part
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from _fractions_in(inner)
