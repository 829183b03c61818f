"""Matches in which each row belongs to a side."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import lcm
from operator import add
from typing import assert_never

from printkit.rules.chart import Chart, ChartRow, Effect, RolledRow
from printkit.rules.claims import Claim, Rank
from printkit.rules.game import ChartGame, SideGame, SidePoints
from printkit.rules.play import RollDie
from printkit.rules.schedule import Race, Rolls


@dataclass(frozen=True)
class SideRoll:
    """One roll of a match, with its follow-up rolls, and the scores after it."""

    rolled: tuple[RolledRow, ...]
    scores: SidePoints
    is_last: bool


def play_sides(game: SideGame, roll_die: RollDie) -> Iterator[SideRoll]:
    """A whole match. The side with the highest score after its last roll has won."""
    scores, rolls, is_over = (0,) * len(game.sides), 0, False
    while not is_over:
        rolled = game.chart.roll(roll_die)
        for each in rolled:
            scores = tuple(map(add, scores, game.points_for(each.row, each.effect.points)))
        rolls += 1
        is_over = match_is_over(game, scores, rolls)
        yield SideRoll(tuple(rolled), scores, is_over)


def match_is_over(game: SideGame, scores: SidePoints, rolls: int) -> bool:
    """Whether play stops at these scores, after so many rolls."""
    highest, second, *_ = sorted(scores, reverse=True)
    match schedule := game.schedule:
        case Race():
            return highest >= schedule.target and highest - second >= schedule.win_by
        case Rolls():
            is_settled = highest > second or schedule.tiebreak is None
            return rolls >= schedule.rolls_in_all and is_settled
        case _:
            assert_never(schedule)


def can_end_level(game: SideGame, schedule: Rolls) -> bool:
    """False where it plainly cannot: after an odd number of rolls that each score an odd number."""
    is_odd = schedule.rolls_in_all % 2
    return not (is_odd and all(sum(points) % 2 for points in game.roll_points))


def as_chart_game(game: SideGame) -> ChartGame:
    """A game of two sides as one with the same odds, in which the first side has the dice throughout.

    Its chart is only a list of what a roll can come to, so it is for the solver, and never to be printed.
    """
    assert game.has_two_sides, "A chart game has two sides."
    denominator = lcm(*(chance.denominator for chance in game.roll_points.values()))
    rows = tuple(
        ChartRow(
            "", "", Claim(Rank.REST), (0,), (int(chance * denominator),), Effect(first, second, again=True)
        )
        for (first, second), chance in game.roll_points.items()
    )
    schedule = game.schedule
    if isinstance(schedule, Rolls):
        schedule = replace(schedule, starts=("first",))
    return ChartGame(game.flavour, Chart(game.dice, rows), schedule)
