"""Questions on a change of rules: their answers, and the truth of what they tell a pupil."""

import re
from collections import Counter
from copy import deepcopy
from fractions import Fraction
from random import Random

import pytest
import tomli_w

from printkit.definitions.loading import load
from printkit.problems import InputError
from printkit.rules.comparison import differences
from printkit.rules.play import opening, step
from tests.support.games import PLAIN_VARIATIONS, defined, random_table
from tests.worksheets.marking import ORACLES, check
from tests.worksheets.oracles.variations import event_called, gains, number_in_force, read_shift
from tests.worksheets.printing import Game, print_worksheets
from tests.worksheets.rules import read_rules
from tests.worksheets.unprinted import check_words, questions_on
from tests.worksheets.writing import rounded

VARIATIONS = [(name, variation) for name, variation in PLAIN_VARIATIONS if variation]
SHIFTS = ("what_changed", "changed_ways", "changed_chance", "changed_at_least_once")
# Every variation is printed at level 1, where figures carry the question. These reach each kind above it.
PRINTED_AT_EVERY_LEVEL = [
    ("basketball", "defence"),
    ("hockey", "hot-goalie"),
    ("wrestling", "team-dual"),
    ("wrestling", "tech-fall"),
]


def asked(name, level, variations=(), settings=()):
    definition = load(name, list(variations), list(settings))
    return list(questions_on("variation", definition.game, level, definition.standard))


@pytest.mark.parametrize(
    ("name", "variation", "level"),
    [
        *((*each, 1) for each in VARIATIONS),
        *((*each, level) for each in PRINTED_AT_EVERY_LEVEL for level in (2, 3, 4)),
    ],
)
def test_a_pupil_reaches_the_keys_answers(run, name, variation, level):
    check(print_worksheets(run, Game(name, (variation,)), level, "--topic", "variation", "--seed", 2))


@pytest.mark.parametrize(("name", "variation"), VARIATIONS)
def test_every_variation_has_a_true_question_at_every_level(name, variation):
    old, new = Game(name).rules, Game(name, (variation,)).rules
    for level in ORACLES:
        questions = asked(name, level, [variation])
        assert questions
        for question in questions:
            check_question(question, level, old, new)


def check_question(question, level, old, new):
    """Its answers, where the words are enough to work from, and what it says of the old rule."""
    if level > 1:
        check_words(question, level, new)
    if question.kind in SHIFTS:
        shift = read_shift(question.prompt, new)
        before = event_called(shift.name, shift.scene, old)
        assert shift.before.totals == (before.totals if before else set()), question.prompt
    elif question.kind == "changed_number":
        said = re.search(r"\d+", question.prompt.partition(". Now")[0])
        assert number_in_force(question.prompt, old) in (int(said[0]) if said else 0, None), question.prompt
    elif question.kind == "changed_expectation" and "stopped" not in question.prompt:
        average = sum(gain * chance for gain, chance in gains(old.chart).items())
        assert question.answers[0].text.replace("−", "-") == str(average)


def changed_at_random(table, seed):
    """A copy with one change, of a sort that a teacher might make."""
    chance, table = Random(seed), deepcopy(table)
    if "pool" in table:
        table["pool"] |= chance.choice([{"dice": 3}, {"kick_out_on": [6]}, {"fatigue": "lower or equal"}])
        return table
    giver, taker = chance.sample(list(table["chart"].values()), 2)
    match chance.choice(["total", "total", "points", "length", "block", "series"]):
        case "total" if len(giver["on"]) > 1:
            taker["on"].append(giver["on"].pop())
        case "total" | "points":
            taker["points"] = taker.get("points", 0) + 1
        case "length":
            (key,) = table["match"].keys() & {"rolls_per_period", "turns_per_side", "target"}
            table["match"][key] += 2
        case "block":
            table["block"] = {"dice": "1d6", "on": "4-6"}
        case "series":
            table["series"] = chance.choice([{"best_of": 5}, {"best_of": 7}, {"team_size": 6}])
    return table


