"""Questions on positions from a match: their answers, and that each position can really arise."""

import re
import tomllib
from functools import cache

import pytest
import tomli_w

from printkit.problems import InputError
from printkit.rules.chart import Effect
from printkit.rules.game import ChartGame
from printkit.rules.play import State, opening, step
from tests.support.games import PLAIN_GAMES, defined, random_table
from tests.worksheets.marking import ORACLES, check
from tests.worksheets.oracles.positions import second_rollers
from tests.worksheets.printing import OWN_GAMES, ROOT, Game, print_worksheets
from tests.worksheets.rules import Outcome, read_rules
from tests.worksheets.unprinted import check_words, questions_on

RANDOM_GAMES = range(40)
SCORES = re.compile(r"Ida has (\d+) .*? and Tam has (\d+)")


@pytest.mark.parametrize("level", ORACLES)
@pytest.mark.parametrize("name", PLAIN_GAMES)
def test_a_pupil_reaches_the_keys_answers_in_every_built_in_game(run, name, level):
    check(print_worksheets(run, Game(name), level, "--topic", "positions", "--seed", level))


@pytest.mark.parametrize(
    ("game", "level"),
    [(Game("basketball", ("defence", "shot-clock")), 4), (Game(OWN_GAMES / "darts.toml"), 1)],
)
def test_a_pupil_reaches_the_keys_answers_under_rarer_rules(run, game, level):
    check(print_worksheets(run, game, level, "--topic", "positions", "--seed", 1, "--versions", 2))


def test_one_roll_left_and_trailing_by_one():
    """In wrestling, a takedown (9 to 11) or a pin (12) wins, and no roll draws level."""
    game = defined(tomli_w.dumps(built_in("wrestling"))).game
    answers = set()
    for question in questions_on("positions", game, 2, most=None):
        ida, tam = map(int, SCORES.match(question.prompt).groups())
        if tam - ida == 1:
            answers.add(question.answer)
    assert answers == {"9–12; 10; under half"}


def built_in(name):
    return tomllib.loads((ROOT / "printkit" / "games" / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def asked_of(source):
    """A built-in or random game, its rules, and its questions by level. None if it could never end."""
    table = built_in(source) if source in PLAIN_GAMES else random_table(source)
    try:
        game = defined(tomli_w.dumps(table)).game
    except InputError:
        return None
    return game, read_rules(table), {level: list(questions_on("positions", game, level)) for level in ORACLES}


def test_answers_are_right_in_random_games_and_most_games_have_a_position():
    games = list(filter(None, map(asked_of, RANDOM_GAMES)))
    for level in ORACLES:
        assert sum(bool(questions[level]) for _, _, questions in games) > 0.6 * len(games)
    for _, rules, questions in games:
        for level in (2, 3, 4):
            for question in questions[level]:
                check_words(question, level, rules)


@pytest.mark.parametrize("source", ["wrestling", "hockey", "table-tennis", *RANDOM_GAMES])
def test_every_position_can_arise_and_goes_on_as_the_question_says(source):
    game, rules, questions = asked_of(source) or (None, None, None)
    if not isinstance(game, ChartGame):
        return
    scores = {
        (level, question.prompt): tuple(map(int, SCORES.match(question.prompt).groups()))
        for level in questions
        for question in questions[level]
    }
    states = reachable(game, max(map(max, scores.values()), default=0))
    for (level, prompt), (ida, tam) in scores.items():
        fitting = (
            each for each in states if (each.scores[each.roller], each.scores[1 - each.roller]) == (ida, tam)
        )
        if level == 4:
            (roller_after,) = (who for words, who in second_rollers(rules).items() if words in prompt)
            assert any(has_two_rolls(game, rules, state, roller_after) for state in fitting), prompt
        else:
            assert any(leaves_no_roll(game, state) for state in fitting), prompt


def is_under_way(state: State) -> bool:
    return state.ending is None and not state.in_tiebreak


def reachable(game: ChartGame, highest: int) -> set[State]:
    """Every state of regular play with no score above the highest."""
    found, unexplored = set(), [opening(game.schedule)]
    while unexplored:
        state = unexplored.pop()
        if state not in found and is_under_way(state) and max(state.scores) <= highest:
            found.add(state)
            unexplored += [step(game.schedule, state, effect) for effect in game.chart.effects]
    return found


def leaves_no_roll(game: ChartGame, state: State) -> bool:
    """A race claims no last roll, but must not end in a way that the question leaves out."""
    afters = [step(game.schedule, state, effect) for effect in game.chart.effects]
    if hasattr(game.schedule, "target"):
        return all(after.ending != "lead" for after in afters)
    return not any(map(is_under_way, afters))


def has_two_rolls(game: ChartGame, rules, state: State, roller_after) -> bool:
    for outcome in rules.chart.outcomes():
        after = step(game.schedule, state, effect_of(outcome))
        if outcome.has("wins") or ("target" in rules.match and after.ending == "points"):
            continue
        roller = ("Ida" if after.roller == state.roller else "Tam") if is_under_way(after) else ""
        if roller != roller_after(outcome) or (roller and not leaves_no_roll(game, after)):
            return False
    return True


def effect_of(outcome: Outcome) -> Effect:
    points = map(outcome.total, ("points", "opponent_points"))
    return Effect(*points, *map(outcome.has, ("again", "wins", "out")))
