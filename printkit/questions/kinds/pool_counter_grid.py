"""Mark the grid of an attacking die against a defending die."""

from collections.abc import Iterator

from printkit.blocks import Blocks, Cell, Die, Table, row
from printkit.questions.kind import Case, Kind, Priority, Values, case
from printkit.questions.rolled import box
from printkit.rules.game import POOL_DIE, PoolGame
from printkit.wording.voice import Voice


def cases(game: PoolGame) -> Iterator[Case]:
    counters = {face: game.counters_to(face) for face in POOL_DIE.totals}
    yield case("", counters=counters, counts=[len(each) for each in counters.values()])


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    sides = POOL_DIE.totals
    rows = [row("", *(Cell(dice=(Die(face, dark=True),), align="centre") for face in sides))]
    for attack in sides:
        marks = (box("X" * (defence in values["counters"][attack]), solved) for defence in sides)
        rows.append(
            row(
                Cell(dice=(Die(attack),), align="centre"),
                *marks,
                height=0 if solved else 8,
                give=0 if solved else 3,
            )
        )
    return (Table(tuple(rows), (1,) * (len(sides) + 1), widest=100, die_size=3.6 if solved else 5.5),)


KIND = Kind(
    level=2,
    place=22,
    topic="counting",
    marks=3,
    minutes=4,
    cases=cases,
    priority=Priority.SPECIAL,
    room=5,
    figure=figure,
    games=(PoolGame,),
)
