"""The name picker."""

import re

from playwright.sync_api import expect

from tests.support.app import as_just_seen
from tests.support.games import CLASS
from tests.support.pages import text_of


def test_everyone_present_is_drawn_once_full_screen_by_the_space_bar(app, new_tab):
    app.call("add_class", title="7B", names=CLASS[:4])
    as_just_seen(app.call, "mark_absent", name="7b.txt", pupils=[CLASS[0]], is_absent=True)
    teacher = new_tab()
    teacher.follow("Name picker")
    teacher.sees("3 of 3 still to be picked")
    teacher.click("Full screen")
    expect(teacher.page.get_by_role("navigation")).to_be_hidden()
    expect(teacher.control("button", "Draw a name")).to_be_focused()
    drawn = []
    for tally in ("2 of 3 still", "1 of 3 still", "Everyone has had a turn"):
        teacher.page.keyboard.press("Space")
        teacher.sees(tally)
        teacher.page.locator(".name").click()
        drawn.append(teacher.page.locator(".stage").get_by_role("status").text_content())
        expect(teacher.page.locator(".name")).to_have_text(drawn[-1])
    assert sorted(drawn) == sorted(CLASS[1:4])
    teacher.page.reload()
    expect(teacher.page.locator(".name")).to_have_text(drawn[-1])


def test_teams_fit_the_screen_and_print_as_they_are_shown(app, new_tab, run):
    app.call("add_class", title="7B", names=CLASS)
    teacher = new_tab()
    teacher.follow("Name picker")
    teacher.choose("Teams")
    teacher.type("Number of teams", "6")
    teacher.click("Make teams")
    teams = teacher.row("Teams").get_by_role("list")
    expect(teams).to_have_count(6)
    shown = [team.get_by_role("listitem").all_text_contents() for team in teams.all()]
    assert sorted(name for team in shown for name in team) == sorted(CLASS)
    assert teacher.row("Teams").evaluate("board => board.scrollHeight <= board.clientHeight")
    seed = re.search(r"Seed (\d+)", text_of(teacher.printed()))[1]
    assert (
        run("pick", "--names", app.folder / "classes/7b.txt", "--teams", 6, "--seed", seed, "--json").json[
            "teams"
        ]
        == shown
    )


def test_a_new_tab_remembers_turns_and_partners_and_offers_a_three(app, new_tab):
    app.call("add_class", title="7B", names=CLASS[:7])
    teacher = new_tab()
    teacher.follow("Name picker")
    teacher.click("Draw a name")
    teacher.sees("6 of 7 still to be picked")
    rounds = []
    for _ in range(2):
        teacher = new_tab()
        teacher.follow("Name picker")
        teacher.sees("6 of 7 still to be picked")
        teacher.choose("Teams")
        teacher.select("How to share them out", "Most in a team")
        teacher.type("Most in a team", "2")
        teacher.click("Make teams")
        teacher.sees("is alone")
        teams = teacher.row("Teams").get_by_role("list")
        rounds.append({frozenset(team.get_by_role("listitem").all_text_contents()) for team in teams.all()})
    assert rounds[0].isdisjoint(rounds[1])
    teacher.click("Leave nobody alone")
    expect(teams).to_have_count(3)
