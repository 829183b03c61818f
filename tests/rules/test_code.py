"""The rules code takes in every rule, and nothing else. tests/released/ holds it to its stored values."""

from dataclasses import fields, is_dataclass, replace

import pytest

from printkit.rules.chart import Chart, ChartRow, Effect
from printkit.rules.claims import Claim, Rank
from printkit.rules.code import rules_code
from printkit.rules.dice import GameDie, plain_dice
from printkit.rules.game import (
    BlockRoll,
    ChartGame,
    Flavour,
    Move,
    PoolGame,
    PotGame,
    Series,
    SideGame,
    Tally,
)
from printkit.rules.schedule import FirstScore, Innings, Race, Rolls, Rounds, Turns

FLAVOUR = Flavour("Test", rulings=("Be kind.",))
SERIES = Series(3, is_dual=False)
COIN, ON_ITS_FACES = plain_dice(1, 2), (Claim(Rank.ANY, (1, 2)), (1, 2), (1, 1))
FOLLOW_UP = Chart(COIN, (ChartRow("all", "All", *ON_ITS_FACES, Effect()),), "Check", "check")
CHART = Chart(COIN, (ChartRow("hit", "Hit", *ON_ITS_FACES, Effect(1), FOLLOW_UP),))
DICE_SET = (GameDie((1, 1), "red"),)
SCHEDULES = [
    Rolls(rolls_per_period=3, tiebreak=FirstScore()),
    Turns(turns_per_side=3, tiebreak=Rounds(2)),
    Innings(turns_per_side=3, outs=2),
    Race(target=5),
]
GAMES = [
    *(
        ChartGame(
            FLAVOUR,
            CHART,
            schedule,
            BlockRoll(plain_dice(1, 6), (6,)),
            (Tally("foul", "Foul", (1,), 3, 1),),
            SERIES,
            DICE_SET,
        )
        for schedule in SCHEDULES
    ),
    SideGame(FLAVOUR, CHART, ("Evens", "Odds"), Race(target=5), DICE_SET),
    PotGame(FLAVOUR, CHART, Race(target=5), (20,), SERIES, DICE_SET),
    PoolGame(FLAVOUR, 5, (6,), False, (Move("pin", "Pin", (1,)),), SERIES),
]
# A field that is not named here is a rule, and must move the code.
NOT_RULES = {"id", "title", "summary", "words", "tips", "minutes", "seconds_per_roll", "team_players"}
NOT_RULES |= {"emblem", "colour", "icon", "hold_at"}
NOT_RULES |= {"ways_by_value", "sides"}  # these follow from the dice and the rows


def altered(value, path=()):
    """Copies of a value that each differ in one field, however deep, with the way to that field."""
    if is_dataclass(value):
        for field in fields(value):
            for way, part in altered(getattr(value, field.name), (*path, field.name)):
                yield way, replace(value, **{field.name: part})
    elif isinstance(value, Rank):
        yield path, Rank.ALL
    elif isinstance(value, Effect | Claim):
        for name in value._fields:
            for way, part in altered(getattr(value, name), (*path, name)):
                yield way, value._replace(**{name: part})
    elif isinstance(value, tuple):
        for way, first in altered(value[0] if value else "", path):
            yield way, (first, *value[1:])
    elif isinstance(value, bool):
        yield path, not value
    elif isinstance(value, str):
        yield path, value + "x"
    elif path[-1] != "then":  # the first row has a follow-up, which covers this field
        yield path, (value or 0) + 1


@pytest.mark.parametrize("game", GAMES)
def test_the_code_moves_with_every_rule_and_with_nothing_else(game):
    moved = {way: rules_code(other) != rules_code(game) for way, other in altered(game)}
    assert moved == {way: NOT_RULES.isdisjoint(way) for way in moved}
    assert set(moved.values()) == {False, True}


def test_each_schedule_and_tiebreak_has_a_code_of_its_own():
    schedules = [
        Rolls(rolls_per_period=3),
        Rolls(rolls_per_period=3, tiebreak=FirstScore()),
        *(Turns(turns_per_side=3, tiebreak=tiebreak) for tiebreak in (None, FirstScore(), Rounds(1))),
        Innings(turns_per_side=3, outs=3),
        Race(target=3),
    ]
    assert len({rules_code(ChartGame(FLAVOUR, CHART, schedule)) for schedule in schedules}) == len(schedules)
