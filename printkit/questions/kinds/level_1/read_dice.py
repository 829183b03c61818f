"""Add the dice in pictures."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.blocks import Blocks, Cell, Columns, Table, chunks, spaced
from printkit.questions.context import Context
from printkit.questions.curriculum import adding_scope
from printkit.questions.facts import sum_fact
from printkit.questions.figures import KEY_DIE_SIZE, answer_box, answer_row, sum_cells
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.questions.rolling import ATTEMPTS, faces_for_the_young, roll_dice
from printkit.rules.dice import Dice, plain_dice
from printkit.rules.game import Game
from printkit.wording.voice import Voice

_ROLLS = 4
# One die leaves nothing to add, and more than three are too many for a young child.
_FEWEST_DICE, _MOST_DICE = 2, 3
# Millimetres, for four sums of two dice to fit across the page.
_DIE_SIZE, _TERM_WIDTH, _BOX_WIDTH, _BETWEEN_SUMS = 7, 14.5, 12.5, 4


@dataclass(frozen=True)
class Solution:
    """Each roll and its total."""

    sides: int
    rolls: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Different rolls of the game's dice, or of as near that many as suit."""
    dice = _dice_to_add(game)
    for attempt in range(ATTEMPTS):
        rolls = tuple(roll_dice(dice, _ROLLS, "read", attempt))
        if len(set(rolls)) == len(rolls):
            solution = Solution(dice.faces, rolls, totals=tuple(map(sum, rolls)))
            yield Case(solution, str(attempt), asks=set(map(sum_fact, rolls)))


def _dice_to_add(game: Game) -> Dice:
    return plain_dice(min(max(game.dice.count, _FEWEST_DICE), _MOST_DICE), faces_for_the_young(game.dice))


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """Each roll as a sum, with a box for its total. Large print has half as many in a line."""
    sums = [
        [*sum_cells(solution.sides, faces), answer_box(total, solved)]
        for faces, total in zip(solution.rolls, solution.totals, strict=True)
    ]
    in_half_a_line = 2 if len(solution.rolls[0]) == _FEWEST_DICE else 1
    halves = [(_side_by_side(each, solved),) for each in chunks(sums, in_half_a_line)]
    return spaced(Columns(tuple(line), gutter=_BETWEEN_SUMS) for line in chunks(halves, 2))


def _side_by_side(sums: list[list[Cell]], solved: bool) -> Table:
    cells = [cell for each in sums for cell in (Cell(open=True), *each)][1:]
    one_sum = [*[_TERM_WIDTH] * (len(sums[0]) - 1), _BOX_WIDTH]
    widths = ([_BETWEEN_SUMS, *one_sum] * len(sums))[1:]
    die_size = KEY_DIE_SIZE if solved else _DIE_SIZE
    return Table((answer_row(cells, solved),), tuple(widths), widest=sum(widths), die_size=die_size)


KIND = Kind(
    suits=ALL_GAMES,
    cases=cases,
    figure=figure,
    place=10,
    topic="adding",
    marks=2,
    minutes=2,
    scope=lambda game: adding_scope(_dice_to_add(game).totals[-1]),
)
