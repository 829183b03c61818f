"""Find the big move that the dice on the table make."""

from collections import Counter
from collections.abc import Iterator

from printkit.blocks import Blocks
from printkit.questions.kind import TRIES, Case, Kind, Priority, Values, case
from printkit.questions.rolled import dice_line, faces
from printkit.rules.game import PoolGame
from printkit.wording.voice import Voice


def cases(game: PoolGame) -> Iterator[Case]:
    moves = [move for move in game.moves if len(move.needs) > 1][:4]
    for attempt in range(3 * TRIES if len(moves) > 1 else 0):
        table = faces(max(5, *(len(move.needs) for move in moves)), "table", attempt)
        lacking = {move: sorted((Counter(move.needs) - Counter(table)).elements()) for move in moves}
        playable = [move for move in moves if not lacking[move]]
        if len(playable) == 1:
            yield case(attempt, table=table, moves=moves, lacking=lacking, move=playable[0])


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    return (dice_line(values["table"]),)


KIND = Kind(
    level=1,
    place=24,
    topic="scoring",
    marks=2,
    minutes=3,
    cases=cases,
    priority=Priority.SPECIAL,
    figure=figure,
    games=(PoolGame,),
)
