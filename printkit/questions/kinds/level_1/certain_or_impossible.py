"""Sort statements about a roll into certain, possible and impossible."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal, get_args

from printkit.blocks import Blocks, Cell, Table, label_cell, table_row
from printkit.keyed import shuffled
from printkit.questions.context import Context
from printkit.questions.figures import CROSS, answer_box, answer_row
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.rules.dice import Dice
from printkit.rules.game import Game
from printkit.rules.in_play import has_a_number
from printkit.wording.voice import Voice

_BOOK = "questions/certain_or_impossible"

Verdict = Literal["impossible", "possible", "certain"]


@dataclass(frozen=True)
class Statement:
    """That a roll's total is exactly, over or under a number."""

    relation: Literal["exactly", "over", "under"]
    number: int
    verdict: Verdict


@dataclass(frozen=True)
class Solution:
    """The statements, and the lowest and highest totals that settle them."""

    rolled: Dice
    statements: tuple[Statement, ...]
    low: int
    high: int
    has_gaps: bool  # among the values between them


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """One statement for each verdict, in a shuffled order."""
    # Where a roll is read as no number, it asks about one die.
    dice = game.dice if has_a_number(game) else Dice(game.dice.each[:1])
    low, high = dice.values[0], dice.values[-1]
    if low == high:
        return
    impossible = (
        Statement("exactly", high + 1, "impossible"),
        Statement("over", high, "impossible"),
        Statement("under", low, "impossible") if low else Statement("exactly", high + 2, "impossible"),
    )
    possible = (
        Statement("exactly", high, "possible"),
        Statement("exactly", low, "possible"),
        Statement("over", (low + high) // 2, "possible"),
    )
    certain = (
        Statement("under", high + 1, "certain"),
        Statement("under", high + 3, "certain"),
        Statement("over", low - 1, "certain") if low else Statement("under", high + 2, "certain"),
    )
    # A Latin square, so that no two cases share more than one statement.
    for number, (row, column) in enumerate(product(range(len(possible)), range(len(impossible)))):
        chosen = (impossible[column], possible[row], certain[(row + column) % len(certain)])
        statements = shuffled(chosen, number, label=lambda each: (each.relation, each.number, each.verdict))
        yield Case(
            Solution(dice, tuple(statements), low, high, has_gaps=len(dice.values) <= high - low), str(number)
        )


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """A row for each statement, with a box to tick under each verdict."""
    verdicts = get_args(Verdict)
    rows = [table_row(label_cell(""), *(label_cell(say(f"{_BOOK}.{verdict}")) for verdict in verdicts))]
    for statement in solution.statements:
        text = say(f"{_BOOK}.statement", relation=statement.relation, number=statement.number)
        ticks = (answer_box(CROSS if verdict == statement.verdict else "", solved) for verdict in verdicts)
        rows.append(answer_row([Cell(text, "table" if solved else "body"), *ticks], solved))
    return (Table(tuple(rows), (2.2, 1, 1, 1)),)


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=90,
    topic="likelihood",
    marks=3,
    minutes=2,
    priority=Priority.EXTRA,
)
