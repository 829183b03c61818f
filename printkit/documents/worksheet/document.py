"""The pupils' worksheet."""

from collections.abc import Sequence

from printkit.blocks import Block, Document, Field, Fields, Item, Part, Space, Text
from printkit.documents.shared.edition import Edition
from printkit.documents.worksheet.facts import facts
from printkit.documents.worksheet.levels import for_level
from printkit.questions.kind import Question
from printkit.questions.sheets import Version
from printkit.wording.voice import Voice

_QUESTION_GAP = Space(4, 4)
_LAST_PAGE_FILL = 0.55  # so that the questions spread over both sides, with room to work on each


def worksheet_document(edition: Edition, level: int, versions: Sequence[Version], seed: int) -> Document:
    """Each version: a line for the name, the facts of the game, then the questions."""
    say, is_set = edition.say, len(versions) > 1
    head = edition.masthead(say("worksheet.handout_title"), for_level(say, "worksheet.subtitles", level))
    name = say("worksheet.name")
    date = Field(say("worksheet.date"), length=22, grows=False)
    marks = Field(say("worksheet.out_of", marks=versions[0].marks), length=12, grows=False)
    about_the_game = (Space(2.5, 1), *facts(edition, level))
    items: dict[tuple[int, int], Item] = {}  # pupils who share a question share its block
    parts = []
    for version in versions:
        name_line = Fields((Field(name, version.pupil or ""), date, marks), 10)
        body: list[Block] = [head, name_line, *about_the_game]
        for number, question in enumerate(version.questions, 1):
            place = (number, id(question))
            if place not in items:
                items[place] = _question(number, question, say)
            body += [_QUESTION_GAP, items[place]]
        label = say("worksheet.version", label=version.label) if is_set else ""
        footer = edition.footer(seed, label)
        parts.append(Part((tuple(body),), footer, version.pupil or label, last_page_fill=_LAST_PAGE_FILL))
    return edition.document(say("worksheet.handout_title"), parts, duplex=is_set)


def _question(number: int, question: Question, say: Voice) -> Item:
    marks = say("worksheet.marks", marks=question.marks)
    return Item(str(number), (Text(question.prompt), *question.figure), marks)
