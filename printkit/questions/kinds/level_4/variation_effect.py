"""What moving one total to another row does to the average points."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations

from printkit.questions.context import Context
from printkit.questions.events import is_countable
from printkit.questions.kind import CHART_GAMES, Case, Kind
from printkit.questions.points import has_plain_points
from printkit.questions.row_names import row_name
from printkit.rules.game import ChartGame

_MOST_ROWS = 8  # every pair of them is tried


@dataclass(frozen=True)
class Solution:
    """The change in a total's worth, weighted by its chance."""

    total: int
    chance: Fraction  # of that total
    old_name: str
    new_name: str
    old_worth: int
    new_worth: int
    worth_change: int  # its size, which is also the likely slip
    goes_up: bool
    change: Fraction  # its size


def cases(game: ChartGame, context: Context) -> Iterator[Case[Solution]]:
    """Each total, moved to a row of another worth that it lies beside, as a real house rule would have it."""
    if not has_plain_points(game) or not is_countable(game.dice):
        return
    if game.chart.looks_at_faces or game.dice.read == "contest":
        return
    plain = [
        row for row in game.chart.rows[:_MOST_ROWS] if not (row.then or row.effect.wins or row.scores_roll)
    ]
    names = {row.id: row_name(row, game.chart, context.say) for row in plain}
    for old, new in permutations(plain, 2):
        rise = new.effect.gain - old.effect.gain
        for total in old.on:
            if rise and (total - 1 in new.on or total + 1 in new.on):
                chance = game.dice.chance([total])
                solution = Solution(
                    total=total,
                    chance=chance,
                    old_name=names[old.id],
                    new_name=names[new.id],
                    old_worth=old.effect.gain,
                    new_worth=new.effect.gain,
                    worth_change=abs(rise),
                    goes_up=rise > 0,
                    change=chance * abs(rise),
                )
                yield Case(solution, f"{total} {new.id}")


KIND = Kind(
    suits=CHART_GAMES,
    any_chart=True,
    cases=cases,
    place=70,
    topic="expectation",
    marks=2,
    minutes=3,
    room=24,
    needs=("points", "roles"),
)
