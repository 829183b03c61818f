"""Holding a printed set of sheets, its key and its JSON to the oracles."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tests.worksheets.arithmetic import NUMBER, false_equations, numbers_in, stands_for, value
from tests.worksheets.oracles import level_1, level_2, level_3, level_4
from tests.worksheets.oracles.asking import Asked, Solution
from tests.worksheets.oracles.facts import check_facts
from tests.worksheets.printing import Printed
from tests.worksheets.seen import BLANK, TICK_BOX, Answer, Key, Question
from tests.worksheets.writing import listed

ORACLES = {1: level_1.ORACLES, 2: level_2.ORACLES, 3: level_3.ORACLES, 4: level_4.ORACLES}
_AGES = {1: "6–8", 2: "9–11", 3: "12–14", 4: "15–18"}
_MARKS = re.compile(r"(?<![\d./])\d(?= marks?\b| for | if )")
_MARKS_FOR_A_PART = re.compile(r"(?<![\d./])(\d)(?: marks?)? for ")


def check(printed: Printed) -> None:
    """Works every question on every sheet. A failure says which, and the command that prints it."""
    with _noting(printed.command):
        versions = printed.report["versions"]
        solutions = {}
        for sheet, version in zip(printed.sheets, versions, strict=True):
            check_facts(sheet, printed.game.rules, printed.level)
            assert sheet.name == (version["pupil"] or "")
            assert sheet.out_of == sum(question.marks for question in sheet.questions)
            assert [each.number for each in sheet.questions] == list(range(1, len(sheet.questions) + 1))
            solutions[sheet.name or version["label"]] = [
                _work(printed, question, reported, version["label"])
                for question, reported in zip(sheet.questions, version["questions"], strict=True)
            ]
        first = next(iter(solutions.values()))
        for answer, question, solution in zip(
            printed.key.answers, printed.sheets[0].questions, first, strict=True
        ):
            with _noting(f"The key: {answer}"):
                _check_answer(answer, question, solution)
        _check_notes(printed, first)
        _check_marking_table(printed.key, solutions)
        _check_footers(printed)


@contextmanager
def _noting(note: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        error.add_note(note)
        raise


def _work(printed: Printed, question: Question, reported: dict, label: str) -> Solution:
    """The JSON says which oracle to call. The oracle itself sees only the sheet and the rules."""
    game, kind = printed.game, reported["kind"]
    with _noting(f"Version {label}, question {question.number} ({kind}): {question.prompt}"):
        solution = ORACLES[printed.level][kind](
            Asked(question.prompt, question.figure, game.rules, game.match_odds)
        )
        assert question.figure == solution.figure
        assert question.reply == solution.reply
        assert (question.ruled_lines > 0) == bool(re.search(r"[Ee]xplain|Why", question.prompt))
        assert (reported["text"], reported["marks"]) == (_in_full(question), question.marks)
        assert reported["answer"] == solution.answer
        _check_sums(reported["working"], solution.working)
    return solution


def _in_full(question: Question) -> str:
    """The prompt, and whatever its reply goes on to ask."""
    labels = re.split(rf"{BLANK}|{TICK_BOX} \S+", question.reply)
    return " ".join([question.prompt, *(label.strip() for label in labels if label.strip().endswith("?"))])


def _check_sums(text: str, phrases: Sequence[str]) -> None:
    """The phrases come in order, no number stands outside them, and every equation is true."""
    rest, between = text, ""
    for phrase in phrases:
        found = re.search(rf"(?<![\d/−]){re.escape(phrase)}(?![\d/%]|\.\d)", rest)
        assert found, f"“{phrase}” is missing from: {text}"
        between, rest = between + rest[: found.start()], rest[found.end() :]
    assert not any(letter.isdigit() for letter in between + rest), f"A number is unexplained in: {text}"
    assert not false_equations(text)


def _check_answer(answer: Answer, question: Question, solution: Solution) -> None:
    assert (answer.number, answer.marks, answer.question) == (
        question.number,
        question.marks,
        _in_full(question),
    )
    assert answer.answer == solution.answer
    assert answer.figure == solution.solved
    assert answer.working and answer.slip
    _check_sums(answer.working, solution.working)
    _check_sums(answer.slip, solution.slip)
    if slip := re.match(NUMBER, answer.slip):
        right = numbers_in(solution.slip_is_for or solution.answer)
        assert value(slip[0]) not in map(value, right), "the slip is the right answer"
    if verdict := re.match("(Right|Wrong):", solution.answer):
        assert not answer.slip.startswith(f"“{verdict[1]}”"), "the slip is the right verdict"
    _check_marking_note(answer, solution)


def _check_marking_note(answer: Answer, solution: Solution) -> None:
    note = answer.accept
    assert not false_equations(note)
    for number, exact in zip(numbers_in(_MARKS.sub("", note)), solution.accept, strict=True):
        assert stands_for(number, exact), f"{number} is accepted for {exact}"
    assert all(int(marks) <= answer.marks for marks in _MARKS.findall(note))
    parts = [int(marks) for marks in _MARKS_FOR_A_PART.findall(note)]
    assert len(parts) < 2 or sum(parts) == answer.marks


def _check_notes(printed: Printed, solutions: list[Solution]) -> None:
    notes, level, first = printed.key.notes, printed.level, printed.report["versions"][0]
    assert f"Level {level}, for ages {_AGES[level]}. {printed.sheets[0].out_of} mark" in notes
    experiments = [(number, each.pooled) for number, each in enumerate(solutions, 1) if each.pooled]
    if experiments:
        number, pooled = experiments[0]
        assert f"results for question {number}," in notes and pooled in notes
    else:
        assert "played beforehand" in notes
    if len(printed.sheets) == 1:
        assert notes.endswith("Answers")
    elif first["pupil"]:
        assert notes.endswith("Working, shown for the first pupil’s sheet")
    else:
        assert notes.endswith(f"Working, shown for version {first['label']}")


def _check_marking_table(key: Key, solutions: dict[str, list[Solution]]) -> None:
    """Each question is either the same for everyone, and said to be, or in every pupil's row."""
    rows = {
        name: {number: each.brief or each.answer for number, each in enumerate(worked, 1)}
        for name, worked in solutions.items()
    }
    numbers = [answer.number for answer in key.answers]
    same = [number for number in numbers if len({row[number] for row in rows.values()}) == 1]
    varied = [number for number in numbers if number not in same]
    expected = {name: {number: row[number] for number in varied} for name, row in rows.items() if varied}
    assert list(key.marking.items()) == list(expected.items())
    if same and len(rows) > 1:
        which = "question" if len(same) == 1 else "each of questions"
        assert key.same_for_all == f"The answer to {which} {listed(same)} is the same for everyone."
    else:
        assert not key.same_for_all


def _check_footers(printed: Printed) -> None:
    """A teacher matches a sheet to its key by the game, the rules code and the seed."""
    (footer,) = set(printed.key.footers)
    assert footer.startswith(printed.game.rules.title)
    assert footer.endswith(f" · Seed {printed.report['seed']}")
    for sheet, version in zip(printed.sheets, printed.report["versions"], strict=True):
        own = f"{footer} · Version {version['label']}" if len(printed.sheets) > 1 else footer
        assert set(sheet.footers) == {own}
