"""Get past a block, or through a follow-up roll."""

from collections.abc import Iterator

from printkit.questions.events import events, is_countable, row_event
from printkit.questions.kind import Case, Kind, Priority, case
from printkit.rules.game import ChartGame


def cases(game: ChartGame) -> Iterator[Case]:
    through = 1 - game.block_chance
    if game.block and through and is_countable(game.block.dice):
        for each in events(game):
            yield case("block", each.id, event=each, row=None, other=through, chance=through * each.chance)
    for first in game.chart.rows:
        if first.then and is_countable(first.then.dice):
            each = row_event(game, first)
            for second in first.then.rows:
                other = first.then.chance(second)
                yield case(
                    first.id,
                    second.id,
                    event=each,
                    chart=first.then,
                    row=second,
                    other=other,
                    chance=each.chance * other,
                )


KIND = Kind(
    level=3,
    place=55,
    topic="combined",
    marks=3,
    minutes=3,
    cases=cases,
    priority=Priority.SPECIAL,
    room=12,
    games=(ChartGame,),
)
