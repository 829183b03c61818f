"""Mend an unfair game by moving values from one side to the other."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from printkit.questions.context import Context
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.sides import FAIRNESS, CountedSide, two_sides
from printkit.rules.game import SideGame

_MOST_VALUES, _MOST_MOVES = 20, 4


@dataclass(frozen=True)
class Solution:
    """One of the mends with the fewest moves. The key also gives what is needed to check any other."""

    favoured: CountedSide
    other: CountedSide
    kept: int  # a value that the favoured side must keep
    ways_of: tuple[tuple[int, int], ...]  # each value that scores, and its ways
    half: int  # of all the scoring ways
    given: tuple[int, ...]  # the values that go to the other side
    taken: tuple[int, ...]  # those that come back from it


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """Where every scoring roll is worth the same, and the values can be shared so that the ways are equal."""
    sides, dice = two_sides(game, context.say), game.dice
    if not sides or dice.read == "contest" or game.chart.looks_at_faces or len(dice.values) > _MOST_VALUES:
        return
    other, favoured = sorted(sides, key=lambda side: side.ways)
    surplus, is_odd = divmod(favoured.ways - other.ways, 2)
    if not surplus or is_odd or not favoured.worth or favoured.worth != other.worth:
        return
    own, others = (Counter(map(dice.value_of, side.rolls)) for side in (favoured, other))
    shifts = dict(own) | {value: -ways for value, ways in others.items()}
    for kept in sorted(own):
        if moved := _fewest_moves({value: shifts[value] for value in shifts if value != kept}, surplus):
            solution = Solution(
                favoured=favoured,
                other=other,
                kept=kept,
                ways_of=tuple(sorted((own + others).items())),
                half=other.ways + surplus,
                given=tuple(value for value in moved if value in own),
                taken=tuple(value for value in moved if value in others),
            )
            yield Case(solution, str(kept), asks={"fair values"}, shows={FAIRNESS})


def _fewest_moves(shifts: Mapping[int, int], wanted: int) -> tuple[int, ...]:
    """The fewest values whose shifts of ways come to what is wanted. None, if it takes too many."""
    fewest: dict[int, tuple[int, ...]] = {0: ()}
    for value in sorted(shifts):
        for shifted, moved in list(fewest.items()):
            known = fewest.get(shifted + shifts[value])
            if len(moved) < _MOST_MOVES and (known is None or len(moved) + 1 < len(known)):
                fewest[shifted + shifts[value]] = (*moved, value)
    return fewest.get(wanted, ())


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    place=110,
    topic="fairness",
    marks=3,
    minutes=5,
    priority=Priority.SPECIAL,
)
