"""Pupils' needs, a lesson, and a game that a pupil has designed."""

import re

from playwright.sync_api import expect

from printkit.definitions.loading import load
from tests.browser.test_print import command_lines, seed_on
from tests.support.app import as_just_seen
from tests.support.games import CLASS, defined
from tests.support.pages import page_texts, text_of

ADA, BEN, CHLOE = CLASS[:3]


def need(teacher, pupil, name):
    return teacher.control("checkbox", name, teacher.row(pupil))


def test_a_class_of_29_goes_from_its_list_to_the_copier(teacher, app, run):
    teacher.follow("Classes")
    rows = [f"{name},{'large' if name == BEN else ''}" for name in CLASS[:29]]
    teacher.type("Or paste or type the names", "\n".join(["Name,Needs", *rows]))
    teacher.click("Read these names")
    teacher.select("Column with pupils’ needs", "2. Needs")
    teacher.sees("Needs were read for 1 pupil.")
    teacher.type("Name of the class", "7B")
    teacher.click("Save class")
    teacher.follow("Pupils’ needs")
    teacher.click("Show the needs")
    need(teacher, ADA, "Stretch").check()
    need(teacher, ADA, "Support").check()
    teacher.select("Own level", "Ages 9–11", teacher.row(CHLOE))
    teacher.sees("set for 3 of 29")
    expect(need(teacher, ADA, "Stretch")).not_to_be_checked()
    teacher.page.reload()
    teacher.sees("Needs are private")
    assert ADA not in teacher.page.content()
    teacher.follow("7B")
    teacher.follow("Print a lesson")
    teacher.choose("2 Explain")
    teacher.wait_for_pages()
    copier = teacher.printed()
    needs = ["--need", f"{ADA}=support", "--need", f"{BEN}=large", "--need", f"{CHLOE}=level 2"]
    options = ["--part", 2, "--seed", seed_on(copier), "--names", app.folder / "classes/7b.txt", *needs]
    theirs = command_lines(run, "lesson", "wrestling", *options)
    assert copier == theirs[0][1]
    teacher.sees(f"Copier file: {len(page_texts(copier)) // 2} sheets of paper")
    assert teacher.printed("Print the teacher’s guide") == theirs[2][1]


def test_no_page_that_shows_a_need_is_fetched_until_it_is_asked_for(app, new_tab):
    app.call("add_class", title="7B", names=[ADA, BEN], needs=[{"track": "support"}, {}])
    teacher = new_tab()
    teacher.wait_for_pages()
    pictured = set()
    teacher.page.on("request", lambda sent: pictured.update(re.findall(r"(.*/\d+)/pages/", sent.url)))
    teacher.choose("Lesson")
    teacher.sees("This is the usual sheet")
    teacher.choose("Teacher’s guide")
    teacher.sees("This lists pupils’ needs")
    assert pictured and not any(ADA in text_of(teacher.fetch(f"{each}/file.pdf")) for each in list(pictured))
    teacher.click("Show it")
    assert ADA in text_of(teacher.previewed())
    teacher.choose("Copier file")
    teacher.click("Show them")
    assert ADA in text_of(teacher.previewed())
    teacher.click("Cover it")
    teacher.click("Show them")
    teacher.wait_for_pages()
    teacher.click("Another set")
    teacher.sees("This is the usual sheet")


def test_slides_are_turned_by_the_keyboard_from_the_preview_and_from_my_handouts(teacher):
    teacher.choose("Lesson")
    count = len(page_texts(teacher.saved(3)[1][1]))
    teacher.choose("Slides")
    teacher.click("Show")
    for key, number in [("Space", 2), ("PageDown", 3), ("ArrowLeft", 2), ("End", count), ("Enter", count)]:
        teacher.page.keyboard.press(key)
        expect(teacher.control("img", f"Slide {number} of {count}")).to_have_js_property("complete", True)
    teacher.click("Close the slides")
    expect(teacher.page.get_by_role("dialog")).to_have_count(0)
    teacher.follow("My handouts")
    teacher.click("Show Slides of Lesson: Dice Wrestling")
    expect(teacher.control("img", f"Slide 1 of {count}")).not_to_have_js_property("naturalWidth", 0)


