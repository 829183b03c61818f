"""Knockouts, with and without a second chance."""

from collections.abc import Sequence

from printkit.tournament.matches import Branch, Entrant, LoserOf, MatchList, Side, WinnerOf

Line = list[Side | None]


def seed_order(size: int) -> list[int]:
    """Seeds from 0, top to bottom, such that the best meet last: 0, 7, 3, 4, 1, 6, 2, 5."""
    order = [0]
    while len(order) < size:
        order = [seed for better in order for seed in (better, 2 * len(order) - 1 - better)]
    return order


def seeded(sides: Sequence[Side]) -> Line:
    """Byes take the lowest seeds, each of which faces one of the highest, so no two meet."""
    return [sides[seed] if seed < len(sides) else None for seed in seed_order(len(sides))]


def knockout(
    match_list: MatchList, sides: Sequence[Side], branch: Branch = "main", start: int = 1
) -> list[Line]:
    """The losers of each round, then the winner."""
    line = seeded(sides)
    results: list[Line] = []
    while len(line) > 1:
        line, losers = _round(match_list, line[::2], line[1::2], branch, start + len(results))
        results.append(losers)
    return [*results, line]


def with_third_place(match_list: MatchList, sides: Sequence[Side], start: int = 1) -> None:
    one, other = knockout(match_list, sides, start=start)[-3]
    match_list.play(one, other, "third")


def consolation(match_list: MatchList, entrants: Sequence[Entrant]) -> None:
    knockout(match_list, entrants)
    firsts = [match for match in match_list.matches if any(isinstance(side, Entrant) for side in match.sides)]
    # Those who lose later take the byes.
    late, early = ([LoserOf(match.number) for match in firsts if match.round == round] for round in (2, 1))

    def rematches(sides: list[LoserOf]) -> int:
        line = seeded(sides)
        return sum(
            WinnerOf(a.loser_of) in match_list.matches[b.loser_of - 1].sides
            for pair in zip(line[::2], line[1::2], strict=True)
            for a, b in (pair, pair[::-1])
            if isinstance(a, LoserOf) and isinstance(b, LoserOf)
        )

    turns = (late[turn:] + late[:turn] + early for turn in range(min(len(late), 8) or 1))
    knockout(match_list, min(turns, key=rematches), "consolation", start=2)


def double(match_list: MatchList, entrants: Sequence[Entrant]) -> None:
    survivors, *drops, (unbeaten,) = knockout(match_list, entrants)
    for index, dropping in enumerate(drops):
        survivors, _ = _round(match_list, survivors[::2], survivors[1::2], "losers", 2 * index + 2)
        survivors, _ = _round(match_list, _crossed(dropping, index), survivors, "losers", 2 * index + 3)
    winner, loser = match_list.play(unbeaten, survivors[0], "final")
    match_list.play(winner, loser, "final", if_needed=True)


def _round(
    match_list: MatchList, ones: Line, others: Line, branch: Branch, earliest: int
) -> tuple[Line, Line]:
    results = [match_list.play(one, other, branch, earliest) for one, other in zip(ones, others, strict=True)]
    return [winner for winner, _ in results], [loser for _, loser in results]


def _crossed(dropping: Line, index: int) -> Line:
    """Each round's losers drop in a different order, away from those they have beaten."""
    half = len(dropping) // 2
    swapped = dropping[half:] + dropping[:half]
    return (dropping[::-1], swapped[::-1], swapped, dropping)[index % 4]
