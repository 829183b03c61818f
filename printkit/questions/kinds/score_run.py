"""Keep the running score through some rolls of a real match."""

from collections.abc import Iterator
from itertools import islice

from printkit.blocks import Blocks, Cell, Table, label_cell, pictured, table_row
from printkit.keyed import Roller
from printkit.questions.kind import TRIES, Case, Kind, Values, case
from printkit.questions.rolled import MOST_PICTURED, answer_row, box
from printkit.rules.game import ChartGame
from printkit.rules.play import play
from printkit.wording.voice import Voice

_ROLLS = 4


def cases(game: ChartGame) -> Iterator[Case]:
    if game.dice.count > MOST_PICTURED:
        return
    for attempt in range(3 * TRIES):
        run = list(islice(play(game, Roller("run", attempt)), _ROLLS))
        scoring = sum(roll.before.scores != roll.after.scores for roll in run)
        if scoring > 1 and not any(row.effect.wins for roll in run for row in roll.rows):
            yield case(attempt, sides=game.dice.faces, run=run)


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    book = "questions/score_run"
    rows = [
        table_row(*(label_cell(say(f"{book}.{heading}")) for heading in ("who", "dice", "first", "second")))
    ]
    for roll in values["run"]:
        dice = Cell(
            say(f"{book}.then", roll=roll), align="centre", dice=pictured(values["sides"], roll.faces)
        )
        who = Cell(say(f"{book}.roller", roll=roll), "table" if solved else "body", "centre")
        rows.append(answer_row([who, dice, *(box(score, solved) for score in roll.after.scores)], solved))
    return (Table(tuple(rows), (1, 2, 1, 1), headed=True, die_size=4.5 if solved else 7.5),)


KIND = Kind(
    level=1, place=40, topic="scoring", marks=4, minutes=5, cases=cases, figure=figure, games=(ChartGame,)
)
