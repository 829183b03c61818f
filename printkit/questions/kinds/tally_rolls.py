"""Sort a run of rolls into a tally chart."""

from collections.abc import Iterator

from printkit.blocks import Blocks, Cell, Table, label_cell, table_row
from printkit.questions.events import result_groups
from printkit.questions.kind import TRIES, Case, Kind, Values, case
from printkit.questions.rolled import answer_row, box, rolls
from printkit.rules.game import Game
from printkit.wording.voice import Voice

_ROLLS = 12
_MOST_GROUPS = 6


def cases(game: Game) -> Iterator[Case]:
    groups = result_groups(game)
    for attempt in range(TRIES if 1 < len(groups) <= _MOST_GROUPS else 0):
        totals = list(map(sum, rolls(game.dice, _ROLLS, "tally", attempt)))
        counts = [sum(total in on for total in totals) for _, on in groups]
        yield case(attempt, totals=totals, groups=groups, counts=counts)


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    book, counts = "questions/tally_rolls", values["counts"]
    rows = (
        table_row(
            Cell(open=True),
            *(label_cell(say(f"{book}.group", name=name, on=on)) for name, on in values["groups"]),
        ),
        answer_row(
            [label_cell(say(f"{book}.tally")), *(box(_marks(count), solved) for count in counts)], solved
        ),
        answer_row([label_cell(say(f"{book}.number")), *(box(count, solved) for count in counts)], solved),
    )
    return (Table(rows, (0, *[1] * len(counts))),)


def _marks(count: int) -> str:
    return " ".join(["||||/"] * (count // 5) + ["|" * (count % 5)])


KIND = Kind(level=1, place=60, topic="data", marks=3, minutes=4, cases=cases, figure=figure)
