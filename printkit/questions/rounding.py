"""A stand-in for dice with too many ways to work with, such as the 60,466,176 of ten dice.

Its ways are out of 100, or out of 1,000 where a result is rare. The sheet lists them, and each question
that rests on them says so, so its answer is exact for the figures that the pupil is given.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from printkit.rules.chart import ChartRow
from printkit.rules.dice import Dice
from printkit.rules.game import ChartedGame, Game

_MOST_OUTCOMES = 216  # those of three ordinary dice
_COARSE, _FINE = 100, 1000


@dataclass(frozen=True, kw_only=True)
class RoundedDice(Dice):
    """They have the chance of each row of a chart, but not of each total within a row."""

    shares: tuple[tuple[int, int], ...]  # a total from each row, and the ways of that whole row

    @cached_property
    def outcomes(self) -> int:
        return sum(ways for _, ways in self.shares)

    @cached_property
    def ways(self) -> dict[int, int]:
        ways = dict.fromkeys(Dice(self.each, self.read).values, 0)
        for total, share in self.shares:
            ways[total] += share  # rows on faces may start at the same total
        return ways


def is_unwieldy(dice: Dice) -> bool:
    """Whether fractions out of all their ways are too big for a pupil."""
    return dice.outcomes > _MOST_OUTCOMES


def rounded_game(game: Game) -> ChartedGame | None:
    """None if the game's own numbers are small enough, or if rounding would make them no smaller."""
    if not isinstance(game, ChartedGame) or not is_unwieldy(game.dice):
        return None
    dice, rows = game.dice, [row for row in game.chart.rows if row.ways]
    chances = [game.chart.chance(row) for row in rows]
    whole = _COARSE if min(chances) * _COARSE >= Fraction(1, 2) else _FINE
    if whole >= dice.outcomes or whole < len(rows):
        return None
    share_of = dict(zip((row.id for row in rows), whole_shares(whole, chances), strict=True))
    rounded = RoundedDice(dice.each, dice.read, shares=tuple((row.on[0], share_of[row.id]) for row in rows))

    def with_share(row: ChartRow) -> ChartRow:
        return replace(row, ways_by_value=(share_of[row.id], *[0] * (len(row.on) - 1))) if row.ways else row

    return replace(
        game, chart=replace(game.chart, dice=rounded, rows=tuple(map(with_share, game.chart.rows)))
    )


def whole_shares(whole: int, chances: Sequence[Fraction]) -> list[int]:
    """The nearest whole numbers that add up. None is 0, since every row can happen."""
    shares = [max(1, int(whole * chance)) for chance in chances]

    def shortfall(row: int) -> Fraction:
        return whole * chances[row] - shares[row]

    rows = range(len(shares))
    while sum(shares) < whole:
        shares[max(rows, key=shortfall)] += 1
    while sum(shares) > whole:
        shares[min((row for row in rows if shares[row] > 1), key=shortfall)] -= 1
    return shares
