"""Draw a bar chart: of points by period or, where a game has no periods to compare, of results."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import assert_never

from printkit.blocks import WRITING_HEIGHT, Bars, Blocks, Columns, Graph, Table, label_cell, table_row
from printkit.keyed import Roller
from printkit.questions.context import Context
from printkit.questions.events import is_plain
from printkit.questions.figures import answer_box
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.questions.rolling import (
    ATTEMPTS,
    Heading,
    heading_count,
    headings,
    number_headings,
    rolls_to_sort,
)
from printkit.rules.game import FIRST, ChartGame, Game
from printkit.rules.in_play import has_a_number
from printkit.rules.play import play
from printkit.rules.schedule import Innings, Race, Rolls, Schedule, Turns
from printkit.wording.voice import Voice

_BOOK = "questions/bar_chart"
_ATTEMPTS = range(2 * ATTEMPTS)
_TOO_FEW_BARS, _MOST_BARS = 2, 6
_GRADE_2_BARS = 4  # the most that Common Core allows
_ROLLS = 16
_LONGEST_PERIOD = 40  # rolls or turns; a longer one is slow to play, and its points would not fit
# Few different scales mean few different blank graphs to draw for a class.
_SHORT_SCALE, _TALL_SCALE = 10, 20
_HEIGHTS = {_SHORT_SCALE: 56, _TALL_SCALE: 74}  # millimetres, for steps that a child can draw to
_KEY_HEIGHT = 42
_TABLE_WIDTH = 52  # beside the graph, and over it in large print


@dataclass(frozen=True)
class Solution:
    """The bars to draw, and which is tallest."""

    by_period: bool
    names: tuple[str, ...]
    heights: tuple[int, ...]
    tallest_name: str
    tallest_height: int


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """From matches where any gives a good chart, and otherwise from plain rolls."""
    found: list[Case[Solution]] = []
    if isinstance(game, ChartGame) and _has_periods_to_compare(game.schedule):
        names = [context.say(f"{_BOOK}.period", number=period + 1) for period in range(game.schedule.periods)]
        charts = (dict(zip(names, points, strict=False)) for points in _points_in_matches(game))
        found = _good_charts(charts, by_period=True)
    bars = _bars(game, context.say)
    yield from found or _good_charts(
        (_results(game, bars, attempt) for attempt in _ATTEMPTS), by_period=False
    )


def _has_periods_to_compare(schedule: Schedule) -> bool:
    match schedule:
        case Rolls():
            length = schedule.rolls_per_period
        case Turns() | Innings():
            length = schedule.turns_per_side
        case Race():
            return False
        case _:
            assert_never(schedule)
    return 1 < schedule.periods <= _MOST_BARS and length <= _LONGEST_PERIOD


def _good_charts(charts: Iterable[dict[str, int]], by_period: bool) -> list[Case[Solution]]:
    """Those that fit the graph, have one tallest bar, and are mostly not empty."""
    reply_key = "reply_by_period" if by_period else "reply"
    found = []
    for attempt, bars in enumerate(charts):
        if not 1 < len(bars) <= _MOST_BARS:
            continue
        names, heights = tuple(bars), tuple(bars.values())
        tallest = max(heights)
        if 1 < tallest <= _TALL_SCALE and heights.count(tallest) == 1 and heights.count(0) < len(heights) / 2:
            solution = Solution(by_period, names, heights, names[heights.index(tallest)], tallest)
            found.append(Case(solution, str(attempt), reply_key=reply_key, effort=tallest > _SHORT_SCALE))
    return found


@lru_cache(maxsize=32)  # every sheet for a game starts from the same matches, which are slow to play
def _points_in_matches(game: ChartGame) -> tuple[tuple[int, ...], ...]:
    return tuple(_points_by_period(game, attempt) for attempt in _ATTEMPTS)


def _points_by_period(game: ChartGame, attempt: int) -> tuple[int, ...]:
    """The first side's points. A match that ends early gives no bars."""
    points: Counter[int] = Counter()
    for roll in play(game, Roller("bars", attempt)):
        if roll.before.in_tiebreak:
            break
        if roll.after.ending in ("instant", "lead"):
            return ()
        points[roll.before.period] += roll.after.scores[FIRST] - roll.before.scores[FIRST]
    return tuple(points.values())


def _bars(game: Game, say: Voice) -> list[Heading]:
    """Two bars make a dull chart, so a game of the wider format may have one for each number instead."""
    under, dice = headings(game, say), game.dice
    has_few_numbers = has_a_number(game) and len(dice.values) <= _MOST_BARS
    return (
        number_headings(dice)
        if len(under) <= _TOO_FEW_BARS and has_few_numbers and not is_plain(game)
        else under
    )


def _results(game: Game, bars: list[Heading], attempt: int) -> dict[str, int]:
    """A sheet of the wider format has more to say at its top, so its two bars keep to the short scale."""
    rolls = _ROLLS if is_plain(game) or len(bars) > _TOO_FEW_BARS else _SHORT_SCALE
    _, results = rolls_to_sort(game, bars, _MOST_BARS, rolls, "bars", attempt)
    return {result.heading.label: result.count for result in results}


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """A table of heights, and a graph to draw them on. Periods' numbers leave room for both abreast."""
    heights = solution.heights
    # The axis's title says what is numbered.
    names = tuple(str(place + 1) for place in range(len(heights))) if solution.by_period else solution.names
    label_title, value_title = (
        say(f"{_BOOK}.{axis}_axis", by_period=solution.by_period) for axis in ("label", "value")
    )
    columns = [label_cell(name) for name in (label_title, *names)]
    values = [label_cell(value_title), *(answer_box(height, solved=True) for height in heights)]
    bars = Bars(heights, hatched=(True,) * len(heights)) if solved else Bars((0,) * len(heights))
    top = _SHORT_SCALE if solution.tallest_height <= _SHORT_SCALE else _TALL_SCALE
    graph = Graph(
        names,
        (bars,),
        _KEY_HEIGHT if solved else _HEIGHTS[top],
        label_title,
        value_title,
        ruled=range(top + 1),
    )
    if not solution.by_period:
        return (Table((table_row(*columns), table_row(*values)), (0, *[1] * len(names)), headed=True), graph)
    rows = (
        table_row(*pair, height=0 if solved else WRITING_HEIGHT) for pair in zip(columns, values, strict=True)
    )
    return (
        Columns(
            ((Table(tuple(rows), (0, 1), headed=True, widest=_TABLE_WIDTH),), (graph,)), (1, 2.4), gutter=4
        ),
    )


def _scope(game: Game) -> dict[str, bool]:
    bars = heading_count(game)
    if isinstance(game, ChartGame) and _has_periods_to_compare(game.schedule):
        bars = game.schedule.periods
    return {"has_four_bars_at_most": bars <= _GRADE_2_BARS}


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=70,
    topic="data",
    marks=3,
    minutes=5,
    scope=_scope,
)
