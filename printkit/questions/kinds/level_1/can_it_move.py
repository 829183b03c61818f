"""Sort some sides of a race into those that can move and those that never can."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product

from printkit.blocks import Blocks, Cell, label_cell, table_row
from printkit.keyed import shuffled
from printkit.questions.context import Context
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.roll_tables import headed_table, suits_the_young, tick_rows
from printkit.questions.sides import CountedSide, many_sides, moving_fact
from printkit.rules.game import SideGame
from printkit.wording.voice import Voice

_BOOK = "questions/can_it_move"
_RAREST = 4  # of the sides that can move, which are those that a child doubts


@dataclass(frozen=True)
class Solution:
    """Three sides, of which one can never move."""

    sides: tuple[CountedSide, ...]
    stuck: CountedSide
    movers: tuple[CountedSide, ...]


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """The side that never moves stands in each place in turn."""
    if game.dice.read in ("product", "contest") or not suits_the_young(game.dice):
        return
    sides = many_sides(game, context.say)
    rarest = sorted((side for side in sides if side.ways), key=lambda side: side.ways)[:_RAREST]
    found = product([side for side in sides if not side.ways], combinations(rarest, 2), range(3))
    for stuck, movers, place in shuffled(found, "can it move", label=lambda each: repr(each[1:])):
        shown = (*movers[:place], stuck, *movers[place:])
        yield Case(
            Solution(shown, stuck, movers),
            ", ".join(side.name for side in shown),
            asks={moving_fact(side.name) for side in shown},
            verdict=str(place),
        )


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """A column for each side."""
    names = table_row(Cell(shaded=True), *map(label_cell, solution.sides))
    answers = [int(side is solution.stuck) for side in solution.sides]
    return (headed_table([names, *tick_rows(say.filled(f"{_BOOK}.choices"), answers, solved)], solved),)


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    figure=figure,
    place=120,
    topic="fairness",
    other_topics=("likelihood",),
    marks=3,
    minutes=3,
    priority=Priority.SPECIAL,
)
