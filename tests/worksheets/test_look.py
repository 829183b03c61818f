"""How sheets and keys are set out: what helps a pupil, what fits on the paper, and the look for the young."""

import re
from itertools import pairwise
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

from tests.support.games import CLASS, GAMES
from tests.worksheets.marking import check
from tests.worksheets.printing import OWN_GAMES, Game, Printed, print_worksheets
from tests.worksheets.reading.ink import MILLIMETRE, SLASHED, Ink, joined, read_pages
from tests.worksheets.reading.structure import Element, read_structure
from tests.worksheets.seen import BOX, FRACTION_BOXES

# Three dice are too many to count, so the only events are its results, and a win rules out "scoring".
_ONE_EVENT = """
title = "Wallop"
dice = "3d4"
match = {{ periods = 1, turns_per_side = 3, tiebreak = "none" }}
chart.hit = {{ name = "{name}", on = "9-12", wins = true }}
chart.miss = {{ name = "Miss", on = "rest", points = 1 }}
"""


def _all_ink(path: str) -> Ink:
    return joined([ink for page in read_pages(Path(path)) for ink in page.values()])


def _sheet_and_key(printed: Printed) -> tuple[Ink, Ink]:
    sheet, key = map(_all_ink, printed.report["files"])
    return sheet, key


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize("name", GAMES)
def test_every_pupil_in_a_class_has_one_sheet_of_paper(run, name, level):
    """Letter is the shorter paper."""
    report = run(
        "worksheet", name, "--level", level, "--versions", 12, "--seed", 3, "--paper", "letter", "--json"
    )
    assert len(PdfDocument(Path(report.json["files"][0]).read_bytes())) == 2 * 12


@pytest.mark.parametrize(
    ("level", "headings"),
    [
        (1, {1: "Read the dice", 4: "Keep the score", 6: "Count and compare"}),
        (2, {1: "Find out", 4: "Work out chances", 6: "Explain"}),
        (3, {1: "One roll", 5: "More than one roll", 8: "Theory and experiment"}),
        (4, {1: "Calculate and check", 3: "Combine events", 6: "Model the game"}),
    ],
)
def test_a_usual_sheet_has_three_sections_and_key_words_and_never_says_its_level(run, level, headings):
    printed = print_worksheets(run, Game("wrestling"), level, "--seed", 2)
    (sheet,) = printed.sheets
    assert {each.number: each.heading for each in sheet.questions if each.heading} == headings
    assert sheet.key_words
    assert not re.search(
        r"[Ll]evel \d|\bages?\b", " ".join(run.text for run in _sheet_and_key(printed)[0].runs)
    )


def test_too_few_questions_to_group_share_one_heading(run):
    topics = "--topic", "not_event", "--topic", "expected_count", "--topic", "relative_frequency"
    (sheet,) = print_worksheets(run, Game("wrestling"), 3, *topics, "--questions", 3).sheets
    assert [question.heading for question in sheet.questions] == ["Questions", "", ""]
    assert list(sheet.key_words) == ["Probability", "Expected", "Relative frequency"]


@pytest.mark.parametrize(
    ("game", "level", "topic", "has_grid"),
    [
        ("wrestling", 3, "combined", True),
        ("wrestling", 4, "conditional", True),
        ("wrestling", 2, "fractions", True),
        ("wrestling", 2, "counting", False),  # a question has its own
        ("wrestling", 3, "class_results", False),  # nothing to count
        ("wrestling", 1, "likelihood", False),
        ("cricket", 3, "combined", False),  # one die
        (OWN_GAMES / "darts.toml", 3, "combined", False),  # three
    ],
)
def test_a_grid_of_outcomes_is_given_where_it_helps(run, game, level, topic, has_grid):
    (sheet,) = print_worksheets(run, Game(game), level, "--topic", topic, "--seed", 1).sheets
    assert bool(sheet.grid) == has_grid


@pytest.mark.parametrize("level", [2, 3, 4])
@pytest.mark.parametrize("name", ["hockey", "pool-wrestling"])
def test_every_fraction_is_stacked(run, name, level):
    sheet, key = _sheet_and_key(
        print_worksheets(run, Game(name), level, "--questions", 14, "--versions", 2, "--seed", 1)
    )
    assert [
        each.text for each in sheet.runs + key.runs if SLASHED.search(each.text) and not each.is_stacked
    ] == []
    assert any(each.is_stacked for each in key.runs)


@pytest.mark.parametrize("name", ["wrestling", "hockey", "pool-wrestling"])
def test_every_calculation_has_its_room(run, name):
    (sheet,) = print_worksheets(run, Game(name), 4, "--seed", 1, "--paper", "letter").sheets
    assert all(each.working_height >= (11.9 if each.ruled_lines else 15.9) for each in sheet.questions)


@pytest.mark.parametrize("game", [*GAMES, OWN_GAMES / "rounders.toml", OWN_GAMES / "darts.toml"])
def test_a_young_child_gets_big_type_and_no_ranges_or_fractions_but_the_key_is_for_an_adult(run, game):
    printed = print_worksheets(run, Game(game), 1, "--questions", 10, "--seed", 4)
    sheet, key = _sheet_and_key(printed)
    words = sheet.runs + [each for graph in sheet.drawings for each in graph.runs]
    assert [each.text for each in words if re.search(r"\d[–/]\d", each.text)] == []
    prompts = [question.prompt for question in printed.sheets[0].questions]

    def sizes(ink: Ink) -> set[int]:
        return {round(each.height) for each in ink.runs if each.text in prompts and not each.bold}

    assert sizes(sheet) == {16} and max(sizes(key)) < 12
    assert FRACTION_BOXES not in " ".join(question.reply for question in printed.sheets[0].questions)


