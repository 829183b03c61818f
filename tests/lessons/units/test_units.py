"""The units for sides, pots, contests and other charts, worked from the pupil's page alone.

Their words are kept as snapshots. After a change that is meant, run `make snapshots` and read the difference.
"""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
import tomli_w

from printkit.documents.lesson.design_page import design_sheet
from printkit.documents.lesson.files import Learner, lesson_files
from printkit.documents.lesson.guide import plan_part
from printkit.documents.lesson.sheet import SheetPages
from printkit.documents.lesson.slides import slides_document
from printkit.documents.lesson.task import task_blocks
from printkit.documents.shared.edition import Edition, Look
from printkit.lessons import activities
from printkit.lessons.planning import LessonPlan
from printkit.lessons.tasks import Phase
from printkit.limits import LESSON_PARTS, LEVELS
from printkit.odds.solver import Solver
from printkit.pdf.render import render
from printkit.problems import InputError
from printkit.questions.context import Context
from printkit.roster.needs import Needs
from printkit.wording.english import ENGLISH
from tests.lessons.units.oracles import ORACLES
from tests.lessons.units.page import PUPILS, Asked, Rules, Says, words_of, written_in
from tests.support.games import defined
from tests.support.pages import faults, page_texts
from tests.support.snapshots import assert_as_reviewed
from tests.support.wide_games import wide_definition
from tests.worksheets.arithmetic import false_equations

HERE = Path(__file__).parent
BUILT_IN = {
    "odds-and-evens": "sides",
    "difference": "sides",
    "horse-race": "lanes",
    "pig": "pot",
    "odd-dice": "contest",
}
GAMES = {
    name: (unit, tomllib.loads((HERE.parents[2] / "printkit" / "games" / f"{name}.toml").read_text("utf-8")))
    for name, unit in BUILT_IN.items()
} | {
    name: (unit, {"title": "Own Game", **table})
    for unit, tables in tomllib.loads((HERE / "games.toml").read_text("utf-8")).items()
    for name, table in tables.items()
}
UNITS = sorted({unit for unit, _ in GAMES.values()})
AT_EVERY_LEVEL = ("odds-and-evens", "horse-race", "pig", "odd-dice", "doubles")
ADDING = re.compile(r"(?i)\b(totals?|add|adds|added|adding)\b")
SOLVER = Solver()


@cache
def definition_of(name):
    return defined(tomli_w.dumps(GAMES[name][1]))


def plan_for(definition, part, level, seed=3):
    context = Context.of(definition.game, ENGLISH, SOLVER)
    return LessonPlan(definition.game, context, part, level, seed, PUPILS)


def assert_has_every_phase(plan, tasks):
    """In the order of the guide's plan."""
    phases = list(dict.fromkeys(task.phase for task in tasks))
    assert set(phases) == set(get_args(Phase))
    assert [phase for phase in phases if phase != "deeper"] == list(plan.minutes)


