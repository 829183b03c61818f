from fractions import Fraction

import pytest

from printkit.definitions.loading import load
from printkit.rules.code import rules_code
from printkit.wording.english import ENGLISH
from printkit.wording.numbers import decimal, exact, narrow_percent, one_in, percent
from printkit.wording.rulebook import changes


def test_a_possible_event_is_never_0_or_100_percent():
    assert [percent(Fraction(1, n)) for n in (4, 36, 5000, 10**9)] == ["25%", "2.8%", "0.02%", "under 0.001%"]
    assert [percent(1 - Fraction(1, n)) for n in (5000, 10**9)] == ["99.98%", "over 99.999%"]
    assert [narrow_percent(each) for each in (Fraction(0), Fraction(1, 5000), Fraction(4999, 5000))] == [
        "0%",
        "<0.1%",
        ">99.9%",
    ]


def test_numbers():
    assert (decimal(Fraction(1, 8)), decimal(Fraction(1, 2)), decimal(Fraction(2, 3))) == (
        "0.13",
        "0.5",
        "0.67",
    )
    assert one_in(Fraction(424, 10_000)) == "about 1 in 24"
    assert ENGLISH.forms(Fraction(1, 4), 36) == "9/36 = 1/4 = 0.25 = 25%"
    assert ENGLISH.forms(Fraction(1, 3)) == "1/3 ≈ 0.333 ≈ 33.3%"
    assert len(exact(Fraction(1, 10**5000))) == 5003


def test_english():
    assert [ENGLISH.noun(word).s for word in ("half", "rally", "innings", "child/children")] == [
        "halves",
        "rallies",
        "innings",
        "children",
    ]
    assert [ENGLISH.with_article(word) for word in ("escape", "unicorn", 8, 11, 12)] == [
        "an escape",
        "a unicorn",
        "an 8",
        "an 11",
        "a 12",
    ]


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
    assert changes(old, new) and rules_code(old) != rules_code(new)


def test_flavour_leaves_the_rules_code_alone():
    assert rules_code(load("wrestling", [], ["title=Ours", "minutes=9"]).game) == rules_code(
        load("wrestling").game
    )
