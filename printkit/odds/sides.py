"""Races of more than two sides, in which a roll moves at most one of them on by one point.

Joint positions are far too many to follow. A side wins if its last step comes while every other is short of
the target, so it is enough to count the orders of the other sides' steps, one side at a time.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from math import factorial, gcd, lcm

from printkit.odds import costs
from printkit.odds.arithmetic import product
from printkit.odds.budget import Meter
from printkit.odds.weights import Weights
from printkit.rules.game import SideGame


@dataclass(frozen=True)
class SideOdds:
    """How a match ends, in a game whose rows belong to sides."""

    wins: dict[str, Fraction]  # by side, in the game's order
    draw: Fraction
    rolls: Fraction  # expected, before any tiebreak


def solve_lanes(game: SideGame, target: int, meter: Meter) -> SideOdds:
    """Rolls that move no one change no one's chance, and only lengthen the race."""
    chances = [game.scoring_chance(side) for side in game.sides]
    denominator = lcm(*(chance.denominator for chance in chances))
    weights = [int(chance * denominator) for chance in chances]
    common = gcd(*weights)
    weights = [weight // common for weight in weights]
    moving = [weight for weight in weights if weight]
    # Sides with equal chances share their working.
    finishes = {weight: _finish(weight, moving, target, meter) for weight in set(moving)}
    wins = [finishes[weight][0] if weight else Fraction(0) for weight in weights]
    steps = reduce(meter.plus, (finishes[weight][1] for weight in moving))
    return SideOdds(
        dict(zip(game.sides, wins, strict=True)),
        Fraction(0),
        meter.times(steps, 1 / sum(chances, Fraction(0))),
    )


def _finish(own: int, moving: list[int], target: int, meter: Meter) -> tuple[Fraction, Fraction]:
    """The chance that a side of this weight wins, and those wins' share of the expected number of steps.

    If the others take k1, k2, ... steps, m in all, then the steps before the last can fall in
    (target - 1 + m)! / ((target - 1)! k1! k2! ...) orders. The product of the others' `_steps_short` adds up
    all but the numerator, for each m.
    """
    others = list(moving)
    others.remove(own)
    by_steps: Weights = {0: 1}
    for weight in others:
        by_steps = product(by_steps, _steps_short(weight, target, meter), meter)
    whole, most = sum(moving), max(by_steps)
    orders, won, steps = factorial(target - 1), 0, 0
    for taken in range(most + 1):
        meter.charge(3 * costs.multiplying(by_steps[taken].bit_length(), orders.bit_length()))
        term = by_steps[taken] * orders
        won, steps = won * whole + term, steps * whole + term * (target + taken)
        orders *= target + taken
    denominator = factorial(target - 1) ** len(moving) * whole ** (target + most)
    return meter.fraction(won * own**target, denominator), meter.fraction(steps * own**target, denominator)


def _steps_short(weight: int, target: int, meter: Meter) -> Weights:
    """weight ** k / k!, for each k under the target, times (target - 1)! to keep it whole."""
    meter.charge(target * costs.dividing(target * (target * weight).bit_length(), target.bit_length()))
    terms = {0: factorial(target - 1)}
    for steps in range(1, target):
        terms[steps] = terms[steps - 1] * weight // steps
    return terms
