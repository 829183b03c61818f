"""A match's lines down the page, on cards."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.blocks import Blocks, Cell, Room, Style, Table, table_row
from printkit.documents.scoresheet.arranging import ScoreCard
from printkit.documents.scoresheet.columns import Column, box_height
from printkit.wording.voice import Voice

# In millimetres. A tiebreak has few lines, which must stretch to match what is beside them.
_HEADINGS_HEIGHT = 5.5
_LINE_GIVE, _LONE_TIEBREAK_GIVE = 5, 7
_NUMBER_WEIGHT = 0.6  # where a box has 1


class CardLook(NamedTuple):
    """What all the cards of a sheet share."""

    young: bool
    is_numbered: bool
    is_narrow: bool


def card_columns(
    band: Sequence[ScoreCard], columns: list[Column], say: Voice, look: CardLook
) -> list[Blocks]:
    """Each card, over room for the lines that it lacks, so that all stay level as they stretch."""
    deepest = max(len(card.lines) for card in band)
    missing_line = Room(box_height(look.young), _LINE_GIVE)
    return [
        (
            _card_table(card, columns, say, look, is_alone=len(band) == 1),
            *[missing_line] * (deepest - len(card.lines)),
        )
        for card in band
    ]


def _card_table(card: ScoreCard, columns: list[Column], say: Voice, look: CardLook, is_alone: bool) -> Table:
    """A line for each go, under the stretch's title. It is alone if no other card shares its band."""
    young, is_numbered, is_narrow = look
    if not young and 0 < card.stretch.round_lines < len(card.lines):
        is_numbered = True  # the numbers show where each round of a tiebreak starts
    style: Style = "note" if is_narrow else "label"
    headings = [Cell("", style, "centre", lead=column.heading, is_heading=True) for column in columns]
    boxes, weights = [column.cell for column in columns], [1.0] * len(columns)
    if is_numbered:
        headings, weights = [Cell(is_heading=True), *headings], [_NUMBER_WEIGHT, *weights]
    rows = [table_row(*headings, height=_HEADINGS_HEIGHT)]
    give = _LONE_TIEBREAK_GIVE if card.stretch.is_tiebreak and is_alone else _LINE_GIVE
    for line in card.lines:
        number = Cell(str(card.number_of(line)), "note", "centre", is_heading=True)
        cells = [number, *boxes] if is_numbered else boxes
        if card.stretch.round_lines and not is_numbered and card.number_of(line) % 2 == 0:
            cells = [replace(boxes[0], shaded=True), *boxes[1:]]  # a tint sets every other round apart
        rows.append(table_row(*cells, height=box_height(young), give=give))
    return Table(tuple(rows), tuple(weights), headed=True, title=card.stretch.title, note=card.note(say))
