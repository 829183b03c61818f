"""Draw a bar chart: of points by period or, where a game has no periods to compare, of results."""

from collections import Counter
from collections.abc import Iterator

from printkit.blocks import Bars, Blocks, Cell, Graph, Table, label_cell, table_row
from printkit.keyed import Roller
from printkit.questions.events import result_groups
from printkit.questions.kind import TRIES, Case, Kind, Values, case
from printkit.questions.rolled import box, rolls
from printkit.rules.game import ChartGame, Game
from printkit.rules.play import play
from printkit.wording.voice import Voice

_TALLEST = 20
_MOST_BARS = 6
_ROLLS = 16


def cases(game: Game) -> Iterator[Case]:
    by_period = (
        isinstance(game, ChartGame) and 1 < game.match.periods <= _MOST_BARS and game.match.count <= 40
    )
    found = list(_cases(game, by_period))
    return iter(found or _cases(game, by_period=False))


def _cases(game: Game, by_period: bool) -> Iterator[Case]:
    for attempt in range(2 * TRIES):
        bars = (
            _periods(game, attempt) if by_period and isinstance(game, ChartGame) else _results(game, attempt)
        )
        heights = list(bars.values())
        fits = 1 < len(bars) <= _MOST_BARS and 1 < max(heights) <= _TALLEST
        if fits and heights.count(max(heights)) == 1 and heights.count(0) < len(heights) / 2:
            names = list(bars)
            yield case(
                attempt,
                by_period=by_period,
                names=names,
                heights=heights,
                top=names[heights.index(max(heights))],
            )


def _periods(game: ChartGame, attempt: int) -> dict[str, int]:
    points: Counter[int] = Counter()
    for roll in play(game, Roller("bars", attempt)):
        if roll.before.in_tiebreak:
            break
        if roll.after.ending in ("instant", "lead"):
            return {}
        points[roll.before.period] += roll.after.scores[0] - roll.before.scores[0]
    say = Voice(game)
    return {say("questions/bar_chart.period", number=period + 1): total for period, total in points.items()}


def _results(game: Game, attempt: int) -> dict[str, int]:
    totals = list(map(sum, rolls(game.dice, _ROLLS, "bars", attempt)))
    return {name: sum(total in on for total in totals) for name, on in result_groups(game)}


def figure(values: Values, say: Voice, solved: bool) -> Blocks:
    heights = tuple(values["heights"])
    # Few different scales mean few different blank graphs to draw for a class.
    top = 10 if max(heights) <= 10 else _TALLEST
    bars = Bars(heights, hatched=(True,) * len(heights)) if solved else Bars((0,) * len(heights))
    title = say("questions/bar_chart.axis", **values)
    table = Table(
        (
            table_row(Cell(open=True), *map(label_cell, values["names"])),
            table_row(label_cell(title), *(box(height, True) for height in heights)),
        ),
        (0, *[1] * len(heights)),
    )
    return (
        table,
        Graph(tuple(values["names"]), (bars,), 34 if solved else 48, value_title=title, ruled=range(top + 1)),
    )


KIND = Kind(level=1, place=70, topic="data", marks=3, minutes=5, cases=cases, figure=figure)
