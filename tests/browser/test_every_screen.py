"""What holds on every screen: no serious axe fault, no sideways scrolling, and no flags, keys or paths."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.games import CLASS, FIXTURES
from tests.support.pages import text_of

TECHNICAL = re.compile(r"--[a-z]|[a-z]_[a-z]|\.(toml|txt|pdf)\b|/tmp|\b(undefined|null|false|NaN|object)\b")


def screens(teacher, app):
    """Goes to each screen in turn, and names it once it has settled."""
    teacher.sees("Does the toss matter?")
    yield "score sheet"
    teacher.choose("Whole pack")
    teacher.select("Add a bracket for", "7B")
    teacher.page.get_by_text("Paper, colour and heading").click()
    teacher.saved(5)
    teacher.sees("31 here today")
    teacher.wait_for_pages()
    yield "pack"
    teacher.type("Different versions", "none")
    teacher.sees("needs a whole number")
    yield "a problem"
    teacher.follow("Classes")
    teacher.sees("Drop your class list")
    yield "classes"
    teacher.page.locator("input[type=file]").set_input_files(FIXTURES / "exports/headless-id-first-last.csv")
    teacher.sees("could each hold names")
    yield "a list in doubt"
    teacher.page.go_back()
    teacher.sees("Drop your class list")
    teacher.page.locator("input[type=file]").set_input_files(FIXTURES / "exports/oneroster-roles.csv")
    teacher.sees("Hesper Brill")
    yield "a list as read"
    teacher.click("Cancel")
    teacher.follow("7B 31 pupils")
    teacher.tick(CLASS[0])
    teacher.sees("30 of 31")
    yield "register"
    teacher.click("Delete this class")
    teacher.sees("for good?")
    yield "a question"
    teacher.answer("Cancel")
    teacher.follow("Edit names")
    teacher.type("Name 2", "Ivo Tarn")
    yield "editing names"
    teacher.click("Save changes")
    teacher.follow("Pick a name")
    teacher.sees("Who will it be?")
    yield "picker"
    teacher.choose("Teams")
    teacher.click("Make teams")
    teacher.sees("Team D")
    yield "teams"
    teacher.follow("My handouts")
    teacher.sees("1 handout is out of date")
    yield "handouts"
    teacher.follow("Games")
    teacher.sees("Make a new game")
    yield "games"
    teacher.click("Change a rule: Dice Cricket")
    for folded in ("The block roll", "Marks, such as fouls", "Words", "Tips, timings and colour"):
        teacher.page.get_by_text(folded, exact=True).click()
    teacher.tick("Before each turn")
    teacher.sees("Block: Before each")
    teacher.sees("Toss winner wins")
    yield "form"
    teacher.click("Add a mark")
    teacher.sees("1 problem to mend")
    yield "form with a problem"
    teacher.page.get_by_label("Picture").first.click()
    teacher.sees("Choose a picture")
    yield "pictures"
    teacher.answer("Cancel")
    teacher.follow("Games")
    teacher.click("Start: Hidden dice")
    teacher.sees("Minutes for a match")
    yield "hidden dice form"
    teacher.follow("Games")
    teacher.click("Change a rule: Odd Dice")
    teacher.sees("Is it fair?")
    yield "form with named dice"
    teacher.click("Quit")
    teacher.answer("Quit")
    teacher.sees("printkit has stopped")
    assert app.process.wait(timeout=60) == 0
    yield "stopped"


def lesson_screens(teacher, app):
    """Like `screens`, for needs, a lesson and its tallies."""
    teacher.follow("Classes")
    teacher.follow("7B 31 pupils")
    teacher.follow("Pupils’ needs")
    teacher.sees("Needs are private")
    yield "needs covered"
    teacher.click("Show the needs")
    teacher.control("checkbox", "Support", teacher.row(CLASS[0])).check()
    teacher.sees("set for 1 of 31")
    yield "needs"
    teacher.follow("7B")
    teacher.follow("Print a lesson")
    teacher.saved(3)
    teacher.sees("This is the usual sheet")
    yield "lesson"
    teacher.click("Close this message")
    teacher.click("Show them")
    teacher.sees("Cover it")
    yield "lesson uncovered"
    teacher.choose("Teacher’s guide")
    teacher.sees("This lists pupils’ needs")
    yield "guide covered"
    teacher.choose("Slides")
    teacher.click("Show")
    teacher.sees(re.compile(r"^1 of \d+"))
    yield "slides"
    teacher.click("Close the slides")
    teacher.follow("My handouts")
    teacher.sees("Everything is up to date")
    yield "a lesson in the list"
    teacher.follow("Tallies")
    teacher.sees("How the matches ended")
    yield "empty grid"
    teacher.type("Pair 1, total 7", "40")
    teacher.type("Pair 2, total 7", "x")
    teacher.sees("is not a count")
    yield "grid with a problem"
    teacher.paste("Pair 2, total 7", "3 4")
    teacher.choose("Printout and slides")
    teacher.sees("Results page:")
    teacher.wait_for_pages()
    yield "results"
    teacher.choose("Graph")
    teacher.choose("Results")
    teacher.sees("are kept there")
    yield "grid of results"


def tournament_screens(teacher, app):
    """Like `screens`, for a tournament in groups, which has every view."""
    teacher.follow("Tournament")
    teacher.select("Game", "Dice Cricket")
    teacher.select("Kind of tournament", "Groups, then a knockout")
    teacher.page.get_by_text("Keep apart").click()
    teacher.click("Add a pair")
    teacher.select("Pair 1, first pupil", CLASS[0])
    teacher.select("Pair 1, second pupil", CLASS[1])
    yield "starting"
    teacher.click("Make the draw")
    teacher.tick("Scores")
    teacher.row("Match 1").get_by_role("textbox").first.fill("12")
    teacher.row("Match 1").get_by_role("textbox").last.fill("7")
    teacher.row("Match 1").locator(".player").first.click()
    teacher.click("Draw", teacher.row("Match 2"))
    teacher.sees("drew with")
    yield "now playing"
    teacher.click("Pupils")
    teacher.select("Someone has left, or is misspelt", CLASS[2])
    teacher.click("Withdraw")
    teacher.sees(f"Bring back {CLASS[2]}")
    yield "pupils"
    teacher.answer("Done")
    for view in ("Bracket", "Standings", "Results"):
        teacher.choose(view)
        yield view
    teacher.follow("All tournaments")
    teacher.sees("Round 1 of 6")
    yield "tournaments"
    teacher.follow("Name picker")
    teacher.choose("Teams")
    teacher.select("How to share them out", "Most in a team")
    teacher.type("Most in a team", "2")
    teacher.click("Make teams")
    teacher.sees("is alone")
    yield "pairs"
    teacher.click("Options")
    teacher.sees("Keep apart (1)")
    yield "team options"


@pytest.mark.parametrize("width", [1366, 360])
@pytest.mark.parametrize("visit", [screens, lesson_screens, tournament_screens])
def test_every_screen_is_accessible_and_in_plain_words(app, new_tab, visit, width):
    app.call("add_class", title="7B", names=CLASS)
    teacher = new_tab()
    teacher.page.set_viewport_size({"width": width, "height": 768})
    found = {
        screen: [*teacher.faults(), *TECHNICAL.finditer(teacher.page.inner_text("body"))]
        for screen in visit(teacher, app)
    }
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def test_a_sheet_is_chosen_and_saved_by_keyboard_alone(teacher):
    keyboard = teacher.page.keyboard

    def tab_to(role, name):
        target = teacher.control(role, name)
        for _ in range(40):
            keyboard.press("Tab")
            if target.evaluate("control => control === document.activeElement"):
                return
        raise AssertionError(f"Tab never reaches {name}.")

    teacher.wait_for_pages()
    tab_to("radio", "Wrestling")
    for _ in range(5):
        keyboard.press("ArrowRight")
    teacher.sees("To 21")
    expect(teacher.control("radio", "Table Tennis")).to_be_focused()
    tab_to("textbox", "Player A")
    keyboard.type("Ivo Tarn", delay=120)
    tab_to("checkbox", re.compile("^To 21"))
    keyboard.press("Space")
    teacher.wait_for_pages()
    expect(teacher.control("checkbox", re.compile("^To 21"))).to_be_focused()
    tab_to("button", "Save PDF")
    with teacher.page.expect_download() as waiting:
        keyboard.press("Enter")
    printed = text_of(waiting.value.path().read_bytes())
    assert all(words in printed for words in ("Dice Table Tennis", "Ivo Tarn", "to-21"))


def test_the_page_says_how_to_start_a_server_that_has_died(teacher, app):
    teacher.wait_for_pages()
    app.process.kill()
    expect(teacher.page.get_by_role("dialog")).to_contain_text("double-click the printkit icon")
