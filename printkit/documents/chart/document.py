"""The dice chart: one side to play from, and one of maths."""

from dataclasses import replace
from typing import assert_never

from printkit.blocks import Block, Blocks, Columns, Document, Keep, PageBreak, Part, Space, chunks, spaced
from printkit.documents.chart.equipment import equipment
from printkit.documents.chart.examples import opening_rolls
from printkit.documents.chart.extras import extras_section
from printkit.documents.chart.full_charts import charts_by_result, charts_by_total
from printkit.documents.chart.how_to_play import dropped_rules, how_to_play, panels, rulings_aside, tips_aside
from printkit.documents.chart.match_odds import endings_section, spread_section, toss_section, worth_panel
from printkit.documents.chart.outcome_grid import grid_section
from printkit.documents.chart.parts import SECTION_GAP, running_head
from printkit.documents.chart.pool_document import pool_chart_document
from printkit.documents.chart.pool_odds import pool_odds
from printkit.documents.chart.totals import totals_section
from printkit.documents.chart.young_page import young_page
from printkit.documents.shared.edition import Edition
from printkit.rules.game import ChartGame, PoolGame


def chart_document(edition: Edition) -> Document:
    """The chart of any kind of game."""
    game = edition.game
    match game:
        case ChartGame():
            part = young_page(edition, game) if edition.young else _rules_and_maths(edition, game)
            return edition.document(edition.say("chart.handout_title"), [part])
        case PoolGame():
            return pool_chart_document(edition, game)
        case _:
            assert_never(game)


def odds_blocks(edition: Edition) -> Blocks:
    """The chart's numbers in one narrow column, for the terminal."""
    game = edition.game
    match game:
        case ChartGame():
            return (
                *charts_by_result(edition, game),
                *endings_section(edition, game),
                *toss_section(edition, game),
                worth_panel(edition, game),
                *spread_section(edition, game, explain_hatching=False),
                *extras_section(edition, game),
            )
        case PoolGame():
            return pool_odds(game, edition.say)
        case _:
            assert_never(game)


def _rules_and_maths(edition: Edition, game: ChartGame) -> Part:
    """What need not be read to play moves overleaf, or is left out, sooner than make a third side.

    Large print runs on over as many sides as it needs.
    """
    say = edition.say
    play = (
        edition.masthead(say("chart.handout_title")),
        Space(3, 1),
        equipment(edition, game),
        SECTION_GAP,
        *how_to_play(edition, game),
        SECTION_GAP,
        *charts_by_total(edition, game),
        *dropped_rules(edition),
    )
    maths_head = replace(edition.masthead(say("chart.maths_handout_title")), subtitle="", slim=True)
    maths = _maths(edition, game)
    back = (PageBreak(), maths_head, Space(2, 1), *maths)
    example = (SECTION_GAP, Keep(opening_rolls(edition, game)))
    rulings, tips = rulings_aside(edition), tips_aside(edition)
    both = panels(rulings, tips)
    if edition.large:
        chances = (SECTION_GAP, *charts_by_result(edition, game))
        return Part(
            ((*play, *example, *both, *chances, SECTION_GAP, *maths),),
            edition.footer(),
            running_head=running_head(edition),
        )
    layouts = (
        (*play, *example, *both, *back),
        (*play, *example, *panels(rulings), *back, *panels(tips)),
        (*play, *both, *back, *example),
        (*play, *both, *back),
        (*play, *panels(rulings), *back, *panels(tips)),
        (*play, *back, *both),
        (*play, *both, SECTION_GAP, *maths),
        (*play, *example, *both, Space(6), *maths),
    )
    return Part(layouts, edition.footer(), most_pages=2)


def _maths(edition: Edition, game: ChartGame) -> Blocks:
    """One roll first, and then a whole match."""
    sections = [
        totals_section(edition, game),
        spread_section(edition, game),
        endings_section(edition, game),
        toss_section(edition, game),
    ]
    halves = [(Keep(section),) for section in sections if section]
    blocks: list[Block] = []
    if grid := grid_section(edition, game):
        blocks.append(Keep(grid))
    blocks += (Columns(tuple(pair)) for pair in chunks(halves, 2))
    blocks.append(worth_panel(edition, game))
    if extras := extras_section(edition, game):
        blocks.append(Keep(extras))
    return spaced(blocks, 3, 4)
