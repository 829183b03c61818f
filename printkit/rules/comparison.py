"""Which rules differ between two games."""

from typing import NamedTuple

from printkit.rules.chart import Chart, ChartRow
from printkit.rules.game import Move


class RuleKey(NamedTuple):
    """Picks out one rule of a game, whatever that rule is called."""

    kind: str
    id: str = ""
    chart_id: str = ""


def row_key(chart: Chart, row: ChartRow) -> RuleKey:
    return RuleKey("row", row.id, chart.id)


def move_key(move: Move) -> RuleKey:
    return RuleKey("move", move.id)
