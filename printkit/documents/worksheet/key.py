"""The teacher's key: notes, worked answers and, for a class set, a marking table."""

from collections.abc import Iterator, Sequence

from printkit.blocks import (
    Block,
    Blocks,
    Cell,
    Document,
    Item,
    Keep,
    Part,
    Space,
    Table,
    Text,
    batches,
    label_cell,
    listing,
    spaced,
    table_row,
)
from printkit.documents.shared.edition import Edition
from printkit.questions.kind import Question
from printkit.questions.sheets import Version, WorksheetPlan
from printkit.rules.pace import match_minutes
from printkit.wording.phrases import read_book

_PAIRS = 15


def key_document(edition: Edition, plan: WorksheetPlan, versions: Sequence[Version], seed: int) -> Document:
    say, first = edition.say, versions[0]
    marks = sum(question.marks for question in first.questions)
    head = edition.masthead(
        say("worksheet.key_kind"), say("worksheet.key_subtitle", level=plan.level, marks=marks)
    )
    heading = "worked_heading" if len(versions) > 1 else "answers_heading"
    answers = (_answer(edition, number, question) for number, question in enumerate(first.questions, 1))
    body: Blocks = (
        head,
        Space(3),
        *_notes(edition, plan, first),
        Space(4, 2),
        Text(say(f"worksheet.{heading}", named=bool(first.pupil), label=first.label), "heading"),
        *spaced(answers, 3, 2),
        *(_marking(edition, versions) if len(versions) > 1 else ()),
    )
    return edition.document(say("worksheet.key_kind"), [Part((body,), edition.footer(seed))])


def _notes(edition: Edition, plan: WorksheetPlan, version: Version) -> Blocks:
    say, books = edition.say, [read_book(f"questions/{name}") for name in plan.kinds]
    texts = {
        "aim": say("worksheet.aim", level=plan.level),
        "timing": say(
            "worksheet.timing",
            level=plan.level,
            minutes=plan.minutes,
            playing=match_minutes(edition.game),
        ),
    }
    texts["marks"] = say("worksheet.marks_note")
    for country in ("us", "england"):
        texts[country] = say(
            "worksheet.codes", codes=sorted({code for book in books for code in book.get(country, ())})
        )
    notes = (Text(text, "table", say(f"worksheet.{name}_lead")) for name, text in texts.items())
    return (
        Text(say("worksheet.notes_heading"), "heading"),
        *spaced(notes, 0.6, 0),
        Space(2),
        _pooling(edition, version),
    )


def _pooling(edition: Edition, version: Version) -> Keep:
    """For the sheet's experiment or, if it has none, for the matches played beforehand."""
    experiments = (
        (number, question.pool) for number, question in enumerate(version.questions, 1) if question.pool
    )
    number, headings = next(experiments, (0, edition.say("worksheet.pool_default")))
    top, *lines = headings.split(" | ")
    tables = []
    for pairs in batches(range(1, _PAIRS + 1), 8 if edition.large else _PAIRS):
        rows = [table_row(*map(label_cell, (top, *pairs)))]
        rows += [table_row(Cell(line, "note"), *[""] * len(pairs), height=8) for line in lines]
        tables.append(Table(tuple(rows), (0, *[1] * len(pairs))))
    return Keep((Text(edition.say("worksheet.pooling", number=number), "table"), Space(1), *spaced(tables)))


def _answer(edition: Edition, number: int, question: Question) -> Item:
    say = edition.say
    blocks: list[Block] = [
        Text(question.text, "note", f"{question.title}."),
        Space(0.8),
        Text("", "body", f"{say('worksheet.answer_lead')} {question.answer}"),
    ]
    if question.solved:
        blocks += [Space(1), *question.solved, Space(1)]
    for name, text in (("working", question.working), ("accept", question.accept), ("slip", question.slip)):
        if text:
            blocks += [Space(0.4), Text(text, "table", say(f"worksheet.{name}_lead"))]
    return Item(str(number), tuple(blocks), say("worksheet.marks", marks=question.marks))


def _marking(edition: Edition, versions: Sequence[Version]) -> Iterator[Block]:
    say, count = edition.say, len(versions[0].questions)
    varied = [index for index in range(count) if len({each.questions[index].brief for each in versions}) > 1]
    tables = batches(varied, 3 if edition.large else 8)
    if same := [index + 1 for index in range(count) if index not in varied]:
        yield from (Space(4), Text(say("worksheet.same_for_all", numbers=same), "table"))
    for columns in tables:
        numbers = [index + 1 for index in columns]
        title = say("worksheet.marking_heading", numbers=numbers if len(tables) > 1 else [])
        rows: list[list[Cell | str]] = [
            [
                Cell(lead=each.pupil or each.label, style="note"),
                *(each.questions[index].brief for index in columns),
            ]
            for each in versions
        ]
        # A column's share follows its longest answer, so that short answers stay on one line.
        longest = [max(len(each.questions[index].brief) for each in versions) for index in columns]
        weights = [17 if versions[0].pupil else 10, *(min(max(length + 3, 9), 20) for length in longest)]
        headings = [say("worksheet.pupil", named=bool(versions[0].pupil)), *map(str, numbers)]
        yield from (Space(5), Text(title, "heading"), listing(headings, rows, weights, style="note", give=1))
