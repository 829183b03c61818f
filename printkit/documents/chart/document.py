"""The dice chart: one side to play from, and one of maths."""

from dataclasses import dataclass, replace
from typing import assert_never

from printkit.blocks import Block, Blocks, Columns, Document, Item, Keep, PageBreak, Part, Space, Text, spaced
from printkit.documents.chart.examples import opening_rolls
from printkit.documents.chart.extras import extras_section
from printkit.documents.chart.full_charts import full_charts
from printkit.documents.chart.match_odds import endings_section, spread_section, toss_section
from printkit.documents.chart.parts import section
from printkit.documents.chart.pool_document import pool_chart_document
from printkit.documents.chart.pool_odds import pool_odds
from printkit.documents.chart.roll_odds import outcome_grid, totals_section
from printkit.documents.shared.edition import Edition
from printkit.rules.dice import Dice
from printkit.rules.game import ChartGame, PoolGame
from printkit.rules.pace import match_minutes

_SECTION_GAP = Space(3, 4)


@dataclass(frozen=True)
class _KindSections:
    """The sections that each kind of game fills in its own way."""

    equipment: str
    tables: Blocks  # to play from
    example: Blocks  # left out if there is no room
    maths: Blocks


def chart_document(edition: Edition) -> Document:
    """Lists the sections, and the orders in which they may fit on two sides."""
    game, say = edition.game, edition.say
    match game:
        case ChartGame():
            own = _chart_game_sections(edition, game)
        case PoolGame():
            return pool_chart_document(edition, game)
        case _:
            assert_never(game)
    front = (
        edition.masthead(say("chart.handout_title")),
        Space(3, 3),
        Text(own.equipment, lead=say("chart.need_lead")),
        _SECTION_GAP,
        *section(say("chart.rules_heading"), *edition.numbered_rules(edition.listed_rules)),
        Space(4, 4),
        *own.tables,
        *_dropped_rules(edition),
    )
    rulings = _bullets(
        say("chart.rulings_heading"), [rule.text for rule in edition.rules if rule.place == "ruling"]
    )
    tips = _bullets(say("chart.tips_heading"), list(game.flavour.tips))
    overleaf = (
        PageBreak(),
        replace(edition.masthead(say("chart.maths_handout_title")), subtitle=""),
        Space(3, 2),
    )
    # What need not be read to play moves overleaf sooner than make a third side.
    layouts = (
        (*front, *own.example, *rulings, *tips, *overleaf, *own.maths),
        (*front, *rulings, *tips, *overleaf, *own.maths),
        (*front, *rulings, *overleaf, *own.maths, *tips),
        (*front, *overleaf, *own.maths, *rulings, *tips),
        (*front, *rulings, *tips, Space(6), *own.maths),
    )
    return edition.document(say("chart.handout_title"), [Part(layouts, edition.footer(), most_pages=2)])


def odds_blocks(edition: Edition) -> Blocks:
    """The chart's numbers in one narrow column, for the terminal."""
    game = edition.game
    match game:
        case ChartGame():
            return (
                *full_charts(edition, game),
                *endings_section(edition, game),
                *toss_section(edition, game),
                *spread_section(edition, game, explain_hatching=False),
                *extras_section(edition, game),
            )
        case PoolGame():
            return pool_odds(game, edition.say)
        case _:
            assert_never(game)


def _chart_game_sections(edition: Edition, game: ChartGame) -> _KindSections:
    say = edition.say
    has_timer = game.schedule.period_minutes is not None
    return _KindSections(
        equipment=say(
            "chart.need", sets=_dice_needed(game), has_timer=has_timer, minutes=match_minutes(game)
        ),
        tables=full_charts(edition, game),
        example=(_SECTION_GAP, *section(say("chart.example_heading"), opening_rolls(game, say))),
        maths=_chart_game_maths(edition, game),
    )


def _chart_game_maths(edition: Edition, game: ChartGame) -> Blocks:
    blocks: list[Block] = []
    if grid := outcome_grid(edition, game):
        blocks.append(Keep(grid))
    blocks.append(_side_by_side(totals_section(edition, game), endings_section(edition, game)))
    blocks.append(_side_by_side(spread_section(edition, game), toss_section(edition, game)))
    if extras := extras_section(edition, game):
        blocks.append(Keep(extras))
    return spaced(blocks, 3, 5)


def _side_by_side(*sections: Blocks) -> Columns:
    return Columns(tuple(blocks for blocks in sections if blocks))


def _dice_needed(game: ChartGame) -> list[Dice]:
    """For each shape of die, the most that any one roll takes."""
    rolled = [chart.dice for chart in (game.chart, *game.chart.follow_ups)]
    if game.block:
        rolled.append(game.block.dice)
    shapes = sorted({dice.faces for dice in rolled})
    return [Dice(max(dice.count for dice in rolled if dice.faces == faces), faces) for faces in shapes]


def _bullets(title: str, texts: list[str]) -> Blocks:
    if not texts:
        return ()
    return (_SECTION_GAP, *section(title, *spaced((Item("•", (Text(text),)) for text in texts), 0.3)))


def _dropped_rules(edition: Edition) -> Blocks:
    titles = [change.title for change in edition.changes.values() if not change.after]
    if not titles:
        return ()
    return (Space(1.5), Text(edition.say("chart.dropped", titles=titles), "table"))
