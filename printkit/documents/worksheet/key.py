"""The teacher's key: the answers at a glance, then their working, then notes on teaching the sheet."""

from collections.abc import Sequence

from printkit.blocks import Block, Document, Heading, Item, Keep, Part, Space, Text, spaced
from printkit.documents.shared.edition import Edition
from printkit.documents.worksheet.code import questions_code
from printkit.documents.worksheet.levels import for_level
from printkit.documents.worksheet.marking import answers_at_a_glance
from printkit.documents.worksheet.notes import class_results_table, teaching_notes
from printkit.questions.kind import Question
from printkit.questions.sheets import Version, WorksheetPlan
from printkit.wording.voice import Voice

_SECTION_GAP = Space(4, 2)
_LAST_PAGE_FILL = 0.1  # the teaching notes may have it to themselves


def key_document(edition: Edition, plan: WorksheetPlan, versions: Sequence[Version], seed: int) -> Document:
    """Every version's answers are given, and the first version is worked in full."""
    say, first = edition.say, versions[0]
    ages = for_level(say, "worksheet.ages", plan.level)
    subtitle = say("worksheet.key_subtitle", level=plan.level, ages=ages, marks=first.marks)
    worked = (_worked(number, question, say) for number, question in enumerate(first.questions, 1))
    body = (
        edition.masthead(say("worksheet.key_handout_title"), subtitle),
        Space(2),
        Heading(say("worksheet.glance_heading"), "check-circle-outline"),
        *answers_at_a_glance(edition, versions),
        _SECTION_GAP,
        Heading(_working_heading(versions, say), "pencil-outline"),
        *spaced(worked, 3, 2),
        _SECTION_GAP,
        Heading(say("worksheet.notes_heading"), "school-outline"),
        Keep(teaching_notes(edition, plan)),
        Space(2),
        class_results_table(edition, first),
    )
    footer = edition.footer(seed, questions_code(edition, versions))
    return edition.document(
        say("worksheet.key_handout_title"), [Part((body,), footer, last_page_fill=_LAST_PAGE_FILL)]
    )


def _working_heading(versions: Sequence[Version], say: Voice) -> str:
    if len(versions) == 1:
        return say("worksheet.working_heading")
    return say("worksheet.worked_heading", named=bool(versions[0].pupil), label=versions[0].label)


def _worked(number: int, question: Question, say: Voice) -> Item:
    answers = [
        say("worksheet.part_answer", part=each) if each.letter else each.text for each in question.answers
    ]
    blocks: list[Block] = [
        Text(say.stacked(question.text), "note", f"{question.title}."),
        Space(0.8),
        Text("", "table", say.stacked(say("worksheet.answer", parts=answers))),
    ]
    if question.solved:
        blocks += [Space(1), *question.solved, Space(1)]
    for name, text in (("working", question.working), ("accept", question.accept), ("slip", question.slip)):
        if text:
            blocks += [Space(0.4), Text(say.stacked(text), "table", say(f"worksheet.{name}_lead"))]
    return Item(str(number), tuple(blocks), say("worksheet.marks", marks=question.marks), disc=True)
