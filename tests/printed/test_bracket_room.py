"""A bracket has room to be written on and to be followed, as measured on its pages."""

from itertools import combinations
from math import dist

import pytest

from tests.printed.draws import MM, blank, bracket, matches_of
from tests.printed.handouts import handout, read_handout
from tests.printed.reading.cards import (
    arrows_on,
    cards_on,
    endings_on,
    line_off_sheet,
    source_of,
    target_of,
    triangles_on,
)
from tests.printed.reading.ink import Box

ROUNDING = 0.15  # points
LONG_NAME = "Perpetua Wolverhampton Strangeways Ramakrishnananda Bellwether Montgomery Vale"
TREES = [
    blank(2),
    bracket(7, "--third-place --large-print"),
    bracket(6, "--format groups --third-place --paper tabloid"),
    bracket(5, "--third-place"),
    blank(16, "--third-place --paper letter"),
    bracket(17, "--paper letter"),
    bracket(24, "--third-place --paper letter"),
    bracket(31, "--third-place"),
    blank(32, "--third-place --paper letter"),
    blank(32, "--third-place --paper tabloid"),
    bracket(12, "--paper a3"),
    blank(70, "--third-place --paper letter"),
    blank(70, "--paper a3"),
    bracket(13, "--large-print --third-place"),
    bracket(14, "--large-print"),
    bracket(19, "--format consolation"),
    bracket(26, "--format double --paper letter"),
    blank(9, "--format double --large-print"),
    bracket(31, "--format groups --third-place"),
]
BLANK_LEAGUES = [
    blank(count, f"--format {format} {options}")
    for format, count in (
        ("groups", 11),
        ("round-robin", 8),
        ("round-robin", 13),
        ("round-robin", 17),
        ("dual", 11),
    )
    for options in ("", "--large-print", "--paper tabloid")
]
JOINED = [
    bracket(25),
    bracket(25, "--third-place --paper letter"),
    bracket(16, "--large-print"),
    bracket(9, "--format consolation --large-print --paper tabloid"),
    bracket(31, "--third-place"),
    blank(32, "--paper letter"),
    bracket(26, "--format double"),
]


def is_at_least(length, millimetres):
    return length >= millimetres * MM - ROUNDING


def overlap(one, other):
    across = min(one.right, other.right) - max(one.left, other.left)
    up = min(one.top, other.top) - max(one.bottom, other.bottom)
    return across > ROUNDING and up > ROUNDING


def thickened(leg):
    box = Box.around(leg)
    return Box(box.left - 1, box.bottom - 1, box.right + 1, box.top + 1)


@pytest.mark.parametrize("line", TREES)
def test_every_slot_has_room_for_a_name_a_score_and_a_tick(line):
    cards = [card for page in handout(line).pages for card in cards_on(page)]
    assert len(cards) == len(matches_of(line))
    for slot in (slot for card in cards for slot in card.slots):
        assert is_at_least(slot.room.width, 30) and is_at_least(slot.room.height, 8), slot
        assert is_at_least(slot.score.width, 10) and slot.tick_boxes == 1, slot


@pytest.mark.parametrize("line", BLANK_LEAGUES)
def test_outside_a_tree_a_handwritten_name_has_50_mm(line):
    pages = handout(line).pages
    rooms = []
    for row in (row for page in pages for row in page.cell_rows):
        if row[0].words == "No.":
            columns = [index for index, cell in enumerate(row) if cell.words.startswith(("Name", "Team"))]
        elif row[0].words.isdigit():
            rooms += [row[index].box for index in columns]
    assert len(rooms) >= 8
    assert [room for room in rooms if not (is_at_least(room.width, 50) and is_at_least(room.height, 8))] == []


@pytest.mark.parametrize("line", TREES)
def test_nothing_overlaps_and_each_arrow_runs_clear(line):
    for page in handout(line).pages:
        boxes = [*(card.box for card in cards_on(page)), *set(endings_on(page).values())]
        assert not any(overlap(*pair) for pair in combinations(boxes, 2))
        for arrow in arrows_on(page):
            passed = [box for box in boxes if not box.holds(arrow.start) and not box.holds(arrow.tip)]
            assert not any(overlap(thickened(leg), box) for leg in arrow.legs for box in passed), arrow
            assert is_at_least(dist(*arrow.legs[-1]), 5), arrow
        for one, other in combinations(arrows_on(page), 2):
            assert not any(overlap(thickened(a), thickened(b)) for a in one.legs for b in other.legs)


@pytest.mark.parametrize("line", TREES[3:])
def test_an_arrow_from_one_match_to_the_next_is_over_a_centimetre_long(line):
    lengths = [
        sum(dist(*leg) for leg in arrow.legs)
        for page in handout(line).pages
        for arrow in arrows_on(page)
        if source_of(arrow, page) and target_of(arrow, page)
    ]
    assert is_at_least(min(lengths), 11)


@pytest.mark.parametrize("line", TREES)
def test_the_champion_has_a_big_box(line):
    (box,) = {
        box
        for page in handout(line).pages
        for box in endings_on(page).values()
        if page.words_in(box) == "Champion"
    }
    assert is_at_least(box.width, 45) and is_at_least(box.height, 25)