def test_most_changes_to_random_games_have_a_question_and_each_is_true():
    have_one, changed = Counter(), 0
    for seed in range(40):
        tables = random_table(seed), changed_at_random(random_table(seed), seed)
        try:
            old, new = (defined(tomli_w.dumps(table)).game for table in tables)
        except InputError:
            continue  # it could never end
        if differences(old, new):
            changed += 1
            for level in ORACLES:
                questions = list(questions_on("variation", new, level, old, most=1))
                have_one[level] += bool(questions)
                for question in questions:
                    check_question(question, level, *map(read_rules, tables))
    assert min(have_one.values()) > 0.7 * changed > 20


def test_nothing_is_asked_where_no_rule_has_changed(run):
    result = run("worksheet", "wrestling", "--level", 3, "--topic", "variation")
    assert result.code and "variation" in result.err


def endings(game):
    """The chance of each state in which regular play ends, by playing out every roll."""
    ended, playing = Counter(), {opening(game.schedule): Fraction(1)}
    while playing:
        later = Counter()
        for state, chance in playing.items():
            for effect, of_effect in game.attempts.items():
                after = step(game.schedule, state, effect)
                (ended if after.ending or after.in_tiebreak else later)[after] += chance * of_effect
        playing = later
    return ended


SHORT_WRESTLING = ["match.periods=1", "match.rolls_per_period=4"]


@pytest.mark.parametrize(
    ("name", "base", "change", "words", "happens"),
    [
        (
            "wrestling",
            SHORT_WRESTLING,
            "match.win_by_lead=3",
            "end on a big lead",
            lambda end: end.ending == "lead",
        ),
        (
            "wrestling",
            SHORT_WRESTLING,
            "match.rolls_per_period=8",
            "end early with a pin",
            lambda end: end.ending == "instant",
        ),
        (
            "wrestling",
            SHORT_WRESTLING,
            "match.tiebreak=none",
            "end with no winner",
            lambda end: end.ending == "draw",
        ),
        (
            "cricket",
            ["match.turns_per_side=3"],
            "match.outs=1",
            "reach 6 runs",
            lambda end: end.scores[0] >= 6,
        ),
    ],
)
def test_the_figures_for_whole_matches_are_those_of_plain_enumeration(name, base, change, words, happens):
    old, new = (load(name, [], settings).game for settings in (base, [*base, change]))
    (question,) = questions_on("variation", new, 3, old, most=1)
    before, now = (
        rounded(100 * sum(chance for end, chance in endings(game).items() if happens(end)), 0)
        for game in (old, new)
    )
    assert re.search(rf"1%, {now}% of [a-z ]+ {words}\. Before, it was {before}%", question.prompt), (
        question.prompt
    )


def test_a_smaller_pool_is_asked_about_through_its_kick_outs():
    """With a 5 or 6 to kick out, 1 − (2/3)³ is 70%, and 1 − (2/3)¹⁰ is 98%."""
    question, *_ = asked("pool-wrestling", 3, settings=["pool.dice=3"])
    assert "70% of pins on a full set of hidden dice end in a kick-out. Before, it was 98%" in question.prompt


def test_a_change_that_moves_nothing_is_said_to_move_nothing():
    """The choice of who opens leaves the toss winner on 51%."""
    assert {question.answers[-1].text for question in asked("wrestling", 2, ["choice"])} == {"as often"}


def test_a_figure_for_whole_matches_comes_after_the_rule_that_moves_it():
    """The classroom variation changes fatigue too, but it is the smaller pool that makes kick-outs rarer."""
    *_, question = asked("pool-wrestling", 3, ["classroom"])
    assert "end in a kick-out" in question.prompt and "red die" not in question.prompt


def test_totals_that_move_between_two_rows_are_one_change():
    *_, question = asked("hockey", 3, ["hot-goalie"])
    assert question.prompt.startswith("The save roll") and "Other rules" not in question.prompt
