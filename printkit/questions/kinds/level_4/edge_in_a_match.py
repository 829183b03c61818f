"""How an edge on one roll grows over a match."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from printkit.odds.solver import Solver, TooMuchWork
from printkit.questions.context import Context
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.sides import CountedSide, Finish, has_dice_to_pick, scoring_pairs, two_sides
from printkit.rules.game import SideGame
from printkit.rules.schedule import Race

_TARGETS = (2, 3)
_LONGEST_SOLVED = 100  # points or rolls. A longer match can take seconds to solve


@dataclass(frozen=True)
class Solution:
    """The first side's chance in a short race, and which way a longer one takes it."""

    first: CountedSide
    second: CountedSide
    target: int
    finish: Finish
    is_favoured: bool
    whole_match: Fraction | None  # its chance by the game's own rules, if that can be solved


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """For an unfair game in which every score is one point."""
    for (first, second), target in product(scoring_pairs(two_sides(game, context.say)), _TARGETS):
        if first.ways == second.ways or not first.worth == second.worth == 1:
            return
        finish = Finish.of(first, target, second, target, context.say)
        if finish.can_be_rounded:
            whole_match = _chance_of_winning(game, first.name, context.solver)
            solution = Solution(first, second, target, finish, first.ways > second.ways, whole_match)
            yield Case(
                solution,
                f"{first} {target}",
                asks={first.fact, second.fact},
                effort=target,
                verdict=str(solution.is_favoured),
            )


def _chance_of_winning(game: SideGame, side: str, solver: Solver) -> Fraction | None:
    """It is only a remark for the teacher, so it is left out if it is slow to find."""
    schedule = game.schedule
    length = schedule.target if isinstance(schedule, Race) else schedule.rolls_in_all
    if length > _LONGEST_SOLVED:
        return None
    try:
        return solver.side_odds(game).wins[side]
    except TooMuchWork:
        return None


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    place=100,
    topic="fairness",
    other_topics=("combined",),
    marks=5,
    minutes=6,
    room=20,
    priority=Priority.SPECIAL,
    needs_its_topic=has_dice_to_pick,
)
