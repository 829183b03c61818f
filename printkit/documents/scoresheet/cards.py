"""A match's lines as tables: down the page on cards or, to save paper, across it."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from printkit.blocks import (
    WRITING_HEIGHT,
    YOUNG_WRITING_HEIGHT,
    Cell,
    Table,
    TableRow,
    label_cell,
    table_row,
)
from printkit.documents.scoresheet.arranging import Card, cards_of
from printkit.documents.scoresheet.columns import Column, line_columns
from printkit.documents.scoresheet.plan import Plan
from printkit.wording.voice import Voice

_LINE_GIVE, _TIEBREAK_LINE_GIVE = 5, 7  # millimetres. A tiebreak has few lines, and must match its neighbour
_NUMBER_WEIGHT = 0.6  # where a box has 1
_DIVIDER_WEIGHT = 0.14
_DIVIDER = Cell(shaded=True)
_FEWEST_BOXES_UNDER_A_TITLE = 4


class CardMaker:
    """Makes the tables for one plan."""

    def __init__(self, plan: Plan, say: Voice, young: bool) -> None:
        self._plan, self._say = plan, say
        self.columns = line_columns(plan, say, young)
        self._height = YOUNG_WRITING_HEIGHT if young else WRITING_HEIGHT

    def card(self, card: Card, is_numbered: bool) -> Table:
        """A line for each go, under the stretch's title."""
        say, columns = self._say, self.columns
        headings = [Cell(column.heading, "label", "centre", is_heading=True) for column in columns]
        cells, weights = [column.cell for column in columns], [1.0] * len(columns)
        if is_numbered:
            headings, weights = [Cell(is_heading=True), *headings], [_NUMBER_WEIGHT, *weights]
        rows = [table_row(*headings, height=5.5)]
        give = _TIEBREAK_LINE_GIVE if card.stretch.is_tiebreak else _LINE_GIVE
        for line in card.lines:
            number = (
                [Cell(str(card.number_of(line)), "note", "centre", is_heading=True)] if is_numbered else []
            )
            rows.append(table_row(*number, *cells, height=self._height, give=give))
        note = card.stretch.note if card.is_first else say("scoresheet.continued")
        return Table(tuple(rows), tuple(weights), headed=True, title=card.stretch.title, note=note)

    def bands(self, most_boxes: int) -> list[Table]:
        """A column for each go, with as many stretches side by side as fit."""
        bands: list[list[Card]] = []
        room = 0
        for stretch in self._plan.all_stretches:
            if stretch.is_guess and len(self._plan.all_stretches) == 1:
                stretch = replace(stretch, lines=ceil(stretch.lines / most_boxes) * most_boxes)
            for card in cards_of(stretch, most_boxes):
                if _places(card) > room:
                    bands.append([])
                    room = most_boxes
                bands[-1].append(card)
                room -= _places(card)
        fullest = max(sum(map(_places, band)) for band in bands)
        return [self._band(band, max(fullest, most_boxes // 2)) for band in bands]

    def _band(self, cards: Sequence[Card], places: int) -> Table:
        """Its boxes are wider if it has fewer places than the fullest band."""
        columns = [column for column in self.columns if column.is_essential]
        titles: list[Cell] = [Cell(shaded=True, is_heading=True)]
        weights: list[float] = [0]
        for card in cards:
            if len(titles) > 1:
                titles.append(_DIVIDER)
                weights.append(_DIVIDER_WEIGHT)
            titles.append(self._band_title(card))
            weights += [_places(card) / len(card.lines)] * len(card.lines)
        rows = [table_row(*titles), *(self._band_row(column, cards) for column in columns)]
        return Table(tuple(rows), tuple(weights), share=min(1, (sum(weights) + 2) / (places + 2)))

    def _band_title(self, card: Card) -> Cell:
        note = card.stretch.note if card.is_first else self._say("scoresheet.continued")
        title = f"{card.stretch.title}:"
        return Cell(note, "note", lead=title, span=len(card.lines), shaded=True, is_heading=True)

    def _band_row(self, column: Column, cards: Sequence[Card]) -> TableRow:
        cells = [label_cell(column.heading)]
        for card in cards:
            if len(cells) > 1:
                cells.append(_DIVIDER)
            cells += [replace(column.cell, shaded=False)] * len(card.lines)
        is_written_in = not (column.cell.text or column.cell.ticks)
        return table_row(*cells, height=self._height if is_written_in else 6, give=1.5)


def _places(card: Card) -> int:
    """A short stretch takes more than a place for each line, so that its title fits."""
    return max(len(card.lines), _FEWEST_BOXES_UNDER_A_TITLE)
