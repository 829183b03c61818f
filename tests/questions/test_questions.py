import re
from itertools import islice
from types import SimpleNamespace

import pytest

from printkit.definitions.loading import load
from printkit.limits import LEVELS
from printkit.odds.solver import Solver
from printkit.problems import InputError
from printkit.questions.events import events
from printkit.questions.kind import all_kinds
from printkit.questions.sheets import WorksheetPlan, worded
from printkit.rules.game import ChartGame
from printkit.wording.english import ENGLISH
from printkit.wording.phrases import FOLDER
from printkit.wording.voice import Voice
from tests.questions import oracles
from tests.support.games import GAMES, random_definition

ODD_RULES = {
    "no instant win": ("wrestling", [], ["chart.pin.wins=false"]),
    "one die": ("cricket", [], []),
    "three dice": ("basketball", [], ["dice=3d6", "chart.three-pointer.on=[3,18]"]),
    "ten dice": ("basketball", [], ["dice=10d6", "chart.three-pointer.on=45-60", "chart.basket.on=33-37"]),
    "a timer": ("basketball", ["shot-clock"], []),
    "a block": ("basketball", ["defence"], []),
    "two rows": ("basketball", [], ["chart.basket.on=[2,6,7,8,11,12]"]),
}


def some_games():
    yield from (load(name).game for name in GAMES)
    yield from (load(*rules).game for name, rules in ODD_RULES.items() if name != "ten dice")
    yield from (random_definition(seed, 6).game for seed in range(24))


@pytest.mark.parametrize("name", all_kinds())
def test_every_answer_by_a_second_route(name):
    kind, checked = all_kinds()[name], 0
    for game in some_games():
        for case in islice(kind.cases(game), 0, 30, 3) if isinstance(game, kind.games) else ():
            question = worded(name, case, Voice(game))
            pieces = getattr(oracles, name)(game, SimpleNamespace(**case.values))
            pattern = ".*".join(rf"(?<![\w/.]){re.escape(str(piece))}(?![\w/]|\.\d)" for piece in pieces)
            assert re.search(pattern, question.answer), (question.text, question.answer, pieces)
            assert question.working and question.slip
            assert not re.search(
                r"[{}]| [,.;]|None|\(\)",
                " ".join([question.text, question.working, question.slip, question.accept]),
            )
            checked += 1
    assert checked


def test_there_are_enough_kinds_and_each_has_one_template():
    assert len(all_kinds()) >= 30
    assert {path.stem for path in (FOLDER / "questions").glob("*.toml")} == set(all_kinds())


def test_events_are_what_their_names_say():
    named = {str(event): event.totals for event in events(load("wrestling", ["near-fall"]).game)}
    assert named["a takedown"] == (9, 10) and named["a near fall"] == (11,)
    assert named["a total of 10 or more"] == (10, 11, 12) and named["a total of 6 or less"] == (2, 3, 4, 5, 6)
    named = {str(event): event.totals for event in events(load("pool-wrestling", ["six-only"]).game)}
    assert named["a kick-out number"] == (6,) and named["a number that counters a 4"] == (1, 2, 3)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "rules", [*((name, [], []) for name in GAMES), *ODD_RULES.values()], ids=[*GAMES, *ODD_RULES]
)
def test_versions_differ_but_share_their_kinds_and_marks(rules, level):
    plan = WorksheetPlan(load(*rules).game, ENGLISH, Solver(), level)
    versions = [plan.version(1, str(label)).questions for label in range(12)]
    assert len({tuple((question.kind, question.marks) for question in each) for each in versions}) == 1
    assert len(set(versions)) > 6 and len(versions[0]) >= 4 and plan.minutes <= 27
    for questions in versions:
        assert len({(question.text, question.figure) for question in questions}) == len(questions)


def test_nothing_on_a_sheet_shows_what_another_question_asks():
    game = load("wrestling").game
    plan = WorksheetPlan(game, ENGLISH, Solver(), 1)
    for seed in range(60):
        values = {question.kind: question.values for question in plan.version(seed, "A").questions}
        added, given = (
            {tuple(sorted(roll)) for roll in values[kind]["shown"]} for kind in ("read_dice", "missing_die")
        )
        assert not added & given
        assert not {roll for ways in values["more_likely"]["ways"] for roll in ways} & set(
            values["look_up"]["shown"]
        ) or not all(values["more_likely"][side].from_rules for side in ("one", "other"))


def test_a_new_rule_keeps_the_questions_and_changes_the_answers():
    old, new = (
        WorksheetPlan(load("wrestling", [], more).game, ENGLISH, Solver(), 4).version(3, "A").questions
        for more in ([], ["chart.takedown.points=3"])
    )
    assert [question.text for question in old[:6]] == [question.text for question in new[:6]]
    assert old[0].answer != new[0].answer


def test_a_long_sheet_repeats_nothing_and_too_long_a_one_is_refused():
    game = load("wrestling").game
    with pytest.raises(InputError, match=r"only \d+ different") as raised:
        WorksheetPlan(game, ENGLISH, Solver(), 3, 900)
    most = int(re.search(r"\d+", str(raised.value))[0])
    questions = WorksheetPlan(game, ENGLISH, Solver(), 3, most).version(1, "A").questions
    assert len({question.text for question in questions}) == most


def test_topics():
    game = load("wrestling").game
    assert {
        kind.topic for kind in WorksheetPlan(game, ENGLISH, Solver(), 2, topics=["Claims"]).kinds.values()
    } == {"claims"}
    with pytest.raises(InputError, match='Did you mean "claims"'):
        WorksheetPlan(game, ENGLISH, Solver(), 2, topics=["clams"])


def test_the_pool_game_has_its_own_questions_at_every_level():
    game = load("pool-wrestling").game
    assert all(
        any(
            ChartGame not in kind.games
            for kind in WorksheetPlan(game, ENGLISH, Solver(), level).kinds.values()
        )
        for level in LEVELS
    )
