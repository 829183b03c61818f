"""Read the dice in pictures: add them, or do whatever the game does."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.blocks import Blocks, Cell, Columns, Table, chunks, spaced
from printkit.questions.context import Context
from printkit.questions.curriculum import reading_scope
from printkit.questions.events import Faces
from printkit.questions.facts import sum_fact
from printkit.questions.figures import KEY_DIE_SIZE, answer_box, answer_row, sum_cells
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.questions.rolling import ATTEMPTS, as_read, dice_for_the_young, roll_dice
from printkit.rules.dice import Dice
from printkit.rules.game import Game
from printkit.wording.roll_pictures import SIGNS
from printkit.wording.voice import Voice

_ROLLS = 4
# One die leaves nothing to add, and more than three are too many for a young child.
_FEWEST_DICE, _MOST_DICE = 2, 3
# Millimetres, for four sums of two dice to fit across the page.
_DIE_SIZE, _TERM_WIDTH, _BOX_WIDTH, _BETWEEN_SUMS = 7, 14.5, 12.5, 4


@dataclass(frozen=True)
class Solution:
    """Each roll and what it is read as."""

    rolled: Dice
    sign: str | None  # between the faces, if they make a sum
    rolls: tuple[Faces, ...]
    totals: tuple[int, ...]


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Different rolls of the game's dice, or of as near that many as suit."""
    dice = dice_for_the_young(game.dice, _MOST_DICE)
    for attempt in range(ATTEMPTS):
        rolls = tuple(as_read(dice, faces) for faces in roll_dice(dice, _ROLLS, "read", attempt))
        if len(set(rolls)) == len(rolls):
            solution = Solution(dice, SIGNS.get(dice.read), rolls, tuple(map(dice.value_of, rolls)))
            yield Case(solution, str(attempt), asks=set(map(sum_fact, rolls)))


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """Each roll as a sum, with a box for its total. Large print has half as many in a line."""
    sums = [
        [*sum_cells(solution.rolled, faces, "=" if solution.sign else "→"), answer_box(total, solved)]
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
    any_chart=True,
    cases=cases,
    figure=figure,
    place=10,
    topic="adding",
    marks=2,
    minutes=2,
    scope=lambda game: reading_scope(dice_for_the_young(game.dice, _MOST_DICE)),
    reads_a_value=True,
)
