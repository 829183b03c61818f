"""Figures for the classic games, worked out apart from this project. docs/odds.md has the sources."""

from fractions import Fraction

import pytest

from printkit.definitions.loading import load
from printkit.odds.report import odds_report
from printkit.odds.solver import Solver, TooMuchWork
from tests.support.games import defined


def odds(name, *variations, settings=()):
    return odds_report(load(name, variations, settings).game, Solver())


def odds_of(text):
    return odds_report(defined(f'title = "Test"\n{text}').game, Solver())


def row_chances(report):
    return {row["id"]: row["chance"] for row in report["chart"]}


def to_six_places(figure):
    return pytest.approx(figure, abs=5e-7)


def test_pig():
    pot = odds("pig")["pot"]
    assert pot["best_hold"] == 20
    assert list(pot["turns"]) == [15, 20, 25]
    assert pot["turns"][20]["bust"] == to_six_places(0.624541)
    assert pot["turns"][20]["mean"] == pytest.approx(8.1418, abs=5e-5)
    assert pot["first_wins"][20][20] == to_six_places(0.534698)


def test_a_race_in_which_a_score_can_be_lost_has_the_odds_of_a_turn_alone():
    report = odds("pig", "two-dice")
    assert row_chances(report) == {
        "snake-eyes": Fraction(1, 36),
        "pig": Fraction(10, 36),
        "safe": Fraction(25, 36),
    }
    assert report["pot"]["first_wins"] is None
    assert report["pot"]["best_hold"] == 19  # a safe roll adds 200/36 on average, and 200/11 is just over 18


def test_an_even_product():
    assert row_chances(odds("odds-and-evens"))["even"] == Fraction(27, 36)


def test_the_highest_of_two_dice():
    report = odds_of(
        """dice = "2d6"
        read = "highest"
        match.target = 1
        chart.low = { on = "1-4", for = "One", points = 1 }
        chart.high = { on = "5-6", for = "Two", points = 1 }"""
    )
    assert report["side_wins"] == {"One": Fraction(16, 36), "Two": Fraction(20, 36)}
    assert [report[key] for key in ("draw", "wins", "endings", "score")] == [0, None, None, None]


def test_odd_is_mine_and_six_is_yours():
    report = odds_of(
        """dice = "1d6"
        match.rolls_per_period = 20
        chart.odd = { on = "odd", for = "Me", points = 1 }
        chart.six = { on = 6, for = "You", points = 1 }
        chart.other = { on = "rest" }"""
    )
    assert report["side_wins"] == {
        "Me": pytest.approx(0.964, abs=5e-4),
        "You": pytest.approx(0.018, abs=5e-4),
    }


def test_efrons_dice():
    report = odds("odd-dice", settings=["dice=[[4, 4, 4, 4, 0, 0], [3, 3, 3, 3, 3, 3]]"])
    assert report["chart"][0] == {"id": "first-die", "on": [], "chance": Fraction(2, 3)}


@pytest.mark.parametrize(
    ("variations", "first", "second", "chance"),
    [
        ((), "red", "blue", Fraction(7, 12)),
        (("blue-green",), "blue", "green", Fraction(7, 12)),
        (("green-red",), "green", "red", Fraction(25, 36)),
    ],
)
def test_grimes_dice(variations, first, second, chance):
    report = odds("odd-dice", *variations)
    assert row_chances(report)["first-die"] == report["pairings"][first][second] == chance


def test_sichermans_dice_have_the_odds_of_ordinary_ones():
    assert odds("wrestling", settings=["dice=[[1, 2, 2, 3, 3, 4], [1, 3, 4, 5, 6, 8]]"]) == odds("wrestling")


def test_craps():
    points = (4, 5, 6, 8, 9, 10)
    text = """dice = "2d6"
    match.target = 1
    chart.natural = { on = [7, 11], for = "Pass", points = 1 }
    chart.craps = { on = [2, 3, 12], for = "Miss", points = 1 }
    """
    for point in points:
        text += f"""chart.p{point} = {{ on = {point}, then = "p{point}" }}
        follow_ups.p{point}.dice = "2d6"
        follow_ups.p{point}.chart.made = {{ on = {point}, for = "Pass", points = 1 }}
        follow_ups.p{point}.chart.seven = {{ on = 7, for = "Miss", points = 1 }}
        follow_ups.p{point}.chart.again = {{ on = "rest", reroll = true }}
        """
    assert odds_of(text)["side_wins"]["Pass"] == Fraction(244, 495)


@pytest.mark.parametrize(("variations", "chance"), [(("sprint",), 0.319762), ((), 0.414677)])
def test_the_horse_race(variations, chance):
    report = odds("horse-race", *variations)
    assert report["side_wins"]["Horse 7"] == to_six_places(chance)
    assert report["side_wins"]["Horse 1"] == 0
    assert sum(report["side_wins"].values()) == 1
    assert report["chart"][0] == {"id": "horse-1", "on": [], "chance": 0}


@pytest.mark.parametrize(
    ("name", "settings", "lower"),
    [
        ("pig", ["match.target=2000", "match.hold_at=[1, 2]"], "match.target"),
        ("pig", ["match.turns_per_side=1000", "match.hold_at=[900]"], "match.turns_per_side"),
        ("pig", ["dice=20d6", "chart.pig.on=20"], "dice"),
        ("horse-race", ["match.target=2000"], "match.target"),
    ],
)
def test_a_game_too_large_for_its_budget_is_refused_with_what_to_lower(name, settings, lower):
    with pytest.raises(TooMuchWork, match=f"Lower .*{lower}"):
        odds_report(load(name, (), settings).game, Solver(budget=2 * 10**8))


@pytest.mark.parametrize("name", ["horse-race", "odds-and-evens", "odd-dice"])
def test_a_race_three_times_the_usual_length_is_solved(name):
    assert sum(odds(name, settings=["match.target=30"])["side_wins"].values()) == 1
