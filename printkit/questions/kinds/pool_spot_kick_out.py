"""Find the roll on which a pinned wrestler kicks out."""

from collections.abc import Iterator

from printkit.blocks import Blocks
from printkit.questions.kind import TRIES, Case, Kind, Priority, Values, case
from printkit.questions.rolled import dice_line, faces
from printkit.rules.game import PoolGame
from printkit.wording.voice import Voice


def cases(game: PoolGame) -> Iterator[Case]:
    for attempt in range(2 * TRIES):
        shown = faces(7, "kick", attempt)
        first = next((place for place, face in enumerate(shown, 1) if face in game.kick_out_on), 0)
        if first > 1:
            yield case(attempt, asks=["kick-out"], shown=shown, first=first)


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    return (dice_line(values["shown"]),)


KIND = Kind(
    level=1,
    place=44,
    topic="scoring",
    marks=1,
    minutes=2,
    cases=cases,
    priority=Priority.SPECIAL,
    figure=figure,
    games=(PoolGame,),
)
