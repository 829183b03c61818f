"""What a sheet has besides its questions: headings, key words, and a grid of outcomes."""

from tests.worksheets.oracles.asking import grid
from tests.worksheets.rules import ChartRules, PoolRules
from tests.worksheets.seen import Question, Sheet

# A sheet with key words must explain each of these that it uses.
_TECHNICAL = (
    "tally",
    "probability",
    "lowest terms",
    "relative frequency",
    "given that",
    "independent",
    "geometric series",
)


def check_aids(sheet: Sheet, rules: ChartRules | PoolRules, level: int) -> None:
    headings = [question.heading for question in sheet.questions if question.heading]
    assert sheet.questions[0].heading and len(set(headings)) == len(headings)
    assert len(headings) <= max(1, len(sheet.questions) // 2)
    _check_key_words(sheet)
    if sheet.grid:
        assert rules.dice.count == 2 and level > 1
        # Counting the ways is the whole of a question at level 2, so there the totals are left to the pupil.
        assert sheet.grid == grid(rules.dice.faces, lambda *roll: sum(roll) if level > 2 else "", "+")
        assert not any(question.figure.table[:1] == sheet.grid.table[:1] for question in sheet.questions)


def _check_key_words(sheet: Sheet) -> None:
    asked = " ".join(map(_words, sheet.questions)).casefold().replace("probabilities", "probability")
    terms = [term.casefold() for term in sheet.key_words]
    assert [term for term in terms if term.removesuffix("ed") not in asked] == []
    assert all(sheet.key_words.values())
    if terms:
        assert [term for term in _TECHNICAL if term in asked and term not in terms] == []


def _words(question: Question) -> str:
    cells = (cell for row in question.figure.table for cell in row if isinstance(cell, str))
    return " ".join([question.prompt, question.reply, *cells])
