"""No question joins or nests the names of events so that they can be read another way."""

import re

import pytest

from printkit.odds.solver import Solver
from printkit.questions.sheets import WorksheetPlan
from printkit.wording.english import ENGLISH
from tests.questions.asking import context_for, game_with, questions

# The kinds that name a row within a sentence, other than through the game's events.
NAMING_ROWS = ["claim_equal_results", "class_results", "make_it_fair", "variation_effect"]


def prompts(game, kinds=None):
    return [question.prompt for question in questions(game, kinds, slice(20)).values()]


def test_a_counter_and_a_face_each_get_a_letter():
    sheet = WorksheetPlan(game_with("pool-wrestling"), ENGLISH, Solver(), 3).version(93531, "A").questions
    (question,) = (question for question in sheet if question.kind == "either_event")
    assert question.prompt == (
        "Ida rolls one die. A is a number that counters a 4. B is a 4. "
        "Find the probability that she gets either A or B."
    )
    assert question.answer == "2/3"


def test_nothing_is_joined_on_to_the_number_that_is_countered():
    asked = [question.prompt for question in questions(game_with("pool-wrestling")).values()]
    assert any("counters a" in prompt for prompt in asked)
    assert [prompt for prompt in asked if re.search(r"counters a \d,? (or|and) an? ", prompt)] == []


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("pool-wrestling", "either a kick-out number or a number that counters a 3."),
        ("wrestling", "either an escape or a total of 10 or more."),
        ("cricket", "either a single or a 5 or more."),
    ],
)
def test_names_that_give_the_same_totals_however_they_are_grouped_share_a_sentence(name, words):
    asked = questions(game_with(name), ["either_event"]).values()
    assert any(words in question.prompt for question in asked)


@pytest.mark.parametrize(
    "name", ["Hit or miss", "Hit and run", "Trip, throw", "Trip/throw", "Block of a shot", "Run of 3"]
)
@pytest.mark.parametrize("row", ["takedown", "pin"])
def test_a_row_whose_name_could_run_on_is_quoted_wherever_it_is_asked_about(row, name):
    asked = " ".join(
        prompts(game_with("wrestling", f'chart.{row}.name="{name}"'), [*NAMING_ROWS, "either_event"])
    )
    assert f"“{name}”" in asked
    assert name.casefold() not in asked.replace(f"“{name}”", "").casefold()


@pytest.mark.parametrize(
    ("name", "worded"),
    [("Door slam", "a door slam"), ("Hit-and-run", "a hit-and-run"), ("2-step", "a 2-step")],
)
def test_a_plain_name_is_not_quoted(name, worded):
    events = context_for(game_with("wrestling", f'chart.takedown.name="{name}"')).events
    assert worded in [event.name for event in events]


def test_rows_that_share_a_name_are_told_apart_by_their_totals():
    game = game_with("wrestling", 'chart.takedown.name="Trip"', 'chart.escape.name="trip"')
    named = {event.name: event.totals for event in context_for(game).events}
    assert named["a trip (the one on 9 to 11)"] == (9, 10, 11)
    asked = " ".join(prompts(game, [*NAMING_ROWS, "either_event"]))
    assert not re.search(r"a trip(?! \(the one on)", asked)


def test_so_are_those_of_a_follow_up_roll():
    game = game_with(
        "cricket", *(f'follow_ups.umpire.chart.{row}.name="Out"' for row in ("bowled", "caught"))
    )
    asked = " ".join(prompts(game, ["two_stages"]))
    assert "gives “Out” (the one on 1 or 2)." in asked and "gives “Out” (the one on 3 or 4)." in asked