def worked(definition, table, levels, seed=3):
    """Holds every answer of these levels to its oracle. Gives each line that the lessons print."""
    game, unit = definition.game, plan_for(definition, 1, 1).study.unit
    rules = Rules(table, unit, SOLVER.side_odds(game).wins if unit in ("sides", "lanes") else None)
    yield "; ".join(result.name for result in plan_for(definition, 1, 1).study.results)
    for level in levels:
        edition = Edition(definition, ENGLISH, SOLVER, Look(young=level == 1))
        for part in LESSON_PARTS:
            plan = plan_for(definition, part, level, seed)
            sheet = plan.sheet(level, "stretch", "")
            page = words_of(SheetPages(edition, plan, sheet, "sheet").layouts("")[0])
            assert_has_every_phase(plan, sheet.tasks)
            yield from (page.partition(" Predict ")[0], plan.can_do(level), *plan.findings(level))
            yield from words_of(plan_part(edition, plan, sheet, "").layouts[0]).split(" ¶ ")
            for task in plan.sheet(level, "support", "").tasks:
                starters = (blank.field.label for blank in task.blanks if blank.lines)
                yield " ".join(["With support:", task.hint, *starters])
            for task in sheet.tasks:
                yield f"[{task.kind}] {checked(task, edition.say, page, rules)}"
        both_sides = design_sheet(edition, plan.context_for(level)).layouts[0]
        yield words_of(both_sides[: len(both_sides) // 2])
    if unit == "contest":
        plan = plan_for(definition, 1, level, seed)
        _, rules_slide, *_ = slides_document(edition, plan, plan.sheet(level, "core", ""), "").parts
        yield words_of(rules_slide.layouts[0])


def checked(task, say, page, rules):
    if task.steps:
        assert not false_equations(" ¦ ".join(task.steps))
        return " ".join([task.title, *task.steps])
    blank, answered = (task_blocks(task, say, showing) for showing in ("sheet", "guide"))
    text, guide, written = words_of(blank), words_of(answered), written_in(answered)
    expected = ORACLES[task.kind](Asked(text, page, guide, written, rules))
    assert [each if isinstance(each, Says) else str(each) for each in expected] == written, (task.kind, guide)
    assert not false_equations(task.working), task.working
    # The guide's figure takes the place of the sheet's, whose headings may differ. Programs get the answer.
    return " ".join(
        [guide, *([words_of(task.figure)] if task.board else []), *([] if task.blanks else [task.answer])]
    )


@pytest.mark.parametrize("unit", UNITS)
def test_a_pupil_reaches_the_guides_answers(unit):
    lines = []
    for name, (own_unit, table) in GAMES.items():
        if own_unit == unit:
            assert plan_for(definition_of(name), 1, 1).study.unit == unit
            own = list(worked(definition_of(name), table, LEVELS if name in AT_EVERY_LEVEL else (1, 3)))
            if table.get("read", "total") != "total":
                assert not [line for line in own if ADDING.search(line)]
            lines += [f"== {name}", *own]
    assert_as_reviewed(HERE.parent / "snapshots" / f"unit-{unit}.txt", dict.fromkeys(lines))


def test_every_activity_is_in_a_snapshot():
    text = "".join(path.read_text("utf-8") for path in (HERE.parent / "snapshots").glob("*.txt"))
    of_totals = {make.__name__ for module in activities.TOTALS_MODULES for make in module.ACTIVITIES}
    assert set(activities.ACTIVITIES) - of_totals <= set(re.findall(r"^\[(\w+)]", text, re.MULTILINE))


def printed(definition, part, level):
    edition = Edition(definition, ENGLISH, SOLVER, Look(paper="letter"))
    learners = [Learner(None, Needs("support")), Learner(None, Needs("stretch"))]
    files = lesson_files(edition, part, level, 3, learners, versions=1, pupils=PUPILS)
    return [render(each, "letter") for each in (files.copier, files.slides, files.guide)]


@pytest.mark.parametrize(
    ("name", "level", "surprises"),
    [
        ("odds-and-evens", 3, r"\b27\b|\bunfair|not fair|%"),
        ("horse-race", 2, r"never|cannot|likeliest|%|best"),
        ("pig", 4, r"(?i)\bat (19|20|21)\b|%"),
        ("odd-dice", 1, r"beats|a circle|%|(?i:no die|none)"),
    ],
)
def test_lesson_1_opens_on_a_guess_and_keeps_the_surprise(name, level, surprises):
    copier, slides, guide = printed(definition_of(name), 1, level)
    pages, shown = page_texts(copier.content), page_texts(slides.content)
    early_slides = shown[: next(at for at, slide in enumerate(shown) if slide.startswith("Our class"))]
    assert max(copier.pages) <= 2 and not faults(copier.content)
    assert "Guess" in pages[0].partition("Find out")[0]
    for text in (pages[0], pages[2], *pages[4:], *early_slides):
        assert not re.search(surprises, text), text
    assert "gets 1 point" not in " ".join(early_slides) or name != "odd-dice", "That is just one pairing."
    assert "The surprise" in page_texts(guide.content)[0]


@pytest.mark.parametrize(
    ("name", "part", "level"), [("horse-race", 2, 4), ("odd-dice", 2, 3), ("odds-and-evens", 3, 3)]
)
def test_the_fullest_lessons_fit_their_paper(name, part, level):
    copier, slides, guide = printed(definition_of(name), part, level)
    assert max(copier.pages) == 2 and not faults(copier.content)
    assert set(slides.pages) == {1} and guide.pages[0] == 1
    if part == 3:
        assert "Ways in" not in page_texts(copier.content)[0], "They would settle the guess."


def test_a_random_game_gets_every_phase():
    for seed in range(24):
        level = LEVELS[seed // 4 % len(LEVELS)]
        for part in LESSON_PARTS:
            plan = plan_for(wide_definition(seed), part, level)
            tasks = plan.sheet(level, "stretch", "").tasks
            assert_has_every_phase(plan, tasks)
            assert sum(plan.study.ways.values()) == plan.study.out_of <= 216
            assert all(task.answer or task.steps for task in tasks) and all(plan.findings(level))


def game_of(dice, match, chart, read="total"):
    return defined(
        f'title = "Odd"\ndice = {dice}\nread = "{read}"\nmatch = {{ {match} }}\nchart = {{ {chart} }}'
    )


def test_a_chart_of_one_row_is_split_by_its_values():
    game = game_of('"2d6"', "turns_per_side = 2", 'all = { on = "rest", points = "roll" }', "product")
    study = plan_for(game, 1, 3).study
    assert {result.name: ways for result, ways in study.ways.items()} == {
        "a product of 10 or more": 19,
        "a product under 10": 17,
    }


def test_a_pot_that_is_hardly_ever_lost_is_studied_by_its_rows():
    chart = 'bust = { on = "all 1", loses = "pot" }, fine = { on = "rest", points = "roll" }'
    assert plan_for(game_of('"20d6"', "pot = true, target = 100", chart), 1, 3).study.unit == "results"


def test_dice_that_always_come_to_the_same_are_refused():
    game = game_of("[[3, 3]]", "turns_per_side = 2", 'all = { on = "rest", points = 1 }')
    with pytest.raises(InputError, match="nothing to find out"):
        plan_for(game, 1, 3)
