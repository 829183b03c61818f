"""Circle one side's squares in the grid of outcomes, and compare them with another's."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.blocks import MOST_PIPS, Blocks, Cell
from printkit.questions.context import Context
from printkit.questions.facts import sum_fact
from printkit.questions.figures import grid_of
from printkit.questions.kind import SIDE_GAMES, Case, Kind, Priority
from printkit.questions.pairings import Winner, greater
from printkit.questions.roll_tables import suits_the_young
from printkit.questions.sides import CountedSide, counted_sides, scoring_pairs
from printkit.rules.dice import Dice
from printkit.rules.game import SideGame
from printkit.wording.roll_pictures import SIGNS
from printkit.wording.voice import Voice


@dataclass(frozen=True)
class Solution:
    """The side to circle, and the one to compare it with."""

    rolled: Dice
    first: CountedSide
    second: CountedSide
    more: Winner


def cases(game: SideGame, context: Context) -> Iterator[Case[Solution]]:
    """For two small dice, where the number in a square is enough to say whose it is."""
    dice = game.dice
    is_small = dice.count == 2 and all(len(die.faces) <= MOST_PIPS for die in dice.each)
    if not is_small or not suits_the_young(dice) or dice.read == "contest" or game.chart.looks_at_faces:
        return
    sums = set(map(sum_fact, dice.every_roll()))
    for first, second in scoring_pairs(counted_sides(game, context.say)):
        more = greater(first.ways, second.ways)
        yield Case(
            Solution(dice, first, second, more),
            f"{first}, {second}",
            asks={first.fact, second.fact},
            shows=sums,
            verdict=more,
        )


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """Each square has its value. The key shades those to circle."""

    def square(*faces: int) -> Cell:
        is_circled = solved and faces in solution.first.rolls
        value = str(solution.rolled.value_of(faces))
        return Cell(value, "label" if is_circled else "table", "centre", shaded=is_circled)

    corner = Cell(SIGNS.get(solution.rolled.read, ""), "strong", "centre")
    return (grid_of(solution.rolled, corner, square, solved),)


KIND = Kind(
    suits=SIDE_GAMES,
    cases=cases,
    figure=figure,
    figure_share=0.5,
    place=110,
    topic="fairness",
    other_topics=("likelihood",),
    marks=2,
    minutes=5,
    priority=Priority.SPECIAL,
    grid="its own",
)
