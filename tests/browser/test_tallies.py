"""The Tallies screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.teacher import Teacher
from tests.browser.test_print import command_lines
from tests.support.app import running_app
from tests.support.games import CLASS

TOTALS = range(2, 13)
PAIRS = [[(pair * total) % 5 for total in TOTALS] for pair in range(1, 16)]


def tabbed(*rows):
    return "".join("\t".join(map(str, row)) + "\r\n" for row in rows)


def cell(teacher, pair, total):
    return teacher.control("textbox", f"Pair {pair}, total {total}")


def typed_rows(teacher):
    """Each row that has anything in it, with a dot for an empty box."""
    rows = teacher.page.locator(".grid tbody tr").evaluate_all(
        "rows => rows.map(row => [...row.querySelectorAll('input')].map(box => box.value || '.').join(''))"
    )
    return [row for row in rows if row.strip(".")]


@pytest.fixture
def tallying(teacher):
    teacher.follow("Tallies")
    teacher.sees("How the matches ended")
    return teacher


def test_fifteen_pairs_are_typed_and_pasted_graphed_and_printed(app, new_tab, run):
    app.call("add_class", title="7B", names=CLASS[:29])
    teacher = new_tab()
    teacher.follow("Tallies")
    cell(teacher, 1, 2).focus()
    teacher.page.keyboard.type("".join(f"{count}\n" for pair in PAIRS[:5] for count in pair))
    teacher.sees(f"Our {sum(map(sum, PAIRS[:5]))} rolls")
    expect(cell(teacher, 6, 2)).to_be_focused()
    teacher.paste("Pair 6, total 2", tabbed(*PAIRS[5:]))
    sums = dict(zip(TOTALS, map(sum, zip(*PAIRS, strict=True)), strict=True))
    expect(teacher.page.locator(".bars .count")).to_have_text(list(map(str, sums.values())))
    teacher.type("By a pin", "6")
    teacher.type("On points", "9")
    teacher.choose("Printout and slides")
    teacher.wait_for_pages()
    counts = ", ".join(f"{total}={count}" for total, count in sums.items())
    options = ["--counts", counts, "--endings", "pin=6, points=9", "--label", "7B"]
    theirs = command_lines(run, "compare", "wrestling", *options)
    assert teacher.printed() == theirs[0][1]
    assert teacher.saved(2) == theirs


def test_a_spreadsheet_is_pasted_with_its_headings_names_and_sums_and_can_be_undone(tallying):
    tallying.paste("Pair 1, total 11", "7, 8")
    tallying.paste("Pair 1, total 12", "1 2 3")
    tallying.sees("Nothing was pasted")
    assert typed_rows(tallying) == [".........78"]
    sheet = [
        ["Pair", *TOTALS, "Sum"],
        ["Red", *[1] * 11, 11],
        ["Blue", "", *[2] * 10, 20],
        ["Total", *[3] * 12],
    ]
    tallying.paste("Pair 1, total 5", tabbed(*sheet))
    tallying.sees("Our 31 rolls")
    assert typed_rows(tallying) == ["11111111111", ".2222222222"]
    tallying.click("Undo the paste")
    tallying.sees("Our 15 rolls")
    assert typed_rows(tallying) == [".........78"]


def test_what_was_typed_outlasts_a_failed_save_a_reload_and_a_restart(tallying, app, browser):
    tallying.type("Pair 1, total 7", "2+3")
    tallying.type("Pair 2, total 7", "x")
    tallying.sees("is not a count")
    tallying.page.route("**/calls/change_tallies", lambda route: route.abort(), times=1)
    with tallying.page.expect_event("requestfailed"):
        tallying.type("Pair 3, total 7", "4")
    tallying.page.reload()
    tallying.sees("Our 9 rolls")
    app.process.kill()
    app.process.wait()
    with running_app(app.folder) as again, browser.new_page() as page:
        page.goto(again.url)
        teacher = Teacher(page)
        teacher.follow("Tallies")
        teacher.sees("Our 9 rolls")
        assert [row.strip(".") for row in typed_rows(teacher)] == ["2+3", "x", "4"]


def test_two_tabs_fill_one_grid_and_clearing_asks_first(tallying, new_tab):
    other = new_tab()
    other.follow("Tallies")
    other.type("Pair 2, total 8", "3")
    other.sees("Our 3 rolls")
    tallying.type("Pair 1, total 7", "4")
    tallying.sees("Our 7 rolls")
    tallying.click("Clear the grid")
    tallying.answer("Cancel")
    expect(cell(tallying, 2, 8)).to_have_value("3")
    tallying.click("Clear the grid")
    tallying.answer("Clear it")
    tallying.sees("No rolls yet")
    assert typed_rows(tallying) == []


def test_each_game_has_its_own_grid_and_four_dice_fit_without_scrolling(app, new_tab):
    (app.folder / "games").mkdir()
    (app.folder / "games/heap.toml").write_text(
        'title = "Heap"\ndice = "4d6"\nmatch.turns_per_side = 3\n'
        'chart.hit = { on = "17-24", points = 1 }\nchart.miss.on = "rest"\n'
    )
    teacher = new_tab()
    teacher.follow("Tallies")
    teacher.select("Game", "Heap")
    teacher.type("Pair 15, total 24", "2")
    teacher.sees("Our 2 rolls")
    assert teacher.page.locator(".grid").evaluate("grid => grid.scrollWidth <= grid.clientWidth")
    teacher.select("Game", "Wrestling with Dice")
    teacher.paste("Pair 1, number 1", tabbed(*[range(6)] * 15))
    expect(teacher.page.locator(".bars .count")).to_have_text(["0", "15", "30", "45", "60", "75"])
    teacher.select("Game", "Heap")
    expect(cell(teacher, 15, 24)).to_have_value("2")
