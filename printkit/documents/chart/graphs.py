"""Exact chances as bar graphs. Floats here only size the bars."""

from math import ceil

from printkit.blocks import Bars, Graph
from printkit.odds.weights import Spread
from printkit.wording.voice import Voice

GRAPH_HEIGHT = 36

_MOST_BARS = 48
_SHOWN_PERCENT = 99
_SCALE_STEPS = (1, 2, 5, 10)  # in percent
_WIDEST_SCALE_STEP = 20
_MOST_SCALE_STEPS = 5


def spread_graph(spread: Spread, say: Voice, title: str, hatch: tuple[int, int] | None = None) -> Graph:
    """The middle 99%, with neighbouring values sharing a bar where there are many.

    `hatch` gives the lowest and highest values to hatch, which is done only if each has its own bar.
    """
    low, high = spread.middle(_SHOWN_PERCENT)
    width = ceil((high - low + 1) / _MOST_BARS)
    starts = range(low, high + 1, width)
    chances = [spread.between(start, start + width - 1) for start in starts]
    percents = tuple(float(100 * chance) for chance in chances)
    hatched: tuple[bool, ...] = ()
    if width > 1:
        title = say("odds.grouped_axis", title=title, width=width)
    elif hatch:
        first, last = hatch
        hatched = tuple(first <= start <= last for start in starts)
    peak = max(chances)
    return Graph(
        tuple(map(str, starts)),
        (Bars(percents, hatched=hatched),),
        GRAPH_HEIGHT,
        title,
        say("odds.percent_axis"),
        ruled=_scale(max(percents)),
        description=say(
            "odds.spoken_spread", title=title, low=low, high=high, at=starts[chances.index(peak)], peak=peak
        ),
    )


def _scale(tallest: float) -> range:
    step = next((step for step in _SCALE_STEPS if tallest <= _MOST_SCALE_STEPS * step), _WIDEST_SCALE_STEP)
    return range(0, step * ceil(tallest / step) + 1, step)
