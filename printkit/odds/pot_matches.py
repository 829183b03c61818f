"""A whole match of a game with a pot, between two players who each keep to one hold."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil, lcm
from typing import NamedTuple

from printkit.odds import costs
from printkit.odds.arithmetic import add_product, power, total
from printkit.odds.budget import Forecast, Meter
from printkit.odds.pot_turns import TurnOdds
from printkit.odds.weights import Spread, Weights

TurnAt = Callable[[int], TurnOdds]  # from a hold


class HoldsMatch(NamedTuple):
    """The chances of one player against another, who may hold at a different number."""

    wins_going_first: Fraction
    wins_going_second: Fraction
    draw: Fraction

    def for_the_other(self) -> "HoldsMatch":
        """The same match, as the other player sees it."""
        decided = 1 - self.draw
        return HoldsMatch(decided - self.wins_going_second, decided - self.wins_going_first, self.draw)


def final_scores(turn: TurnOdds, turns: int, meter: Meter) -> Spread:
    """One player's score after so many turns."""
    keeps = {pot: weight for pot, weight in {0: turn.busts - turn.wipe_outs, **turn.banks}.items() if weight}
    if not turn.wipe_outs:
        return Spread(power(keeps, turns, meter), turn.denominator**turns)
    scores, denominator = {0: 1}, 1
    forecast = Forecast(meter, turns)
    for _ in range(turns):
        scores = add_product({0: denominator * turn.wipe_outs}, scores, keeps, meter)
        denominator *= turn.denominator
        forecast.count_pass()
    return Spread(scores, denominator)


def solve_turns_match(own: Spread, other: Spread, meter: Meter) -> HoldsMatch:
    """From each player's final scores. Both have all their turns, so going first is worth nothing."""
    each_score = 2 * costs.multiplying(own.denominator.bit_length(), other.denominator.bit_length())
    meter.charge((len(own.weights) + len(other.weights)) * each_score)
    ahead = level = other_below = 0
    for score in sorted(own.weights.keys() | other.weights.keys()):
        own_weight, other_weight = own.weights.get(score, 0), other.weights.get(score, 0)
        ahead += own_weight * other_below
        level += own_weight * other_weight
        other_below += other_weight
    denominator = own.denominator * other.denominator
    wins = meter.fraction(ahead, denominator)
    return HoldsMatch(wins, wins, meter.fraction(level, denominator))


class _Step(NamedTuple):
    """A turn from one score, as weights."""

    denominator: int
    busts: int
    onward: Weights  # by the score reached, short of the target
    finishes: int
    is_last: bool  # whether its player banks only to win


def solve_race_match(
    turn_at: TurnAt, own_hold: int, other_hold: int, target: int, meter: Meter
) -> HoldsMatch:
    """A race in which no score is ever lost, worked backwards from the target.

    At each pair of scores, let x and y be the chances that the player wins with their own turn due, and with
    the other's. With b and c as the two players' chances of a bust,  x = b y + (what banking leads to),  and
    y = c x + (the same for the other).  Solving the two divides by 1 - b c. All are kept as whole weights,
    over one denominator that allows for every such division.
    """
    own, other = (_steps(turn_at, hold, target, meter) for hold in (own_hold, other_hold))
    certain = _common_denominator(own, other, ceil(target / own_hold), ceil(target / other_hold), meter)
    longest = max(step.denominator for step in (*own.values(), *other.values())).bit_length()
    terms = len(own) * sum(len(step.onward) + 4 for step in other.values())
    terms += len(other) * sum(len(step.onward) + 4 for step in own.values())
    meter.charge(terms * costs.dividing(certain.bit_length(), longest))

    own_due: dict[int, dict[int, int]] = {score: {} for score in own}  # by own score, and then the other's
    other_due: dict[int, dict[int, int]] = {score: {} for score in own}
    for score, step in reversed(own.items()):
        finishing = step.finishes * certain
        for rival, reply in reversed(other.items()):
            banking = finishing + sum(weight * other_due[to][rival] for to, weight in step.onward.items())
            replying = sum(weight * own_due[score][to] for to, weight in reply.onward.items())
            divisor = _divisor(step, reply)
            own_due[score][rival] = (reply.denominator * banking + step.busts * replying) // divisor
            other_due[score][rival] = (step.denominator * replying + reply.busts * banking) // divisor
    return HoldsMatch(
        meter.fraction(own_due[0][0], certain), meter.fraction(other_due[0][0], certain), Fraction(0)
    )


def _steps(turn_at: TurnAt, hold: int, target: int, meter: Meter) -> dict[int, _Step]:
    """For each score that a player can have, lowest first."""
    steps: dict[int, _Step] = {}
    reached = {0}
    for score in range(target):
        if score in reached:
            turn = turn_at(min(hold, target - score))
            onward = {score + pot: weight for pot, weight in turn.banks.items() if score + pot < target}
            finishes = total(turn.banks, meter) - total(onward, meter)
            steps[score] = _Step(turn.denominator, turn.busts, onward, finishes, target - score <= hold)
            reached.update(onward)
    return steps


def _divisor(step: _Step, reply: _Step) -> int:
    return step.denominator * reply.denominator - step.busts * reply.busts


def _common_denominator(
    own: dict[int, _Step], other: dict[int, _Step], own_banks: int, other_banks: int, meter: Meter
) -> int:
    """A multiple of the product of the divisors that any one match can meet.

    A player meets just one last step. Before it, all their steps have the same weights, and they bank fewer
    times than is given here.
    """
    times_met = {
        (False, False): own_banks + other_banks,
        (False, True): own_banks,
        (True, False): other_banks,
    }
    meter.charge(len(own) * len(other) * costs.LOOP_STEPS)
    divisors: dict[tuple[bool, bool], set[int]] = {}
    for step in _different(own):
        for reply in _different(other):
            meter.charge(2 * costs.multiplying(step.denominator.bit_length(), reply.denominator.bit_length()))
            divisors.setdefault((step.is_last, reply.is_last), set()).add(_divisor(step, reply))
    denominator = 1
    for stage, of_stage in divisors.items():
        multiple, forecast = 1, Forecast(meter, len(of_stage))
        for divisor in of_stage:
            meter.charge(2 * costs.reducing(multiple.bit_length(), divisor.bit_length()))
            multiple = lcm(multiple, divisor)
            forecast.count_pass()
        times = times_met.get(stage, 1)
        bits = denominator.bit_length() + times * multiple.bit_length()
        meter.charge(2 * costs.multiplying(bits, bits))
        denominator *= multiple**times
    return denominator


def _different(steps: dict[int, _Step]) -> list[_Step]:
    """One step for each chance of a bust, at each stage."""
    return list({(step.denominator, step.busts, step.is_last): step for step in steps.values()}.values())
