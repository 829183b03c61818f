"""Mark the grid of an attacking die against a defending die."""

from collections.abc import Iterator

from printkit.blocks import Blocks, Cell
from printkit.questions.kind import Case, Kind, Priority, Values, case
from printkit.questions.rolled import box, dice_grid
from printkit.rules.game import POOL_DIE, PoolGame
from printkit.wording.voice import Voice


def cases(game: PoolGame) -> Iterator[Case]:
    counters = {face: game.counters_to(face) for face in POOL_DIE.totals}
    yield case("", counters=counters, counts=[len(each) for each in counters.values()])


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    def mark(attack: int, defence: int) -> Cell:
        return box("X" * (defence in values["counters"][attack]), solved)

    return (dice_grid(POOL_DIE.faces, Cell(), mark, solved),)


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