def test_a_lesson_follows_a_renamed_pupil_a_leaver_and_a_changed_rule(app, new_tab, run):
    app.call("add_class", title="7B", names=CLASS[:3], needs=[{"track": "support"}, {"large": True}, {}])
    app.call("make", handout="lesson", game="wrestling", seed="7", pupils="7b.txt")
    teacher = new_tab()
    teacher.click("Change a rule…")
    teacher.type("Roller scores", "3", teacher.row("Takedown"))
    teacher.click("Save game")
    teacher.answer("Use my rules for them")
    teacher.sees("1 handout is out of date.")
    teacher.follow("Classes")
    teacher.follow("7B 3 pupils")
    teacher.follow("Edit names")
    teacher.type("Name 1", "Adah Quill")
    teacher.click(f"Remove {BEN}")
    teacher.click("Save changes")
    teacher.sees("2 of 2")
    teacher.follow("My handouts")
    teacher.click("Update it")
    teacher.sees("Updated. Print the handouts")
    (game,) = (app.folder / "games").glob("*.toml")
    options = ["--seed", 7, "--names", app.folder / "classes/7b.txt", "--need", "Adah Quill=support"]
    theirs = command_lines(run, "lesson", game, *options)
    assert teacher.printed("Print Copier file of Lesson: Dice Wrestling: our rules") == theirs[0][1]


def test_needs_are_given_back_after_a_list_is_edited_by_hand(app, new_tab):
    app.call("add_class", title="7B", names=[ADA, BEN])
    as_just_seen(app.call, "change_needs", name="7b.txt", pupil=ADA, needs={"young": True})
    (app.folder / "classes/7b.txt").write_text(f"Name\nAdah Quill\n{BEN}\n")
    teacher = new_tab()
    teacher.choose("Lesson")
    teacher.sees("some of its needs are not in use")
    teacher.follow("Pupils’ needs")
    teacher.click("Show the needs")
    teacher.select(f"Who is {ADA} now?", "Adah Quill")
    teacher.click("That is right")
    expect(need(teacher, "Adah Quill", "Young edition")).to_be_checked()


def test_a_pupils_design_is_copied_into_the_form(teacher, app):
    teacher.follow("Games")
    teacher.click("Start: Roll and look it up")
    teacher.type("Title", "Moon Hop")
    teacher.select("How many dice", "1 die")
    rows = {
        "Hit": ("Hop", "1 to 3", "2", ""),
        "Big hit": ("Crater", "4 5", "0", "1"),
        "Miss": ("Rest", "6", "", ""),
    }
    for was, (name, *rest) in rows.items():
        teacher.type("Name", name, teacher.row(was))
        for label, text in zip(("When you roll", "Roller scores", "Other side scores"), rest, strict=True):
            teacher.type(label, text, teacher.row(name))
    teacher.type("Turns each in a period", "6")
    teacher.click("Save game")
    assert "Moon Hop" in text_of(teacher.previewed())
    designed = defined(
        """
        title = "Moon Hop"
        dice = "1d6"
        match.turns_per_side = 6
        chart.hit = { name = "Hop", on = "1-3", points = 2 }
        chart.big-hit = { name = "Crater", on = "4-5", opponent_points = 1 }
        chart.miss = { name = "Rest", on = 6 }
        """
    )
    assert load(app.folder / "games/moon-hop.toml").game == designed.game


def test_homework_and_a_newer_topic_are_the_command_lines(teacher, run):
    teacher.choose("Worksheet")
    teacher.tick("Positions in a match")
    teacher.tick("Homework")
    previewed = teacher.previewed()
    options = ["--homework", "--topic", "positions", "--seed", seed_on(previewed)]
    assert teacher.saved(2) == command_lines(run, "worksheet", "wrestling", *options)
