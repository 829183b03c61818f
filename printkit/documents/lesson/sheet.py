"""A pupil's pages of a lesson. The guide sets the same pages, with their answers."""

from dataclasses import replace
from typing import NamedTuple

from printkit.blocks import (
    Block,
    Blocks,
    Field,
    Fields,
    Heading,
    Item,
    Keep,
    Masthead,
    PageBreak,
    Panel,
    Space,
    Text,
    spaced,
)
from printkit.documents.lesson.reminder import rules_reminder
from printkit.documents.lesson.task import PHASE_ICONS, Showing, example_panel, task_blocks
from printkit.documents.shared.chart_tables import small_charts
from printkit.documents.shared.edition import Edition
from printkit.documents.worksheet.aids import key_words_panel
from printkit.documents.worksheet.facts import Facts
from printkit.lessons.planning import PLAYING, REDESIGNING, LessonPlan, LessonSheet
from printkit.lessons.study import Unit
from printkit.lessons.tasks import Phase, Task
from printkit.limits import YOUNG_LEVEL
from printkit.questions.catalog import kind_named
from printkit.rules.game import ChartedGame, ChartGame

_TASK_GAP = Space(2.5, 6)
_SECTION_GAP = Space(2.5, 8)
_UNDER_HEADING = Space(0, 1.5)
_IN_A_PANEL: tuple[Phase, ...] = ("challenge", "deeper")
# Other sheets explain only the terms that the lesson is there to teach.
_TERMS_FOR_ALL = (
    "way",
    "outcome",
    "sample space",
    "relative frequency",
    "expected",
    "given that",
    "fair",
    "double",
)


class _Form(NamedTuple):
    """One way to set a sheet out."""

    is_slim: bool
    facts: Blocks
    has_headings: bool = True
    has_self_check: bool = True
    turns_over: bool = False  # before the practice


class _Body(NamedTuple):
    """A sheet's tasks: those before the practice, and the rest."""

    opening: Blocks
    rest: Blocks

    def blocks(self, turns_over: bool) -> Blocks:
        return (*self.opening, PageBreak(), *self.rest[1:]) if turns_over else (*self.opening, *self.rest)


def lesson_head(edition: Edition, plan: LessonPlan, pill: str = "") -> Masthead:
    """The lesson's question is its title."""
    say = edition.say
    subtitle = say("lesson.subtitle", variations=edition.variations)
    pill = pill or say("lesson.handout_title", part=plan.part)
    return edition.head(plan.question(edition.variations), pill, subtitle, with_date=False)


class SheetPages:
    """Builds a sheet's blocks once, since pupils who share it differ only in their names."""

    def __init__(self, edition: Edition, plan: LessonPlan, sheet: LessonSheet, showing: Showing) -> None:
        self._edition, self._plan, self._sheet = edition, plan, sheet
        self._head = lesson_head(edition, plan)
        self._slim_head = replace(self._head, slim=True)
        self._bodies = dict(zip((True, False), _bodies(edition, sheet, showing), strict=True))
        self._self_check = (Space(1.5, 3), _self_check(edition, plan.can_do(sheet.level)))
        self._words = _words_panel(edition, sheet, plan.study.unit)
        full, brief = (self._facts(is_brief) for is_brief in (False, True))
        # Each gives up a little more to save paper. In lesson 1, the score sheet has the chart too,
        # though without its names for the young.
        self._forms = [_Form(False, full), _Form(True, full), _Form(True, brief)]
        self._forms.append(_Form(True, () if plan.part == PLAYING and not edition.young else brief))
        self._forms.append(self._forms[-1]._replace(has_headings=False))
        self._forms.append(self._forms[-1]._replace(has_self_check=False))
        if plan.part == REDESIGNING and plan.study.unit not in ("totals", "results"):
            # The practice gives the figures that settle the guess, so it goes overleaf if it can.
            self._forms[:0] = [form._replace(turns_over=True) for form in (self._forms[0], *self._forms[-2:])]

    def layouts(self, name: str) -> tuple[Blocks, ...]:
        """From the roomiest to the tightest."""
        say = self._edition.say
        date = Field(say("lesson.date"), self._edition.look.date, length=28, grows=False)
        name_line = Fields((Field(say("lesson.name"), name), date), 10)
        return tuple(
            (
                self._slim_head if form.is_slim else self._head,
                name_line,
                *form.facts,
                *self._words,
                *self._bodies[form.has_headings].blocks(form.turns_over),
                *(self._self_check if form.has_self_check else ()),
            )
            for form in self._forms
        )

    def answered(self, head: Masthead) -> Blocks:
        """Under another head, and with no line for a name."""
        return (head, *self._forms[0].facts, *self._words, *self._bodies[True].blocks(turns_over=False))

    def _facts(self, is_brief: bool) -> Blocks:
        """The chart. A worksheet's would also give the ways of many dice, before pupils have guessed."""
        edition, game = self._edition, self._edition.game
        if isinstance(game, ChartedGame) and self._plan.study.unit != "totals":
            return (Space(2, 2), *rules_reminder(edition, game, self._plan.study))
        questions = [task.question for task in self._sheet.tasks if task.question]
        if (
            isinstance(game, ChartGame)
            and not edition.young
            and not any(kind_named(each.kind).needs for each in questions)
        ):
            return (Space(2, 2), *small_charts(edition, game, with_follow_ups=False))
        facts = Facts(edition, self._sheet.level, questions)
        return (Space(2, 2), *facts.blocks(is_brief=is_brief, with_key_words=False))


