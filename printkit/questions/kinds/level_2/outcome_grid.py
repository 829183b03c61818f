"""Complete the grid of totals for two dice."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.blocks import MOST_PIPS, Blocks, Cell, Columns, Panel, Space, Text, dice_in_text
from printkit.questions.context import Context
from printkit.questions.figures import answer_box, dice_grid
from printkit.questions.kind import CHART_GAMES, Case, Kind
from printkit.rules.game import ChartGame
from printkit.wording.voice import Voice

_BOOK = "questions/outcome_grid"
_MOST_FACES = 8  # a bigger grid takes too long to fill


@dataclass(frozen=True)
class Solution:
    """The total in every square."""

    sides: int
    done_squares: tuple[tuple[int, int], ...]  # filled in as examples: the white die, then the black
    rows: tuple[range, ...]  # the totals along each


def cases(game: ChartGame, context: Context) -> Iterator[Case[Solution]]:
    """Just one, for a game of two dice."""
    sides = game.dice.faces
    if game.dice.count == 2 and sides <= _MOST_FACES:
        rows = tuple(range(white + 1, white + sides + 1) for white in range(1, sides + 1))
        yield Case(Solution(sides, done_squares=((1, 1), (2, sides)), rows=rows))


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """The grid, with its examples done. On the sheet, one of them is worked beside it."""

    def square(white: int, black: int) -> Cell:
        return answer_box(white + black, solved or (white, black) in solution.done_squares)

    grid = dice_grid(solution.sides, Cell("+", "strong", "centre"), square, solved)
    if solved:
        return (grid,)
    white, black = solution.done_squares[-1]
    pictures = dice_in_text((white, black)) if solution.sides <= MOST_PIPS else ""
    example = say(f"{_BOOK}.example", dice_pictures=pictures, white=white, black=black, total=white + black)
    panel = Panel((Text(say(f"{_BOOK}.example_title"), "strong"), Text(example)), tinted=True)
    # A panel that is alone in its column would be as tall as the grid.
    return (Columns(((grid,), (panel, Space(0))), (3, 2)),)


KIND = Kind(
    suits=CHART_GAMES,
    cases=cases,
    figure=figure,
    place=20,
    topic="counting",
    marks=2,
    minutes=3,
    grid="its own",
)
