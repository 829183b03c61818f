"""The Print screen."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.app import SLOW_GAME, as_just_seen, files_under
from tests.support.games import CLASS
from tests.support.pages import page_texts, text_of


def seed_on(pdf):
    return re.search(r"Seed (\d+)", text_of(pdf))[1]


def command_lines(run, *arguments):
    return [(Path(path).name, Path(path).read_bytes()) for path in run(*arguments, "--json").json["files"]]


def test_the_first_screen_has_a_score_sheet_and_two_clicks_reach_the_print_window(teacher, app, run):
    assert "Dice Wrestling" in text_of(teacher.previewed())
    teacher.sees("1 sheet of paper, 1 side.")
    teacher.choose("Hockey")
    assert "Dice Hockey" in text_of(teacher.previewed())
    assert files_under(app.folder) == {}
    assert teacher.printed() == command_lines(run, "scoresheet", "hockey")[0][1]


def test_a_worksheet_and_its_key_are_the_command_lines(teacher, run):
    teacher.choose("Worksheet")
    teacher.choose("9–11")
    teacher.tick("Near fall")
    teacher.tick("Right or wrong?")
    teacher.type("Different versions", "2")
    teacher.page.get_by_text("Paper, colour and heading").click()
    teacher.choose("Letter")
    teacher.tick("In colour")
    teacher.type("Class or occasion", "8B <b>")
    previewed = teacher.previewed()
    options = ["-v", "near-fall", "--level", 2, "--topic", "claims", "--versions", 2, "--paper", "letter"]
    sheet, key = command_lines(
        run, "worksheet", "wrestling", *options, "--colour", "--label", "8B <b>", "--seed", seed_on(previewed)
    )
    assert previewed == sheet[1] and "8B <b>" in text_of(previewed)
    teacher.sees(re.compile(f"Worksheet: 2 sheets of paper, {len(page_texts(previewed))} sides"))
    assert teacher.saved(2) == [sheet, key]
    assert teacher.printed() == sheet[1]
    assert teacher.printed("Print the answer key") == key[1]
    teacher.choose("Answer key")
    teacher.sees("For you alone.")
    assert teacher.printed() == key[1]


def test_variations_that_clash_cannot_be_chosen_together(teacher):
    teacher.tick(re.compile("^Eight rolls"))
    ten = teacher.control("checkbox", re.compile("^Ten rolls"))
    expect(ten).to_be_disabled()
    expect(ten).to_have_accessible_name("Ten rolls Does not go with Eight rolls.")
    assert "A period is 8 rolls" in text_of(teacher.previewed())
    teacher.control("checkbox", re.compile("^Eight rolls")).uncheck()
    ten.check()
    assert "A period is 10 rolls" in text_of(teacher.previewed())


def test_only_the_button_takes_a_new_seed_and_a_reload_or_back_loses_nothing(app, new_tab):
    app.call("add_class", title="7B", names=CLASS[:9])
    teacher = new_tab()
    teacher.choose("Bracket")
    draw = teacher.previewed()
    assert all(name in text_of(draw) for name in CLASS[:9])
    teacher.choose("Worksheet")
    first = seed_on(teacher.previewed())
    teacher.choose("Cricket")
    teacher.choose("15–18")
    assert seed_on(teacher.saved(2)[0][1]) == first
    teacher.click("Another set")
    sheet = teacher.previewed()
    assert seed_on(sheet) != first
    teacher.page.reload()
    assert teacher.previewed() == sheet
    teacher.follow("Classes")
    teacher.sees("Add a class")
    teacher.page.go_back()
    assert teacher.previewed() == sheet
    teacher.choose("Wrestling")
    teacher.choose("Bracket")
    assert teacher.previewed() == draw
    teacher.click("Draw again")
    assert seed_on(teacher.previewed()) != seed_on(draw)


def test_a_problem_stops_printing_and_advice_can_be_taken_with_a_click(teacher):
    teacher.choose("Bracket")
    teacher.type("Number of places", "1")
    teacher.sees("needs 2 entrants or more")
    expect(teacher.control("button", "Print")).to_be_disabled()
    teacher.type("Number of places", "12")
    teacher.click("Use “Groups, then a knockout”")
    assert "Group A" in text_of(teacher.previewed())


def test_a_late_preview_never_replaces_a_newer_one(teacher):
    teacher.wait_for_pages()
    held = []
    teacher.page.route("**/calls/preview", lambda route: held.append(route), times=1)
    with teacher.page.expect_request("**/calls/preview"):
        teacher.choose("Cricket")
    teacher.choose("Hockey")
    newer = teacher.previewed()
    held[0].fulfill(response=held[0].fetch())
    teacher.sees("A game takes about")
    assert teacher.previewed() == newer and "Dice Hockey" in text_of(newer)


def test_slow_work_shows_progress_and_gives_way_to_the_next_choice(app, new_tab):
    (app.folder / "games").mkdir()
    (app.folder / "games/slow.toml").write_text(SLOW_GAME)
    teacher = new_tab()
    teacher.choose("Worksheet")
    teacher.type("Different versions", "3000")
    teacher.sees(re.compile(r"Making sheet \d+ of"))
    teacher.choose("Dice chart")
    teacher.choose("Long Innings")
    teacher.sees("Working it out")
    teacher.choose("Score sheet")
    assert "Long Innings" in text_of(teacher.previewed())
    teacher.sees("Does the toss matter? No.")


def test_a_draw_that_has_changed_elsewhere_is_shown_again_before_it_is_saved(app, new_tab):
    app.call("add_class", title="7B", names=CLASS[:6])
    teacher = new_tab()
    teacher.choose("Bracket")
    assert CLASS[0] in text_of(teacher.previewed())
    as_just_seen(app.call, "mark_absent", name="7b.txt", pupils=[CLASS[0]], is_absent=True)
    teacher.click("Save PDF")
    teacher.sees("has changed since those pages were shown")
    teacher.sees(f"Left out as absent: {CLASS[0]}.")
    assert teacher.previewed() == teacher.saved()[0][1] and CLASS[0] not in text_of(teacher.previewed())
