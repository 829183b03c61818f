"""Mark the grid of an attacking die against a defending die."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from printkit.blocks import Blocks, Cell, label_cell, table_row
from printkit.questions.context import Context
from printkit.questions.figures import CROSS, answer_box, dice_grid
from printkit.questions.kind import POOL_GAMES, Case, Kind, Priority
from printkit.rules.game import POOL_DIE, PoolGame
from printkit.wording.voice import Voice

_BOOK = "questions/pool_counter_grid"


@dataclass(frozen=True)
class Solution:
    """Which squares are counters, and how many."""

    counters: dict[int, tuple[int, ...]]  # by the attacking face
    row_counts: tuple[int, ...]
    marked: int
    squares: int
    chance: Fraction
    marked_with_equals: int  # the likely slip


def cases(game: PoolGame, context: Context) -> Iterator[Case[Solution]]:
    """Just one, since the grid is the whole rule."""
    counters = {face: game.counters_to(face) for face in POOL_DIE.totals}
    row_counts = tuple(map(len, counters.values()))
    marked = sum(row_counts)
    yield Case(
        Solution(
            counters,
            row_counts,
            marked,
            squares=POOL_DIE.faces**2,
            chance=Fraction(marked, POOL_DIE.faces**2),
            marked_with_equals=marked + POOL_DIE.faces,
        )
    )


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """The grid, with a cross for each counter, and whose die is along each edge."""

    def square(attack: int, defence: int) -> Cell:
        return answer_box(CROSS if defence in solution.counters[attack] else "", solved)

    grid = dice_grid(POOL_DIE.faces, label_cell(say(f"{_BOOK}.attacker")), square, solved)
    along_the_top = replace(label_cell(say(f"{_BOOK}.defender")), span=POOL_DIE.faces)
    return (replace(grid, rows=(table_row(label_cell(""), along_the_top), *grid.rows)),)


KIND = Kind(
    suits=POOL_GAMES,
    cases=cases,
    figure=figure,
    place=22,
    topic="counting",
    marks=3,
    minutes=4,
    priority=Priority.SPECIAL,
    room=16,
    grid="its own",
    figure_share=0.55,
)
