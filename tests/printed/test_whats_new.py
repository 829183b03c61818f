"""The "What's new" page has the old under Before and the new under Now."""

import re

import pytest

from printkit.handouts import editions
from printkit.odds.solver import Solver
from tests.printed import plain_odds
from tests.printed.game_files import game_file
from tests.printed.handouts import handout, read_handout
from tests.printed.reading.numbers import found, is_percent_of, rounds_to
from tests.printed.reading.page import words_of
from tests.printed.reading.pictures import graph_with

OLD, NEW = "wrestling", "wrestling -v near-fall -v tech-fall"


def whats_new(typed):
    (page,) = handout(f"diff {typed} --pdf").pages
    return page


def rule_cards(page):
    """Each rule's title, and its wordings by their labels."""
    cards = {}
    for row in map(words_of, page.rows_after("The rules")):
        if row == ["The odds"]:
            break
        if "is whoever rolls." in row[0]:
            continue
        if len(row) == 1:
            wordings = cards[row[0]] = {}
        else:
            wordings[row[0]] = row[1]
    return cards


def odds_table(page):
    """Each figure's label, then what it was, what it is and which way it went."""
    rows = [words_of(row) for row in page.rows_after("The odds") if len(row) == 4]
    assert rows[0][1:] == ["Before", "Now", "Which way"]
    return {label: tuple(rest) for label, *rest in rows if rest[0] != "Before"}


def highlighted(page, words):
    """The bold words, each on a tint of its own, in the one passage that says this."""
    (passage,) = (each for each in page.passages if each.words == words)
    bold = [text for text in page.ink.texts if text.is_bold and passage.box.holds(text.box.middle)]
    tints = [shape.box for shape in page.ink.shapes if shape.is_rectangle and shape.outline is None]
    assert all(any(tint.holds(text.box.middle) for tint in tints) for text in bold)
    return " ".join(text.words for text in bold)


def chances(typed):
    odds = plain_odds.match_odds(game_file(typed))
    return {
        "By a pin": odds.ending("instant"),
        "By a technical fall": odds.ending("lead"),
        "On points": odds.ending("points"),
        "In sudden victory": odds.ending("tiebreak"),
        "Toss winner wins": odds.wins(0),
        "Toss loser wins": odds.wins(1),
    }


def test_the_words_for_the_two_sides_are_explained_where_a_rule_uses_them():
    assert "The attacker is whoever rolls. The defender is the other wrestler." in whats_new(NEW).text
    assert "attacker" not in whats_new("wrestling -v tech-fall").text


def test_the_rules_that_changed_and_no_others():
    rules = rule_cards(whats_new(NEW))
    assert rules.keys() == {"Takedown", "Near fall", "Technical fall"}
    assert {label: words.partition(":")[0] for label, words in rules["Takedown"].items()} == {
        "Before": "On 9–11",
        "Now": "On 9 or 10",
    }
    assert rules["Technical fall"] == {"New rule": "A lead of 10 points or more wins at once."}


@pytest.mark.parametrize(
    ("typed", "title", "gone", "new"),
    [
        (NEW, "Takedown", "9–11:", "9 or 10:"),
        ("hockey --set chart.tip-in.points=7", "Tip-in", "1.", "7."),
        (
            "basketball -v three-point",
            "Three-pointer",
            "",
            "3, 11",
        ),  # and not the 2, which only gains a comma
    ],
)
def test_just_the_words_that_changed_are_highlighted(typed, title, gone, new):
    page = whats_new(typed)
    rule = rule_cards(page)[title]
    assert (highlighted(page, rule["Before"]), highlighted(page, rule["Now"])) == (gone, new)


def test_a_rule_that_has_gone():
    pin = rule_cards(whats_new("wrestling --set chart.takedown.on=9-12"))["Pin"]
    assert pin["Before"].startswith("On 12:")
    assert pin["Now"] == "No longer a rule."


def test_each_figure_says_which_way_it_went():
    odds, before, now = odds_table(whats_new(NEW)), chances(OLD), chances(NEW)
    for label in before:
        assert odds[label][2] == ("More likely" if now[label] > before[label] else "Less likely")
    assert odds["Average points from a roll"][2] == "Higher"


def test_a_move_too_small_to_print_is_not_called_no_change():
    typed = "wrestling -v tech-fall"
    before, now = (chances(each)["Toss winner wins"] for each in (OLD, typed))
    assert before != now and round(before, 3) == round(now, 3)
    barely_moved = found("Almost the same: (.*) No change:", whats_new(typed).text)[0]
    assert "Toss winner wins" in barely_moved
    assert "Toss winner wins" not in odds_table(whats_new(typed))


def test_odds_that_stay_put_are_named_and_have_no_figures():
    page = whats_new("basketball -v three-point")
    assert "No change: Tip-off winner wins · Tip-off loser wins" in page.text
    assert "50%" not in page.text


