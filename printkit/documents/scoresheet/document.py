"""The score sheet: what a pair needs to play, and to keep the score."""

from collections.abc import Sequence
from typing import assert_never

from printkit.blocks import Document, Field, Fields, Part
from printkit.documents.scoresheet.chart_pages import ChartPages
from printkit.documents.scoresheet.pairing import Pairing
from printkit.documents.scoresheet.sides import side_labels
from printkit.documents.shared.edition import Edition
from printkit.rules.game import ChartGame, PoolGame, Series

__all__ = ["Pairing", "scoresheet_document"]


def scoresheet_document(
    edition: Edition, pairings: Sequence[Pairing], in_tournament: bool = False, compact: bool = False
) -> Document:
    """A sheet for each pairing. In a tournament, a sheet holds only what that pairing will play."""
    game, handout_title, footer = edition.game, edition.say("scoresheet.handout_title"), edition.footer()
    series = game.series
    if in_tournament and series and series.is_dual:
        series = None  # each match of the dual has a sheet to itself
    match game:
        case ChartGame():
            pages = ChartPages(edition, game, series, in_tournament)
        case PoolGame():
            from printkit.documents.scoresheet.pool_pages import pool_scoresheet

            return pool_scoresheet(edition, game, pairings, in_tournament, compact)
        case _:
            assert_never(game)
    parts: dict[Pairing, Part] = {}  # copies share one
    for pairing in dict.fromkeys(pairings):
        top = (edition.masthead(pairing.title or handout_title), _name_lines(edition, pairing, series))
        layouts = tuple((*top, *body) for body in pages.layouts(pairing.names))
        parts[pairing] = Part(layouts, footer, pairing.title, pages.most_pages)
    duplex = len(pairings) > 1
    return edition.document(handout_title, [parts[pairing] for pairing in pairings], duplex=duplex)


def _name_lines(edition: Edition, pairing: Pairing, series: Series | None) -> Fields:
    fields = []
    for label, name, hint in zip(side_labels(edition.say, series), pairing.names, pairing.hints, strict=True):
        fields.append(
            Field(edition.say("scoresheet.with_hint", label=label, hint=hint) if hint else label, name)
        )
    return Fields(tuple(fields))
