"""Which games suit questions on a roll's average points."""

from printkit.questions.events import is_countable
from printkit.rules.game import ChartedGame


def has_plain_points(game: ChartedGame) -> bool:
    """Something scores, and no points hide in a winning roll, where the chart does not print them."""
    scoring = [effect for effect in game.chart.effects if effect.points or effect.opponent_points]
    return bool(scoring) and not any(effect.wins for effect in scoring)


def can_find_expected_points(game: ChartedGame) -> bool:
    """Whether the sheet gives pupils all that they need to work out a roll's expected points."""
    # For dice that cannot be counted it gives the ways of each row, but not of each value within one.
    if not is_countable(game.dice) and any(row.scores_roll for row in game.chart.rows):
        return False
    return has_plain_points(game) and all(is_countable(chart.dice) for chart in game.chart.follow_ups)