@pytest.mark.parametrize(("column", "typed"), [(0, OLD), (1, NEW)])
def test_the_odds_before_and_now(column, typed):
    odds, rows = odds_table(whats_new(NEW)), game_file(typed).rows
    assert list(odds) == [*chances(typed), "Average points from a roll"]
    for label, chance in chances(typed).items():
        assert is_percent_of(chance, odds[label][column]), label
    per_roll = sum(row.chance * (row.points + row.opponent_points) for row in rows)
    assert rounds_to(per_roll, odds["Average points from a roll"][column], places=2)


def test_the_graph_has_a_plain_bar_for_before_and_a_hatched_one_for_now():
    graph = graph_with(whats_new(NEW), "Before")
    assert graph.legend == {"Before": False, "Now": True}
    bars = graph.sideways_bars
    whole = max(bar.box.width for bar in bars) / max(chances(OLD).values())
    moved = [label for label, chance in chances(OLD).items() if abs(chances(NEW)[label] - chance) >= 0.01]
    assert len(moved) < len(chances(OLD))
    for label, *pair in zip(moved, bars[::2], bars[1::2], strict=True):
        assert graph.words_left_of(*pair) == label
        assert [bar.is_hatched for bar in pair] == [False, True] or not pair[0].box.width
        for bar, typed in zip(pair, (OLD, NEW), strict=True):
            assert bar.box.width == pytest.approx(whole * chances(typed)[label], abs=0.1)
            assert is_percent_of(chances(typed)[label], graph.words_right_of(bar))


def test_usual_scores_before_and_now():
    printed = odds_table(whats_new("basketball -v three-point"))["Average score"][:2]
    for typed, shown in zip(("basketball", "basketball -v three-point"), printed, strict=True):
        assert rounds_to(plain_odds.mean(plain_odds.scores(game_file(typed))), shown, places=2)


def test_a_pool_games_checks_before_and_now():
    odds = odds_table(whats_new("pool-wrestling -v six-only -v heavy-hits"))
    expected = {
        "Kicking out with a full blind": (1 - (4 / 6) ** 10, 1 - (5 / 6) ** 10),
        "Kicking out with 3 dice": (1 - (4 / 6) ** 3, 1 - (5 / 6) ** 3),
        "Losing a die to a 1-die move": (0, 1 / 6),
        "Losing a die to a 3-die move": (2 / 6, 3 / 6),
    }
    assert odds.keys() == expected.keys()
    for label, pair in expected.items():
        assert all(map(is_percent_of, pair, odds[label])), label


def test_only_odds_that_stay_put_are_called_the_same():
    assert "These odds are exactly the same." in whats_new("wrestling -v team-dual").text
    assert "the same" not in whats_new(NEW).text


def test_both_codes_are_at_the_top_and_the_new_one_in_the_footer():
    page = whats_new("wrestling -v team-dual")
    old, new = (
        found(r"Rules (\w{6})", handout(f"scoresheet {typed}").pages[0].footer[0])[0]
        for typed in (OLD, "wrestling -v team-dual")
    )
    assert old != new
    assert f"“Rules {old}” is old, and “Rules {new}” is new." in page.text
    assert page.footer[0].endswith(f"Rules {new}")


def test_update_puts_the_rules_that_were_printed_under_before(run, tmp_path):
    house = tmp_path / "house.toml"
    house.write_text('extends = "hockey"\nchart.tip-in.points = 2\n', encoding="utf-8")
    assert run("scoresheet", house).code == 0
    house.write_text('extends = "hockey"\nchart.tip-in.points = 3\n', encoding="utf-8")
    assert run("update").code == 0
    (page,) = read_handout(tmp_path / "output" / "house_whats-new.pdf").pages
    assert rule_cards(page) == {
        "Tip-in": {"Before": "On 12: attacker scores 2.", "Now": "On 12: attacker scores 3."}
    }
    assert re.search(r"Tip-in \D*3", read_handout(tmp_path / "output" / "house_scoresheet.pdf").text)


def test_odds_that_would_take_too_long_are_left_out_and_the_rules_are_still_given(run, tmp_path, monkeypatch):
    monkeypatch.setattr(editions, "Solver", lambda before_work: Solver(budget=0))
    house = tmp_path / "house.toml"
    house.write_text('extends = "hockey"\n', encoding="utf-8")
    assert run("scoresheet", house).code == 0
    house.write_text('extends = "hockey"\nchart.tip-in.points = 3\n', encoding="utf-8")
    assert run("update").code == 0
    text = read_handout(tmp_path / "output" / "house_whats-new.pdf").text
    assert "On 12: attacker scores 3. The odds These odds would take too long to work out." in text
