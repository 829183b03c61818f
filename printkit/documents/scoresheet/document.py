"""The score sheet: what a pair needs to play, and to keep the score."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from printkit.blocks import Document
from printkit.documents.scoresheet.chart_pages import ChartPages
from printkit.documents.scoresheet.compact_pages import CompactPages
from printkit.documents.scoresheet.match_pages import MatchPages
from printkit.documents.scoresheet.pairing import Pairing
from printkit.documents.shared.edition import Edition
from printkit.rules.game import ChartedGame, ChartGame, PoolGame, PotGame, Series, SideGame

__all__ = ["Pairing", "scoresheet_document"]


def scoresheet_document(
    edition: Edition, pairings: Sequence[Pairing], in_tournament: bool = False, compact: bool = False
) -> Document:
    """A sheet for each pairing. In a tournament, a sheet holds only what that pairing will play."""
    game = edition.game
    match game:
        case ChartGame() | SideGame() | PotGame():
            return _chart_scoresheet(edition, game, pairings, in_tournament, compact)
        case PoolGame():
            from printkit.documents.scoresheet.pool_pages import pool_scoresheet

            return pool_scoresheet(edition, game, pairings, in_tournament, compact)
        case _:
            assert_never(game)


def _chart_scoresheet(
    edition: Edition, game: ChartedGame, pairings: Sequence[Pairing], in_tournament: bool, compact: bool
) -> Document:
    handout_title, series = edition.say("scoresheet.handout_title"), game.series
    if in_tournament and series and series.is_dual:
        series = None  # each match of the dual has a sheet to itself
    pages = _pages(edition, game, series, in_tournament, compact)
    if compact and in_tournament and not isinstance(pages, ChartPages):
        return replace(edition.document(handout_title, [pages.tournament_part(pairings)]), single_sided=True)
    parts = {pairing: pages.part(pairing) for pairing in dict.fromkeys(pairings)}  # copies share one
    return edition.document(handout_title, [parts[each] for each in pairings], duplex=len(pairings) > 1)


def _pages(
    edition: Edition, game: ChartedGame, series: Series | None, in_tournament: bool, compact: bool
) -> ChartPages | CompactPages | MatchPages:
    if not isinstance(game, ChartGame):
        return MatchPages(edition, game, series, in_tournament, compact)
    return CompactPages(edition, game, series) if compact else ChartPages(edition, game, series)
