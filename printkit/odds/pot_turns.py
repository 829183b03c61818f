"""One turn of a game with a pot, for a player who banks once the pot holds so much."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil, gcd, lcm

from printkit.odds import costs
from printkit.odds.budget import Forecast, Meter
from printkit.odds.weights import Spread, Weights
from printkit.rules.game import PotGame


@dataclass(frozen=True)
class TurnOdds:
    """The weight of each way that a turn can end."""

    denominator: int
    banks: Weights  # by the pot that is banked
    busts: int  # on any row that loses
    wipe_outs: int  # those of the busts that lose the whole score too

    @cached_property
    def bust(self) -> Fraction:
        """The chance that the turn ends with nothing."""
        return Fraction(self.busts, self.denominator)

    @cached_property
    def mean(self) -> Fraction:
        """The points banked, on average. A score that is lost does not count against them."""
        return Fraction(sum(pot * weight for pot, weight in self.banks.items()), self.denominator)

    @property
    def spread(self) -> Spread:
        """The points banked, with 0 for a bust."""
        return Spread({0: self.busts, **self.banks}, self.denominator)


def solve_turn(game: PotGame, hold: int, meter: Meter) -> TurnOdds:
    """Pushes the weight of each pot forward, lowest first. Every safe roll raises the pot."""
    base = lcm(*(chance.denominator for chance in game.chart.effects.values()))
    gains = {points: int(chance * base) for points, chance in game.gains.items()}
    # This denominator allows for the longest turn, so dividing a weight by the base leaves nothing over.
    most_rolls = ceil(Fraction(hold, min(gains)))
    bits = most_rolls * base.bit_length()
    each_pot = (len(gains) + 1) * costs.multiplying(bits, base.bit_length())
    meter.charge(costs.multiplying(bits, bits) + (len(gains) + 4) * costs.reducing(bits, bits))
    denominator = base**most_rolls
    pots, rolled_from = {0: denominator}, 0
    forecast = Forecast(meter, hold // max(gains))
    while (pot := min(pots)) < hold:
        meter.charge(each_pot + len(pots) * costs.LOOP_STEPS)
        share = pots.pop(pot) // base
        rolled_from += share
        for points, weight in gains.items():
            pots[pot + points] = pots.get(pot + points, 0) + share * weight
        forecast.count_pass()
    busts, wipe_outs = (
        rolled_from * int(chance * base) for chance in (game.bust_chance, game.wipe_out_chance)
    )
    common = gcd(denominator, busts, wipe_outs, *pots.values())
    banks = {pot: weight // common for pot, weight in sorted(pots.items())}
    return TurnOdds(denominator // common, banks, busts // common, wipe_outs // common)


def least_best_hold(game: PotGame, meter: Meter) -> int:
    """The least hold that banks the most on average.

    One more roll adds to the average just while the pot is under the break-even pot. So the best holds are
    those that roll on at every such pot that can come up, and the least is one more than the last of them.
    """
    limit = ceil(game.break_even_pot)
    meter.charge(limit * len(game.gains) * costs.LOOP_STEPS)
    can_come_up = bytearray([True]) + bytearray(limit - 1)
    for pot in range(1, limit):
        can_come_up[pot] = any(points <= pot and can_come_up[pot - points] for points in game.gains)
    return can_come_up.rindex(True) + 1
