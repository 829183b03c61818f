"""The Games screen, and My handouts after a rule has changed."""

import re

from playwright.sync_api import expect

from printkit.definitions.loading import load
from tests.support.app import as_just_seen
from tests.support.games import defined
from tests.support.pages import text_of

BY_HAND = """\
# Agreed with the class.
extends = "hockey"
title = "Corridor Hockey"  # do not tell the head

[variations.sudden]
match.tiebreak = "first score"
"""


def figure(teacher, label):
    return teacher.page.get_by_role("row").filter(has=teacher.control("rowheader", label)).get_by_role("cell")


def test_a_rule_is_changed_with_live_odds_and_what_was_printed_is_updated(teacher, app, run):
    ((_, old),) = teacher.saved()
    teacher.click("Change a rule…")
    pin = teacher.control("textbox", "When you roll", teacher.row("Pin"))
    pin.fill("11-12")
    expect(teacher.row("Pin")).to_contain_text("Both “Takedown” and “Pin” cover a total of 11.")
    expect(pin).to_have_attribute("aria-invalid", "true")
    teacher.click("Save game")
    expect(pin).to_be_focused()
    teacher.type("When you roll", "9, 10", teacher.row("Takedown"))
    teacher.choose("First to a score")
    teacher.page.reload()
    teacher.choose("So many rolls")
    # A pin on 3 rolls in 36 ends the match in one of 18 rolls, or else in sudden victory.
    expect(figure(teacher, "By a pin")).to_have_text(["39.8%", f"{1 - (33 / 36) ** 18:.1%}"])
    teacher.click("Save game")
    teacher.answer("Use my rules for them")
    teacher.sees("1 handout is out of date.")
    teacher.sees("Pin: On 11 or 12")
    assert run("update", app.folder / "output", "--check").code == 1
    teacher.click("Update it")
    teacher.sees("Updated. Print the handouts")
    assert "11, 12 Pin" in text_of(teacher.printed("Print Score sheet: Dice Wrestling: our rules"))
    news = teacher.control("link", re.compile("^Open What’s new")).evaluate("link => link.href")
    assert "11 or 12" in text_of(teacher.fetch(news))
    teacher.page.get_by_text("Earlier versions (1)").click()
    assert teacher.printed("Print Score sheet: Dice Wrestling") == old
    assert run("update", app.folder / "output", "--check").code == 0


def test_a_new_game_is_made_by_pointing_and_the_command_line_reads_it(teacher, app, run):
    teacher.follow("Games")
    teacher.click("Start: Roll and look it up")
    teacher.type("Title", "Frog Race")
    teacher.page.get_by_label("Picture").first.click()
    teacher.control("searchbox", "Search for one").fill("turtle")
    teacher.answer("turtle")
    teacher.select("Faces on each", "4 faces")
    teacher.click("Remove Big hit")
    teacher.type("When you roll", "6-7", teacher.row("Hit"))
    teacher.click("Add a row")
    teacher.page.keyboard.type("Leap")
    teacher.type("When you roll", "8", teacher.row("Leap"))
    teacher.control("checkbox", "Roll again", teacher.row("Leap")).check()
    teacher.page.get_by_text("Follow-up rolls").click()
    teacher.click("Add a follow-up roll")
    teacher.page.keyboard.type("Splash")
    teacher.select("Then roll", "Splash", teacher.row("Leap"))
    teacher.type("Periods", "2")
    teacher.select("Period 2", "The toss loser chooses")
    teacher.choose("Extra turns, until one leads")
    teacher.choose("The best of several")
    teacher.page.get_by_text("Words", exact=True).click()
    teacher.type("A player or team", "frog")
    teacher.click("Save game")
    assert teacher.previewed() == teacher.saved()[0][1]
    assert "Frog Race" in text_of(teacher.previewed())
    file = app.folder / "games/frog-race.toml"
    assert run("check", file).code == 0
    assert (
        load(file).game
        == defined(
            """
        title = "Frog Race"
        emblem = "turtle"
        dice = "2d4"
        words.side = "frog"
        series.best_of = 3
        match.turns_per_side = 10
        match.periods = 2
        match.starts = ["first", "second chooses"]
        match.tiebreak.turns_per_side = 1
        chart.hit = { on = [6, 7], points = 1 }
        chart.miss.on = "rest"
        chart.leap = { on = 8, again = true, then = "splash" }
        follow_ups.splash.dice = "1d6"
        follow_ups.splash.chart = { score = { on = "4-6", points = 1 }, no-score.on = "rest" }
        """
        ).game
    )


