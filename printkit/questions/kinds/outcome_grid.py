"""Complete the grid of totals for two dice."""

from collections.abc import Iterator

from printkit.blocks import Blocks, Cell, Table, pictured, row
from printkit.questions.kind import Case, Kind, Values, case
from printkit.questions.rolled import box
from printkit.rules.game import ChartGame
from printkit.wording.voice import Voice


def cases(game: ChartGame) -> Iterator[Case]:
    if game.dice.count == 2 and game.dice.faces <= 8:
        yield case("", sides=game.dice.faces, given=[(1, 1), (2, game.dice.faces)])


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    sides = range(1, values["sides"] + 1)
    dice = {face: pictured(len(sides), (face, face)) for face in sides}
    rows = [row(Cell("+", "strong", "centre"), *(Cell(dice=dice[b][1:], align="centre") for b in sides))]
    for a in sides:
        totals = (box(a + b, solved or (a, b) in values["given"]) for b in sides)
        rows.append(
            row(
                Cell(dice=dice[a][:1], align="centre"),
                *totals,
                height=0 if solved else 8,
                give=0 if solved else 3,
            )
        )
    return (Table(tuple(rows), (1,) * (len(sides) + 1), widest=100, die_size=3.6 if solved else 5.5),)


KIND = Kind(
    level=2, place=20, topic="counting", marks=2, minutes=3, cases=cases, figure=figure, games=(ChartGame,)
)