def _bodies(edition: Edition, sheet: LessonSheet, showing: Showing) -> tuple[_Body, _Body]:
    """The tasks under their phases' headings, and the same with each heading run into its first task."""
    titles = edition.say.filled("lesson.phases")
    headed: list[Block] = []
    bare: list[Block] = []
    last_phase, cuts = None, (0, 0)
    for number, task in sheet.numbered:
        block = _task_block(number, task, edition, showing)
        if task.phase == "practice" != last_phase:
            cuts = len(headed), len(bare)
        if task.phase in (last_phase, "example", *_IN_A_PANEL):
            headed += [_TASK_GAP, block]
            bare += [_TASK_GAP, block]
        else:
            headed += [
                _SECTION_GAP,
                Heading(titles[task.phase], PHASE_ICONS[task.phase]),
                _UNDER_HEADING,
                block,
            ]
            bare += [_TASK_GAP, _task_block(number, task, edition, showing, names_its_phase=True)]
        last_phase = task.phase
    return _Body(tuple(headed[: cuts[0]]), tuple(headed[cuts[0] :])), _Body(
        tuple(bare[: cuts[1]]), tuple(bare[cuts[1] :])
    )


def _task_block(
    number: int | None, task: Task, edition: Edition, showing: Showing, names_its_phase: bool = False
) -> Block:
    say, is_in_a_panel = edition.say, task.phase in _IN_A_PANEL
    if task.steps:
        return example_panel(task, say)
    lead = say("lesson.panel_lead", title=say.filled("lesson.phases")[task.phase])
    blocks = task_blocks(task, say, showing, lead if is_in_a_panel or names_its_phase else "")
    if number is None:
        return Keep((Panel(blocks, icon=PHASE_ICONS[task.phase]),))
    item = Item(str(number), blocks, disc=True)
    return Keep((Panel((item,)),)) if is_in_a_panel else item


def _self_check(edition: Edition, can_do: str) -> Block:
    """In large print the boxes go under the sentence, so that none is left on a line alone."""
    choices = tuple(edition.say.filled("lesson.can_do_choices"))
    if edition.large:
        return Keep((Text(can_do), Fields((Field("", choices=choices),))))
    return Fields((Field(can_do, choices=choices, icon="bullseye-arrow"),))


def _words_panel(edition: Edition, sheet: LessonSheet, unit: Unit) -> Blocks:
    """The key words. With support it has them all, and a bank of words to explain with."""
    say, has_support = edition.say, sheet.track == "support"
    wording = " ".join(task.wording for task in sheet.tasks).casefold()

    def is_explained(term: str) -> bool:
        is_used = unit == "totals" or term.removesuffix("ed") in wording  # "expect" counts for "expected"
        return is_used and (has_support or term in _TERMS_FOR_ALL)

    questions = [
        replace(
            task.as_question(),
            key_words=tuple(filter(is_explained, task.key_words)),
        )
        for task in sheet.tasks
    ]
    meanings = {} if unit == "totals" else say.filled("lesson_units/shared.meanings")
    panel = key_words_panel(edition, questions, is_narrow=False, own_meanings=meanings)
    blocks = panel.blocks if panel else ()
    if has_support:
        bank = say.filled("lesson.young_word_bank" if sheet.level == YOUNG_LEVEL else "lesson.word_bank")
        blocks = spaced([*blocks, Text(" · ".join(bank), "table", say("lesson.word_bank_lead"))], 0.5, 0)
    return (Space(1.5, 1), Panel(blocks, tinted=True)) if blocks else ()
