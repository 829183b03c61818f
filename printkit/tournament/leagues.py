"""Formats in which a loss puts no one out: round robins, groups and duals."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from math import ceil

from printkit.tournament.elimination import seeded
from printkit.tournament.matches import Entrant, MatchList, Placed

GROUP_SIZE = 4
_MOST_GROUPS_WITH_RUNNERS_UP = 4


def berger(count: int) -> Iterator[list[tuple[int, int]]]:
    """Each round's pairs of places from 0. With an odd count, everyone rests once."""
    fixed = count + count % 2 - 1
    for round in range(fixed):
        pivot = round * (fixed + 1) // 2 % fixed
        first = [(fixed, pivot) if round % 2 else (pivot, fixed)] if fixed < count else []
        yield first + [
            ((pivot + step) % fixed, (pivot - step) % fixed) for step in range(1, (fixed + 1) // 2)
        ]


def round_robin(match_list: MatchList, names: Sequence[str], group: str = "") -> None:
    for round, pairs in enumerate(berger(len(names)), 1):
        for one, other in pairs:
            match_list.play(Entrant(names[one]), Entrant(names[other]), "group", round, group)


def letters(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    return (letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def shared_out(names: Sequence[str], count: int) -> dict[str, tuple[str, ...]]:
    """Sizes differ by one at most, the larger first."""
    size, larger = divmod(len(names), count)
    starts = [index * size + min(index, larger) for index in range(count + 1)]
    return {letters(index): tuple(names[starts[index] : starts[index + 1]]) for index in range(count)}


def into_groups(names: Sequence[str]) -> dict[str, tuple[str, ...]]:
    return shared_out(names, ceil(len(names) / GROUP_SIZE))


def qualifiers(groups: Sequence[str]) -> list[Placed]:
    """Winners, then any runners-up, each seeded into the other half from its group's winner."""
    winners = [Placed(group, 1) for group in groups]
    if len(groups) > _MOST_GROUPS_WITH_RUNNERS_UP:
        return winners

    def groups_in_top_half(sides: list[Placed]) -> int:
        line = seeded(sides)
        return len({side.group for side in line[: len(line) // 2] if isinstance(side, Placed)})

    orders = (winners + [Placed(group, 2) for group in order] for order in permutations(groups))
    return max(orders, key=groups_in_top_half)


def duals(match_list: MatchList, teams: dict[str, tuple[str, ...]]) -> None:
    names = list(teams)
    for home, away in zip(names[::2], names[1::2], strict=True):
        for one, other in zip(teams[home], teams[away], strict=True):
            match_list.play(Entrant(one), Entrant(other), "dual", group=home)
