"""Rolls of any dice, pictured across a table, with places under them to answer in."""

from collections.abc import Iterable, Iterator, Sequence

from printkit.blocks import WRITING_HEIGHT, Cell, Table, TableRow, label_cell, table_row
from printkit.keyed import Roller
from printkit.questions.events import Faces
from printkit.questions.figures import CROSS, DIE_SIZE, KEY_DIE_SIZE, answer_box, answer_row
from printkit.questions.rolling import ATTEMPTS
from printkit.rules.dice import Dice
from printkit.rules.game import ChartedGame
from printkit.wording.roll_pictures import pictured_roll
from printkit.wording.voice import Voice

_MOST_DICE, _HIGHEST_FACE, _HIGHEST_VALUE = 3, 20, 40  # for a young child


def suits_the_young(dice: Dice) -> bool:
    """Whether a child can read a roll from its picture."""
    has_small_faces = all(die.faces[-1] <= _HIGHEST_FACE for die in dice.each)
    return dice.count <= _MOST_DICE and has_small_faces and dice.values[-1] <= _HIGHEST_VALUE


def runs_of_rolls(dice: Dice, length: int, *key: object) -> Iterator[tuple[Faces, ...]]:
    """Different runs, enough for a choosy kind to give a class its own."""
    rollers = (Roller(*key, attempt) for attempt in range(3 * ATTEMPTS))
    return iter(dict.fromkeys(tuple(dice.roll(roller) for _ in range(length)) for roller in rollers))


def looked_up_by(game: ChartedGame, rolls: Iterable[Faces]) -> list[Faces]:
    """For each roll, its value alone, or its faces if the chart looks at those."""
    return [faces if game.chart.looks_at_faces else (game.dice.value_of(faces),) for faces in rolls]


def roll_cell(dice: Dice, faces: Faces, say: Voice) -> Cell:
    """A product is worked under its dice, since a young child cannot multiply yet."""
    pictures = pictured_roll(dice, faces)
    if dice.read != "product" or dice.count == 1:
        return Cell(dice=pictures, align="centre")
    worked = say("counting.multiplied", faces=faces, value=dice.value_of(faces))
    return Cell(worked, "table", "centre", dice=pictures, upright=True)


def rolls_row(dice: Dice, rolls: Iterable[Faces], say: Voice) -> TableRow:
    return table_row(label_cell(say("counting.roll")), *(roll_cell(dice, faces, say) for faces in rolls))


def boxes_row(heading: str, answers: Iterable[object], solved: bool) -> TableRow:
    """A box to write in under each roll."""
    return answer_row([label_cell(heading), *(answer_box(answer, solved) for answer in answers)], solved)


def tick_rows(choices: Sequence[str], answers: Sequence[int], solved: bool) -> list[TableRow]:
    """A row for each choice, with a box to tick in each column. An answer is the place of its choice."""

    def box(is_answer: bool) -> Cell:
        return answer_box(CROSS, is_answer) if solved else Cell(ticks=1, align="centre")

    return [
        answer_row(
            [label_cell(choice), *(box(answer == place) for answer in answers)], solved, WRITING_HEIGHT
        )
        for place, choice in enumerate(choices)
    ]


def headed_table(rows: Sequence[TableRow], solved: bool) -> Table:
    """Its rows have their headings at the left."""
    weights = (0, *[1] * (len(rows[0].cells) - 1))
    return Table(tuple(rows), weights, die_size=KEY_DIE_SIZE if solved else DIE_SIZE)
