"""A game's odds in the shape of `odds --json`, with Fractions for the exact numbers."""

from dataclasses import asdict
from typing import Any

from printkit.odds.extras import expected_tally, series_scores, tally_chance
from printkit.odds.match import expected_points, match_odds, score_spread, timer_table
from printkit.odds.pool import blind_odds, blind_sizes, fatigue_odds
from printkit.odds.solver import Solver
from printkit.odds.weights import Spread
from printkit.rules.chart import Chart
from printkit.rules.game import Game, PoolGame


def odds_report(game: Game, solver: Solver | None = None) -> dict[str, Any]:
    if isinstance(game, PoolGame):
        blinds = {held: asdict(blind_odds(game, held)) for held in blind_sizes(game)}
        return {"blind": blinds, "fatigue": fatigue_odds(game)}
    odds, score = match_odds(game), _score(score_spread(game))
    report: dict[str, Any] = {
        "chart": _rows(game.chart),
        "wins": odds and odds.wins,
        "endings": odds and odds.endings,
        "score": score and {"first": score, "second": score},
        "points_per_roll": dict(zip(("roller", "opponent"), expected_points(game), strict=True)),
    }
    if game.chart.follow_ups:
        report["follow_ups"] = {chart.name: _rows(chart) for chart in game.chart.follow_ups}
    if game.block:
        report["block"] = game.block_chance
    if odds and odds.choices:
        report["choices"] = {period + 1: choice for period, choice in odds.choices.items()}
    if game.tallies:
        report["tallies"] = {
            tally.id: {"chance": tally_chance(game, tally), "expected": expected_tally(game, tally)}
            for tally in game.tallies
        }
    if series := series_scores(game):
        report["series"] = {f"{won}-{lost}": chance for (won, lost), chance in series.items()}
    if odds is None:
        report["timer"] = [
            {"count": stretch.count, "level": stretch.odds.draw, "score": _score(stretch.score)}
            for stretch in timer_table(game)
        ]
    return report


def _rows(chart: Chart) -> list[dict[str, Any]]:
    return [{"id": row.id, "on": list(row.on), "chance": chart.chance(row)} for row in chart.rows]


def _score(spread: Spread | None) -> dict[str, Any] | None:
    return None if spread is None else {"mean": spread.mean, "middle_80": list(spread.middle(80))}
