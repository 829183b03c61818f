"""Which rules are said to have changed, and in what words."""

import pytest

from printkit.definitions.loading import load
from printkit.rules.code import rules_code
from printkit.rules.comparison import RuleKey
from printkit.wording.changes import Change, changes
from printkit.wording.english import ENGLISH
from tests.support.games import defined

NAMESAKES = """
title = "Namesakes"
dice = "1d6"
match.turns_per_side = 3
chart.left = { on = 1, name = "Wide", points = 1 }
chart.right = { on = 2, name = "Wide", points = 1 }
chart.near = { on = 3, then = "near" }
chart.far = { on = "rest", then = "far" }
tallies.push = { on = 1, name = "Foul" }
tallies.trip = { on = 2, name = "Foul" }
follow_ups.near = { name = "Save", dice = "1d4", chart.goal = { on = "rest", points = 1 } }
follow_ups.far = { name = "Save", dice = "1d4", chart.goal = { on = "rest", points = 2 } }
"""


def changes_by(name, *settings, start=()):
    return changes(load(name, [], start).game, load(name, [], [*start, *settings]).game, ENGLISH)


def changes_to_namesakes(*swaps):
    text = NAMESAKES
    for old, new in swaps:
        text = text.replace(old, new, 1)
    return changes(defined(NAMESAKES).game, defined(text).game, ENGLISH)


def test_a_change_to_the_first_of_two_namesakes_is_its_own():
    assert changes_to_namesakes(("points = 1", "points = 4")) == [
        Change(RuleKey("row", "left"), "row /Wide", "Wide", "On 1: score 1 point.", "On 1: score 4 points.")
    ]


@pytest.mark.parametrize(
    ("swap", "key"),
    [
        (('name = "Foul"', 'name = "Foul", limit = 2'), RuleKey("tally", "push")),
        (('"rest", points = 1', '"rest", points = 3'), RuleKey("row", "goal", "near")),
        (('name = "Save"', 'name = "Stop"'), RuleKey("dice", "near")),
        (
            ('left = { on = 1, name = "Wide", points = 1', 'port = { on = 1, name = "Wide"'),
            RuleKey("row", "port"),
        ),
    ],
)
def test_only_the_namesake_that_changed_is_marked(swap, key):
    assert [change.key for change in changes_to_namesakes(swap)] == [key]


def test_only_the_move_that_changed_is_marked():
    found = changes_by("pool-wrestling", "moves.punch.needs=6", start=["moves.chop.name=Punch"])
    assert found == [Change(RuleKey("move", "punch"), "move Punch", "Punch", "Needs 5.", "Needs 6.")]


def test_a_row_that_leads_to_a_namesake_spells_the_follow_up_out():
    near, far = changes_to_namesakes(
        ('3, then = "near"', '3, then = "far"'), ('t", then = "far"', 't", then = "near"')
    )
    assert (near.key, far.key) == (RuleKey("row", "near"), RuleKey("row", "far"))
    assert near.before.endswith("On 1–4: score 1 point.")
    assert near.after.endswith("On 1–4: score 2 points.")


def test_a_copy_of_a_follow_up_is_no_rule_of_its_own():
    twins = NAMESAKES.replace("points = 2", "points = 1")
    old, new = defined(twins).game, defined(twins.replace('then = "far"', 'then = "near"')).game
    assert rules_code(old) == rules_code(new)
    assert changes(old, new, ENGLISH) == changes(new, old, ENGLISH) == []


def test_a_renamed_row_is_one_change_that_says_so():
    (change,) = changes_by("basketball", "chart.basket.name=Lay-up")
    assert (change.key, change.topic, change.title) == (RuleKey("row", "basket"), "row /Lay-up", "Lay-up")
    assert change.before == "Called “Basket”. On 6–8: score 2 points."
    assert change.after == "Called “Lay-up”. On 6–8: score 2 points."


def test_a_row_renamed_through_its_key_is_one_change():
    (change,) = changes_to_namesakes(("chart.near", "chart.close"))
    assert change.key == RuleKey("row", "close")
    assert change.before.startswith("Called “Near”.")


def test_a_dropped_rule_keeps_its_old_key_and_an_added_one_comes_last():
    found = changes_by("wrestling", "chart.near-fall={on=12,points=3}")
    assert [(change.key.id, change.before, change.after) for change in found] == [
        ("pin", "On 12: attacker wins at once.", ""),
        ("near-fall", "", "On 12: attacker scores 3."),
    ]


def test_a_rule_that_takes_over_a_dropped_rules_key_is_not_marked():
    (change,) = changes_by("pool-wrestling", "moves.chop=false", 'moves.punch={name="Chop",needs=[4]}')
    assert (change.title, change.after) == ("Punch", "")
    assert change.key != RuleKey("move", "punch")


