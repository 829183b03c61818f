"""The teacher's key: notes, worked answers and, for a class set, a marking table."""

from collections.abc import Sequence

from printkit.blocks import Block, Document, Item, Part, Space, Text, spaced
from printkit.documents.shared.edition import Edition
from printkit.documents.worksheet.levels import for_level
from printkit.documents.worksheet.marking import marking_tables
from printkit.documents.worksheet.notes import class_results_table, teaching_notes
from printkit.questions.kind import Question
from printkit.questions.sheets import Version, WorksheetPlan
from printkit.wording.voice import Voice


def key_document(edition: Edition, plan: WorksheetPlan, versions: Sequence[Version], seed: int) -> Document:
    """The first version is worked in full. The answers to the rest are in the marking table."""
    say, first = edition.say, versions[0]
    ages = for_level(say, "worksheet.ages", plan.level)
    subtitle = say("worksheet.key_subtitle", level=plan.level, ages=ages, marks=first.marks)
    answers = (_answer(number, question, say) for number, question in enumerate(first.questions, 1))
    body = (
        edition.masthead(say("worksheet.key_handout_title"), subtitle),
        Space(3),
        *teaching_notes(edition, plan),
        Space(2),
        class_results_table(edition, first),
        Space(4, 2),
        Text(_answers_heading(versions, say), "heading"),
        *spaced(answers, 3, 2),
        *marking_tables(edition, versions),
    )
    return edition.document(say("worksheet.key_handout_title"), [Part((body,), edition.footer(seed))])


def _answers_heading(versions: Sequence[Version], say: Voice) -> str:
    if len(versions) == 1:
        return say("worksheet.answers_heading")
    return say("worksheet.worked_heading", named=bool(versions[0].pupil), label=versions[0].label)


def _answer(number: int, question: Question, say: Voice) -> Item:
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
