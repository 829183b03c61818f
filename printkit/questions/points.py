"""The sums behind a roll's average points, as a key writes them out."""

from fractions import Fraction

from printkit.rules.game import ChartGame


def has_plain_points(game: ChartGame) -> bool:
    """Something scores, and no points hide in a winning roll, where the chart does not print them."""
    scoring = [effect for effect in game.chart.effects if effect.points or effect.opponent_points]
    return bool(scoring) and not any(effect.wins for effect in scoring)


def point_terms(game: ChartGame, for_roller: bool) -> list[tuple[int, Fraction]]:
    """Each number of points that a roll can give one side, with its chance."""
    chances: dict[int, Fraction] = {}
    for effect, chance in game.chart.effects.items():
        if points := effect.points if for_roller else effect.opponent_points:
            chances[points] = chances.get(points, Fraction(0)) + chance
    return sorted(chances.items())
