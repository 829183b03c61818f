"""Races of more than two sides, in which a roll moves at most one of them on by one point.

Joint positions are far too many to follow. A side wins if its last step comes while every other is short of
its target, so it is enough to count the orders of the other sides' steps, one side at a time.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from math import factorial, gcd, lcm, prod
from typing import NamedTuple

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


class _Lane(NamedTuple):
    """A side's share of the steps, and how many it needs."""

    weight: int
    target: int


def solve_lanes(game: SideGame, targets: Sequence[int], meter: Meter) -> SideOdds:
    """With a target for each side. Rolls that move no one change no one's chance, and only lengthen it."""
    chances = [game.scoring_chance(side) for side in game.sides]
    denominator = lcm(*(chance.denominator for chance in chances))
    weights = [int(chance * denominator) for chance in chances]
    common = gcd(*weights)
    lanes = [_Lane(weight // common, target) for weight, target in zip(weights, targets, strict=True)]
    moving = [lane for lane in lanes if lane.weight]
    # Sides with equal chances and targets share their working.
    finishes = {lane: _finish(lane, moving, meter) for lane in set(moving)}
    wins = [finishes[lane][0] if lane.weight else Fraction(0) for lane in lanes]
    steps = reduce(meter.plus, (finishes[lane][1] for lane in moving))
    return SideOdds(
        dict(zip(game.sides, wins, strict=True)),
        Fraction(0),
        meter.times(steps, 1 / sum(chances, Fraction(0))),
    )


def _finish(own: _Lane, moving: list[_Lane], meter: Meter) -> tuple[Fraction, Fraction]:
    """The chance that the side in this lane wins, and those wins' share of the expected number of steps.

    If the others take k1, k2, ... steps, m in all, then the steps before the last can fall in
    (target - 1 + m)! / ((target - 1)! k1! k2! ...) orders. The product of the others' `_steps_short` adds up
    all but the numerator, for each m.
    """
    others, target = list(moving), own.target
    others.remove(own)
    by_steps: Weights = {0: 1}
    for lane in others:
        by_steps = product(by_steps, _steps_short(lane.weight, lane.target, meter), meter)
    whole, most = sum(lane.weight for lane in moving), max(by_steps)
    orders, won, steps = factorial(target - 1), 0, 0
    for taken in range(most + 1):
        meter.charge(3 * costs.multiplying(by_steps[taken].bit_length(), orders.bit_length()))
        term = by_steps[taken] * orders
        won, steps = won * whole + term, steps * whole + term * (target + taken)
        orders *= target + taken
    denominator = prod(factorial(lane.target - 1) for lane in moving) * whole ** (target + most)
    own_steps = own.weight**target
    return meter.fraction(won * own_steps, denominator), meter.fraction(steps * own_steps, denominator)


def _steps_short(weight: int, target: int, meter: Meter) -> Weights:
    """weight ** k / k!, for each k under the target, times (target - 1)! to keep it whole."""
    meter.charge(target * costs.dividing(target * (target * weight).bit_length(), target.bit_length()))
    terms = {0: factorial(target - 1)}
    for steps in range(1, target):
        terms[steps] = terms[steps - 1] * weight // steps
    return terms
