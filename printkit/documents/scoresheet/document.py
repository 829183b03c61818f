"""The score sheet: what a pair needs to play, and to keep the score."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

from printkit.blocks import Document, Field, Fields, Part
from printkit.documents.scoresheet.chart_pages import ChartPages
from printkit.documents.scoresheet.pool_pages import PoolPages
from printkit.documents.scoresheet.sides import side_labels
from printkit.documents.shared.edition import Edition
from printkit.rules.game import ChartGame, Game, PoolGame, Series


@dataclass(frozen=True)
class Pairing:
    """Whose sheet it is. A hint stands in for a name that is not yet known."""

    names: tuple[str, str] = ("", "")
    hints: tuple[str, str] = ("", "")
    title: str = ""


def scoresheet_document(
    edition: Edition, pairings: Sequence[Pairing], in_tournament: bool = False, compact: bool = False
) -> Document:
    """A sheet for each pairing. In a tournament, a sheet holds only what that pairing will play."""
    game, handout_title, footer = edition.game, edition.say("scoresheet.handout_title"), edition.footer()
    series = game.series
    if in_tournament and series and series.is_dual:
        series = None  # each match of the dual has a sheet to itself
    pages: ChartPages | PoolPages
    match game:
        case ChartGame():
            pages = ChartPages(edition, game, series, in_tournament)
        case PoolGame():
            pages = PoolPages(edition, game, series, in_tournament)
        case _:
            assert_never(game)
    parts: dict[Pairing, Part] = {}  # copies share one
    for pairing in dict.fromkeys(pairings):
        top = (edition.masthead(pairing.title or handout_title), _name_lines(edition, pairing, series))
        layouts = tuple((*top, *body) for body in pages.layouts(pairing.names))
        parts[pairing] = Part(layouts, footer, pairing.title, pages.most_pages)
    duplex = len(pairings) > 1 and not is_cut_up(game, in_tournament)
    return edition.document(handout_title, [parts[pairing] for pairing in pairings], duplex=duplex)


def is_cut_up(game: Game, in_tournament: bool = False) -> bool:
    """Whether parts of the game's score sheet are cut out, so that it must be printed on one side."""
    match game:
        case ChartGame():
            return False
        case PoolGame():
            return not in_tournament  # where a match gets only its log
        case _:
            assert_never(game)


def _name_lines(edition: Edition, pairing: Pairing, series: Series | None) -> Fields:
    fields = []
    for label, name, hint in zip(side_labels(edition.say, series), pairing.names, pairing.hints, strict=True):
        fields.append(
            Field(edition.say("scoresheet.with_hint", label=label, hint=hint) if hint else label, name)
        )
    return Fields(tuple(fields))
