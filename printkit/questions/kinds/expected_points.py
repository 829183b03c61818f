"""The average points from a roll, and whom a roll favours."""

from collections.abc import Iterator

from printkit.odds.match import expected_points
from printkit.questions.events import is_countable
from printkit.questions.kind import Case, Kind, Values, case
from printkit.questions.points import has_plain_points, point_terms
from printkit.rules.game import ChartGame


def cases(game: ChartGame) -> Iterator[Case]:
    if has_plain_points(game) and all(is_countable(chart.dice) for chart in game.chart.follow_ups):
        own, given = expected_points(game)
        terms: Values = {"own_terms": point_terms(game, True), "given_terms": point_terms(game, False)}
        for count in (10, 20, 30, 40, 50, 60):
            yield case(count, asks=["expected points"], own=own, given=given, rolls=count, **terms)


KIND = Kind(
    level=4, place=10, topic="expectation", marks=3, minutes=3, cases=cases, room=16, games=(ChartGame,)
)
