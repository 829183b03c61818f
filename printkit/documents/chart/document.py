"""The dice chart: one side to play from, and one of maths."""

from dataclasses import replace

from printkit.blocks import Block, Blocks, Columns, Document, Item, Keep, PageBreak, Part, Space, Text, spaced
from printkit.documents.chart import maths
from printkit.documents.chart.examples import opening_rolls, pool_exchange
from printkit.documents.chart.pool_maths import pool_odds
from printkit.documents.shared.chart_tables import full_charts, move_table
from printkit.documents.shared.edition import Edition
from printkit.rules.game import ChartGame, PoolGame
from printkit.rules.pace import match_minutes


def chart_document(edition: Edition) -> Document:
    game, say = edition.game, edition.say
    front: Blocks = (
        edition.masthead(say("chart.kind")),
        Space(3, 3),
        Text(say("chart.need", minutes=match_minutes(game)), lead=say("chart.need_lead")),
        *_section(say("chart.rules_heading"), edition.numbered_rules(edition.listed_rules)),
    )
    if isinstance(game, PoolGame):
        moves = (Text(say("pool.moves_heading"), "heading"), move_table(edition, game))
        example = (Text(say("pool.example_heading"), "heading"), pool_exchange(game, say))
        front += (Space(4, 4), Columns((moves, example), (2, 3)))
        back = pool_odds(game, say, edition.large)
        played: Blocks = ()
    else:
        front += (Space(4, 4), *full_charts(edition, game))
        back = _maths(edition, game)
        played = _section(say("chart.example_heading"), (opening_rolls(game, say),))
    front += _dropped(edition)
    turn: Blocks = (PageBreak(), replace(edition.masthead(say("chart.maths_kind")), subtitle=""), Space(3, 2))
    rulings = _bullets(
        say("chart.rulings_heading"), [rule.text for rule in edition.rules if rule.place == "ruling"]
    )
    tips = _bullets(say("chart.tips_heading"), list(game.flavour.tips))
    # What need not be read to play moves overleaf sooner than make a third side.
    layouts = (
        (*front, *played, *rulings, *tips, *turn, *back),
        (*front, *rulings, *tips, *turn, *back),
        (*front, *rulings, *turn, *back, *tips),
        (*front, *turn, *back, *rulings, *tips),
        (*front, *rulings, *tips, Space(6), *back),
    )
    return edition.document(say("chart.kind"), [Part(layouts, edition.footer(), most_pages=2)])


def _section(title: str, blocks: Blocks) -> Blocks:
    return (Space(3, 4), Text(title, "heading"), *blocks)


def _bullets(title: str, texts: list[str]) -> Blocks:
    return _section(title, spaced((Item("•", (Text(text),)) for text in texts), 0.3)) if texts else ()


def _dropped(edition: Edition) -> Blocks:
    gone = [change.title for change in edition.changes.values() if not change.after]
    return (Space(1.5), Text(edition.say("chart.dropped", titles=gone), "table")) if gone else ()


def _maths(edition: Edition, game: ChartGame) -> Blocks:
    say = edition.say
    pairs = (
        (maths.totals_section(game, say), maths.endings_section(game, say)),
        (maths.spread_section(game, say), maths.toss_section(game, say)),
    )
    rows: list[Block] = [Columns(tuple(filter(None, pair))) for pair in pairs]
    grid, extras = maths.outcome_grid(game, say, edition.large), maths.extras_section(game, say)
    return spaced([*[Keep(grid)] * bool(grid), *rows, *[Keep(extras)] * bool(extras)], 3, 5)


def odds_blocks(edition: Edition) -> Blocks:
    """The chart's numbers in one narrow column, for the terminal."""
    game, say = edition.game, edition.say
    if isinstance(game, PoolGame):
        return pool_odds(game, say, narrow=True)
    sections = (maths.endings_section, maths.toss_section, maths.spread_section, maths.extras_section)
    blocks = (*full_charts(edition, game), *(block for section in sections for block in section(game, say)))
    return tuple(block for block in blocks if block != Text(say("odds.middle_note"), "note"))
