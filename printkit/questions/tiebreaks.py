"""Which of the two questions on a tiebreak a game gets."""

from printkit.rules.game import ChartGame
from printkit.rules.schedule import FirstScore, is_counted_in_turns


def is_sudden_death(game: ChartGame) -> bool:
    """Whether its tiebreak goes one roll at a time, with the dice passing whenever that settles nothing."""
    if not isinstance(game.schedule.tiebreak, FirstScore) or game.block or game.chart.follow_ups:
        return False
    effects = list(game.chart.effects)
    undecided = [effect for effect in effects if not effect.wins and not effect.gain]
    # A turn is played out even after a score, so there any extra roll counts.
    played_on = effects if is_counted_in_turns(game.schedule) else undecided
    return bool(undecided) and not any(effect.again for effect in played_on)
