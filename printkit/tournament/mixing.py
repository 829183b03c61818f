"""Teams in which as few as can be have been together before. People are their places in the draw."""

from collections import Counter
from itertools import combinations

from printkit.keyed import Roller
from printkit.tournament.matching import Edge, avoiding_dead_end, cheapest_pairs

Teams = list[list[int]]

_MOST_PAIRED_EXACTLY = 100  # people
_DRAWS_FORESEEN = 6  # after absences, the whole of a long run of new pairs is seldom to be had
_MOST_SWAPS_WEIGHED = 400_000
_MOST_STEPS = 4000
_COST_OF_ANY_REPEAT = 1000
_STEPS_BARRED = 7  # at most, before someone may go back to a team that they left


def mixed(teams: Teams, times: Counter[Edge], apart: set[Edge], seed: int) -> Teams:
    """Teams of the same sizes. Those given must keep every pair of `apart` apart, as those returned do."""
    people = sum(map(len, teams))
    if max(map(len, teams)) == 2 and len(teams) == (people + 1) // 2 and people <= _MOST_PAIRED_EXACTLY:
        return _best_pairs(people, times, apart) if times else teams
    return _Search(teams, times, apart, seed).best_teams()


def _cost(times_together: int) -> int:
    """The fewest repeats come first, and then those that have been repeated least."""
    return _COST_OF_ANY_REPEAT + times_together if times_together else 0


def _best_pairs(people: int, times: Counter[Edge], apart: set[Edge]) -> Teams:
    """With an odd number, whoever is paired with the one past the last is alone, and so they take turns."""
    count = people + people % 2
    costs = {pair: _cost(times[pair]) for pair in combinations(range(count), 2) if pair not in apart}
    pairs, least = cheapest_pairs(costs), min(costs.values())
    if all(costs[pair] == least for pair in pairs):
        freshest = {pair: cost for pair, cost in costs.items() if cost == least}
        rounds_left = min(Counter(person for pair in freshest for person in pair).values())
        pairs = avoiding_dead_end(pairs, freshest, count, min(rounds_left - 1, _DRAWS_FORESEEN))
    return sorted(([each for each in pair if each < people] for pair in pairs), key=len, reverse=True)


class _Search:
    """A tabu search: it makes the best swap for someone with an old partner, even one that helps nothing."""

    def __init__(self, teams: Teams, times: Counter[Edge], apart: set[Edge], seed: int) -> None:
        self._team_count, self._roll = len(teams), Roller(seed, "mixing")
        self._team_of = {person: index for index, team in enumerate(teams) for person in team}
        people = sorted(self._team_of)
        weights = {pair: _cost(count) for pair, count in times.items() if pair[1] < len(people)}
        weights |= dict.fromkeys(apart, sum(weights.values()) + 1)  # worse than all repeats together
        self._weights: list[dict[int, int]] = [{} for _ in people]
        for (one, other), weight in weights.items():
            self._weights[one][other] = self._weights[other][one] = weight
        # What each person would cost in each team.
        self._costs: list[Counter[int]] = [Counter() for _ in people]
        for person in people:
            for other, weight in self._weights[person].items():
                self._costs[person][self._team_of[other]] += weight
        self._barred_until: dict[tuple[int, int], int] = {}

    def best_teams(self) -> Teams:
        best, least = dict(self._team_of), self._total()
        steps = min(_MOST_STEPS, _MOST_SWAPS_WEIGHED // len(self._team_of)) if self._team_count > 1 else 0
        for step in range(steps):
            if not least:
                break
            self._swap_someone(step)
            if (total := self._total()) < least:
                best, least = dict(self._team_of), total
        teams: Teams = [[] for _ in range(self._team_count)]
        for person, team in sorted(best.items()):
            teams[team].append(person)
        return teams

    def _total(self) -> int:
        return sum(self._costs[person][team] for person, team in self._team_of.items())

    def _swap_someone(self, step: int) -> None:
        team_of, costs = self._team_of, self._costs
        unhappy = [person for person, team in team_of.items() if costs[person][team]]
        person = unhappy[self._roll(len(unhappy)) - 1]
        own = team_of[person]

        def change(other: int) -> int:
            theirs = team_of[other]
            gained = costs[person][theirs] + costs[other][own] - 2 * self._weights[person].get(other, 0)
            return gained - costs[person][own] - costs[other][theirs]

        def is_free(mover: int, team: int) -> bool:
            return self._barred_until.get((mover, team), 0) <= step

        others = (other for other, team in team_of.items() if team != own)
        changes = {
            each: change(each) for each in others if is_free(person, team_of[each]) and is_free(each, own)
        }
        if changes:
            lowest = min(changes.values())
            as_good = [other for other, each in changes.items() if each == lowest]
            other = as_good[self._roll(len(as_good)) - 1]
            self._move(person, team_of[other], step)
            self._move(other, own, step)

    def _move(self, person: int, team: int, step: int) -> None:
        earlier, self._team_of[person] = self._team_of[person], team
        self._barred_until[person, earlier] = step + 1 + self._roll(_STEPS_BARRED)
        for other, weight in self._weights[person].items():
            self._costs[other][earlier] -= weight
            self._costs[other][team] += weight
