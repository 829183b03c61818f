"""A game's chart and its follow-ups in full, with the chance of each result."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction

from printkit.blocks import Block, Blocks, Cell, Heading, Space, Table, table_row
from printkit.documents.chart.parts import note, rolls_heading, rounding_note
from printkit.documents.shared.chart_tables import (
    ChartLine,
    chart_lines,
    chart_title,
    charts_in_play,
    line_label,
    play_chart,
    row_icon,
    small_charts,
)
from printkit.documents.shared.edition import Edition
from printkit.rules.chart import Chart
from printkit.rules.comparison import row_key
from printkit.rules.game import ChartedGame, ChartGame, SideGame
from printkit.wording.effects import to_the_player
from printkit.wording.numbers import fraction
from printkit.wording.roll_pictures import has_pips, pictured_roll, typical_roll

_MOST_WAYS_SHOWN = 100_000
_MOST_DICE_PICTURED = 3
_MOST_LINES_DOWN = 7
_PICTURE_SIZE = 5.2  # millimetres
_AFTER_A_FIGURE = re.compile(r"(?<=\d) ")  # so that "2 points" is never split over lines


def charts_by_total(edition: Edition, game: ChartedGame) -> Blocks:
    """To play from: in the order of the totals, so a result may have several lines.

    Large print has no room for the chances beside the effects. They follow in `charts_by_result`.
    """
    heading = Heading(edition.say("chart.chart_heading"), "magnify")
    return (heading, *(play_chart(edition, game) if edition.large else _charts(edition, game, chart_lines)))


def charts_without_chances(edition: Edition, game: SideGame) -> Blocks:
    """To play from, where the chances would give the game away. A long chart goes across the page."""
    is_long = len(game.chart.rows) > _MOST_LINES_DOWN
    tables = small_charts(edition, game) if is_long else play_chart(edition, game)
    return (Heading(edition.say("chart.chart_heading"), "magnify"), *tables)


def charts_by_result(edition: Edition, game: ChartedGame) -> Blocks:
    """One line for each result."""
    heading = Heading(edition.say("chart.chances_heading"), "percent-outline")
    return (heading, *_charts(edition, game, lambda chart: [ChartLine(row.on, row) for row in chart.rows]))


def _charts(edition: Edition, game: ChartedGame, lines_of: Callable[[Chart], list[ChartLine]]) -> Blocks:
    say = edition.say
    blocks: list[Block] = []
    charts = charts_in_play(game)
    tables = [_table(edition, game, chart, lines_of(chart)) for chart in charts]
    for chart, table in zip(charts, tables, strict=True):
        lines = lines_of(chart)
        if chart is not game.chart:
            blocks.append(Space(2.5, 2))
        blocks.append(_lined_up(table, tables))
        if sums := list(_chances_in_all(edition, chart, lines)):
            blocks += note(" ".join(sums))
        if any(row.reroll for row in chart.rows):
            blocks += note(_chances_in_the_end(edition, chart))
        blocks += rounding_note(say, (Fraction(line.ways, chart.dice.outcomes) for line in lines))
    if isinstance(game, ChartGame) and game.block:
        blocks += note(say("chart.before_block"))
    return tuple(blocks)


def _lined_up(table: Table, tables: list[Table]) -> Table:
    """With the others that have the same columns."""
    others = (each for each in tables if each is not table and each.weights == table.weights)
    return replace(table, peers=tuple(row for each in others for row in each.rows))


def _table(edition: Edition, game: ChartedGame, chart: Chart, lines: list[ChartLine]) -> Table:
    rows = [_cells(edition, game, chart, line) for line in lines]
    headings = (
        Cell(
            rolls_heading(edition.say, chart) if column == "total" else edition.say(f"chart.{column}"),
            "label",
            cell.align,
        )
        for column, cell in rows[0].items()
    )
    body = (table_row(*cells.values(), height=8.5, give=3.5) for cells in rows)
    widest = "result" if edition.large else "effect"
    weights = tuple(1.0 if column == widest else 0.0 for column in rows[0])
    table_rows, title = (table_row(*headings, height=5.5, give=1), *body), chart_title(edition, chart)
    return Table(table_rows, weights, "rules", headed=True, die_size=_PICTURE_SIZE, title=title)


def _cells(edition: Edition, game: ChartedGame, chart: Chart, line: ChartLine) -> dict[str, Cell]:
    """By the phrase that heads each column. Every line of a chart has the same columns."""
    say, dice, (totals, row) = edition.say, chart.dice, line
    chance = Fraction(line.ways, dice.outcomes)
    cells = {
        "total": Cell(line_label(edition, chart, line), "strong", "centre", shaded=True, is_heading=True)
    }
    if dice.count <= _MOST_DICE_PICTURED and has_pips(dice) and not edition.large:
        cells["example"] = Cell(
            dice=pictured_roll(dice, typical_roll(chart, row, totals) or ()), align="centre"
        )
    cells["result"] = Cell(edition.marked(row.name, row_key(chart, row)), "strong", icon=row_icon(game, row))
    if not edition.large:
        effect = _AFTER_A_FIGURE.sub("\N{NO-BREAK SPACE}", to_the_player(say, game, row))
        cells["effect"] = Cell(effect, "body")
    if dice.outcomes <= _MOST_WAYS_SHOWN:
        ways = say("chart.ways_in", ways=line.ways, outcomes=dice.outcomes)
        cells["ways"] = Cell(ways, align="right")
        cells["fraction"] = Cell(say.stacked(fraction(chance)), align="centre")
    else:
        cells["how_often"] = Cell(edition.language.one_in(chance), align="right")
    cells["percent"] = Cell(edition.language.percent(chance), align="right")
    return cells


def _chances_in_the_end(edition: Edition, chart: Chart) -> str:
    """Of a follow-up that is rolled until a row stands."""
    say = edition.say
    chances = [
        say("chart.final_chance", row=row, chance=chance) for row, chance in chart.final_chances.items()
    ]
    return say.stacked(say("chart.in_the_end", chances=chances))


def _chances_in_all(edition: Edition, chart: Chart, lines: list[ChartLine]) -> Iterator[str]:
    """For each result that is on several lines."""
    say, dice = edition.say, chart.dice
    line_counts = Counter(line.row.id for line in lines)
    for row in chart.rows:
        if line_counts[row.id] > 1:
            key = "chart.ways_in_all" if dice.outcomes <= _MOST_WAYS_SHOWN else "chart.chance_in_all"
            ways, chance = row.ways, chart.chance(row)
            yield say.stacked(say(key, row=row, ways=ways, outcomes=dice.outcomes, chance=chance))
