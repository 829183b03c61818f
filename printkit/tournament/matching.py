"""Pairing people off as well as can be, with networkx's matching. People are numbers from 0."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import islice
from random import Random

from printkit.keyed import digest

Edge = tuple[int, int]  # the lower number first
_Pairer = Callable[[Mapping[Edge, int]], list[Edge]]

_ROUNDS_TRIED = 12
_TRIES_AHEAD = 25
_TRIES_FOR_ANOTHER_ROUND = 200
_MOST_LOOKED_AHEAD_FOR = 48  # people. With more it is slow, and a dead end is dozens of rounds away
_MOST_PAIRS_WEIGHED = 80_000  # about a second's work. It is counted, so that every computer pairs alike


class _OutOfWork(Exception):
    """Where there is no way through, a search has no other sign that it should stop."""


def cheapest_pairs(costs: Mapping[Edge, int]) -> list[Edge]:
    """As many of these pairs as can be made at once and, of all such choices, the cheapest."""
    import networkx  # slow to import, and most commands have no use for it

    graph: networkx.Graph[int] = networkx.Graph()
    dearest = max(costs.values(), default=0)
    graph.add_weighted_edges_from((*edge, dearest + 1 - cost) for edge, cost in costs.items())
    return sorted((min(pair), max(pair)) for pair in networkx.max_weight_matching(graph, maxcardinality=True))


def avoiding_dead_end(
    pairs: list[Edge], costs: Mapping[Edge, int], count: int, rounds_after: int
) -> list[Edge]:
    """These pairs, unless they leave no way through the later rounds without a repeat, and others do.

    `costs` has every pair that is still allowed. Six people who have had three rounds can be left as two
    triangles, for example, which cannot be paired off.
    """
    if count > _MOST_LOOKED_AHEAD_FOR:
        return pairs
    pair_off = _pairer_within_budget()
    try:
        for each in islice(_from_the_cheapest(pairs, costs, pair_off), _ROUNDS_TRIED):
            if _later_rounds(set(costs) - set(each), count, rounds_after, _TRIES_AHEAD, pair_off) is not None:
                return each
        rounds = _later_rounds(set(costs), count, rounds_after + 1, _TRIES_FOR_ANOTHER_ROUND, pair_off)
    except _OutOfWork:
        return pairs
    return min(rounds, key=lambda each: sum(costs[edge] for edge in each)) if rounds else pairs


def _pairer_within_budget() -> _Pairer:
    weighed = 0

    def pair_off(costs: Mapping[Edge, int]) -> list[Edge]:
        nonlocal weighed
        weighed += len(costs)
        if weighed > _MOST_PAIRS_WEIGHED:
            raise _OutOfWork
        return cheapest_pairs(costs)

    return pair_off


def _from_the_cheapest(
    cheapest: list[Edge], costs: Mapping[Edge, int], pair_off: _Pairer
) -> Iterator[list[Edge]]:
    """Ways to pair everyone, in order of cost. Each later one does without some pair of an earlier one."""
    waiting: list[tuple[int, list[Edge], list[Edge]]] = [(0, cheapest, [])]
    while waiting:
        _, pairs, barred = heappop(waiting)
        yield pairs
        for index, edge in enumerate(pairs):
            # Keeping the pairs before this one means that no way is found twice.
            kept = {person for pair in pairs[:index] for person in pair}
            also_barred = [
                *barred,
                edge,
                *(each for each in costs if each not in pairs and not kept.isdisjoint(each)),
            ]
            left_out = set(also_barred)
            other = pair_off({each: cost for each, cost in costs.items() if each not in left_out})
            if len(other) == len(pairs):
                heappush(waiting, (sum(costs[each] for each in other), other, also_barred))


def _later_rounds(
    allowed: set[Edge], count: int, rounds: int, tries: int, pair_off: _Pairer
) -> list[list[Edge]] | None:
    """So many rounds that pair everyone and share no pair. An empty list, if there are sure to be such."""
    fewest_choices = min(_choices(allowed, count))
    # By Dirac's theorem, a round can be paired while everyone may still meet half of the others.
    if rounds == 0 or 2 * (fewest_choices - rounds + 1) >= count:
        return []
    if fewest_choices < rounds:
        return None
    # The search depends on the pairs alone, so what one round foresaw, the next finds again.
    chance = Random(digest(*sorted(allowed)))
    for _ in range(tries):
        left, found = set(allowed), []
        for _ in range(rounds):
            pairs = pair_off({edge: int(chance.random() * count) for edge in sorted(left)})
            if 2 * len(pairs) < count:
                break
            found.append(pairs)
            left -= set(pairs)
        else:
            return found
        if not found:
            return None  # not even one round can be paired
    return None


def _choices(allowed: Iterable[Edge], count: int) -> list[int]:
    choices = [0] * count
    for one, other in allowed:
        choices[one] += 1
        choices[other] += 1
    return choices
