"""Which games suit questions on a roll's average points."""

from printkit.questions.events import is_countable
from printkit.rules.game import ChartGame


def has_plain_points(game: ChartGame) -> bool:
    """Something scores, and no points hide in a winning roll, where the chart does not print them."""
    scoring = [effect for effect in game.chart.effects if effect.points or effect.opponent_points]
    return bool(scoring) and not any(effect.wins for effect in scoring)


def can_find_expected_points(game: ChartGame) -> bool:
    """Whether the sheet gives pupils all that they need to work out a roll's expected points."""
    return has_plain_points(game) and all(is_countable(chart.dice) for chart in game.chart.follow_ups)
