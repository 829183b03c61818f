"""Closing loops exactly: how often a chain of chances visits each of its states."""

from collections import defaultdict
from collections.abc import Hashable
from fractions import Fraction
from typing import TypeVar

from printkit.odds.budget import Forecast, Meter

State = TypeVar("State", bound=Hashable)


def expected_visits(
    moves: dict[State, dict[State, Fraction]], start: dict[State, Fraction], meter: Meter
) -> dict[State, Fraction]:
    """Solves  visits[s] = start[s] + the sum over r of visits[r] * moves[r][s],  by Gaussian elimination.

    `moves[r][s]` is the chance of going from r to s. The chain must end sooner or later.
    """
    # Each state's equation is  visits[state] + the sum of inflow[state][source] * (the visits to source).
    visits = {state: start.get(state, Fraction(0)) for state in moves}
    inflow: dict[State, dict[State, Fraction]] = {state: defaultdict(Fraction) for state in moves}
    for source, onward in moves.items():
        for state, chance in onward.items():
            inflow[state][source] = chance

    def plus_product(so_far: Fraction, left: Fraction, right: Fraction) -> Fraction:
        return meter.plus(so_far, meter.times(left, right))

    order = list(moves)
    # The numbers lengthen all the way, but the last states have fewer equations left to change.
    forecast = Forecast(meter, len(order) // 2)
    for index, state in enumerate(order):
        # If a state leads back to itself with chance p, each arrival makes 1 / (1 - p) visits.
        if returns := inflow[state].pop(state, None):
            repeats = 1 / (1 - returns)
            visits[state] = meter.times(visits[state], repeats)
            inflow[state] = {source: meter.times(chance, repeats) for source, chance in inflow[state].items()}
        # Put this state's equation into the later ones, so that they no longer mention it.
        for later in order[index + 1 :]:
            if through := inflow[later].pop(state, None):
                visits[later] = plus_product(visits[later], through, visits[state])
                for source, chance in inflow[state].items():
                    inflow[later][source] = plus_product(inflow[later][source], through, chance)
        forecast.count_pass()
    # Each equation is left mentioning only later states, so they can be solved from the last.
    for state in reversed(order):
        for source, chance in inflow[state].items():
            visits[state] = plus_product(visits[state], chance, visits[source])
    return visits
