"""The teacher's guide: a plan on one page, each sheet with its answers, and who has which."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from printkit.blocks import (
    Blocks,
    Cell,
    Heading,
    Item,
    Part,
    Space,
    Style,
    Table,
    Text,
    listing,
    spaced,
    table_row,
)
from printkit.documents.lesson.sheet import SheetPages, lesson_head
from printkit.documents.shared.edition import Edition
from printkit.documents.worksheet.levels import for_level
from printkit.lessons.findings import unit_values
from printkit.lessons.planning import PLAYING, LessonPlan, LessonSheet
from printkit.limits import LEVELS
from printkit.questions.curriculum import coverage
from printkit.rules.game import ChartedGame, PoolGame
from printkit.rules.pace import match_minutes
from printkit.wording.rolls import how_to_make

_GAP = Space(3, 3)
_PLAN_WEIGHTS = (0, 2.3, 1.6, 2)
_PLAN_STYLES: tuple[Style, ...] = ("table", "note")


def plan_part(edition: Edition, plan: LessonPlan, sheet: LessonSheet, footer: str) -> Part:
    """For the class's own level."""
    say, game = edition.say, edition.game
    lesson = plan.context_for(sheet.level)
    values = unit_values(lesson) | {
        "pool_dice": game.pool if isinstance(game, PoolGame) else 0,
        "dice_to_make": how_to_make(say, game) if isinstance(game, ChartedGame) else [],
        "is_of_a_set": plan.study.unit == "contest",
        "pools_rolls": plan.study.unit not in ("pot", "contest"),
        "playing_minutes": match_minutes(game),
    }
    ages = for_level(say, "worksheet.ages", sheet.level)
    head = lesson_head(edition, plan, say("lesson_guide.handout_title"))
    head = replace(
        head,
        subtitle=say(
            "lesson_guide.subtitle",
            game_title=head.subtitle,
            part=plan.part,
            level=sheet.level,
            ages=ages,
        ),
    )
    if plan.study.unit != "totals":
        values["surprise"] = lesson.phrase("lesson_guide", "surprise", **values)
    values["aim"] = lesson.phrase("lesson_guide", "aims", **values)[plan.part - PLAYING]
    notes = lesson.phrase("lesson_guide", f"notes_{plan.part}", **values)
    before = _notes({note["lead"]: note["text"] for note in notes if note["text"]})
    after = _notes(
        _curriculum(edition, plan, sheet)
        | {say("lesson_guide.next_lead"): lesson.phrase("lesson_guide", f"next_{plan.part}", **values)}
    )
    roomy, tight = (_plan_table(edition, plan, sheet, values, style) for style in _PLAN_STYLES)
    forms = ((head, roomy), (head, tight), (replace(head, slim=True), tight))
    layouts = tuple((top, _GAP, *before, _GAP, table, _GAP, *after) for top, table in forms)
    return Part(layouts, footer, say("lesson_guide.plan_bookmark"), most_pages=1)


def needs_part(edition: Edition, rows: Sequence[tuple[str, list[str], LessonSheet]], footer: str) -> Part:
    """Each pupil's name, needs and sheet."""
    say = edition.say
    cells = [(name, ", ".join(needs), sheet_title(edition, sheet)) for name, needs, sheet in rows]
    title = say("lesson_guide.needs_title")
    table = listing(say.filled("lesson_guide.needs_headings"), cells, (1.2, 1, 1.2))
    body = (Heading(title, "lock-outline"), Text(say("lesson_guide.needs_note")), _GAP, table)
    return Part((body,), footer, title)


def answers_part(edition: Edition, plan: LessonPlan, sheet: LessonSheet, footer: str) -> Part:
    title = sheet_title(edition, sheet)
    head = replace(
        lesson_head(edition, plan, edition.say("lesson_guide.answers_title")),
        subtitle=title,
        slim=True,
    )
    return Part(
        (SheetPages(edition, plan, sheet, "guide").answered(head),), footer, title, last_page_fill=0.3
    )


def sheet_title(edition: Edition, sheet: LessonSheet) -> str:
    track = edition.say.filled("lesson_guide.tracks")[sheet.track]
    return edition.say("lesson_guide.sheet_title", level=sheet.level, track=track, version=sheet.version)


def _plan_table(
    edition: Edition, plan: LessonPlan, sheet: LessonSheet, values: dict[str, object], style: Style
) -> Table:
    say = edition.say
    phases = say.filled("lesson.phases")
    script = plan.context_for(sheet.level).phrase("lesson_guide", f"plan_{plan.part}", **values)
    rows = [table_row(*(Cell(heading, "label") for heading in say.filled("lesson_guide.plan_headings")))]
    for (phase, minutes), end in zip(plan.minutes.items(), accumulate(plan.minutes.values()), strict=True):
        numbers = [number for number, task in sheet.numbered if task.phase == phase and number]
        when = Cell(say("lesson_guide.time_span", start=end - minutes, end=end), "note", is_heading=True)
        lead = say("lesson.panel_lead", title=phases[phase])
        first = next(task for task in sheet.tasks if task.phase == phase)
        happens = say("lesson_guide.questions", numbers=numbers, text=first.plan or script[phase]["do"])
        said = (first.ask or script[phase]["ask"], first.hear or script[phase]["hear"])
        talk = (Cell(say.stacked(words), style) for words in said)
        rows.append(table_row(when, Cell(happens, style, lead=lead), *talk, height=12, give=12))
    return Table(tuple(rows), _PLAN_WEIGHTS, "rules", headed=True)


def _curriculum(edition: Edition, plan: LessonPlan, sheet: LessonSheet) -> dict[str, str]:
    """What the lesson's own activities cover, and then what its worksheet questions add."""
    say, kinds = edition.say, [task.kind for task in sheet.tasks if task.question]
    notes = {}
    for each in coverage(kinds, sheet.level, edition.game, say):
        by_level = plan.context_for(sheet.level).phrase("lesson_guide", f"{each.country}_{plan.part}")
        own = by_level[LEVELS.index(sheet.level)]
        more = [code for code in each.codes if code not in own]
        notes[each.lead] = say("lesson_guide.curriculum", own=own, more=more, beyond=each.beyond)
    return notes


def _notes(notes: dict[str, str]) -> Blocks:
    items = (
        Item(lead, (Text(text, "table"),), style="label", peers=tuple(notes)) for lead, text in notes.items()
    )
    return spaced(items, 0.8, 0.5)
