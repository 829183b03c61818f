"""What a worksheet tells pupils about the game: the facts that its questions need, and no answers."""

from collections import Counter
from typing import assert_never

from printkit.blocks import (
    WRITING_HEIGHT,
    Blocks,
    Cell,
    Columns,
    Panel,
    Space,
    Table,
    Text,
    dice_in_text,
    label_cell,
    spaced,
    table_row,
)
from printkit.documents.shared.chart_tables import charts_in_play, small_charts, totals_label
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.young import is_pictured, picture_strip
from printkit.documents.worksheet.levels import YOUNG_LEVEL
from printkit.questions.events import is_countable
from printkit.rules.game import ChartGame, PoolGame, Words
from printkit.wording.effects import to_the_player
from printkit.wording.voice import Voice

_PAGE_WIDTH = 180  # millimetres, roughly, for sharing it with a grid
_MODELLING_LEVEL = 4  # the first with expected points, and with counters to big moves


def facts(edition: Edition, level: int, grid: Table | None = None, is_brief: bool = False) -> Blocks:
    """What goes above the questions, with any grid of outcomes beside it."""
    game = edition.game
    match game:
        case ChartGame():
            if edition.young:
                return _young_chart(edition, game, is_brief)
            return _beside(_chart_facts(edition, game, level), grid)
        case PoolGame():
            return _pool_facts(edition.say, game, level)
        case _:
            assert_never(game)


def _young_chart(edition: Edition, game: ChartGame, is_brief: bool) -> Blocks:
    """Questions name a follow-up's result and never picture its dice, so the names alone will do."""
    _, *follow_ups = charts_in_play(game)
    if not (is_brief and follow_ups and is_pictured(game)):
        return picture_strip(edition, game, with_names=True)
    blocks = [*picture_strip(edition, game, with_names=True, with_follow_ups=False)]
    for chart in follow_ups:
        results = [
            Cell(to_the_player(edition.say, game, row), "note", "centre", f"{row.name}:")
            for row in chart.rows
        ]
        name = label_cell(edition.language.capital(edition.say.roll_name(chart)))
        blocks += [
            Space(1.5),
            Table((table_row(name, *results, height=WRITING_HEIGHT),), (0, *[1] * len(results))),
        ]
    return tuple(blocks)


def _beside(about_the_game: Blocks, grid: Table | None) -> Blocks:
    if grid is None:
        return about_the_game
    return (Columns((about_the_game, (grid,)), (_PAGE_WIDTH - grid.widest, grid.widest), gutter=4),)


def _chart_facts(edition: Edition, game: ChartGame, level: int) -> Blocks:
    say = edition.say
    about_rolls = say(
        "worksheet.facts",
        one_die=game.dice.count == 1,
        two_dice=game.dice.count == 2,
        has_named_roller=game.flavour.words.roller != Words().roller,
        with_expectation=level >= _MODELLING_LEVEL,
    )
    ways = _ways_of_each_row(game, say) if not is_countable(game.dice) else ""
    return (Text(f"{about_rolls} {ways}"), Space(1.5), *small_charts(edition, game))


def _ways_of_each_row(game: ChartGame, say: Voice) -> str:
    """Rows that share a name are told apart by their totals."""
    rows_named = Counter(row.name for row in game.chart.rows)
    clauses = [
        say(
            "worksheet.row_ways",
            row=row,
            totals=totals_label(row) if rows_named[row.name] > 1 else None,
            ways=game.dice.ways_of(row.on),
        )
        for row in game.chart.rows
    ]
    return say("worksheet.given_ways", clauses=clauses)


def _pool_facts(say: Voice, game: PoolGame, level: int) -> Blocks:
    rules = say.filled(
        "worksheet.young_pool_facts" if level == YOUNG_LEVEL else "worksheet.pool_facts",
        kick_outs=[dice_in_text([face]) for face in game.kick_out_on],
        with_big_moves=level >= _MODELLING_LEVEL,
    )
    return (Panel(spaced((Text(rule["text"], lead=rule["lead"]) for rule in rules), 0.5, 0)),)
