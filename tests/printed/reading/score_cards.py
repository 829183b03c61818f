"""The cards of a score sheet, known by their ruled boxes and the words over them."""

from dataclasses import dataclass

from tests.printed.reading.ink import Box
from tests.printed.reading.page import Cell, Page, words_of

_SAME_PLACE = 0.3
_SCORE_HEADINGS = ("A has", "So far")
_TALLEST_TITLE = 46


@dataclass
class ScoreCard:
    page: Page
    title: str
    note: str
    headings: list[str]
    lines: list[list[Cell]]

    def column(self, heading):
        return [line[self.headings.index(heading)] for line in self.lines]


@dataclass
class Stretch:
    """A card, with those that continue it."""

    title: str
    note: str
    cards: list[ScoreCard]

    @property
    def is_tiebreak(self):
        return self.title.startswith(("Level?", "Same score?"))

    @property
    def lines(self):
        return [line for card in self.cards for line in card.lines]


def cards_in(printed):
    cards = []
    for page in printed.pages:
        is_in_a_card = False
        for row in page.cell_rows:
            if any(heading in words_of(row) for heading in _SCORE_HEADINGS):
                cards.append(ScoreCard(page, *_title_over(page, row), words_of(row), []))
                is_in_a_card, last = True, row
            elif is_in_a_card := is_in_a_card and _is_under(last, row):
                cards[-1].lines.append(row)
                last = row
    return cards


def stretches_in(printed):
    stretches = []
    for card in cards_in(printed):
        if card.note == "Continued":
            assert card.title == stretches[-1].title
            stretches[-1].cards.append(card)
        else:
            stretches.append(Stretch(card.title, card.note, [card]))
    return stretches


def _is_under(above, row):
    offsets = (above[0].box.bottom - row[0].box.top, above[0].box.left - row[0].box.left)
    return max(map(abs, offsets)) < _SAME_PLACE


def _title_over(page, headings):
    top = headings[0].box.top
    band = Box(headings[0].box.left, top, headings[-1].box.right, top + _TALLEST_TITLE)
    return [passage.words for passage in page.passages if band.holds(passage.box.middle)][-2:]
