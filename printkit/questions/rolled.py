"""Dice rolled for a question, and the tables that show them."""

from collections.abc import Callable, Iterable, Sequence

from printkit.blocks import WRITING_HEIGHT, Cell, Die, Table, TableRow, batches, pictured, table_row
from printkit.keyed import Roller
from printkit.rules.dice import Dice

YOUNG_HEIGHT = 10
MOST_PICTURED = 4
_DIE_SIZE = 8


def rolls(dice: Dice, count: int, *key: object) -> list[tuple[int, ...]]:
    roller = Roller(*key)
    return [dice.roll(roller) for _ in range(count)]


def faces(count: int, *key: object) -> list[int]:
    return [face for (face,) in rolls(Dice(1, 6), count, *key)]


def sum_fact(shown: Iterable[int]) -> str:
    return f"sum of {sorted(shown)}"


def box(answer: object, solved: bool) -> Cell:
    return Cell(str(answer) if solved else "", "table", "centre")


def answer_row(cells: Iterable[Cell | str], solved: bool, height: float = YOUNG_HEIGHT) -> TableRow:
    """A key needs no room to write in."""
    return table_row(*cells, height=0 if solved else height, give=0 if solved else 3)


def dice_cell(sides: int, shown: Iterable[int | None]) -> Cell:
    return Cell(dice=pictured(sides, shown), align="centre")


def dice_over_boxes(pictures: Sequence[Cell], below: Sequence[Cell], solved: bool) -> Table:
    rows = (table_row(*pictures, height=0 if solved else 11), answer_row(below, solved))
    return Table(rows, (1,) * len(pictures), die_size=5 if solved else _DIE_SIZE)


def dice_line(shown: Sequence[int]) -> Table:
    """With room to circle each die."""
    rows = (
        table_row(*(Cell(dice=(Die(face),), align="centre") for face in batch), height=12)
        for batch in batches(shown, 10)
    )
    return Table(tuple(rows), (1,) * 10, "none", die_size=_DIE_SIZE)


def dice_grid(sides: int, corner: Cell, square: Callable[[int, int], Cell], solved: bool) -> Table:
    """A white die down the side and a black one along the top."""
    dice = {face: pictured(sides, (face, face)) for face in range(1, sides + 1)}
    rows = [table_row(corner, *(Cell(dice=pair[1:], align="centre") for pair in dice.values()))]
    for white, pair in dice.items():
        squares = (square(white, black) for black in dice)
        rows.append(answer_row([Cell(dice=pair[:1], align="centre"), *squares], solved, WRITING_HEIGHT))
    return Table(tuple(rows), (1,) * (sides + 1), widest=100, die_size=3.6 if solved else 5.5)
