"""The chance that a big move costs its victim a die."""

from collections.abc import Iterator

from printkit.questions.events import event
from printkit.questions.kind import Case, Kind, Priority, case
from printkit.rules.game import BIG_MOVE_SIZES, PoolGame


def cases(game: PoolGame) -> Iterator[Case]:
    for size in BIG_MOVE_SIZES:
        tiring = event(game, f"tires {size}", "", game.tiring_faces(size))
        if tiring.chance < 1:
            yield case(size, asks=[tiring.fact], size=size, event=tiring)


KIND = Kind(
    level=2,
    place=42,
    topic="fractions",
    marks=2,
    minutes=2,
    cases=cases,
    priority=Priority.SPECIAL,
    room=7,
    games=(PoolGame,),
)
