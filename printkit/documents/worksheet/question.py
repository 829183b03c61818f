"""One question as a pupil sees it: its words, its figure, room to work, and places to answer."""

from collections.abc import Sequence
from itertools import takewhile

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
from printkit.documents.shared.edition import Edition
from printkit.questions.catalog import kind_named
from printkit.questions.kind import Place, Question
from printkit.wording.voice import Voice

_ROOM_GIVE = 0.8  # room to work in may grow by this many times its height, on a page with space
# Of the width, for boxes beside a workspace. The least lines up the usual answers down the page.
_LEAST_SHARE, _MOST_SHARE = 0.26, 0.76
_SHARE_OF_A_PLACE, _SHARE_OF_TICKS, _SHARE_OF_A_LETTER = 0.16, 0.05, 0.0115
_LARGE_PRINT_GROWTH, _MOST_SHARE_IN_LARGE_PRINT = 1.42, 0.41
_GUTTER = 4
_OVER_TICKS = 2.5  # millimetres, which bring them level with the middle of a young child's box
_UNDER_LINES = Room(1, 3)  # so that the last line on a page is not taken for the footer's


def question_item(number: int, question: Question, edition: Edition) -> Item:
    """The number on a disc, and each part under its letter. A young child is not shown its marks."""
    say = edition.say
    tasks = [Text(say.stacked(task), lead=letter) for letter, task in question.tasks]
    if kind_named(question.kind).figure_share < 1:
        # Only the first task is done on the figure. The others go beside it, with their places.
        tasks, body = tasks[:1], _beside_figure(question, tuple(tasks[1:]), say)
    else:
        body = _under_figure(question, edition)
    words = (Text(say.stacked(question.prompt)), *_answer_row(question.opening_places), *tasks)
    marks = say("worksheet.marks", marks=question.marks) if not edition.young else ""
    return Item(str(number), (*words, Space(1.2, 1), *body), marks, disc=True)


def _beside_figure(question: Question, tasks: Blocks, say: Voice) -> Blocks:
    kind = kind_named(question.kind)
    working = _working_box(kind.room, say)
    beside = _one_under_another(tasks, working, _answer_row(question.places, at_right=bool(working)))
    return (Columns((question.figure, beside), (kind.figure_share, 1 - kind.figure_share), gutter=_GUTTER),)


def _under_figure(question: Question, edition: Edition) -> Blocks:
    kind = kind_named(question.kind)
    working = _working_box(kind.room, edition.say)
    explanation, places = _explanation_and_rest(question.places)
    boxes = _opening_boxes(places)
    if working and boxes and not kind.room_is_wide:
        workspace = _one_under_another(explanation, _beside(working, boxes, edition.large))
    elif explanation and boxes:
        workspace = _beside(explanation, boxes, edition.large)
    else:
        workspace, boxes = _one_under_another(explanation, working), []
    rest = places[len(boxes) :]
    answers = _set_apart(rest, abreast=not question.figure) if edition.young else _answer_row(rest)
    return _one_under_another(question.figure, workspace, answers)


def _set_apart(places: Sequence[Place], abreast: bool) -> Blocks:
    """In columns or on lines of their own, since a young child reads a line as one question."""
    if abreast and len(places) > 1:
        return (Columns(tuple(_level_with_a_box(place) for place in places)),)
    return tuple(block for place in places for block in _answer_row([place]))


def _level_with_a_box(place: Place) -> Blocks:
    return (*([Room(_OVER_TICKS)] if place.field.choices else []), *_answer_row([place]))


def _explanation_and_rest(places: Sequence[Place]) -> tuple[Blocks, Sequence[Place]]:
    """Any lines to explain on, with the places that lead up to them, and then the places that follow."""
    for count, place in enumerate(places, 1):
        if place.lines:
            # An explanation that is a part of its own starts on a full line.
            start = count - 1 if place.field.lead else 0
            rows = (*_answer_row(places[:start]), *_answer_row(places[start:count]))
            return (*rows, Lines(place.lines - 1), _UNDER_LINES), places[count:]
    return (), places


def _opening_boxes(places: Sequence[Place]) -> list[Place]:
    """Those that are narrow enough to go beside a workspace. A line is not, nor a whole part to tick."""
    return list(
        takewhile(lambda place: not (place.field.grows or (place.field.choices and place.field.lead)), places)
    )


def _beside(workspace: Blocks, places: Sequence[Place], is_large: bool) -> Blocks:
    """The answer stays level with the foot of the workspace, however far that stretches."""
    give = sum(row.give for block in workspace if isinstance(block, Table) for row in block.rows)
    answer = (Room(0, give), *_answer_row(places, at_right=True))
    letters = sum(len(place.field.lead + place.field.label) for place in places)
    # Boxes to tick wrap on to a line of their own, which leaves the workspace wider.
    needed = sum(_SHARE_OF_TICKS if place.field.choices else _SHARE_OF_A_PLACE for place in places)
    share = min(max(needed + letters * _SHARE_OF_A_LETTER, _LEAST_SHARE), _MOST_SHARE)
    if is_large:
        share *= _LARGE_PRINT_GROWTH
    stays_abreast = share < _MOST_SHARE_IN_LARGE_PRINT
    return (Columns((workspace, answer), (1 - share, share), gutter=_GUTTER, stays_abreast=stays_abreast),)


def _answer_row(places: Sequence[Place], at_right: bool = False) -> Blocks:
    if not places:
        return ()
    return (Fields(tuple(place.field for place in places), WRITING_HEIGHT, "right" if at_right else "left"),)


def _working_box(height: float, say: Voice) -> Blocks:
    if not height:
        return ()
    box = Cell(corner=say("worksheet.working_box"))
    return (Table((table_row(box, height=height, give=_ROOM_GIVE * height),), (1,)),)


def _one_under_another(*groups: Blocks) -> Blocks:
    blocks: list[Block] = []
    for group in filter(None, groups):
        if blocks:
            blocks.append(Space(1.5, 1))
        blocks += group
    return tuple(blocks)
