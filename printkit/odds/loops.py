"""Closing loops exactly: how often a chain of chances visits each of its states."""

from collections import defaultdict
from collections.abc import Hashable
from fractions import Fraction
from typing import TypeVar

S = TypeVar("S", bound=Hashable)


def expected_visits(moves: dict[S, dict[S, Fraction]], start: dict[S, Fraction]) -> dict[S, Fraction]:
    """Solves visits = start + visits * moves by elimination. The chain must end sooner or later."""
    inflow: dict[S, dict[S, Fraction]] = {state: defaultdict(Fraction) for state in moves}
    for state, onward in moves.items():
        for reached, chance in onward.items():
            inflow[reached][state] += chance
    visits = {state: start.get(state, Fraction(0)) for state in moves}
    order = list(moves)
    for index, state in enumerate(order):
        repeats = 1 / (1 - inflow[state].pop(state, Fraction(0)))
        visits[state] *= repeats
        inflow[state] = {source: chance * repeats for source, chance in inflow[state].items()}
        for later in order[index + 1 :]:
            if through := inflow[later].pop(state, None):
                visits[later] += through * visits[state]
                for source, chance in inflow[state].items():
                    inflow[later][source] += through * chance
    for state in reversed(order):
        visits[state] += sum(chance * visits[source] for source, chance in inflow[state].items())
    return visits
