"""The slides: the question, how to play, and each task followed by its answer."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from printkit.blocks import (
    Blocks,
    Cell,
    Document,
    Heading,
    Item,
    Part,
    Space,
    Table,
    Text,
    chunks,
    spaced,
    table_row,
)
from printkit.documents.chart.examples import opening_rolls
from printkit.documents.chart.pool_example import example_sentences
from printkit.documents.lesson.reminder import rules_reminder
from printkit.documents.lesson.task import PHASE_ICONS, Showing, task_blocks
from printkit.documents.shared.chart_tables import small_charts
from printkit.documents.shared.edition import Edition
from printkit.documents.shared.own_dice import own_dice_table
from printkit.documents.shared.pool_moves import move_strips
from printkit.documents.shared.pool_rules import rule_steps
from printkit.documents.shared.steps import numbered, playing_steps
from printkit.documents.shared.young import is_pictured, picture_strip
from printkit.lessons.planning import PLAYING, LessonPlan, LessonSheet
from printkit.lessons.tasks import Task
from printkit.rules.game import ChartGame, PoolGame, PotGame, SideGame

_UNDER_TITLE = Space(1.5, 3)
_EMBLEM_SIZE = 16  # millimetres, before the slide is enlarged
_RULES_ON_A_SLIDE = 2
_LONGEST_WORKING_UNDER_AN_ANSWER = 60  # letters


def slides_document(edition: Edition, plan: LessonPlan, sheet: LessonSheet, footer: str) -> Document:
    """They follow the sheet that most of the class has."""
    slides = list(_Slides(edition, plan, sheet).each())
    parts = [
        replace(slide, footer=edition.say("lesson_slides.footer", footer=footer, number=number))
        for number, slide in enumerate(slides, 1)
    ]
    document = edition.document(edition.say("lesson_slides.handout_title", part=plan.part), parts)
    return replace(document, slides=True, young=False, single_sided=True, page_label="")


class _Slides:
    def __init__(self, edition: Edition, plan: LessonPlan, sheet: LessonSheet) -> None:
        self._edition, self._plan, self._sheet, self._say = edition, plan, sheet, edition.say
        self._question = plan.question(edition.variations)
        self._phases = edition.say.filled("lesson.phases")

    def each(self) -> Iterator[Part]:
        yield self._opening(self._say("lesson.handout_title", part=self._plan.part))
        yield from self._how_to_play()
        for number, task in self._sheet.numbered:
            if number is None:
                yield from self._example(task)
                continue
            if task.phase == "exit":
                yield self._conclusion()
            yield self._task(number, task, "question slide")
            if task.board:
                title = self._plan.context_for(self._sheet.level).phrase("lesson_slides", "tally")
                yield _slide(title, "table-large", *task.board)
            if task.phase != "predict" and not task.answer_varies:
                yield from self._answer(number, task)

    def _opening(self, handout_title: str) -> Part:
        edition, question = self._edition, self._question
        subtitle = self._say("lesson.subtitle", variations=edition.variations)
        emblem = Table((table_row(Cell(icon=edition.emblem)),), (1,), "none", die_size=_EMBLEM_SIZE)
        words = (
            Text(question, "title"),
            Space(2),
            Text(subtitle, lead=self._say("lesson.panel_lead", title=handout_title)),
            Space(2),
            Text(self._plan.can_do(self._sheet.level)),
        )
        return Part(((emblem, Space(3), *words), words), "", question)

    def _how_to_play(self) -> Iterator[Part]:
        """After lesson 1, the chart alone is reminder enough."""
        edition, say, is_first = self._edition, self._say, self._plan.part == PLAYING
        title, icon = say("lesson.rules_title"), "format-list-numbered"
        match game := edition.game:
            case ChartGame() | SideGame() if self._plan.study.unit == "contest":
                # The game's own rules and chart are for just one of the pairings.
                if is_first:
                    steps = [(Text(step),) for step in say.filled("lesson_units/contest.how_to_play")]
                    yield _slide(title, icon, spaced(numbered(steps), 1.5, 3))
                dice = rules_reminder(edition, game, self._plan.study)
                yield _slide(say("lesson_slides.dice"), "dice-multiple-outline", dice)
            case ChartGame() | SideGame() | PotGame():
                if is_first:
                    yield _slide(title, icon, playing_steps(edition, game))
                if own_dice := own_dice_table(edition, game):
                    yield _slide(say("lesson_slides.dice"), "dice-multiple-outline", own_dice)
                is_pictured_for_young = edition.young and is_pictured(game)
                pictures = [picture_strip(edition, game, with_names=True)] if is_pictured_for_young else []
                yield _slide(say("lesson_slides.chart"), "magnify", *pictures, small_charts(edition, game))
                # A few real rolls would hint at which side is better off.
                if is_first and not isinstance(game, SideGame):
                    heading, *cards = opening_rolls(edition, game)
                    yield Part(((heading, _UNDER_TITLE, *cards),), "")
            case PoolGame() if is_first:
                for rules in chunks(rule_steps(edition, game), _RULES_ON_A_SLIDE):
                    yield _slide(title, icon, spaced(rules))
                yield _slide(say("lesson_slides.moves"), "magnify", move_strips(edition, game))
                sentences = spaced(Text(sentence) for sentence in example_sentences(game, say))
                yield _slide(say("lesson_slides.pool_example"), "play-circle-outline", sentences)
            case PoolGame():
                return
            case _:
                assert_never(game)

    def _example(self, task: Task) -> Iterator[Part]:
        """Each slide adds a step."""
        steps = [
            Item(str(number), (Text(self._say.stacked(step)),), disc=True)
            for number, step in enumerate(task.steps, 1)
        ]
        title = f"{self._say('lesson.example_lead')} {task.title}"
        for count in range(1, len(steps) + 1):
            slide = _slide(title, PHASE_ICONS["example"], spaced(steps[:count], 2, 0))
            yield slide if count == 1 else replace(slide, bookmark="")

    def _task(self, number: int, task: Task, showing: Showing) -> Part:
        """If it cannot all be read on one slide, the figure goes."""
        key = "lesson_slides.answer" if showing == "answer slide" else "lesson_slides.question"
        title = self._say(key, number=number, phase=self._phases[task.phase])
        bodies = (
            task_blocks(each, self._say, showing) for each in (task, replace(task, figure=(), solved=()))
        )
        return _slide(title, PHASE_ICONS[task.phase], *bodies)

    def _answer(self, number: int, task: Task) -> Iterator[Part]:
        """With a worksheet question's working, but not an activity's, which speaks to the teacher."""
        working = task.working if task.question else ""
        if len(working) <= _LONGEST_WORKING_UNDER_AN_ANSWER:
            under = " ".join(filter(None, [task.unplaced_answer, working]))
            yield self._task(number, replace(task, unplaced_answer=under), "answer slide")
        else:
            yield self._task(number, task, "answer slide")
            title = self._say("lesson_slides.why", number=number)
            yield _slide(title, PHASE_ICONS[task.phase], (Text(self._say.stacked(working)),))

    def _conclusion(self) -> Part:
        """The lesson's question, answered."""
        points = self._plan.findings(self._sheet.level)
        body = spaced(Item("•", (Text(self._say.stacked(point)),)) for point in points)
        return _slide(self._question, "flag-checkered", body)


def _slide(title: str, icon: str, *bodies: Blocks) -> Part:
    heading = Heading(title, icon)
    return Part(tuple((heading, _UNDER_TITLE, *body) for body in bodies), "", title, last_page_fill=0)
