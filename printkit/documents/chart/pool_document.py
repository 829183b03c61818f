"""The dice chart of a pool game: one side to play from, and one of maths."""

from dataclasses import replace

from printkit.blocks import Columns, Document, Item, PageBreak, Part, Space, Text
from printkit.documents.chart.pool_example import pool_exchange
from printkit.documents.chart.pool_odds import pool_odds
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.pool_moves import move_table
from printkit.rules.game import PoolGame
from printkit.rules.pace import match_minutes


def pool_chart_document(edition: Edition, game: PoolGame) -> Document:
    """The rules, the moves and an example, and then the chances."""
    say = edition.say
    moves = (Text(say("pool.moves_heading"), "heading"), move_table(edition, game))
    example = (Text(say("pool.example_heading"), "heading"), pool_exchange(game, say))
    notes = [*(rule.text for rule in edition.rules if rule.place == "ruling"), *game.flavour.tips]
    blocks = (
        edition.masthead(say("chart.handout_title")),
        Text(say("pool.need", minutes=match_minutes(game))),
        Space(3),
        *edition.numbered_rules(edition.listed_rules),
        Space(3),
        Columns((moves, example), (2, 3)),
        *(Item("•", (Text(note),)) for note in notes),
        PageBreak(),
        replace(edition.masthead(say("chart.maths_handout_title")), subtitle=""),
        *pool_odds(game, say, narrow=edition.large),
    )
    return edition.document(say("chart.handout_title"), [Part((blocks,), edition.footer())])
