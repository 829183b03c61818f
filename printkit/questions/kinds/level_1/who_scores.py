"""Tick the side that each roll scores for."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.blocks import Blocks
from printkit.questions.context import Context
from printkit.questions.counted_rolls import points_of
from printkit.questions.events import Faces
from printkit.questions.facts import name_fact, sum_fact
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.roll_tables import (
    headed_table,
    looked_up_by,
    rolls_row,
    runs_of_rolls,
    suits_the_young,
    tick_rows,
)
from printkit.rules.dice import Dice
from printkit.rules.game import TWO_SIDES, SideGame
from printkit.wording.voice import Voice

_ROLLS = 4


@dataclass(frozen=True)
class Solution:
    """Some rolls, and whom each scores for."""

    rolled: Dice
    rolls: tuple[Faces, ...]
    choices: tuple[str, ...]  # the sides, and then no one, if a roll can score nothing
    places: tuple[int, ...]  # of each roll's choice
    scorers: tuple[str, ...]
    results: tuple[tuple[Faces, str], ...]  # what each roll is looked up by, and its scorer


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """Different rolls, with some for each side. A contest has `which_die_wins`."""
    dice = game.dice
    if not game.has_two_sides or game.chart.follow_ups or dice.read == "contest" or not suits_the_young(dice):
        return
    can_be_no_one = not all(any(points) for points in game.roll_points)
    choices = (*game.sides, context.say("counting.no_one")) if can_be_no_one else game.sides
    for rolls in runs_of_rolls(dice, _ROLLS, "who scores"):
        places = tuple(_place(game, faces) for faces in rolls)
        sums = set(map(sum_fact, rolls))
        if len(sums) == _ROLLS and set(places).issuperset(range(TWO_SIDES)):
            scorers = tuple(choices[place] for place in places)
            values = list(map(dice.value_of, rolls))
            yield Case(
                Solution(
                    dice,
                    rolls,
                    choices,
                    places,
                    scorers,
                    tuple(zip(looked_up_by(game, rolls), scorers, strict=True)),
                ),
                str(rolls),
                asks=set(map(name_fact, values)),
                shows=sums if dice.read == "product" else set(),
            )


def _place(game: SideGame, faces: Faces) -> int:
    return game.sides.index(game.chart.row_of(faces).side) if points_of(game, faces) else TWO_SIDES


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """A column for each roll."""
    ticks = tick_rows(solution.choices, solution.places, solved)
    return (headed_table([rolls_row(solution.rolled, solution.rolls, say), *ticks], solved),)


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    figure=figure,
    place=100,
    topic="fairness",
    other_topics=("scoring",),
    marks=_ROLLS,
    minutes=4,
    priority=Priority.SPECIAL,
)
