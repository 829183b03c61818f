"""Fill in the grid of one die against another, and find the chance that it is higher."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.blocks import Blocks, Cell
from printkit.questions.context import Context
from printkit.questions.figures import CROSS, answer_box, grid_of
from printkit.questions.kind import CHARTED_GAMES, Case, Kind, Priority
from printkit.questions.pairings import Pairing, pairings
from printkit.rules.game import ChartedGame
from printkit.wording.roll_pictures import can_be_pictured
from printkit.wording.voice import Voice

_MOST_FACES = 8  # a bigger grid takes too long to fill


@dataclass(frozen=True)
class Solution:
    """The first die goes down the side."""

    pairing: Pairing


def cases(game: ChartedGame, context: Context) -> Iterator[Case[Solution]]:
    """Each pairing in which either die can be higher."""
    for pairing in pairings(game, context.say):
        contest = pairing.contest
        fits = can_be_pictured(pairing.dice) and all(
            len(die.faces) <= _MOST_FACES for die in pairing.dice.each
        )
        if fits and contest.first_higher and contest.second_higher:
            yield Case(Solution(pairing), pairing.label, asks=pairing.facts, verdict=pairing.winner)


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """Empty on the sheet."""

    def square(first: int, second: int) -> Cell:
        return answer_box(CROSS, solved and first > second)

    return (grid_of(solution.pairing.dice, Cell(), square, solved),)


KIND = Kind(
    suits=CHARTED_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    figure_share=0.48,
    place=140,
    topic="strategy",
    other_topics=("counting",),
    marks=4,
    minutes=6,
    priority=Priority.SPECIAL,
    grid="its own",
)
