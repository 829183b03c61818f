"""Tallies: events, such as fouls, that are counted beside the score and change no chance."""

from fractions import Fraction

from printkit.rules.game import ChartGame, Tally
from printkit.rules.schedule import extra_rolls_in_a_turn


def tally_chance(game: ChartGame, tally: Tally) -> Fraction:
    """The chance of at least one in a turn (a roll, where there are no turns), allowing for the block."""
    on_this_roll = game.dice.chance(tally.on)
    misses_and_rolls_again = Fraction(0)
    for row in game.chart.rows:
        again = sum(chance for effect, chance in row.effects.items() if effect.rolls_again)
        misses = sum(
            ways for value, ways in zip(row.on, row.ways_by_value, strict=True) if value not in tally.on
        )
        misses_and_rolls_again += Fraction(misses, game.dice.outcomes) * again
    # With n extra rolls left,  chance(n) = on_this_roll + misses_and_rolls_again * chance(n - 1).
    chance = on_this_roll
    for _ in range(extra_rolls_in_a_turn(game.schedule)):
        chance = on_this_roll + misses_and_rolls_again * chance
    return chance * (1 - game.block_chance)
