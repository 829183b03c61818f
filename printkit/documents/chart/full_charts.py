"""A game's chart in full, with the chance of each result."""

from itertools import product

from printkit.blocks import MOST_PIPS, Block, Blocks, Cell, Space, Table, Text, listing, pictured
from printkit.documents.chart.parts import rounding_note, section
from printkit.documents.shared.chart_tables import totals_label
from printkit.documents.shared.edition import Edition
from printkit.rules.chart import Chart, ChartRow
from printkit.rules.comparison import row_key
from printkit.rules.dice import Dice
from printkit.rules.game import ChartGame
from printkit.wording.numbers import fraction

_MOST_WAYS_SHOWN = 100_000
_MOST_DICE_PICTURED = 3


def full_charts(edition: Edition, game: ChartGame) -> Blocks:
    """The chart, then each follow-up."""
    say = edition.say
    blocks: list[Block] = [*_chart_section(edition, game.chart, say("chart.chart_heading"))]
    for chart in game.chart.follow_ups:
        blocks += [Space(4, 4), *_chart_section(edition, chart, say("chart.follow_up_heading", chart=chart))]
    if game.block:
        blocks += [Space(1), Text(say("chart.before_block"), "note")]
    return tuple(blocks)


def _chart_section(edition: Edition, chart: Chart, title: str) -> Blocks:
    return section(title, _table(edition, chart), *rounding_note(edition.say, map(chart.chance, chart.rows)))


def _table(edition: Edition, chart: Chart) -> Table:
    rows = [_cells(edition, chart, row) for row in chart.rows]
    columns = list(rows[0])
    headings = [edition.say(f"chart.{column}", one_die=chart.dice.count == 1) for column in columns]
    weights = [1.0 if column == "effect" else 0.0 for column in columns]
    numbers_from = columns.index("effect") + 1
    return listing(headings, [list(cells.values()) for cells in rows], weights, numbers_from, give=5)


def _cells(edition: Edition, chart: Chart, row: ChartRow) -> dict[str, Cell | str]:
    """By the phrase that heads each column. Which columns there are depends on the dice alone."""
    say, dice, chance = edition.say, chart.dice, chart.chance(row)
    cells: dict[str, Cell | str] = {"total": Cell(totals_label(row), "strong")}
    if dice.count <= _MOST_DICE_PICTURED and dice.faces <= MOST_PIPS and not edition.large:
        cells["example"] = Cell(dice=pictured(dice.faces, _typical_roll(dice, row)))
    cells["result"] = Cell(edition.marked(row.name, row_key(chart, row)), "strong")
    cells["effect"] = Cell(say.effect_label(row), "body")
    if dice.outcomes <= _MOST_WAYS_SHOWN:
        cells["ways"] = say("chart.ways_in", ways=dice.ways_of(row.on), outcomes=dice.outcomes)
        cells["fraction"] = fraction(chance)
    else:
        cells["how_often"] = edition.language.one_in(chance)
    cells["percent"] = edition.language.percent(chance)
    return cells


def _typical_roll(dice: Dice, row: ChartRow) -> tuple[int, ...]:
    """The middle one of the ways to make the row's middle total."""
    total = row.on[len(row.on) // 2]
    rolls = [faces for faces in product(range(1, dice.faces + 1), repeat=dice.count) if sum(faces) == total]
    return rolls[len(rolls) // 2]