@pytest.mark.parametrize(
    ("line", "pages"),
    [
        (blank(16, "--third-place --paper letter"), 1),
        (bracket(17, "--paper letter"), 1),
        (bracket(24, "--third-place --paper letter"), 1),
        (bracket(24), 1),
        (bracket(25), 2),
        (blank(32, "--third-place --paper letter"), 2),
        (blank(32, "--third-place --paper tabloid"), 1),
        (bracket(32, "--paper a3"), 1),
        (bracket(33), 3),
        (blank(70, "--third-place --paper letter"), 5),
        (blank(70, "--paper a3"), 3),
        (bracket(31, "--format groups --third-place"), 5),
        (bracket(32, "--format groups --paper letter"), 5),
        (bracket(32, "--format double --paper a3"), 2),
        (bracket(6, "--format round-robin"), 1),
        (blank(6, "--format round-robin"), 1),
        (bracket(31, "--format round-robin"), 9),
        (blank(8, "--format groups --large-print --paper letter"), 3),
        (bracket(30, "--format dual"), 1),
    ],
)
def test_the_paper_that_it_takes(line, pages):
    assert len(handout(line).pages) == pages


@pytest.mark.parametrize("line", JOINED)
def test_two_halves_meet_at_the_line_and_at_each_mark(line):
    left, right, *_ = handout(line).pages
    _, (left_edge, leaves_at) = line_off_sheet(left)
    ((right_edge, arrives_at),) = (arrow.start for arrow in arrows_on(right) if not source_of(arrow, right))
    assert leaves_at == pytest.approx(arrives_at, abs=ROUNDING)
    assert left.size[0] - left_edge == pytest.approx(right_edge, abs=ROUNDING)

    def marks(page, edge):
        corners = (corner for each in triangles_on(page) for corner in each)
        return sorted(y for x, y in corners if abs(x - edge) < ROUNDING)

    assert len(marks(left, left_edge)) == 4
    assert marks(left, left_edge) == pytest.approx(marks(right, right_edge), abs=ROUNDING)
    assert "Fold back along the dotted line." in right.text


@pytest.mark.parametrize("line", [bracket(31, "--third-place"), blank(32, "--paper letter")])
def test_two_halves_have_cards_of_one_size_that_start_level(line):
    left, right = map(cards_on, handout(line).pages)
    tops = [max(card.box.top for card in half) for half in (left, right)]
    assert tops[0] == pytest.approx(tops[1], abs=MM)
    sizes = [
        {(round(card.box.width), round(card.slots[0].box.height)) for card in half} for half in (left, right)
    ]
    assert sizes[0] == sizes[1]


@pytest.mark.parametrize("line", TREES)
def test_an_arrow_ends_at_the_place_for_a_name(line):
    for page in handout(line).pages:
        for arrow in arrows_on(page):
            if target := target_of(arrow, page):
                card, index = target
                assert card.slots[index].room.holds(arrow.tip) or arrow.tip[0] == pytest.approx(
                    card.box.left, abs=ROUNDING
                )
                assert card.slots[index].box.holds(arrow.tip)


def test_a_big_draw_ends_with_a_page_for_the_finals():
    *sections, finals = handout(bracket(33)).pages
    assert [f"section {number} of 2" in page.text for number, page in enumerate(sections, 1)] == [True, True]
    assert [card.heading for card in cards_on(finals)] == ["Semi-final", "Semi-final", "Final"]


def test_a_bracket_asks_to_be_printed_on_one_side():
    assert b"/Simplex" in handout(bracket(25)).pdf


@pytest.mark.parametrize("options", ["", "--large-print", "--paper a3"])
@pytest.mark.parametrize("format", ["knockout", "groups", "round-robin", "dual"])
def test_a_long_name_is_never_broken_inside_a_word(run, tmp_path, format, options):
    names = ["Perpetua Wolverhampton-Strangeways", "Io Ramakrishnananda", *(f"Pip {n}" for n in range(10))]
    (tmp_path / "long.txt").write_text("\n".join(names), encoding="utf-8")
    assert (
        run(
            "bracket", "--names", tmp_path / "long.txt", "--seed", "1", "--format", format, *options.split()
        ).code
        == 0
    )
    (path,) = (tmp_path / "output").glob("*.pdf")
    text = read_handout(path).text
    assert text.count("Perpetua") == text.count(names[0]) > 0
    assert text.count("Io ") == text.count(names[1]) > 0


@pytest.mark.parametrize("long_names", [4, 8, 12, 16, 24])
def test_however_tall_the_names_make_a_sheet_no_heading_is_left_on_a_page_alone(run, tmp_path, long_names):
    names = [f"{LONG_NAME} {n}" if n < long_names else f"Pip {n}" for n in range(32)]
    (tmp_path / "long.txt").write_text("\n".join(names), encoding="utf-8")
    assert run("bracket", "--names", tmp_path / "long.txt", "--seed", "1").code == 0
    (path,) = (tmp_path / "output").glob("*.pdf")
    assert all(map(cards_on, read_handout(path).pages))
