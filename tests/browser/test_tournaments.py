"""A tournament on the projector."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.teacher import Teacher
from tests.support.app import as_just_seen, running_app
from tests.support.games import CLASS
from tests.support.pages import page_texts, text_of

PUPILS = [name for name in CLASS if "Featherstonehaugh" not in name][:29]
LEAST_TYPE_FROM_THE_BACK = 28  # pixels, on a screen 768 high


def cards(teacher):
    return teacher.control("group", re.compile(r"^Match \d+$"))


def play_round(teacher, heading):
    """The top name wins each match that is waiting. Gives those winners."""
    expect(teacher.page.get_by_role("heading", level=1)).to_have_text(heading)
    waiting = cards(teacher).filter(has_not=teacher.page.locator("[aria-pressed=true]"))
    buttons = [
        teacher.page.locator(f"#{card.get_by_role('button').first.get_attribute('id')}")
        for card in waiting.all()
    ]
    winners = [each.inner_text().strip() for each in buttons]
    for each in buttons:
        each.dblclick()
    teacher.click(re.compile("Next round|Show the champion"))
    return winners


def test_two_days_of_a_knockout_of_29_with_a_restart_between(app, new_tab, browser):
    app.call("add_class", title="7B", names=PUPILS)
    as_just_seen(app.call, "mark_absent", name="7b.txt", pupils=[PUPILS[0]], is_absent=True)
    teacher = new_tab()
    teacher.follow("Tournament")
    teacher.click("Make the draw")
    expect(cards(teacher)).to_have_count(12)
    teacher.click("Pupils")
    teacher.click(f"Add {PUPILS[0]}")
    teacher.sees("in a new match, number 28")
    teacher.answer("Done")
    expect(cards(teacher)).to_have_count(13)
    board = teacher.row("Tournament")
    assert board.evaluate("board => board.scrollHeight <= board.clientHeight")
    size = cards(teacher).first.evaluate("card => parseFloat(getComputedStyle(card).fontSize)")
    assert size >= LEAST_TYPE_FROM_THE_BACK
    wrong = teacher.row("Match 1").get_by_role("button").last
    wrong.click()
    expect(wrong).to_have_attribute("aria-pressed", "true")
    teacher.control("button", "Undo match 1").dblclick()
    expect(wrong).to_have_attribute("aria-pressed", "false")
    first_winners = play_round(teacher, "Round 1 of 5")
    printed = text_of(teacher.printed())
    assert [name for name in PUPILS if printed.count(name) == 2] == [
        name for name in PUPILS if name in first_winners
    ]
    survivors = play_round(teacher, "Round 2 of 5")
    app.process.kill()

    with running_app(app.folder) as next_day, browser.new_context() as context:
        teacher = Teacher(context.new_page())
        teacher.page.goto(next_day.url)
        teacher.follow("Tournament")
        teacher.follow(re.compile("^Carry on"))
        expect(cards(teacher).get_by_role("button")).to_have_text(survivors)
        teacher.click("Pupils")
        teacher.select("Someone has left, or is misspelt", survivors[0])
        teacher.click("Withdraw")
        teacher.sees(f"A walkover goes to {survivors[1]}")
        teacher.answer("Done")
        for stage in ("Quarter-final", "Semi-final"):
            play_round(teacher, stage)
        assert play_round(teacher, "Final") == [survivors[1]]
        expect(teacher.page.get_by_role("heading", level=2)).to_have_text(survivors[1])
        certificates = page_texts(teacher.printed("Certificates"))
        assert (
            len(certificates) == len(PUPILS)
            and f"Champion This certificate goes to {survivors[1]}" in certificates[0]
        )


def test_scores_and_draws_reach_the_standings(app, new_tab):
    app.call("add_class", title="7B", names=PUPILS[:4])
    app.call("make", handout="bracket", game="cricket", pupils="7b.txt", seed="1", format="round-robin")
    teacher = new_tab()
    teacher.follow("My handouts")
    teacher.follow("Record its results")
    teacher.tick("Scores")
    winner, loser = teacher.row("Match 1").locator("bdi").all_inner_texts()
    teacher.type(f"Score of {winner}", "12")
    teacher.click(winner)
    teacher.sees("needs both its scores")
    teacher.type(f"Score of {loser}", "7")
    teacher.click(winner)
    teacher.click("Draw", teacher.row("Match 2"))
    teacher.click("Next round")
    teacher.sees("Round 2 of 3")
    teacher.choose("Standings")
    rows = teacher.page.get_by_role("row")
    expect(rows.nth(1).locator("> *")).to_have_text(["1", winner, "1", "+5"])
    expect(rows.nth(2).get_by_role("cell")).to_have_text(["2", "½", "0"])
    teacher.choose("Results")
    teacher.click("Change a winner or a score in round 1")
    teacher.type(f"Score of {loser}", "2")
    teacher.page.keyboard.press("Enter")
    teacher.sees(f"{winner} beat {loser}, 12-2")
    other_tab = new_tab()
    other_tab.page.goto(teacher.page.url)
    other_tab.click("Undo match 2")
    expect(teacher.control("button", "Draw", teacher.row("Match 2"))).to_have_attribute(
        "aria-pressed", "false"
    )


def opened(app, new_tab, names, **options):
    app.call("add_class", title="7B", names=names)
    app.call("make", handout="bracket", game="cricket", pupils="7b.txt", seed="1", **options)
    teacher = new_tab()
    teacher.follow("My handouts")
    teacher.follow("Record its results")
    teacher.sees("Click the winner")
    return teacher


def win_top(teacher, card):
    top = card.locator(".player").first
    top.click()
    expect(top).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("format", ["swiss", "groups"])
def test_nothing_on_the_board_moves_until_the_next_round_in_either_window(app, new_tab, format):
    teacher = opened(app, new_tab, PUPILS[:7], format=format)
    projector = new_tab()
    projector.page.goto(teacher.page.url)
    projector.sees("Click the winner")

    def layout():
        lines = teacher.page.locator(".others").all_inner_texts()
        return lines, [card.bounding_box() for card in cards(teacher).all()]

    before = layout()
    for card in cards(teacher).all():
        win_top(teacher, card)
        assert layout() == before
    teacher.click("Next round")
    assert len(before[0]) == 1 and layout()[0] != before[0]
    projector.sees("Round 2 of")


def test_a_refusal_is_shown_whole_and_a_double_click_takes_back_one_result(app, new_tab):
    teacher = opened(app, new_tab, PUPILS[:8])
    teacher.page.set_viewport_size({"width": 1024, "height": 768})
    play_round(teacher, "Quarter-final")
    win_top(teacher, teacher.row("Match 5"))
    teacher.choose("Results")
    teacher.click("Undo match 1")
    refusal = teacher.page.get_by_text("Match 1 cannot be taken back")
    expect(refusal).to_be_in_viewport(ratio=1)
    assert refusal.evaluate("text => text.scrollHeight <= text.clientHeight")
    teacher.control("button", "Undo match 3").hover()
    for count in (1, 2):
        teacher.page.mouse.down(click_count=count)
        teacher.page.mouse.up(click_count=count)
        teacher.sees("Match 3 is taken back")
    teacher.choose("Now playing")
    # Clicks are taken in turn, so any second undo would have been taken before this win.
    win_top(teacher, teacher.row("Match 3"))
    teacher.choose("Results")
    expect(teacher.page.locator(".results li")).to_have_count(5)
