"""The "What's new" page has the old under Before and the new under Now."""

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


def table(page, heading):
    headings, *lines = map(words_of, page.table_after(heading))
    assert headings[-2:] == ["Before", "Now"]
    return {label: (before, now) for label, before, now in lines}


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


def test_the_rules_that_changed_and_no_others():
    rules = table(whats_new(NEW), "The rules")
    assert rules.keys() == {"Takedown", "Near fall", "Technical fall"}
    assert [words.partition(":")[0] for words in rules["Takedown"]] == ["On 9–11", "On 9 or 10"]
    assert rules["Technical fall"] == ("No such rule.", "A lead of 10 points or more wins at once.")


def test_a_rule_that_has_gone():
    rules = table(whats_new("wrestling --set chart.takedown.on=9-12"), "The rules")
    assert rules["Pin"] == ("On 12: attacker wins at once.", "No longer a rule.")


@pytest.mark.parametrize(("column", "typed"), [(0, OLD), (1, NEW)])
def test_the_odds_before_and_now(column, typed):
    odds, rows = table(whats_new(NEW), "The odds"), game_file(typed).rows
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
    for label, *pair in zip(chances(OLD), bars[::2], bars[1::2], strict=True):
        assert graph.words_left_of(*pair) == label
        assert [bar.is_hatched for bar in pair] == [False, True] or not pair[0].box.width
        for bar, typed in zip(pair, (OLD, NEW), strict=True):
            assert bar.box.width == pytest.approx(whole * chances(typed)[label], abs=0.1)
            assert is_percent_of(chances(typed)[label], graph.words_right_of(bar))


def test_usual_scores_before_and_now():
    printed = table(whats_new("basketball -v three-point"), "The odds")["Average score"]
    for typed, shown in zip(("basketball", "basketball -v three-point"), printed, strict=True):
        assert rounds_to(plain_odds.mean(plain_odds.scores(game_file(typed))), shown, places=2)


def test_a_pool_games_checks_before_and_now():
    odds = table(whats_new("pool-wrestling -v six-only -v heavy-hits"), "The odds")
    expected = {
        "Kicking out with a full blind": (1 - (4 / 6) ** 10, 1 - (5 / 6) ** 10),
        "Kicking out with 3 dice": (1 - (4 / 6) ** 3, 1 - (5 / 6) ** 3),
        "Countering a 2 with a full blind": (1 - (5 / 6) ** 10, 1 - (5 / 6) ** 10),
        "Losing a die to a 1-die move": (0, 1 / 6),
        "Losing a die to a 3-die move": (2 / 6, 3 / 6),
    }
    assert odds.keys() == expected.keys()
    for label, pair in expected.items():
        assert all(map(is_percent_of, pair, odds[label])), label


def test_only_odds_that_stay_put_are_called_the_same():
    assert "These odds are exactly the same." in whats_new("wrestling -v team-dual").text
    assert "the same" not in whats_new(NEW).text


def test_the_old_code_is_at_the_top_and_the_new_one_in_the_footer():
    page = whats_new("wrestling -v team-dual")
    old, new = (
        found(r"Rules (\w{6})", handout(f"scoresheet {typed}").pages[0].footer[0])[0]
        for typed in (OLD, "wrestling -v team-dual")
    )
    assert old != new
    assert f"The old rules are on sheets marked “Rules {old}”." in page.text
    assert page.footer[0].endswith(f"Rules {new}")


def test_update_puts_the_rules_that_were_printed_under_before(run, tmp_path):
    house = tmp_path / "house.toml"
    house.write_text('extends = "hockey"\nchart.tip-in.points = 2\n', encoding="utf-8")
    assert run("scoresheet", house).code == 0
    house.write_text('extends = "hockey"\nchart.tip-in.points = 3\n', encoding="utf-8")
    assert run("update").code == 0
    (page,) = read_handout(tmp_path / "output" / "house_whats-new.pdf").pages
    assert table(page, "The rules") == {"Tip-in": ("On 12: attacker scores 2.", "On 12: attacker scores 3.")}
    assert "Attacker scores 3" in read_handout(tmp_path / "output" / "house_scoresheet.pdf").text


def test_odds_that_would_take_too_long_are_left_out_and_the_rules_are_still_given(run, tmp_path, monkeypatch):
    monkeypatch.setattr(editions, "Solver", lambda: Solver(budget=0))
    house = tmp_path / "house.toml"
    house.write_text('extends = "hockey"\n', encoding="utf-8")
    assert run("scoresheet", house).code == 0
    house.write_text('extends = "hockey"\nchart.tip-in.points = 3\n', encoding="utf-8")
    assert run("update").code == 0
    text = read_handout(tmp_path / "output" / "house_whats-new.pdf").text
    assert "On 12: attacker scores 3. The odds These odds would take too long to work out." in text
