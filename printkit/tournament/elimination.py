"""Knockouts, with and without a second chance."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.tournament.matches import Branch, Entrant, LoserOf, MatchList, Side, WinnerOf

Lineup = list[Side | None]  # from the top of a bracket to its foot; None is a bye

_MOST_ROTATIONS_TRIED = 8


class Knockout(NamedTuple):
    losers: list[Lineup]  # of each round
    winner: Side | None


def rank_order(size: int) -> list[int]:
    """Ranks from 0, top to bottom, such that the best meet last: 0, 7, 3, 4, 1, 6, 2, 5."""
    order = [0]
    while len(order) < size:
        worst = 2 * len(order) - 1
        order = [rank for better in order for rank in (better, worst - better)]
    return order


def lined_up(sides: Sequence[Side]) -> Lineup:
    """Byes take the lowest ranks, each of which faces one of the highest, so no two meet."""
    return [sides[rank] if rank < len(sides) else None for rank in rank_order(len(sides))]


def knockout(
    match_list: MatchList, sides: Sequence[Side], branch: Branch = "main", start: int = 1
) -> Knockout:
    """Adds the matches in which one loss puts a side out, from round `start` on."""
    lineup = lined_up(sides)
    losers: list[Lineup] = []
    while len(lineup) > 1:
        lineup, beaten = _round(match_list, lineup[::2], lineup[1::2], branch, start + len(losers))
        losers.append(beaten)
    return Knockout(losers, lineup[0])


def with_third_place(match_list: MatchList, sides: Sequence[Side], start: int = 1) -> None:
    *_, beaten_semi_finalists, _ = knockout(match_list, sides, start=start).losers
    match_list.play(beaten_semi_finalists[0], beaten_semi_finalists[1], "third")


def consolation(match_list: MatchList, entrants: Sequence[Entrant]) -> None:
    """Adds a knockout, and a second for whoever loses a match that was either side's first."""
    knockout(match_list, entrants)
    firsts = [match for match in match_list.matches if any(isinstance(side, Entrant) for side in match.sides)]
    early = [LoserOf(match.number) for match in firsts if match.round == 1]
    late = [LoserOf(match.number) for match in firsts if match.round == 2]
    # Those who lose later come first, and so take the byes. Rotating them changes who meets whom.
    rotations = range(min(len(late), _MOST_ROTATIONS_TRIED) or 1)
    orders = (late[shift:] + late[:shift] + early for shift in rotations)
    knockout(match_list, min(orders, key=lambda order: _rematches(match_list, order)), "consolation", start=2)


def double(match_list: MatchList, entrants: Sequence[Entrant]) -> None:
    """Adds a knockout whose losers drop, round by round, into a second, and a final between the two."""
    (survivors, *drops), unbeaten = knockout(match_list, entrants)
    for index, dropping in enumerate(drops):
        # The survivors first halve their number, and then meet those who have just lost.
        survivors, _ = _round(match_list, survivors[::2], survivors[1::2], "losers", 2 * index + 2)
        survivors, _ = _round(match_list, _crossed(dropping, index), survivors, "losers", 2 * index + 3)
    winner, loser = match_list.play(unbeaten, survivors[0], "final")
    match_list.play(winner, loser, "final", if_needed=True)


def _round(
    match_list: MatchList, ones: Lineup, others: Lineup, branch: Branch, earliest: int
) -> tuple[Lineup, Lineup]:
    """The winners and the losers."""
    results = [match_list.play(one, other, branch, earliest) for one, other in zip(ones, others, strict=True)]
    return [winner for winner, _ in results], [loser for _, loser in results]


def _rematches(match_list: MatchList, losers: list[LoserOf]) -> int:
    """How many opening pairs could be two sides that have met already."""
    lineup, count = lined_up(losers), 0
    for pair in zip(lineup[::2], lineup[1::2], strict=True):
        for earlier, later in (pair, pair[::-1]):
            if isinstance(earlier, LoserOf) and isinstance(later, LoserOf):
                count += match_list.match(later.loser_of).sides.count(WinnerOf(earlier.loser_of))
    return count


def _crossed(dropping: Lineup, index: int) -> Lineup:
    """Each round's losers drop in a different order, away from those they have beaten."""
    half = len(dropping) // 2
    swapped = dropping[half:] + dropping[:half]
    orders = (dropping[::-1], swapped[::-1], swapped, dropping)
    return orders[index % len(orders)]
