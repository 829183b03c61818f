"""The dice chart: one side to play from, and one of maths."""

from dataclasses import replace
from typing import assert_never

from printkit.blocks import (
    Block,
    Blocks,
    Columns,
    Document,
    Heading,
    Keep,
    PageBreak,
    Part,
    Space,
    chunks,
    spaced,
)
from printkit.documents.chart.equipment import equipment
from printkit.documents.chart.examples import opening_rolls
from printkit.documents.chart.extras import extras_section
from printkit.documents.chart.full_charts import charts_by_result, charts_by_total, charts_without_chances
from printkit.documents.chart.how_to_play import dropped_rules, how_to_play, panels, rulings_aside, tips_aside
from printkit.documents.chart.match_odds import endings_section, spread_section, toss_section, worth_panel
from printkit.documents.chart.outcome_grid import grid_section
from printkit.documents.chart.pairings import pairings_section
from printkit.documents.chart.parts import SECTION_GAP, running_head
from printkit.documents.chart.pool_document import pool_chart_document
from printkit.documents.chart.pool_odds import pool_odds
from printkit.documents.chart.pot_odds import (
    banked_section,
    break_even_section,
    holds_section,
    match_section,
    means_section,
)
from printkit.documents.chart.side_odds import fairness_section, wins_section
from printkit.documents.chart.totals import totals_section
from printkit.documents.chart.young_page import young_page
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.own_dice import own_dice_table
from printkit.rules.game import ChartedGame, ChartGame, PoolGame, PotGame, SideGame
from printkit.rules.in_play import has_a_number
from printkit.rules.side_play import as_chart_game


def chart_document(edition: Edition) -> Document:
    """The chart of any kind of game."""
    game = edition.game
    match game:
        case ChartGame() | SideGame() | PotGame():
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
                *pairings_section(edition, game),
                *endings_section(edition, game),
                *toss_section(edition, game),
                worth_panel(edition, game),
                *spread_section(edition, game, explain_hatching=False),
                *extras_section(edition, game),
            )
        case SideGame():
            return (
                *charts_by_result(edition, game),
                *pairings_section(edition, game),
                *fairness_section(edition, game),
            )
        case PotGame():
            sections = (charts_by_result, pairings_section, break_even_section, holds_section, match_section)
            return tuple(block for section in sections for block in section(edition, game))
        case PoolGame():
            return pool_odds(game, edition.say)
        case _:
            assert_never(game)


def _rules_and_maths(edition: Edition, game: ChartedGame) -> Part:
    """What need not be read to play moves overleaf, or is left out, sooner than make a third side.

    Large print runs on over as many sides as it needs.
    """
    say = edition.say
    own_dice = own_dice_table(edition, game)
    rules = (
        edition.masthead(say("chart.handout_title")),
        Space(3, 1),
        equipment(edition, game),
        SECTION_GAP,
        *how_to_play(edition, game),
    )
    chart = (SECTION_GAP, *_play_chart(edition, game), *dropped_rules(edition))
    play = (*rules, *chart)
    maths_head = replace(edition.masthead(say("chart.maths_handout_title")), subtitle="", slim=True)
    maths = _maths(edition, game)
    has_a_surprise = not isinstance(game, ChartGame)
    if has_a_surprise:
        maths_head = replace(maths_head, subtitle=say("chart.play_first"))
    back = (PageBreak(), maths_head, Space(2, 1), *maths)
    example = (SECTION_GAP, Keep(opening_rolls(edition, game)))
    rulings, tips = rulings_aside(edition), tips_aside(edition)
    both = panels(rulings, tips)
    if edition.large:
        chances = (PageBreak() if has_a_surprise else SECTION_GAP, *charts_by_result(edition, game))
        return Part(
            ((*play, *example, *both, *chances, SECTION_GAP, *maths),),
            edition.footer(),
            running_head=running_head(edition),
        )
    layouts: tuple[Blocks, ...] = (
        (*play, *example, *both, *back),
        (*play, *example, *panels(rulings), *back, *panels(tips)),
        (*play, *both, *back, *example),
        (*play, *both, *back),
        (*play, *panels(rulings), *back, *panels(tips)),
        (*play, *back, *both),
    )
    if own_dice:  # the rules list their faces too, so the picture is the first thing to go
        pictured = (
            *rules,
            SECTION_GAP,
            Heading(say("chart.own_dice_heading"), "dice-multiple-outline"),
            *own_dice,
        )
        layouts = ((*pictured, *chart, *example, *both, *back), *layouts)
    # A surprise is never let on to the side that is played from, even to save paper.
    run_on = ((*play, *both, SECTION_GAP, *maths), (*play, *example, *both, Space(6), *maths))
    return Part((*layouts, *(layouts[:1] if has_a_surprise else run_on)), edition.footer(), most_pages=2)


def _play_chart(edition: Edition, game: ChartedGame) -> Blocks:
    return (
        charts_without_chances(edition, game)
        if isinstance(game, SideGame)
        else charts_by_total(edition, game)
    )


def _maths(edition: Edition, game: ChartedGame) -> Blocks:
    """One roll first, and then a whole match."""
    blocks = _whole_width(grid_section(edition, game))
    match game:
        case ChartGame():
            blocks += _whole_width(pairings_section(edition, game))
            blocks += _in_halves(
                totals_section(edition, game),
                spread_section(edition, game),
                endings_section(edition, game),
                toss_section(edition, game),
            )
            blocks.append(worth_panel(edition, game))
            blocks += _whole_width(extras_section(edition, game))
        case SideGame():
            blocks += _side_maths(edition, game, has_grid=bool(blocks))
        case PotGame():
            blocks += _whole_width(
                pairings_section(edition, game),
                break_even_section(edition, game),
                means_section(edition, game),
            )
            # A grid takes the room of the graph of one turn.
            banked = () if game.dice.count == 2 else banked_section(edition, game)
            blocks += _in_halves(holds_section(edition, game), match_section(edition, game))
            blocks += _whole_width(banked)
        case _:
            assert_never(game)
    return spaced(blocks, 3, 4)


def _side_maths(edition: Edition, game: SideGame, has_grid: bool) -> list[Block]:
    """The chances of the rows are left off side one. They are here unless the grid or the sides show them."""
    shows_rows = not game.chart.follow_ups and (
        has_grid or (has_a_number(game) and len(game.chart.rows) == len(game.sides))
    )
    blocks = _whole_width(
        () if shows_rows or edition.large else charts_by_result(edition, game),
        pairings_section(edition, game),
    )
    totals, fairness, wins = (
        section(edition, game) for section in (totals_section, fairness_section, wins_section)
    )
    if game.has_two_sides:
        has_room = not totals and not game.dice_set
        gaps = spread_section(edition, as_chart_game(game)) if has_room else ()
        return blocks + _whole_width(totals) + _in_halves(fairness, wins) + _whole_width(gaps)
    return blocks + _in_halves(fairness, wins) + _whole_width(totals)


def _whole_width(*sections: Blocks) -> list[Block]:
    return [Keep(section) for section in sections if section]


def _in_halves(*sections: Blocks) -> list[Block]:
    halves = [(Keep(section),) for section in sections if section]
    return [Columns(tuple(pair)) for pair in chunks(halves, 2)]
