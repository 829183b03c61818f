"""The chance of winning a new series from part of the way through it."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.humane import trial_counts
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.series import FACT, SeriesChange, SeriesScore, series_change, standings
from printkit.rules.game import Game


@dataclass(frozen=True)
class Solution:
    """The chance of winning every match left, that of winning enough, and the series to expect."""

    series: SeriesChange
    standing: SeriesScore
    one_order: Fraction
    chance: Fraction
    times: int
    expected: Fraction


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    if series := series_change(game, context):
        for standing in standings(series.now):
            one_order = Fraction(1, standing.outcomes)
            chance = standing.ways * one_order
            for times in trial_counts(standing.outcomes):
                solution = Solution(series, standing, one_order, chance, times, times * chance)
                yield Case(solution, f"{standing.won} {times}", asks={FACT})


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=67,
    topic="variation",
    marks=4,
    minutes=5,
    priority=Priority.ON_REQUEST,
    grid="no help",
)
