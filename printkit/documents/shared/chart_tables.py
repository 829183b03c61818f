"""A game's chart as a table: in full with its chances, or small enough to play from."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import product

from printkit.blocks import (
    Block,
    Blocks,
    Cell,
    Die,
    Keep,
    Space,
    Table,
    Text,
    batches,
    listing,
    pictured,
    spaced,
    table_row,
)
from printkit.documents.shared.edition import Edition
from printkit.rules.chart import Chart, ChartRow
from printkit.rules.comparison import move_key, row_key
from printkit.rules.dice import Dice
from printkit.rules.game import ChartGame, PoolGame
from printkit.wording.numbers import fraction, one_in, percent, percents_miss_the_whole, runs
from printkit.wording.voice import Voice

_MOST_WAYS_SHOWN = 100_000
_MOST_PICTURED = 3


def totals(line: ChartRow) -> str:
    return ", ".join(runs(line.on))


def rounding_note(say: Voice, chances: Iterable[Fraction]) -> Blocks:
    return (Space(1), Text(say("page.rounding"), "note")) if percents_miss_the_whole(chances) else ()


def full_charts(edition: Edition, game: ChartGame) -> Blocks:
    say, blocks = edition.say, list[Block]()
    for chart in (game.chart, *game.chart.follow_ups):
        title = say("chart.follow_up_heading", chart=chart) if chart.name else say("chart.chart_heading")
        blocks += [Space(4, 4), Text(title, "heading"), _full_chart(edition, chart)]
        blocks += rounding_note(say, map(chart.chance, chart.rows))
    if game.block:
        blocks += [Space(1), Text(say("chart.before_block"), "note")]
    return tuple(blocks[1:])


def _full_chart(edition: Edition, chart: Chart) -> Table:
    say, dice = edition.say, chart.dice
    counted = dice.outcomes <= _MOST_WAYS_SHOWN
    with_example = dice.count <= _MOST_PICTURED and dice.faces <= 6 and not edition.large
    headings = ["total", *["example"] * with_example, "result", "effect"]
    headings += ["ways", "fraction", "percent"] if counted else ["how_often", "percent"]
    rows: list[list[Cell | str]] = []
    for line in chart.rows:
        chance = chart.chance(line)
        name = edition.marked(line.name, row_key(chart, line))
        example = [Cell(dice=pictured(dice.faces, _example(dice, line)))] if with_example else []
        ways = say("chart.ways_in", ways=dice.ways_of(line.on), outcomes=dice.outcomes)
        numbers = [ways, fraction(chance)] if counted else [one_in(chance)]
        words = [Cell(name, "strong"), Cell(say.effect_label(line), "body")]
        rows.append([Cell(totals(line), "strong"), *example, *words, *numbers, percent(chance)])
    weights = [float(heading == "effect") for heading in headings]
    titles = [say(f"chart.{heading}", set=dice) for heading in headings]
    return listing(titles, rows, weights, headings.index("effect") + 1, give=5)


def _example(dice: Dice, line: ChartRow) -> tuple[int, ...]:
    total = line.on[len(line.on) // 2]
    rolls = [faces for faces in product(range(1, dice.faces + 1), repeat=dice.count) if sum(faces) == total]
    return rolls[len(rolls) // 2]


def small_charts(edition: Edition, game: ChartGame) -> Blocks:
    """Results run across the page, which takes a third of the height."""
    blocks: list[Block] = []
    for chart in (game.chart, *game.chart.follow_ups):
        tables = [
            _small_chart(edition, chart, list(rows))
            for rows in batches(chart.rows, 3 if edition.large else 6)
        ]
        title = [Text(edition.say("chart.follow_up_heading", chart=chart), "label")] if chart.name else []
        blocks += [Keep((*title, tables[0])), *tables[1:]]
    return spaced(blocks, 1.2)


def _small_chart(edition: Edition, chart: Chart, lines: list[ChartRow]) -> Table:
    names = [edition.marked(line.name, row_key(chart, line)) for line in lines]
    effects = [edition.say.effect_label(line) for line in lines]
    heads = [f"{totals(line)}:" for line in lines]
    top = (Cell(name, "table", "centre", head, shaded=True) for head, name in zip(heads, names, strict=True))
    # Wordy results get wider columns, up to a point.
    weights = (
        min(26, max(12, len(head) + len(name) + 3, len(effect) * 0.55))
        for head, name, effect in zip(heads, names, effects, strict=True)
    )
    below = table_row(*(Cell(effect, "table", "centre") for effect in effects), height=6, give=2)
    return Table((table_row(*top, height=6, give=1.5), below), tuple(weights))


def move_table(edition: Edition, game: PoolGame, blanks: int = 0) -> Table:
    say = edition.say
    rows = [table_row(Cell(say("pool.move"), "label"), Cell(say("pool.needs"), "label"))]
    for move in game.moves:
        name = edition.marked(say("pool.move_name", move=move), move_key(move))
        rows.append(table_row(name, Cell(dice=tuple(map(Die, move.needs))), height=6, give=1.5))
    rows += [table_row("", Cell(dice=(Die(None),) * 3), height=8, give=1.5)] * blanks
    return Table(tuple(rows), (1, 0), "rules", headed=True, die_size=4.6)
