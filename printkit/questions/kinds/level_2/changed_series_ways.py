"""List the ways that the rest of a new series can go, and count those that win it."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.humane import Half, against_half
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.series import FACT, SeriesChange, SeriesScore, series_change, standings
from printkit.rules.game import Game


@dataclass(frozen=True)
class Solution:
    """Where Ida stands, and how her ways compare with half of them all."""

    series: SeriesChange
    standing: SeriesScore
    half: Half


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    if series := series_change(game, context):
        for standing in standings(series.now):
            half = against_half(Fraction(standing.ways, standing.outcomes))
            yield Case(Solution(series, standing, half), str(standing.won), asks={FACT})


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=57,
    topic="variation",
    marks=3,
    minutes=5,
    priority=Priority.ON_REQUEST,
    room=14,
    room_is_wide=True,
    grid="no help",
)
