"""Dice rolled for a question, and sorting what they show. The same key always gives the same rolls."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import assert_never

from printkit.keyed import Roller
from printkit.questions.row_names import row_label
from printkit.rules.dice import Dice
from printkit.rules.game import POOL_DIE, ChartGame, Game, PoolGame, PotGame, SideGame
from printkit.wording.voice import Voice

ATTEMPTS = 40  # at rolling a case, which gives a class enough different ones; a choosy kind makes more
_MOST_FACES_TO_ADD, _ORDINARY_FACES = 20, 6


@dataclass(frozen=True)
class ResultCount:
    """How many of some rolls came under one heading: a row of the chart, or else a face of the die."""

    name: str
    label: str  # unlike its name, never the same as another's
    totals: tuple[int, ...]
    count: int
    is_face: bool


def faces_for_the_young(dice: Dice) -> int:
    """Those of the game's dice, or of ordinary ones if its numbers are too big for a young child to add."""
    return dice.faces if dice.faces <= _MOST_FACES_TO_ADD else _ORDINARY_FACES


def roll_dice(dice: Dice, times: int, *key: object) -> list[tuple[int, ...]]:
    """The faces of each roll."""
    roller = Roller(*key)
    return [dice.roll(roller) for _ in range(times)]


def roll_totals(dice: Dice, times: int, *key: object) -> tuple[int, ...]:
    """The total of each roll."""
    return tuple(sum(faces) for faces in roll_dice(dice, times, *key))


def roll_pool(count: int, *key: object) -> tuple[int, ...]:
    """The faces of so many dice of a pool game."""
    return roll_totals(POOL_DIE, count, *key)


def count_results(game: Game, totals: Sequence[int], say: Voice) -> tuple[ResultCount, ...]:
    """Sorts rolls under every heading that the game has for them."""
    match game:
        case ChartGame() | SideGame() | PotGame():
            return tuple(
                ResultCount(
                    row.name,
                    row_label(row, game.chart, say),
                    row.on,
                    count_among(totals, row.on),
                    is_face=False,
                )
                for row in game.chart.rows
            )
        case PoolGame():
            return tuple(
                ResultCount(str(face), str(face), (face,), totals.count(face), is_face=True)
                for face in game.dice.totals
            )
        case _:
            assert_never(game)


def heading_count(game: Game) -> int:
    """How many headings `count_results` sorts rolls under."""
    match game:
        case ChartGame() | SideGame() | PotGame():
            return len(game.chart.rows)
        case PoolGame():
            return len(game.dice.totals)
        case _:
            assert_never(game)


def count_among(rolled: Sequence[int], wanted: Iterable[int]) -> int:
    """How many of the rolled totals are wanted ones."""
    return sum(rolled.count(total) for total in wanted)
