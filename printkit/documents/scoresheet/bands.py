"""A match's lines across the page, which takes far less room than cards do."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from printkit.blocks import Cell, Table, TableRow, label_cell, table_row
from printkit.documents.scoresheet.arranging import ScoreCard, cards_of
from printkit.documents.scoresheet.columns import Column, box_height
from printkit.documents.scoresheet.plan import Plan
from printkit.wording.voice import Voice

# A place is the width of one box.
_FEWEST_PLACES_UNDER_A_TITLE = 6
_PLACES_FOR_LABELS = 2
_NEARLY_FULL = 0.8  # a band with more than this share of the places is widened to match the rest
_DIVIDER_PLACES = 0.14
_DIVIDER = Cell(shaded=True)
_CIRCLING_HEIGHT = 6  # millimetres, for a row that is only circled or ticked


def band_tables(plan: Plan, columns: list[Column], say: Voice, young: bool, most_places: int) -> list[Table]:
    """A column for each go, with as many stretches side by side as fit."""
    bands = _shared_out(plan, most_places)
    fullest = max(most_places // 2, *(sum(map(_places, band)) for band in bands))
    return [_table(band, columns, fullest, say, young) for band in bands]


def _shared_out(plan: Plan, most_places: int) -> list[list[ScoreCard]]:
    bands: list[list[ScoreCard]] = []
    room = 0
    for stretch in plan.all_stretches:
        if stretch.is_guess and len(plan.all_stretches) == 1:
            stretch = replace(stretch, lines=ceil(stretch.lines / most_places) * most_places)
        for card in cards_of(stretch, most_places):
            if _places(card) > room:
                bands.append([])
                room = most_places
            bands[-1].append(card)
            room -= _places(card)
    return bands


def _places(card: ScoreCard) -> int:
    """A short stretch takes more than a place for each go, so that its title fits."""
    return max(len(card.lines), _FEWEST_PLACES_UNDER_A_TITLE)


def _table(cards: Sequence[ScoreCard], columns: list[Column], fullest: int, say: Voice, young: bool) -> Table:
    """It is narrower than the page if it has fewer places than the fullest band."""
    titles, weights = [Cell(shaded=True, is_heading=True)], [0.0]
    for card in cards:
        if card is not cards[0]:
            titles.append(_DIVIDER)
            weights.append(_DIVIDER_PLACES)
        goes, title = len(card.lines), card.stretch.title
        titles.append(
            Cell(f"· {card.note(say)}", "note", lead=title, span=goes, shaded=True, is_heading=True)
        )
        weights += [_places(card) / goes] * goes
    rows = (table_row(*titles), *(_row(column, cards, young) for column in columns))
    share = (sum(map(_places, cards)) + _PLACES_FOR_LABELS) / (fullest + _PLACES_FOR_LABELS)
    return Table(rows, tuple(weights), headed=True, share=1 if share > _NEARLY_FULL else share)


def _row(column: Column, cards: Sequence[ScoreCard], young: bool) -> TableRow:
    cells, box = [label_cell(column.heading)], replace(column.cell, shaded=False)
    for card in cards:
        if card is not cards[0]:
            cells.append(_DIVIDER)
        cells += [box] * len(card.lines)
    return table_row(
        *cells, height=_CIRCLING_HEIGHT if box.text or box.ticks else box_height(young), give=1.5
    )
