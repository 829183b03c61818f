"""What moving one total to another row does to the average points."""

from collections.abc import Iterator
from itertools import permutations

from printkit.questions.events import is_countable
from printkit.questions.kind import Case, Kind, case
from printkit.questions.points import has_plain_points
from printkit.rules.game import ChartGame


def cases(game: ChartGame) -> Iterator[Case]:
    if not has_plain_points(game) or not is_countable(game.dice):
        return
    plain = [row for row in game.chart.rows[:8] if not row.then and not row.effect.wins]
    for old, new in permutations(plain, 2):
        for total in old.on:
            # A total moves only to a row that it lies beside, as a real house rule would have it.
            if old.effect.gain != new.effect.gain and {total - 1, total + 1} & set(new.on):
                chance = game.dice.chance([total])
                change = chance * (new.effect.gain - old.effect.gain)
                yield case(total, new.id, total=total, old=old, new=new, chance=chance, change=change)


KIND = Kind(
    level=4, place=70, topic="expectation", marks=2, minutes=3, cases=cases, room=10, games=(ChartGame,)
)
