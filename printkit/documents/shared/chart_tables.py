"""The table of results that a chart game is played from."""

from collections.abc import Sequence

from printkit.blocks import Block, Blocks, Cell, Keep, Table, Text, batches, spaced, table_row
from printkit.documents.shared.edition import Edition
from printkit.rules.chart import Chart, ChartRow
from printkit.rules.comparison import row_key
from printkit.rules.game import ChartGame
from printkit.wording.numbers import runs

SMALL_DIE = 4.6  # millimetres

# A column's weight is roughly the number of letters that it must hold on one line.
_NARROWEST_COLUMN, _WIDEST_COLUMN = 12, 26
_HEADING_PADDING = 3
_EFFECT_SHARE = 0.55  # an effect may wrap on to a second line


def totals_label(row: ChartRow) -> str:
    """Such as "2–5, 9"."""
    return ", ".join(runs(row.on))


def small_charts(edition: Edition, game: ChartGame) -> Blocks:
    """The chart and its follow-ups, with results across the page, which takes a third of the height."""
    blocks: list[Block] = []
    for chart in (game.chart, *game.chart.follow_ups):
        across = 3 if edition.large else 6
        first, *rest = (_small_chart(edition, chart, rows) for rows in batches(chart.rows, across))
        if chart is game.chart:
            blocks.append(Keep((first,)))
        else:
            blocks.append(Keep((Text(edition.say("chart.follow_up_heading", chart=chart), "label"), first)))
        blocks += rest
    return spaced(blocks, 1.2)


def _small_chart(edition: Edition, chart: Chart, rows: Sequence[ChartRow]) -> Table:
    headings, effects, weights = [], [], []
    for row in rows:
        totals = f"{totals_label(row)}:"
        name = edition.marked(row.name, row_key(chart, row))
        effect = edition.say.effect_label(row)
        headings.append(Cell(name, "table", "centre", totals, shaded=True))
        effects.append(Cell(effect, "table", "centre"))
        needed = max(
            _NARROWEST_COLUMN, len(totals) + len(name) + _HEADING_PADDING, len(effect) * _EFFECT_SHARE
        )
        weights.append(min(_WIDEST_COLUMN, needed))
    return Table(
        (table_row(*headings, height=6, give=1.5), table_row(*effects, height=6, give=2)), tuple(weights)
    )
