"""What tallies and series add to a match."""

from fractions import Fraction
from math import comb

from printkit.odds.match import match_odds
from printkit.odds.result import either
from printkit.rules.game import ChartGame, Game, Tally


def tally_chance(game: ChartGame, tally: Tally) -> Fraction:
    """The chance of at least one in a turn (a roll, where there are no turns), allowing for the block."""
    direct = game.dice.chance(tally.on)
    rolls_on = sum(
        game.dice.chance(set(row.on) - set(tally.on)) * chance
        for row in game.chart.rows
        for effect, chance in row.effects.items()
        if effect.again and not effect.wins and not effect.out
    )
    chance = direct
    for _ in range(game.match.extra_rolls if game.match.by_turns else 0):
        chance = direct + rolls_on * chance
    return chance * (1 - game.block_chance)


def expected_tally(game: ChartGame, tally: Tally) -> Fraction | None:
    """The expected count against one side in regular play, before the toss is known."""
    odds = match_odds(game)
    return None if odds is None else either(odds.rolls) / 2 * game.dice.chance(tally.on)


def series_scores(game: Game) -> dict[tuple[int, int], Fraction] | None:
    """The chance of each final score in matches won, one named side first. None where it is not known.

    A new toss for every match makes the sides equal, so only the chance of a draw matters.
    """
    if game.series is None or not isinstance(game, ChartGame):
        return None
    matches, odds = game.series.matches, match_odds(game)
    draw = odds.draw if odds else None if game.can_be_drawn else Fraction(0)
    if not game.series.is_dual:
        needed = matches // 2 + 1
        won = {
            (needed, lost): Fraction(comb(needed - 1 + lost, lost), 2 ** (needed + lost))
            for lost in range(needed)
        }
        return (
            None
            if draw == 1
            else won | {(lost, wins): chance for (wins, lost), chance in reversed(won.items())}
        )
    if draw is None:
        return None
    scores = {
        (won, lost): comb(matches, won)
        * comb(matches - won, lost)
        * ((1 - draw) / 2) ** (won + lost)
        * draw ** (matches - won - lost)
        for won in range(matches, -1, -1)
        for lost in range(matches - won + 1)
    }
    return {score: chance for score, chance in scores.items() if chance}
