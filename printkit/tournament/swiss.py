"""A Swiss: everyone plays each round, against someone with a like record whom they have not met."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from printkit import limits
from printkit.keyed import shuffled
from printkit.problems import Option, mention, refusal
from printkit.tournament.matches import Bye, Entrant, Match, Pair, Tournament, names_in
from printkit.tournament.matching import Edge, avoiding_dead_end, cheapest_pairs
from printkit.tournament.progress import Progress

_SPARE_NEIGHBOURS = 8


def planned_rounds(entrants: int, asked: int | None) -> int:
    """By default, as many as a knockout needs."""
    if asked is None:
        return (entrants - 1).bit_length()
    most = min(entrants - 1 + entrants % 2, limits.SWISS_ROUNDS)
    if asked > most:
        what = mention(
            "{} is too many for {} entrants, who never meet twice.", Option("rounds", asked), entrants
        )
        raise refusal(what, f"Give a whole number from 1 to {most}.")
    return asked


def with_first_round(tournament: Tournament) -> Tournament:
    """Neighbours in the draw meet, and the last of an odd number has the bye."""
    names = tournament.entrants
    pairs = list(zip(names[::2], names[1::2], strict=False))
    return _with_round(tournament, 1, pairs, names[-1] if len(names) % 2 else None)


def latest_round(tournament: Tournament) -> int:
    return tournament.matches[-1].round


def with_next_round(tournament: Tournament) -> Tournament:
    """Unchanged, if it has had all its rounds, or if another would need a rematch or a second bye."""
    number, withdrawn = latest_round(tournament) + 1, tournament.withdrawn
    if number > tournament.swiss_rounds or len(tournament.staying) < 2:
        return tournament
    # In halves, so that they are whole numbers.
    wins = {
        line.name: int(2 * line.wins) for line in Progress(tournament).table() if line.name not in withdrawn
    }
    by_lot = shuffled(wins, tournament.seed, "swiss", number, label=tournament.entrants.index)
    names = sorted(by_lot, key=lambda name: -wins[name])
    count = len(names) + len(names) % 2  # whoever is paired with the one past the last has the bye
    costs = _costs(tournament, names, wins)
    pairs = _cheapest_round(costs, count, reach=2 * number + _SPARE_NEIGHBOURS)
    if 2 * len(pairs) < count:
        return tournament
    pairs = avoiding_dead_end(pairs, costs, count, tournament.swiss_rounds - number)
    bye = next((names[one] for one, other in pairs if other == len(names)), None)
    named = [(names[one], names[other]) for one, other in pairs if other < len(names)]
    return _with_round(tournament, number, named, bye)


def without_rounds_after(tournament: Tournament, number: int) -> Tournament:
    matches = tuple(match for match in tournament.matches if match.round <= number)
    return replace(
        tournament,
        matches=matches,
        results={each: result for each, result in tournament.results.items() if each <= len(matches)},
        byes=tuple(bye for bye in tournament.byes if bye.round <= number),
    )


def have_met(tournament: Tournament, one: str, other: str) -> bool:
    return any(set(names_in(match)) == {one, other} for match in tournament.matches)


def _costs(tournament: Tournament, names: Sequence[str], wins: dict[str, int]) -> dict[Edge, int]:
    """Of each pair that may meet. A gap in wins outweighs all else, and one wide gap outweighs two narrow."""
    met = {frozenset(names_in(match)) for match in tournament.matches}
    apart = set(map(frozenset, tournament.apart))
    weight_of_gap = len(names) + 1
    costs = {}
    for (one, first), (other, second) in combinations(enumerate(names), 2):
        if (pair := frozenset((first, second))) not in met:
            costs[one, other] = (wins[first] - wins[second]) ** 2 * weight_of_gap + (pair in apart)
    if len(names) % 2:
        had_bye, below_lowest = {bye.name for bye in tournament.byes}, wins[names[-1]] - 2
        for index, name in enumerate(names):
            if name not in had_bye:
                costs[index, len(names)] = (wins[name] - below_lowest) ** 2 * weight_of_gap
    return costs


def _cheapest_round(costs: dict[Edge, int], count: int, reach: int) -> list[Edge]:
    """Matching is slow when everyone may meet everyone, so near neighbours in the table are tried first."""
    near = {
        (one, other): cost
        for (one, other), cost in costs.items()
        if other - one <= reach or other == count - 1
    }
    pairs = cheapest_pairs(near)
    return pairs if 2 * len(pairs) == count else cheapest_pairs(costs)


def _with_round(tournament: Tournament, number: int, pairs: Sequence[Pair], bye: str | None) -> Tournament:
    matches = (
        Match(match_number, number, (Entrant(one), Entrant(other)), "swiss")
        for match_number, (one, other) in enumerate(pairs, len(tournament.matches) + 1)
    )
    byes = (*tournament.byes, Bye(number, bye)) if bye else tournament.byes
    return replace(tournament.with_matches(*matches), byes=byes)
