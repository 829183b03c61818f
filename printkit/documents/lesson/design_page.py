"""The blank page on which a pupil designs a game of their own."""

from printkit.blocks import (
    SIDES_OF_A_SHEET,
    Blocks,
    Cell,
    Field,
    Fields,
    Lines,
    PageBreak,
    Panel,
    Part,
    Room,
    Space,
    Table,
    Text,
    label_cell,
    table_row,
)
from printkit.documents.shared.edition import Edition
from printkit.lessons.activity import LessonContext

_RESULTS, _RESULTS_IN_BIG_TYPE = 5, 3
_ROW_HEIGHT = 12  # millimetres
_WEIGHTS = (2.2, 1.2, 1, 1)
_GAP = Space(4, 4)


def design_sheet(edition: Edition, lesson: LessonContext) -> Part:
    """For a pair, with the page on both of its sides: one each. In large print, one copy may take both."""
    page = _design_page(edition, lesson)
    shared = page
    if lesson.study.unit != "totals":
        shared = (
            page[0],
            Space(1),
            Text(edition.say("lesson_units/shared.design_shared"), "note"),
            *page[1:],
        )
    return Part(((*shared, PageBreak(), *shared), page), edition.footer(), most_pages=SIDES_OF_A_SHEET)


def _design_page(edition: Edition, lesson: LessonContext) -> Blocks:
    """It asks for what the app's form needs, in the same order. The young draw, and write little."""
    say, is_for_young = edition.say, edition.young
    results = _RESULTS_IN_BIG_TYPE if edition.large or edition.young else _RESULTS
    headings = table_row(*map(label_cell, lesson.phrase("lesson", "design_headings")))
    example = table_row(*(Cell(text, align="centre") for text in lesson.phrase("lesson", "design_example")))
    blank_row = table_row(*[Cell()] * len(_WEIGHTS), height=_ROW_HEIGHT, give=4)
    choices = lesson.phrase("lesson", "design_dice_choices")
    dice = Field(lesson.phrase("lesson", "design_dice"), choices=tuple(choices))
    turns = Field(lesson.phrase("lesson", "design_turns"), length=18, shape="box")
    goal = () if is_for_young else (_GAP, Text(lesson.phrase("lesson", "design_goal")), Lines(2))
    if is_for_young:
        test: Blocks = (Panel((Text(say("lesson.young_design_test")), Room(20, 60))),)
    else:
        test = (Text(say("lesson.design_test")), Lines(3))
    return (
        edition.head(
            say("lesson.design_title"),
            "",
            lesson.phrase("lesson", "young_design_intro" if is_for_young else "design_intro"),
            with_date=False,
        ),
        _GAP,
        Fields((Field(say("lesson.design_by")),), _ROW_HEIGHT),
        Fields((Field(say("lesson.design_name")),), _ROW_HEIGHT),
        *goal,
        _GAP,
        Fields((dice,), _ROW_HEIGHT),
        _GAP,
        Table((headings, example, *[blank_row] * results), _WEIGHTS, headed=True),
        _GAP,
        Fields((turns,), _ROW_HEIGHT),
        _GAP,
        *test,
    )
