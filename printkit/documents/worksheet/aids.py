"""What helps a pupil through a sheet without answering any of it: key words, and a grid of outcomes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil

from printkit.blocks import Cell, Columns, Panel, Table, Text, batches, spaced
from printkit.documents.shared.edition import Edition
from printkit.questions.catalog import kind_named
from printkit.questions.events import is_countable
from printkit.questions.figures import grid_of, grid_title
from printkit.questions.kind import Question
from printkit.rules.game import SideGame
from printkit.rules.in_play import has_a_number
from printkit.wording.roll_pictures import SIGNS, can_be_pictured

_COUNTING_LEVEL = 2  # where counting the ways is itself the question, so the grid is left for pupils to fill
_KEY_WORDS_ACROSS = 2
_TITLE_WEIGHT, _WIDE_TITLE_WEIGHT = 0.27, 0.42  # against 1 for each column of terms


def key_words_panel(
    edition: Edition,
    questions: Sequence[Question],
    is_narrow: bool,
    own_meanings: Mapping[str, str] | None = None,
) -> Panel | None:
    """Each term that these questions use, in the order that they first use it."""
    say = edition.say
    used = dict.fromkeys(term for question in questions for term in question.key_words)
    if not used:
        return None
    meanings = {entry["term"]: entry["meaning"] for entry in say.filled("key_words.entries")}
    meanings.update(own_meanings or {})
    # A translation that words a term in two ways loses its meaning, and not the whole sheet.
    terms = [Text(meanings.get(term, ""), "table", say("key_words.lead", term=term)) for term in used]
    title = Text(say("key_words.title"), "label")
    if is_narrow:
        return Panel(spaced([title, *terms], 0.4, 0), tinted=True)
    halves = [terms] if edition.large else batches(terms, ceil(len(terms) / _KEY_WORDS_ACROSS))
    columns = ((title,), *(spaced(half, 0.4, 0) for half in halves))
    weights = (
        _WIDE_TITLE_WEIGHT if edition.young or edition.large else _TITLE_WEIGHT,
        *[_KEY_WORDS_ACROSS / len(halves)] * len(halves),
    )
    return Panel((Columns(columns, weights, gutter=3, stays_abreast=True),), tinted=True)


def outcome_grid(edition: Edition, level: int, questions: Sequence[Question]) -> Table | None:
    """For a game of two dice, if a question needs their ways counted and none has a grid of its own."""
    game, uses = edition.game, {kind_named(question.kind).grid for question in questions}
    dice = game.dice
    if level < _COUNTING_LEVEL or dice.count != 2 or not is_countable(dice) or not can_be_pictured(dice):
        return None
    if "helps" not in uses or "its own" in uses:
        return None
    # A glance at a full grid would show which side or die is the better, which pupils are to work out.
    is_filled = level > _COUNTING_LEVEL and not isinstance(game, SideGame) and has_a_number(game)

    def square(white: int, black: int) -> Cell:
        return Cell(str(dice.value_of((white, black))) if is_filled else "", "note", "centre")

    sign = SIGNS.get(dice.read, "") if has_a_number(game) else ""
    grid = grid_of(dice, Cell(sign, "label", "centre"), square, solved=is_filled)
    return replace(grid, title=grid_title(dice, edition.say, has_a_number(game)))