def test_a_hidden_dice_game_has_a_form_too(teacher):
    teacher.choose("Wrestling with Dice")
    teacher.sees("Six only")
    teacher.click("Change a rule…")
    teacher.type("Hidden dice each", "5")
    teacher.type("Faces needed", "6 6", teacher.row("Suplex"))
    teacher.sees("Suplex: Needs 6 and 6")
    teacher.click("Save game")
    assert "Roll 5 dice" in text_of(teacher.previewed())


def test_a_file_edited_by_hand_keeps_its_notes_even_if_it_changes_meanwhile(app, new_tab):
    file = app.folder / "games/corridor.toml"
    file.parent.mkdir()
    file.write_text(BY_HAND)
    teacher = new_tab()
    teacher.follow("Games")
    teacher.click("Edit: Corridor Hockey")
    teacher.choose("First to a score")
    teacher.type("Score to reach", "3")
    file.write_text(f"minutes = 9\n{BY_HAND}")
    teacher.click("Save game")
    teacher.sees('The variation "Sudden" would no longer fit this game.')
    teacher.answer("Save")
    assert "Corridor Hockey" in text_of(teacher.previewed())
    assert set(BY_HAND.splitlines()) < set(file.read_text().splitlines())
    game = load(file).game
    assert (game.schedule.target, game.flavour.minutes) == (3, 9)


def test_my_handouts_asks_who_a_renamed_absentee_is(app, new_tab):
    app.call("add_class", title="7B", names=["Ivo Tarn", "Mira Quell", "Odo Venn"])
    as_just_seen(app.call, "mark_absent", name="7b.txt", pupils=["Odo Venn"], is_absent=True)
    app.call("make", handout="bracket", game="hockey", pupils="7b.txt", seed="1")
    as_just_seen(
        app.call,
        "edit_class",
        name="7b.txt",
        edits=[{"pupil": "Odo Venn", "name": "Otto Fenn"}, {"name": "Bram Oakes"}],
    )
    teacher = new_tab()
    teacher.follow("My handouts")
    teacher.select("Who is Odo Venn now?", "Otto Fenn")
    teacher.click("That is right")
    teacher.sees("The class list changed")
    teacher.click("Update it")
    teacher.sees("Updated: print this")
    printed = text_of(teacher.printed("Print Bracket: Dice Hockey"))
    assert "Bram Oakes" in printed and "Fenn" not in printed


def test_a_handout_stays_marked_as_updated_until_it_is_printed(app, new_tab):
    (app.folder / "games").mkdir(exist_ok=True)
    files = {title: app.folder / f"games/{title.lower()}.toml" for title in ("One", "Two")}
    for title, file in files.items():
        file.write_text(f'extends = "hockey"\ntitle = "{title}"\n')
        app.call("make", handout="scoresheet", game=file.name)
    teacher = new_tab()
    teacher.follow("My handouts")
    marked = teacher.control("heading", re.compile("^Score sheet.*Updated: print this"))
    for count, file in enumerate(files.values(), 1):
        file.write_text(f"{file.read_text()}chart.tip-in.points = 3\n")
        teacher.page.reload()
        teacher.click("Update it")
        expect(marked).to_have_count(count)
    teacher.printed("Print Score sheet: One")
    expect(marked).to_have_count(1)
    teacher.page.reload()
    expect(marked).to_contain_text(["Two"])
    expect(marked).to_have_count(1)


def test_the_odds_beside_the_pages_follow_a_game_that_was_changed_elsewhere(app, new_tab):
    (app.folder / "games").mkdir(exist_ok=True)
    file = app.folder / "games/mine.toml"
    file.write_text('extends = "table-tennis"\ntitle = "Mine"\nmatch.target = 5\n')
    teacher = new_tab()
    teacher.choose("Mine")
    teacher.sees("in the race to 5 points")
    file.write_text(file.read_text().replace("5", "7"))
    teacher.click("Save PDF")
    teacher.sees("in the race to 7 points")
