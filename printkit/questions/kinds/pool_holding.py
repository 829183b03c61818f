"""The chance that a blind holds two given faces."""

from collections.abc import Iterator

from printkit.odds.pool import holds
from printkit.questions.kind import Case, Kind, Priority, case
from printkit.rules.game import PoolGame


def cases(game: PoolGame) -> Iterator[Case]:
    for move in game.moves:
        if len(wanted := list(dict.fromkeys(move.needs))[:2]) == 2:
            for held in range(4, 11):
                chance = holds(tuple(wanted), held)
                yield case(
                    move.id,
                    held,
                    asks=[f"two faces in {held}"],
                    move=move,
                    wanted=wanted,
                    held=held,
                    chance=chance,
                )


KIND = Kind(
    level=4,
    place=32,
    topic="combined",
    marks=3,
    minutes=4,
    cases=cases,
    priority=Priority.SPECIAL,
    room=16,
    games=(PoolGame,),
)
