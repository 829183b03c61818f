"""Dice rolled for a question, and sorting what they show. The same key always gives the same rolls."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import assert_never

from printkit.keyed import Roller, shuffled
from printkit.questions.events import Faces, Totals, is_plain
from printkit.questions.row_names import row_label
from printkit.rules.chart import ChartRow
from printkit.rules.dice import Dice, GameDie
from printkit.rules.game import POOL_DIE, ChartGame, Game, PoolGame, PotGame, SideGame
from printkit.wording.voice import Voice

ATTEMPTS = 40  # at rolling a case, which gives a class enough different ones; a choosy kind makes more
_BIGGEST_FACE_TO_ADD, _BIGGEST_FACE_TO_MULTIPLY, _ORDINARY_FACES = 20, 10, 6
_FEW_HEADINGS = 4
_TRIES_FOR_A_ROLL = 6  # on average, before those headings are found to be too rare


@dataclass(frozen=True)
class Heading:
    """What some rolls are sorted under: a row of the chart, or else a number that the dice show."""

    name: str
    label: str  # unlike its name, never the same as another's
    rolls: Totals
    row: ChartRow | None = None

    @property
    def is_face(self) -> bool:
        return self.row is None


@dataclass(frozen=True)
class ResultCount:
    """How many of some rolls came under one heading."""

    heading: Heading
    count: int


def dice_for_the_young(dice: Dice, most: int) -> Dice:
    """Two or more of the game's dice, or ordinary ones if its numbers are too big for a young child.

    They are read as the game's are, but a contest asks for the higher number.
    """
    read = "highest" if dice.read == "contest" else dice.read
    each = (dice.each * 2)[: 2 if read == "product" else min(max(dice.count, 2), most)]
    biggest = _BIGGEST_FACE_TO_MULTIPLY if read == "product" else _BIGGEST_FACE_TO_ADD
    if any(die.faces[-1] > biggest for die in each):
        each = (GameDie.ordinary(_ORDINARY_FACES),) * len(each)
    return Dice(each, read)


def as_read(dice: Dice, faces: Faces) -> Faces:
    """In the order of their sum, which for a difference has the larger first."""
    return tuple(sorted(faces, reverse=True)) if dice.read == "difference" else faces


def roll_dice(dice: Dice, times: int, *key: object) -> list[tuple[int, ...]]:
    """The faces of each roll."""
    roller = Roller(*key)
    return [dice.roll(roller) for _ in range(times)]


def roll_pool(count: int, *key: object) -> tuple[int, ...]:
    """The faces of so many dice of a pool game."""
    return tuple(face for (face,) in roll_dice(POOL_DIE, count, *key))


def headings(game: Game, say: Voice) -> list[Heading]:
    """Every one that the game has for its rolls, but for any row that cannot come up."""
    match game:
        case ChartGame() | SideGame() | PotGame():
            chart = game.chart
            return [
                Heading(row.name, row_label(row, chart, say), Totals.of_rows(chart, [row]), row)
                for row in chart.rows
                if row.ways
            ]
        case PoolGame():
            return number_headings(game.dice)
        case _:
            assert_never(game)


def number_headings(dice: Dice) -> list[Heading]:
    """One for each value."""
    return [Heading(str(value), str(value), Totals(dice, (value,))) for value in dice.values]


def heading_count(game: Game) -> int:
    """How many `headings` it has."""
    return (
        len(game.dice.values) if isinstance(game, PoolGame) else sum(1 for row in game.chart.rows if row.ways)
    )


def rolls_to_sort(
    game: Game, under: Sequence[Heading], most: int, times: int, *key: object
) -> tuple[list[Faces], list[ResultCount]]:
    """Some rolls, and their count under each heading.

    A game of the wider format that has too many headings gets a few of them, and only rolls that fit those.
    """
    if is_plain(game) or len(under) <= most:
        rolls = roll_dice(game.dice, times, *key)
    else:
        places = shuffled(range(len(under)), *key, "headings")[:_FEW_HEADINGS]
        under = [under[place] for place in sorted(places)]
        roller = Roller(*key)
        tried = (game.dice.roll(roller) for _ in range(times * _TRIES_FOR_A_ROLL))
        rolls = list(
            islice((faces for faces in tried if any(each.rolls.holds(faces) for each in under)), times)
        )
    return rolls, [ResultCount(each, count_among(rolls, each.rolls)) for each in under]


def count_among(rolled: Iterable[Faces], wanted: Totals) -> int:
    """How many of the rolls are wanted ones."""
    return sum(map(wanted.holds, rolled))
