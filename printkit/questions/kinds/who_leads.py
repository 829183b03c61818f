"""Compare two scores from a real match."""

from collections.abc import Iterator
from itertools import islice

from printkit.keyed import Roller
from printkit.questions.kind import TRIES, Case, Kind, case
from printkit.rules.game import ChartGame
from printkit.rules.play import play

_HIGHEST = 30


def cases(game: ChartGame) -> Iterator[Case]:
    seen: set[tuple[int, int]] = set()
    for attempt in range(TRIES):
        states = [roll.after for roll in islice(play(game, Roller("leads", attempt)), 16 + attempt % 8)]
        shown = [
            state for state in states if state.lead and not state.ending and max(state.scores) <= _HIGHEST
        ]
        ida, tam = shown[-1].scores if shown else (0, 0)
        if ida and tam and (ida, tam) not in seen:
            seen.add((ida, tam))
            yield case(attempt, ida=ida, tam=tam)


KIND = Kind(level=1, place=50, topic="scoring", marks=2, minutes=2, cases=cases, games=(ChartGame,))
