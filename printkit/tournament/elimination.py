"""Knockouts, with and without a second chance."""

from collections.abc import Sequence

from printkit.tournament.matches import Draw, Entrant, LoserOf, Schedule, Side, WinnerOf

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


def knockout(schedule: Schedule, sides: Sequence[Side], draw: Draw = "main", start: int = 1) -> list[Line]:
    """The losers of each round, then the winner."""
    line = seeded(sides)
    results: list[Line] = []
    while len(line) > 1:
        line, losers = _round(schedule, line[::2], line[1::2], draw, start + len(results))
        results.append(losers)
    return [*results, line]


def with_third_place(schedule: Schedule, sides: Sequence[Side], start: int = 1) -> None:
    one, other = knockout(schedule, sides, start=start)[-3]
    schedule.play(one, other, "third")


def consolation(schedule: Schedule, entrants: Sequence[Entrant]) -> None:
    knockout(schedule, entrants)
    firsts = [match for match in schedule.matches if any(isinstance(side, Entrant) for side in match.sides)]
    # Those who lose later take the byes.
    late, early = ([LoserOf(match.number) for match in firsts if match.round == round] for round in (2, 1))

    def rematches(sides: list[LoserOf]) -> int:
        line = seeded(sides)
        return sum(
            WinnerOf(a.loser_of) in schedule.matches[b.loser_of - 1].sides
            for pair in zip(line[::2], line[1::2], strict=True)
            for a, b in (pair, pair[::-1])
            if isinstance(a, LoserOf) and isinstance(b, LoserOf)
        )

    turns = (late[turn:] + late[:turn] + early for turn in range(min(len(late), 8) or 1))
    knockout(schedule, min(turns, key=rematches), "consolation", start=2)


def double(schedule: Schedule, entrants: Sequence[Entrant]) -> None:
    survivors, *drops, (unbeaten,) = knockout(schedule, entrants)
    for index, dropping in enumerate(drops):
        survivors, _ = _round(schedule, survivors[::2], survivors[1::2], "losers", 2 * index + 2)
        survivors, _ = _round(schedule, _crossed(dropping, index), survivors, "losers", 2 * index + 3)
    winner, loser = schedule.play(unbeaten, survivors[0], "final")
    schedule.play(winner, loser, "final", if_needed=True)


def _round(schedule: Schedule, ones: Line, others: Line, draw: Draw, earliest: int) -> tuple[Line, Line]:
    results = [schedule.play(one, other, draw, earliest) for one, other in zip(ones, others, strict=True)]
    return [winner for winner, _ in results], [loser for _, loser in results]


def _crossed(dropping: Line, index: int) -> Line:
    """Each round's losers drop in a different order, away from those they have beaten."""
    half = len(dropping) // 2
    swapped = dropping[half:] + dropping[:half]
    return (dropping[::-1], swapped[::-1], swapped, dropping)[index % 4]
