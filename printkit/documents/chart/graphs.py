"""Exact chances as bar graphs. Floats here only size the bars."""

from math import ceil

from printkit.blocks import Bars, Graph
from printkit.odds.weights import Spread
from printkit.rules.game import ChartGame
from printkit.wording.voice import Voice

_MOST_BARS = 32
_MOST_COUNTED = 1000
_SHOWN_PERCENT = 99


def totals_graph(game: ChartGame, say: Voice, height: float) -> Graph:
    """Totals that score are hatched."""
    dice = game.dice
    if dice.outcomes > _MOST_COUNTED or len(dice.totals) > _MOST_BARS:
        return spread_graph(Spread(dice.ways, dice.outcomes), say, say("chart.total", set=dice), height)
    bars = Bars(
        tuple(dice.ways.values()),
        tuple(map(str, dice.ways.values())),
        hatched=tuple(scores(game, total) for total in dice.totals),
    )
    titles = say("chart.total", set=dice), say("odds.ways_axis", outcomes=dice.outcomes)
    return Graph(tuple(map(str, dice.totals)), (bars,), height, *titles)


def scores(game: ChartGame, total: int) -> bool:
    """Whether a total can give its roller points or the match."""
    return any(effect.points or effect.wins for effect in game.chart.row_for(total).effects)


def spread_graph(
    spread: Spread, say: Voice, title: str, height: float, hatch: tuple[int, int] | None = None
) -> Graph:
    """The middle 99%, with neighbouring values sharing a bar where there are many."""
    low, high = spread.middle(_SHOWN_PERCENT)
    width = ceil((high - low + 1) / (_MOST_BARS * 1.5))
    starts = range(low, high + 1, width)
    values = tuple(float(100 * spread.between(start, start + width - 1)) for start in starts)
    hatched = tuple(hatch[0] <= start <= hatch[1] for start in starts) if hatch and width == 1 else ()
    step = next((step for step in (1, 2, 5, 10) if max(values) <= 5 * step), 20)
    ruled = range(0, step * ceil(max(values) / step) + 1, step)
    titles = say("odds.grouped_axis", title=title, width=width), say("odds.percent_axis")
    return Graph(tuple(map(str, starts)), (Bars(values, hatched=hatched),), height, *titles, ruled=ruled)
