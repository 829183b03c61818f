"""The tables of dice and answer boxes that several kinds draw. Lengths are millimetres.

`solved` asks for the key's copy, which is filled in, and smaller because nobody writes on it.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from printkit.blocks import (
    TALLY_OF_FIVE,
    WRITING_HEIGHT,
    YOUNG_WRITING_HEIGHT,
    Cell,
    Die,
    Table,
    TableRow,
    batches,
    table_row,
)
from printkit.questions.events import is_plain
from printkit.questions.row_names import die_names
from printkit.rules.dice import Dice, plain_dice
from printkit.rules.game import Game
from printkit.wording.roll_pictures import SIGNS, has_pips, pictured_roll
from printkit.wording.voice import Voice

MOST_PICTURED = 4  # dice of one roll that fit side by side in a cell
KEY_DIE_SIZE = 5
CROSS = "X"
DIE_SIZE = 8
_CROWDED_DIE_SIZE = 5.5
STROKES_IN_A_BUNDLE = 5
_DICE_IN_A_LINE = 12
_ROOM_FOR_A_DIE = 15
_SQUARE_WIDTH, _KEY_SQUARE_WIDTH = 12, 6.5


def answer_box(answer: object, solved: bool) -> Cell:
    """A cell that is empty on the sheet."""
    return Cell(str(answer) if solved else "", "table", "centre")


def answer_row(cells: Iterable[Cell | str], solved: bool, height: float = YOUNG_WRITING_HEIGHT) -> TableRow:
    """A row that is tall enough, on the sheet, to write in."""
    return table_row(*cells) if solved else table_row(*cells, height=height, give=3)


def tally_marks(count: int) -> str:
    bundles, singles = divmod(count, STROKES_IN_A_BUNDLE)
    return " ".join([*[TALLY_OF_FIVE] * bundles, "|" * singles])


def die_size_in_a_line(game: Game, usual: float) -> float:
    """For rolls pictured side by side. Those of many dice are drawn smaller, to leave a gap between them."""
    return _CROWDED_DIE_SIZE if game.dice.count >= MOST_PICTURED and not is_plain(game) else usual


def dice_cell(dice: Dice, faces: Iterable[int]) -> Cell:
    """A picture of one roll."""
    return Cell(dice=pictured_roll(dice, faces), align="centre")


def sum_cells(dice: Dice, faces: Iterable[int | None], ending: str = "=") -> list[Cell]:
    """A roll as a sum: each die with a sign after it, or none if the dice are only compared."""
    *first, last = pictured_roll(dice, faces)
    terms = [*((die, SIGNS.get(dice.read, "")) for die in first), (last, ending)]
    return [Cell(sign, "strong", "centre", dice=(die,), open=True) for die, sign in terms]


def dice_over_boxes(
    dice: Dice,
    rolls: Sequence[Sequence[int]],
    answers: Iterable[object],
    solved: bool,
    size: float = DIE_SIZE,
) -> Table:
    """A picture of each roll, with a box under it for its answer."""
    pictures = answer_row((dice_cell(dice, faces) for faces in rolls), solved, DIE_SIZE + 2)
    boxes = answer_row([answer_box(answer, solved) for answer in answers], solved)
    return Table((pictures, boxes), (1,) * len(rolls), die_size=KEY_DIE_SIZE if solved else size)


def dice_line(faces: Sequence[int]) -> Table:
    """Single dice, with room to circle each."""
    lines = batches(faces, _DICE_IN_A_LINE)
    rows = (
        table_row(*(Cell(dice=(Die(face),), align="centre") for face in batch), height=YOUNG_WRITING_HEIGHT)
        for batch in lines
    )
    across = len(lines[0])
    return Table(tuple(rows), (1,) * across, "none", widest=across * _ROOM_FOR_A_DIE, die_size=DIE_SIZE)


def dice_grid(sides: int, corner: Cell, square: Callable[[int, int], Cell], solved: bool) -> Table:
    """A white die down the side and a black one along the top. `square` takes their faces."""
    return grid_of(plain_dice(2, sides), corner, square, solved)


def grid_of(dice: Dice, corner: Cell, square: Callable[[int, int], Cell], solved: bool) -> Table:
    """The same for any two dice: the first is drawn white, and the second black."""
    (first, second), pips = dice.each, has_pips(dice)
    rows = [table_row(replace(corner, shaded=True), *(_edge(Die(face, True, pips)) for face in second.faces))]
    for white in first.faces:
        squares = (square(white, black) for black in second.faces)
        rows.append(answer_row([_edge(Die(white, False, pips)), *squares], solved, WRITING_HEIGHT))
    across = len(second.faces) + 1
    widest = across * (_KEY_SQUARE_WIDTH if solved else _SQUARE_WIDTH)
    return Table(tuple(rows), (1,) * across, headed=True, widest=widest, die_size=4 if solved else 5.5)


def grid_title(dice: Dice, say: Voice, has_values: bool = True) -> str:
    """How to read a grid that has no sign in its corner, or whose dice have names."""
    if not has_values or (dice.each[0] != dice.each[1] and not all(die.is_ordinary for die in dice.each)):
        first, second = die_names(dice, say)
        return say("diagrams.grid_of_two", first=first, second=second)
    return "" if dice.read in SIGNS else say("diagrams.grid_of_values")


def _edge(die: Die) -> Cell:
    return Cell(dice=(die,), align="centre", shaded=True, is_heading=True)