def test_a_young_childs_boxes_are_12_millimetres_high(run):
    printed = print_worksheets(run, Game("wrestling"), 1, "--seed", 1, "--paper", "letter")
    ink, _ = _sheet_and_key(printed)
    dice = [shape for shape in ink.shapes if shape.curved and shape.is_square]
    boxes = [shape for shape in ink.shapes if shape.is_rectangle or (shape.curved and not shape.is_square)]
    empty = [box for box in boxes if not any(map(box.holds, [*ink.runs, *dice]))]
    # A card's border is left open, and the corner of a table is shaded.
    to_write_in = [
        box for box in empty if box.points[0] == box.points[-1] and not (box.filled and box.is_rectangle)
    ]
    assert BOX in printed.sheets[0].questions[4].reply and len(to_write_in) > 20
    assert min(box.height for box in to_write_in) / MILLIMETRE > 11.9


def _descriptions(printed: Printed, opening: str) -> list[str]:
    """Of one picture, on the sheet and then on the key."""
    files = (Element("Document", children=read_structure(Path(path))[0]) for path in printed.report["files"])
    return [each.said for file in files for each in file.find("Figure") if each.said.startswith(opening)]


def test_a_screen_reader_is_told_what_a_tree_shows_but_only_the_key_gives_its_chances(run):
    printed = print_worksheets(run, Game("wrestling"), 3, "--topic", "two_roll_tree", "--questions", 1)
    blank, solved = _descriptions(printed, "A tree diagram.")
    routes = printed.key.answers[0].figure.tree.routes
    assert "six branches" in blank and not SLASHED.search(blank)
    assert SLASHED.findall(solved) == [routes[0][0], routes[-1][0], *(route[-1] for route in routes)]


def test_a_screen_reader_is_told_where_the_keys_arrows_are_on_a_scale(run):
    printed = print_worksheets(run, Game("wrestling"), 2, "--topic", "order_on_scale", "--questions", 1)
    blank, solved = _descriptions(printed, "A line of chances in 36 equal steps")
    arrows = printed.key.answers[0].figure.scale.arrows
    assert solved == " ".join([blank, *(f"{letter} is at step {36 * arrows[letter]}." for letter in "ABC")])


@pytest.mark.parametrize(
    ("name", "branches"),
    [("Hit", ["Hit", "Anything else"]), ("Tremendous wallop", ["Yes", "No"])],
)
def test_a_trees_branches_name_the_event_unless_its_name_is_too_long(run, name, branches):
    Path("wallop.toml").write_text(_ONE_EVENT.format(name=name), encoding="utf-8")
    printed = print_worksheets(
        run, Game(Path("wallop.toml")), 3, "--topic", "two_roll_tree", "--questions", 4
    )
    check(printed)
    trees = [each.figure.tree for each in printed.sheets[0].questions if name in each.prompt]
    assert [route[3] for route in trees[0].routes[:2]] == branches


def test_large_print_has_a_question_on_page_one_and_no_chart_that_nothing_asks_about(run):
    printed = print_worksheets(run, Game("cricket"), 2, "--seed", 1, "--large-print", "--paper", "letter")
    elements, _ = read_structure(Path(printed.report["files"][0]))
    assert next(Element("Document", children=elements).find("LI")).page == 0
    assert not any(title for title, _ in printed.sheets[0].charts)


def test_a_date_is_printed_once_and_on_its_line(run):
    printed = print_worksheets(run, Game("hockey"), 2, "--date", "3 May", "--label", "8B")
    assert printed.sheets[0].date == "3 May"
    said = " ".join(each.text for each in _sheet_and_key(printed)[0].runs)
    assert (said.count("3 May"), said.count("8B")) == (1, 1)


def test_the_code_in_the_footer_changes_with_the_questions_and_with_nothing_else(run):
    Path("class.txt").write_text("\n".join(CLASS[:3]), encoding="utf-8")

    def code(level: int, *options: object) -> str:
        printed = print_worksheets(run, Game("wrestling"), level, "--seed", 1, *options)
        footers = [*printed.key.footers, *(footer for sheet in printed.sheets for footer in sheet.footers)]
        (shared,) = {re.search(r"Questions (\w+)", footer)[1] for footer in footers}
        return shared

    usual = code(3)
    assert code(3, "--paper", "letter", "--large-print", "--colour") == usual
    others = [
        code(2),
        code(3, "--questions", 4),
        code(3, "--topic", "combined"),
        code(3, "--names", "class.txt"),
    ]
    assert len({usual, *others}) == 1 + len(others)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_a_keys_labels_hang_beside_one_margin_and_its_last_page_is_well_used(run, level):
    printed = print_worksheets(run, Game("basketball"), level, "--seed", 77)
    pages = [joined(list(page.values())).runs for page in read_pages(Path(printed.report["files"][1]))]
    labels = ("Marking", "Likely slip")
    notes = [after.left for runs in pages for label, after in pairwise(runs) if label.text in labels]
    assert len(notes) > 6 and max(notes) - min(notes) < 1.5 * MILLIMETRE
    used = [each.bottom for each in pages[-1] if "Page " not in each.text and "Seed" not in each.text]
    assert max(used) - min(used) > 90 * MILLIMETRE


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_fraction_a_decimal_and_a_percent_are_answered_on_one_line(run, paper):
    report = run("worksheet", "wrestling", "--seed", 2718, "--paper", paper, "--json")
    text = PdfDocument(Path(report.json["files"][0]).read_bytes())[0].get_textpage()
    starts = [
        text.search(label, match_case=True).get_next()[0] for label in ("Fraction", "Decimal", "Percent")
    ]
    assert len({round(text.get_charbox(start)[1]) for start in starts}) == 1
