"""Sort statements about a roll into certain, possible and impossible."""

from collections.abc import Iterator

from printkit.blocks import Blocks, Cell, Table, label_cell, table_row
from printkit.keyed import shuffled
from printkit.questions.kind import Case, Kind, Priority, Values, case
from printkit.questions.rolled import answer_row, box
from printkit.rules.game import Game
from printkit.wording.voice import Voice


def cases(game: Game) -> Iterator[Case]:
    low, high = game.dice.totals[0], game.dice.totals[-1]
    statements = {
        "impossible": [("exactly", high + 1), ("over", high), ("under", low)],
        "possible": [("exactly", high), ("exactly", low), ("over", (low + high) // 2)],
        "certain": [("under", high + 1), ("under", high + 3), ("over", low - 1)],
    }
    for attempt in range(9):
        picks = (attempt % 3, attempt // 3, (attempt + attempt // 3) % 3)
        chosen = [
            (*options[pick], verdict)
            for (verdict, options), pick in zip(statements.items(), picks, strict=True)
        ]
        yield case(attempt, statements=shuffled(chosen, attempt), low=low, high=high)


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    book, verdicts = "questions/certain_or_impossible", ("impossible", "possible", "certain")
    rows = [table_row(Cell(open=True), *(label_cell(say(f"{book}.{verdict}")) for verdict in verdicts))]
    for relation, number, right in values["statements"]:
        ticks = (box("X" * (verdict == right), solved) for verdict in verdicts)
        statement = Cell(
            say(f"{book}.statement", relation=relation, number=number), "table" if solved else "body"
        )
        rows.append(answer_row([statement, *ticks], solved))
    return (Table(tuple(rows), (2.2, 1, 1, 1)),)


KIND = Kind(
    level=1,
    place=90,
    topic="likelihood",
    marks=3,
    minutes=2,
    cases=cases,
    priority=Priority.EXTRA,
    figure=figure,
)
