"""Draw the die that makes a given total."""

from collections.abc import Iterator

from printkit.blocks import Blocks, Cell, Table, pictured, table_row
from printkit.questions.kind import TRIES, Case, Kind, Priority, Values, case
from printkit.questions.rolled import YOUNG_HEIGHT, rolls, sum_fact
from printkit.rules.dice import Dice
from printkit.rules.game import Game
from printkit.wording.voice import Voice


def cases(game: Game) -> Iterator[Case]:
    sides = game.dice.faces
    for attempt in range(TRIES):
        shown = rolls(Dice(2, sides), 3, "missing", attempt)
        if len({hidden for _, hidden in shown}) == len(shown):
            yield case(
                attempt, asks=map(sum_fact, shown), shows=map(sum_fact, shown), sides=sides, shown=shown
            )


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    cells = (
        Cell(
            f"= {seen + hidden}",
            "strong",
            "centre",
            dice=pictured(values["sides"], (seen, hidden if solved else None)),
        )
        for seen, hidden in values["shown"]
    )
    return (Table((table_row(*cells),), (1, 1, 1), "none", die_size=5 if solved else YOUNG_HEIGHT),)


KIND = Kind(
    level=1, place=30, topic="adding", marks=3, minutes=2, cases=cases, priority=Priority.EXTRA, figure=figure
)
