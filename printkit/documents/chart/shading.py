"""Which rolls the grid shades and the graph hatches, and what that stands for."""

from typing import NamedTuple, assert_never

from printkit.rules.chart import ChartRow
from printkit.rules.game import ChartedGame, ChartGame, PotGame, SideGame
from printkit.wording.voice import Voice


class Shading(NamedTuple):
    """The rows that are picked out, and the end of a sentence about one square, and about some bars."""

    rows: tuple[ChartRow, ...] = ()
    of_a_square: str = ""
    of_bars: str = ""


def shading_of(game: ChartedGame, say: Voice) -> Shading:
    """The rolls that are good for the roller, or for the first of two sides. With more sides, none."""
    match game:
        case ChartGame() | PotGame():
            rows = (row for row in game.chart.rows if any(each.points or each.wins for each in row.effects))
            can_win = isinstance(game, ChartGame) and game.can_win_at_once
            return Shading(tuple(rows), *say.filled("odds.shaded_for_the_roller", can_win=can_win))
        case SideGame() if game.has_two_sides:
            name = game.sides[0]
            rows = (row for row in game.chart.rows if _can_score_for(row, name))
            return Shading(tuple(rows), *say.filled("odds.shaded_for_a_side", name=name))
        case SideGame():
            return Shading()
        case _:
            assert_never(game)


def _can_score_for(row: ChartRow, side: str) -> bool:
    later = row.then.final_chances if row.then else ()
    return (row.side == side and row.scores) or any(_can_score_for(each, side) for each in later)
