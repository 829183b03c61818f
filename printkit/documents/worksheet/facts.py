"""What a worksheet tells pupils about the game: the facts that its questions need, and no answers."""

from collections import Counter
from typing import assert_never

from printkit.blocks import Blocks, Item, Panel, Space, Text, spaced
from printkit.documents.shared.chart_tables import small_charts, totals_label
from printkit.documents.shared.edition import Edition
from printkit.questions.events import is_countable
from printkit.rules.game import ChartGame, PoolGame, Words
from printkit.wording.voice import Voice

_CHANCES_LEVEL = 2  # the first at which pupils work out chances, and so must know that the dice are fair
_MODELLING_LEVEL = 4  # the first with expected points, and with counters to big moves


def facts(edition: Edition, level: int) -> Blocks:
    """What goes above the questions."""
    game = edition.game
    match game:
        case ChartGame():
            return _chart_facts(edition, game, level)
        case PoolGame():
            return _pool_facts(edition.say, level)
        case _:
            assert_never(game)


def _chart_facts(edition: Edition, game: ChartGame, level: int) -> Blocks:
    say, with_chances = edition.say, level >= _CHANCES_LEVEL
    about_rolls = say(
        "worksheet.facts",
        one_die=game.dice.count == 1,
        two_dice=game.dice.count == 2,
        has_named_roller=game.flavour.words.roller != Words().roller,
        with_chances=with_chances,
        with_expectation=level >= _MODELLING_LEVEL,
    )
    ways = _ways_of_each_row(game, say) if with_chances and not is_countable(game.dice) else ""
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


def _pool_facts(say: Voice, level: int) -> Blocks:
    if level < _CHANCES_LEVEL:
        texts = [say("worksheet.pool_simple_counter"), say("worksheet.pool_pin", with_chances=False)]
    else:
        texts = [
            say("worksheet.pool_counter", with_big_moves=level >= _MODELLING_LEVEL),
            say("worksheet.pool_fatigue"),
            say("worksheet.pool_pin", with_chances=True),
        ]
    return (Panel(spaced((Item("•", (Text(text),)) for text in texts), 0.3, 0)),)
