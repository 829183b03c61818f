"""Complete the grid of totals for two dice."""

from collections.abc import Iterator

from printkit.blocks import Blocks, Cell
from printkit.questions.kind import Case, Kind, Values, case
from printkit.questions.rolled import box, dice_grid
from printkit.rules.game import ChartGame
from printkit.wording.voice import Voice


def cases(game: ChartGame) -> Iterator[Case]:
    if game.dice.count == 2 and game.dice.faces <= 8:
        yield case("", sides=game.dice.faces, given=[(1, 1), (2, game.dice.faces)])


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    def total(white: int, black: int) -> Cell:
        return box(white + black, solved or (white, black) in values["given"])

    return (dice_grid(values["sides"], Cell("+", "strong", "centre"), total, solved),)


KIND = Kind(
    level=2, place=20, topic="counting", marks=2, minutes=3, cases=cases, figure=figure, games=(ChartGame,)
)