def test_words_cannot_hide_a_change():
    swapped = ["chart.escape.points=1", "chart.escape.opponent_points=0"]
    (change,) = changes_by("wrestling", *swapped, start=["words.opponent=attacker"])
    assert (change.before, change.after) == ("On 3–5: other player scores 1.", "On 3–5: roller scores 1.")


def test_games_of_two_kinds_share_no_rule():
    found = changes(load("cricket").game, load("pool-wrestling").game, ENGLISH)
    assert {"roll", "dice Umpire’s roll", "row /Single"} <= {
        change.topic for change in found if not change.after
    }
    assert {"blind", "move Pin"} <= {change.topic for change in found if not change.before}
    assert not any(change.before and change.after for change in found)


@pytest.mark.parametrize(
    ("name", "start", "setting"),
    [
        ("wrestling", [], "words.side=fighter"),
        ("wrestling", [], 'match.starts=["first", "second"]'),
        ("wrestling", [], "chart.pin.points=5"),
        ("wrestling", [], "chart.escape.out=true"),
        ("wrestling", ["match.period_minutes=2"], "match.rolls_per_period=9"),
        ("hockey", ["match.periods=9"], 'match.starts=["first", "second", "first", "second"]'),
        ("hockey", ["match.extra_rolls=0"], "chart.turnover.again=true"),
        ("hockey", [], 'follow_ups.unused={dice="1d4",chart={all={on="rest"}}}'),
        ("basketball", [], "match.extra_rolls=3"),
        ("cricket", ["match.outs=18"], "match.outs=20"),
        ("cricket", [], "follow_ups.umpire.chart.bowled.again=true"),
        ("pool-wrestling", [], "moves.suplex.needs=[1, 3, 5]"),
    ],
)
def test_a_setting_with_no_effect_on_play_is_no_change(name, start, setting):
    assert changes_by(name, setting, start=start) == []


@pytest.mark.parametrize(
    ("name", "setting", "topics"),
    [
        # Other sentences shift here, but the row says all that there is to know.
        ("basketball", "chart.miss.opponent_points=1", ["row /Miss"]),
        ("basketball", "chart.free-throw.wins=true", ["row /Free throw"]),
        ("wrestling", "chart.takedown.again=false", ["row /Takedown"]),
        ("hockey", "chart.rebound.again=false", ["row /Rebound"]),
        # Here a limit or an opener comes into force, which only the other rule mentions.
        ("basketball", "chart.miss.again=true", ["roll", "row /Miss"]),
        ("hockey", "match.periods=4", ["start", "length"]),
    ],
)
def test_another_rule_is_marked_only_if_it_has_news(name, setting, topics):
    assert [change.topic for change in changes_by(name, setting)] == topics


def test_a_series_is_marked_when_its_matches_can_be_drawn():
    found = changes_by("basketball", "match.tiebreak=none", start=["series.best_of=3"])
    assert [change.topic for change in found] == ["winner", "series"]


@pytest.mark.parametrize(
    ("name", "setting"),
    [
        *(
            ("wrestling", f"match.{each}")
            for each in (
                "periods=4",
                "rolls_per_period=7",
                "starts=second",
                "win_by_lead=9",
                "tiebreak=none",
                "period_minutes=2",
            )
        ),
        *(
            ("wrestling", f"chart.escape.{each}")
            for each in ("on=3-6", "points=1", "opponent_points=2", "again=true", "wins=true")
        ),
        *(
            ("cricket", each)
            for each in (
                "match.outs=2",
                "match.turns_per_side=9",
                "match.extra_rolls=2",
                "chart.single.out=true",
                "chart.single.then=umpire",
                "follow_ups.umpire.chart.not-out.points=1",
            )
        ),
        *(("table-tennis", f"match.{each}") for each in ("target=12", "win_by=3", "rolls_per_turn=1")),
        *(
            ("basketball", each)
            for each in (
                "dice=2d8",
                "match.tiebreak.turns_per_side=2",
                "series.best_of=5",
                "series.team_size=3",
                'block={dice="d6",on=1}',
                "tallies.foul.on=2",
            )
        ),
        *(
            ("pool-wrestling", each)
            for each in (
                "pool.dice=8",
                "pool.kick_out_on=4",
                "pool.fatigue=lower or equal",
                "moves.punch.needs=4",
                "moves.punch.pins=true",
            )
        ),
    ],
)
def test_every_mechanical_key_changes_the_printed_rules(name, setting):
    old, new = load(name).game, load(name, [], [setting]).game
    assert changes(old, new, ENGLISH) and rules_code(old) != rules_code(new)
