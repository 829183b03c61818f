"""One question as a pupil sees it: its words, its figure, room to work, and places to answer."""

from collections.abc import Sequence

from printkit.blocks import (
    WRITING_HEIGHT,
    Block,
    Blocks,
    Cell,
    Columns,
    Fields,
    Item,
    Lines,
    Room,
    Space,
    Table,
    Text,
    table_row,
)
from printkit.questions.catalog import kind_named
from printkit.questions.kind import Place, Question
from printkit.wording.voice import Voice

_ROOM_GIVE = 1.2  # room to work in may grow by this many times its height, on a page with space
_WORK_TO_ANSWER = (5, 2)  # how the width is shared
_GUTTER = 4


def question_item(number: int, question: Question, say: Voice, with_marks: bool) -> Item:
    """The number on a disc, and each part under its letter."""
    words = [Text(say.stacked(question.prompt))]
    words += [Text(say.stacked(task), lead=letter) for letter, task in question.tasks]
    marks = say("worksheet.marks", marks=question.marks) if with_marks else ""
    return Item(str(number), (*words, Space(1.2, 1), *_figure_and_places(question, say)), marks, disc=True)


def _figure_and_places(question: Question, say: Voice) -> Blocks:
    kind = kind_named(question.kind)
    working: Blocks = (_working_box(kind.room, say),) if kind.room else ()
    explanation, places = _explanation_and_rest(question.places)
    if kind.figure_share < 1:
        beside = _one_under_another(working, _answer_row(places, at_right=True))
        shares = (kind.figure_share, 1 - kind.figure_share)
        return (Columns((question.figure, beside), shares, gutter=_GUTTER),)
    if working and _fits_beside(places):
        return _one_under_another(question.figure, explanation, _beside(working, places))
    if explanation and _fits_beside(places):
        return _one_under_another(question.figure, _beside(explanation, places))
    return _one_under_another(question.figure, explanation, working, _answer_row(places))


def _explanation_and_rest(places: Sequence[Place]) -> tuple[Blocks, Sequence[Place]]:
    """Any lines to explain on, with the places that lead up to them, and then the places that follow."""
    for count, place in enumerate(places, 1):
        if place.lines:
            return (*_answer_row(places[:count]), Lines(place.lines - 1)), places[count:]
    return (), places


def _fits_beside(places: Sequence[Place]) -> bool:
    """One part's boxes do. Several parts, or a line to write on, need the whole width."""
    parts = sum(bool(place.field.lead) for place in places)
    return bool(places) and parts <= 1 and not any(place.field.grows for place in places)


def _beside(workspace: Blocks, places: Sequence[Place]) -> Blocks:
    """The answer stays level with the foot of the workspace, however far that stretches."""
    give = sum(row.give for block in workspace if isinstance(block, Table) for row in block.rows)
    answer = (Room(0, give), *_answer_row(places, at_right=True))
    return (Columns((workspace, answer), _WORK_TO_ANSWER, gutter=_GUTTER),)


def _answer_row(places: Sequence[Place], at_right: bool = False) -> Blocks:
    if not places:
        return ()
    return (Fields(tuple(place.field for place in places), WRITING_HEIGHT, "right" if at_right else "left"),)


def _working_box(height: float, say: Voice) -> Table:
    box = Cell(corner=say("worksheet.working_box"))
    return Table((table_row(box, height=height, give=_ROOM_GIVE * height),), (1,))


def _one_under_another(*groups: Blocks) -> Blocks:
    blocks: list[Block] = []
    for group in filter(None, groups):
        if blocks:
            blocks.append(Space(1.5, 1))
        blocks += group
    return tuple(blocks)
