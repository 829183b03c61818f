"""Keep the running score through some rolls of a real match."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from printkit.blocks import Blocks, Cell, Table, label_cell, pictured, table_row
from printkit.keyed import Roller
from printkit.questions.context import Context
from printkit.questions.figures import MOST_PICTURED, answer_box, answer_row
from printkit.questions.kind import CHART_GAMES, Case, Kind
from printkit.questions.rolling import ATTEMPTS
from printkit.rules.chart import ChartRow
from printkit.rules.game import FIRST, ChartGame
from printkit.rules.play import Roll, play
from printkit.wording.voice import Voice

_BOOK = "questions/score_run"
_ROLLS = 4


@dataclass(frozen=True)
class ScoredRoll:
    """One line of the table. A blocked roll has no faces and no rows."""

    is_idas: bool
    faces: tuple[int, ...]
    total: int
    rows: tuple[ChartRow, ...]  # the row rolled, then that of each follow-up
    scores: tuple[int, int]  # Ida's and Tam's afterwards


@dataclass(frozen=True)
class Solution:
    """The scores after each roll."""

    sides: int
    rolls: tuple[ScoredRoll, ...]
    scores_for_opponent: bool  # some roll does, which invites the likely slip


def cases(game: ChartGame, context: Context) -> Iterator[Case[Solution]]:
    """Openings of matches in which the score moves more than once, and nobody wins at once."""
    if game.dice.count > MOST_PICTURED:
        return
    for attempt in range(3 * ATTEMPTS):
        opening = list(islice(play(game, Roller("run", attempt)), _ROLLS))
        scoring = [roll for roll in opening if roll.before.scores != roll.after.scores]
        if len(scoring) > 1 and not any(row.effect.wins for roll in opening for row in roll.rows):
            for_opponent = any(roll.rows[0].effect.opponent_points for roll in scoring)
            yield Case(Solution(game.dice.faces, tuple(map(_scored, opening)), for_opponent), str(attempt))


def _scored(roll: Roll) -> ScoredRoll:
    return ScoredRoll(roll.before.roller == FIRST, roll.faces, sum(roll.faces), roll.rows, roll.after.scores)


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """A column for each roll: who rolled, the dice, and a box for each score."""
    who, dice, *scorers = (label_cell(say(f"{_BOOK}.{key}")) for key in ("who", "dice", "first", "second"))
    rollers = [label_cell(say(f"{_BOOK}.roller", roll=roll)) for roll in solution.rolls]
    rows = [
        table_row(who, *rollers),
        table_row(dice, *(_dice(roll, solution.sides, say) for roll in solution.rolls)),
    ]
    for side, scorer in enumerate(scorers):
        boxes = (answer_box(roll.scores[side], solved) for roll in solution.rolls)
        rows.append(answer_row([scorer, *boxes], solved))
    return (Table(tuple(rows), (0, *[1] * len(rollers)), headed=True, die_size=4.5 if solved else 7.5),)


def _dice(roll: ScoredRoll, sides: int, say: Voice) -> Cell:
    """With what any follow-up roll gave."""
    return Cell(
        say(f"{_BOOK}.then", roll=roll), "note", "centre", dice=pictured(sides, roll.faces), upright=True
    )


KIND = Kind(
    suits=CHART_GAMES,
    cases=cases,
    figure=figure,
    place=40,
    topic="scoring",
    marks=4,
    minutes=5,
    needs=("follow-ups",),
)
