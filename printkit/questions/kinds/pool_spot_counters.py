"""Find the dice in a blind that counter a move."""

from collections.abc import Iterator

from printkit.blocks import Blocks
from printkit.questions.kind import TRIES, Case, Kind, Priority, Values, case
from printkit.questions.rolled import dice_line, faces
from printkit.rules.game import PoolGame
from printkit.wording.voice import Voice


def cases(game: PoolGame) -> Iterator[Case]:
    for attempt in range(TRIES):
        blind, face = faces(min(game.pool, 12), "counters", attempt), 3 + attempt % 3
        if counters := [die for die in blind if die in game.counters_to(face)]:
            yield case(attempt, asks=[f"counter {face}"], blind=blind, face=face, counters=counters)


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    return (dice_line(values["blind"]),)


KIND = Kind(
    level=1,
    place=22,
    topic="scoring",
    marks=2,
    minutes=2,
    cases=cases,
    priority=Priority.SPECIAL,
    figure=figure,
    games=(PoolGame,),
)
