"""Holding a question on fairness or strategy, and its key, to its oracle."""

import re
from importlib import import_module

from printkit.blocks import Table
from tests.worksheets.arithmetic import NUMBER, false_equations, value
from tests.worksheets.judging.asked import ORACLES, Asked
from tests.worksheets.seen import TICK_BOX, Die, Roll

for _family in ("sides", "pots", "contests", "given"):
    import_module(f"tests.worksheets.judging.{_family}")

JUDGING_KINDS = frozenset(ORACLES)
# No built-in game's plain sheet has these.
RARER_KINDS = frozenset(name for name, oracle in ORACLES.items() if oracle.__module__.endswith(".given"))
_MARKS_FOR_A_PART = re.compile(r"(?<![\d./])(\d)(?: marks?)? (?:for|if) ")
_SLIP = re.compile(rf"({NUMBER})(?: for \(([abc])\))?|“(.+?)”,")


def check_printed(kind, question, answer, rules):
    """A question and its worked answer, as they are read back from their PDFs."""
    parts = re.split(r"(?:^|; )\([abc]\) ", answer.answer)
    asked = Asked(f"{question.prompt} {question.reply}", question.figure.table, rules)
    _check(kind, asked, parts[1:] or parts, answer)


def check_worded(question, rules):
    """The same before it is printed, which is quick enough to try every case."""
    choices = [f"{TICK_BOX} {choice}" for place in question.places for choice in place.field.choices]
    rows = [row for block in question.figure if isinstance(block, Table) for row in block.rows]
    asked = Asked(" ".join([question.text, *choices]), [list(map(_seen, row.cells)) for row in rows], rules)
    _check(question.kind, asked, [part.text for part in question.answers], question)


def _seen(cell):
    return Roll(tuple(Die(die.face) for die in cell.dice), cell.text) if cell.dice else cell.text


def _check(kind, asked, parts, key):
    try:
        for part, expected in zip(parts, ORACLES[kind](asked), strict=True):
            assert expected(part) if callable(expected) else part == expected, f"{part} for {expected}"
        _check_notes(asked, parts, key)
    except Exception as error:
        error.add_note(f"{kind}: {asked.words}\n{parts}\n{key.working}\n{key.accept}\n{key.slip}")
        raise


def _check_notes(asked, parts, key):
    """Every sum is true, the marks are all shared out, and the slip is not the answer."""
    notes = " ".join([key.working, key.accept, key.slip])
    assert key.working and not false_equations(notes)
    marks = [int(each) for each in _MARKS_FOR_A_PART.findall(key.accept)]
    assert len(marks) < 2 or sum(marks) == key.marks or "In (b)" in key.accept
    if slip := _SLIP.match(key.slip):
        number, letter, verdict = slip.groups()
        for part in [parts["abc".index(letter)]] if letter else parts[-1:] if "score" in key.slip else parts:
            assert not verdict or not part.startswith(verdict)
            assert not number or not re.fullmatch(NUMBER, part) or value(part) != value(number)
    if asked.rules.table.get("read", "total") != "total":
        assert not re.search(r"\b(totals?|add(s|ed|ing)?)\b", f"{asked.words} {notes}", re.IGNORECASE)
