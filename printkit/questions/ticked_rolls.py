"""A line of pictured rolls, each with a box, for a young child to tick those that do something."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import TypeVar

from printkit.blocks import Blocks, Cell, Table
from printkit.keyed import Roller, shuffled
from printkit.questions.events import Totals
from printkit.questions.figures import DIE_SIZE, KEY_DIE_SIZE, answer_box, answer_row
from printkit.rules.dice import Dice
from printkit.wording.roll_pictures import pictured_roll
from printkit.wording.voice import Voice

T = TypeVar("T")

ROLLS = 4
_MOST_DICE_PICTURED = 2  # of one roll; more would not fit beside the boxes, so their total is printed
_BOX_WEIGHT = 0.42  # against 1 for a roll


@dataclass(frozen=True)
class Shown:
    """One roll in the line."""

    faces: tuple[int, ...]
    is_ticked: bool
    note: str = ""  # such as what its follow-up gave

    @property
    def total(self) -> int:
        return sum(self.faces)


def mixed(ticked: Sequence[T], others: Sequence[T], *key: object) -> list[T]:
    """From one to three of the first sort, and the rest of the second, in an order that gives no clue.

    Nothing repeats unless the two sorts together are too few.
    """
    fewest = max(1, ROLLS - len(others))
    count = min(len(ticked), max(fewest, Roller(*key, "count")(ROLLS - 1)))
    chosen = [*_some(ticked, count, *key), *_some(others, ROLLS - count, *key)]
    return [chosen[place] for place in shuffled(range(ROLLS), *key, "order")]


def faces_making(total: int, dice: Dice, *key: object) -> tuple[int, ...]:
    """One way for the dice to make a total. Any but plain dice must be countable."""
    roller = Roller(*key)
    if not dice.are_plain:
        rolls = Totals(dice, (total,)).rolls
        return rolls[roller(len(rolls)) - 1]
    faces: list[int] = []
    for later in reversed(range(dice.count)):
        left = total - sum(faces)
        lowest, highest = max(1, left - later * dice.faces), min(dice.faces, left - later)
        faces.append(lowest - 1 + roller(highest - lowest + 1))
    return tuple(faces)


def ticked_places(rolls: Iterable[Shown], say: Voice) -> str:
    """Such as "1st and 3rd", to mark from."""
    places = say.filled("positions.places")
    return say.language.listed(place for place, roll in zip(places, rolls, strict=True) if roll.is_ticked)


def rolls_to_tick(rolls: Sequence[Shown], dice: Dice, say: Voice, solved: bool) -> Blocks:
    """Each roll, with its box to the right."""
    cells = []
    for roll in rolls:
        if len(roll.faces) > _MOST_DICE_PICTURED:
            cells.append(Cell(roll.note, "note", "right", lead=str(dice.value_of(roll.faces)), open=True))
        else:
            pictures = pictured_roll(dice, roll.faces)
            cells.append(Cell(roll.note, "note", "right", dice=pictures, open=True, upright=bool(roll.note)))
        cells.append(answer_box(say("positions.ticked") if roll.is_ticked else "", solved))
    weights = (1, _BOX_WEIGHT) * len(rolls)
    return (Table((answer_row(cells, solved),), weights, die_size=KEY_DIE_SIZE if solved else DIE_SIZE),)


def _some(items: Sequence[T], count: int, *key: object) -> list[T]:
    return [items[place] for place in islice(cycle(shuffled(range(len(items)), *key)), count)]
