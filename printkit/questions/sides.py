"""The sides of a game as questions count them, and races between two of them."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations
from math import comb
from typing import NamedTuple

from printkit.keyed import shuffled
from printkit.questions.counted_rolls import (
    CountedRolls,
    can_be_counted,
    count_rolls,
    points_sum,
    ways_by_points,
)
from printkit.rules.game import SideGame
from printkit.wording.numbers import CHANCE_PLACES, rounded
from printkit.wording.voice import Voice

FAIRNESS = "which side is favoured"  # as a case's fact
_MOST_TERMS = 8  # in the sum of a side's points


def moving_fact(side: str) -> str:
    """Whether this side can ever score."""
    return f"{side} can score"


@dataclass(frozen=True)
class CountedSide(CountedRolls):
    """The rolls that score for one side."""

    worth: int | None  # of each of them, if they all score the same
    points: int  # from all of them, and so what it can expect in as many rolls as there are outcomes
    points_sum: str  # the working of that. Empty if it is too long to set


def counted_sides(game: SideGame, say: Voice) -> list[CountedSide]:
    """In the game's order. None at all if a pupil could not count them.

    A row that scores the value read may score 0, and then its "ways to score" could be counted in two ways.
    """
    if not can_be_counted(game) or any(row.scores_roll and 0 in row.on for row in game.chart.rows):
        return []
    return [_counted(game, side, say) for side in game.sides]


def two_sides(game: SideGame, say: Voice) -> list[CountedSide]:
    """Both sides, or else none, if "is it fair?" is not the question to ask.

    It is not if a side can never score.
    """
    if not game.has_two_sides:
        return []
    sides = counted_sides(game, say)
    return sides if all(side.points for side in sides) else []


def has_dice_to_pick(game: SideGame) -> bool:
    """Then fairness turns on which are picked, and a sheet does better to compare the dice."""
    return game.dice.read == "contest" and bool(game.dice_set)


def many_sides(game: SideGame, say: Voice) -> list[CountedSide]:
    """Every side of a race of three or more, or else none."""
    return [] if game.has_two_sides else counted_sides(game, say)


def scoring_pairs(sides: list[CountedSide]) -> list[tuple[CountedSide, CountedSide]]:
    """Both orders of each two that can score. They are mixed, since a kind keeps only its first cases."""
    pairs = permutations((side for side in sides if side.points), 2)
    return shuffled(pairs, "pairs", label=lambda pair: f"{pair[0]} {pair[1]}")


def _counted(game: SideGame, side: str, say: Voice) -> CountedSide:
    counted = count_rolls(game, side, lambda row: row.side == side and row.scores, say)
    ways = ways_by_points(game, counted.rolls)
    return CountedSide(
        **vars(counted),
        worth=min(ways) if len(ways) == 1 else None,
        points=sum(points * count for points, count in ways.items()),
        points_sum=points_sum(ways, say) if len(ways) <= _MOST_TERMS else "",
    )


class _Ending(NamedTuple):
    """The wins in which the other side takes so many steps."""

    other_steps: int
    orders: int  # of all the steps before the winning one
    has_orders: bool  # more than one


@dataclass(frozen=True)
class Finish:
    """One side's chance of taking so many steps before another takes its own. Other rolls change nothing."""

    both_ways: int  # that move one of the two
    share: Fraction  # the first side's, of those
    chance: Fraction
    straight: Fraction  # of winning before the other side moves at all
    working: str  # a term for each number of steps that the other side can take

    @classmethod
    def of(cls, side: CountedSide, steps: int, other: CountedSide, other_steps: int, say: Voice) -> "Finish":
        both_ways = side.ways + other.ways
        share = Fraction(side.ways, both_ways)
        orders = [comb(steps - 1 + taken, taken) for taken in range(other_steps)]
        endings = [_Ending(taken, count, count > 1) for taken, count in enumerate(orders)]
        straight = share**steps
        chance = straight * sum(each.orders * (1 - share) ** each.other_steps for each in endings)
        working = say("counting.race", endings=endings, steps=steps, share=share, other_share=1 - share)
        return cls(both_ways, share, chance, straight, working)

    @property
    def can_be_rounded(self) -> bool:
        """Whether its decimal is neither 0 nor 1."""
        return 0 < rounded(self.chance, CHANCE_PLACES) < 1
