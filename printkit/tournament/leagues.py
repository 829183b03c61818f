"""Formats in which a loss puts no one out: round robins, groups and duals."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from math import ceil
from string import ascii_uppercase

from printkit.tournament.elimination import lined_up
from printkit.tournament.matches import Entrant, MatchList, Placed

GROUP_SIZE = 4
_MOST_GROUPS_WITH_RUNNERS_UP = 4


def berger(count: int) -> Iterator[list[tuple[int, int]]]:
    """Each round's pairs of places from 0, as in Berger's tables. With an odd count, everyone rests once.

    An odd number of places stand in a circle. Each round, one is the pivot, and the rest pair off across
    it. The pivot plays the place that is left outside the circle, or rests if there is none.
    """
    circle = count if count % 2 else count - 1
    half = (circle + 1) // 2
    for round in range(circle):
        pivot = round * half % circle
        pairs = [((pivot + step) % circle, (pivot - step) % circle) for step in range(1, half)]
        if circle < count:
            # The outsider is named first in every other round.
            pairs.insert(0, (circle, pivot) if round % 2 else (pivot, circle))
        yield pairs


def round_robin(match_list: MatchList, names: Sequence[str], group: str = "") -> None:
    """Adds a match between every two of the names."""
    for round, pairs in enumerate(berger(len(names)), 1):
        for one, other in pairs:
            match_list.play(Entrant(names[one]), Entrant(names[other]), "group", round, group)


def letters(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    before, last = divmod(index, len(ascii_uppercase))
    return (letters(before - 1) if before else "") + ascii_uppercase[last]


def shared_out(names: Sequence[str], count: int) -> dict[str, tuple[str, ...]]:
    """Sizes differ by one at most, the larger first."""
    size, larger = divmod(len(names), count)
    starts = [index * size + min(index, larger) for index in range(count + 1)]
    return {letters(index): tuple(names[starts[index] : starts[index + 1]]) for index in range(count)}


def into_groups(names: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """As few groups as leave none larger than GROUP_SIZE."""
    return shared_out(names, ceil(len(names) / GROUP_SIZE))


def qualifiers(groups: Sequence[str]) -> list[Placed]:
    """Winners, then any runners-up, each placed in the other half from its group's winner."""
    winners = [Placed(group, 1) for group in groups]
    if len(groups) > _MOST_GROUPS_WITH_RUNNERS_UP:
        return winners

    def groups_in_top_half(sides: list[Placed]) -> int:
        lineup = lined_up(sides)
        return len({side.group for side in lineup[: len(lineup) // 2] if isinstance(side, Placed)})

    orders = (winners + [Placed(group, 2) for group in order] for order in permutations(groups))
    return max(orders, key=groups_in_top_half)


def duals(match_list: MatchList, teams: dict[str, tuple[str, ...]]) -> None:
    """Pairs off the teams, and adds a match for each place in them."""
    names = list(teams)
    for home, away in zip(names[::2], names[1::2], strict=True):
        for one, other in zip(teams[home], teams[away], strict=True):
            match_list.play(Entrant(one), Entrant(other), "dual", group=home)
