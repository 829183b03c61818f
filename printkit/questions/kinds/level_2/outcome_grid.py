"""Complete the grid of totals for two dice."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printkit.blocks import Blocks, Cell, Columns, Panel, Space, Text, dice_in_text
from printkit.questions.context import Context
from printkit.questions.events import Faces
from printkit.questions.figures import answer_box, grid_of, grid_title
from printkit.questions.kind import CHARTED_GAMES, Case, Kind
from printkit.questions.rolling import as_read
from printkit.rules.dice import Dice
from printkit.rules.game import ChartedGame
from printkit.wording.roll_pictures import SIGNS, can_be_pictured, has_pips
from printkit.wording.voice import Voice

_BOOK = "questions/outcome_grid"
_MOST_FACES = 8  # a bigger grid takes too long to fill


@dataclass(frozen=True)
class Solution:
    """The value read in every square."""

    rolled: Dice
    done_squares: tuple[Faces, ...]  # filled in as examples: the white die, then the black
    rows: tuple[tuple[int, ...], ...]


def cases(game: ChartedGame, context: Context) -> Iterator[Case[Solution]]:
    """Just one, for a game of two dice that are read as a number."""
    dice = game.dice
    if dice.count != 2 or dice.read == "contest":
        return
    if not can_be_pictured(dice) or any(len(die.faces) > _MOST_FACES for die in dice.each):
        return
    first, second = (die.faces for die in dice.each)
    rows = tuple(tuple(dice.value_of((white, black)) for black in second) for white in first)
    examples = ((first[0], second[0]), (first[1], second[-1]))
    # A face that repeats would have its example done in several squares.
    are_single = all(first.count(white) == second.count(black) == 1 for white, black in examples)
    yield Case(Solution(dice, examples if are_single else (), rows))


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """The grid, with its examples done. On the sheet, one of them is worked beside it."""
    dice = solution.rolled

    def square(white: int, black: int) -> Cell:
        return answer_box(dice.value_of((white, black)), solved or (white, black) in solution.done_squares)

    grid = grid_of(dice, Cell(SIGNS.get(dice.read, ""), "strong", "centre"), square, solved)
    if solved:
        return (grid,)
    grid = replace(grid, title=grid_title(dice, say))
    if not solution.done_squares:
        return (grid,)
    faces = solution.done_squares[-1]
    example = say(
        f"{_BOOK}.example" if dice.read in SIGNS else f"{_BOOK}.example_of_picking",
        dice_pictures=dice_in_text(faces) if has_pips(dice) else "",
        rolled=dice,
        faces=faces,
        terms=as_read(dice, faces),
        sign=SIGNS.get(dice.read),
        total=dice.value_of(faces),
    )
    panel = Panel((Text(say(f"{_BOOK}.example_title"), "strong"), Text(example)), tinted=True)
    # A panel that is alone in its column would be as tall as the grid.
    return (Columns(((grid,), (panel, Space(0))), (3, 2)),)


KIND = Kind(
    suits=CHARTED_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=20,
    topic="counting",
    marks=2,
    minutes=3,
    grid="its own",
    reads_a_value=True,
)
