"""Holding a question on a game of the wider format, and its key, to its oracle."""

import re
from dataclasses import replace
from fractions import Fraction

from printkit.blocks import Columns, Panel, Table
from tests.worksheets.arithmetic import false_equations
from tests.worksheets.seen import Die, Roll
from tests.worksheets.wider.oracles import ORACLES, Asked

_ADDING = re.compile(r"\b(totals?|add(s|ed|ing)?)\b", re.IGNORECASE)


def check_printed(kind, question, answer, rolls):
    """A question and its worked answer, as they are read back from their PDFs."""
    parts = re.split(r"(?:^|; )\([abc]\) ", answer.answer)
    words = re.sub(r"(?<=[.?] )[abc] (?=[A-Z])", "", f"{question.prompt} {question.reply}")
    table = [*filter(None, [question.figure.pictures]), *question.figure.table]
    _check(kind, Asked(words, table, rolls), parts[1:] or parts, answer)


def check_worded(question, rolls, old=None):
    """The same before it is printed, which is quick enough for many games."""
    asked = Asked(f"{question.text} ", list(_rows(question.figure)), rolls, old)
    _check(question.kind, asked, [part.text for part in question.answers], question)


def speaks_of_adding(*texts):
    return any(_ADDING.search(text) for text in texts)


def _rows(blocks):
    for block in blocks:
        match block:
            case Table():
                yield from ([_seen(cell) for cell in row.cells] for row in block.rows)
            case Columns():
                yield from (row for column in block.columns for row in _rows(column))
            case Panel():
                yield from _rows(block.blocks)


def _seen(cell):
    words = " ".join([cell.text, *cell.captions])
    return Roll(tuple(Die(die.face) for die in cell.dice), words) if cell.dice else words


def _with_usual_letters(asked, parts):
    """Where dice have letters, events have others. The oracles call them A, B and C."""
    if not re.search(r"\bE (is|shows)\b", asked.words):
        assert not (re.search(r"\bA (is|shows)\b", asked.words) and "die A" in asked.words)
        return asked, parts

    def usual(text):
        return re.sub(r"(?<![Dd]ie )\b[EFG]\b", lambda found: "ABC"["EFG".index(found[0])], text)

    return replace(asked, words=usual(asked.words)), list(map(usual, parts))


def _check(kind, asked, parts, key):
    asked, parts = _with_usual_letters(asked, parts)
    try:
        assert not false_equations(key.working)
        # An original game may have added its dice, and a question on the change must say so.
        if asked.rolls.read != "total" and not asked.old:
            assert not speaks_of_adding(
                asked.words, str(asked.table), *parts, key.working, key.accept, key.slip
            )
        if kind in ORACLES:
            for part, expected in zip(parts, ORACLES[kind](asked), strict=True):
                assert _agrees(part, expected), f"{part} for {expected}"
    except Exception as error:
        error.add_note(f"{kind}: {asked.words}\n{asked.table}\n{parts}\n{key.working}\n{asked.rolls.table}")
        raise


def _agrees(part, expected):
    match expected:
        case None:
            return True
        case re.Pattern():
            return expected.search(part)
        case str():
            return part == expected
        case _:
            return Fraction(part) == expected
