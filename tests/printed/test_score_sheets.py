"""A score sheet has a place for everything that a pair must write down."""

import re
from itertools import takewhile

import pytest

from tests.printed import plain_odds
from tests.printed.cases import CHART_GAMES, UNTIMED, WRESTLING_PLUS
from tests.printed.game_files import game_file
from tests.printed.handouts import handout
from tests.printed.reading.page import words_of

RACES = [game for game in CHART_GAMES if "target" in game_file(game).match]
SIDE_A, SIDE_B = ("A", "A has"), ("B", "B has")


def first_match(typed):
    """The page with the first match, and its grids' rows: from the toss down to the result."""
    page = handout(f"scoresheet {typed}").page_with("won by")
    toss = next(row for row in page.rows if row[0].words.endswith("won by"))
    result = next(row for row in page.rows if row[0].words == "Winner")
    rows = [row for row in page.cell_rows if result[0].box.top < row[0].box.bottom < toss[0].box.bottom]
    return page, [row for row in rows if row[0].words]


def runs_of_boxes(rows):
    """The numbers on the boxes, in runs that each end at a column for the total."""
    runs = [[]]
    for row in rows:
        if row[0].words in ("Who", "Dice", "A"):
            for cell in row[1:]:
                if cell.words.isdigit():
                    runs[-1].append(int(cell.words))
                elif cell.words == "Total":
                    runs.append([])
    return runs


def tick_boxes(page, opening):
    """The words on the first line to open so, with a mark before each that has a tick box."""
    row = next(row for row in page.rows if re.search(opening, row[0].words))
    return [
        f"[] {each.words}"
        if any(cell.box.holds((each.box.left - 8, each.box.middle[1])) for cell in page.cells)
        else each.words
        for each in row[1:]
    ]


@pytest.mark.parametrize("typed", [game for game in UNTIMED if game not in RACES])
def test_every_roll_or_turn_has_a_box(typed):
    game = game_file(typed)
    boxes, runs = game.match.get("rolls_per_period") or game.match["turns_per_side"], len(game.openers)
    # Where either side can score on a turn, both sides' turns go along one line.
    if "turns_per_side" in game.match and any(row.opponent_points for row in game.every_row):
        boxes, runs = (boxes, 2 * runs) if "outs" in game.match else (2 * boxes, runs)
    *periods, tiebreak = runs_of_boxes(first_match(typed)[1])
    assert periods == [list(range(1, boxes + 1))] * runs
    assert len(tiebreak) >= 4 if "tiebreak" in game.match else tiebreak == []


@pytest.mark.parametrize("typed", RACES)
def test_a_race_has_boxes_to_spare(typed):
    (boxes,) = runs_of_boxes(first_match(typed)[1])
    assert boxes == list(range(1, len(boxes) + 1))
    assert len(boxes) > 1.5 * plain_odds.match_odds(game_file(typed)).rolls


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("basketball -v shot-clock", 3 * 60 / 11 / 2), ("sprint.toml", 3 * 60 / 20)],
)
def test_a_timed_period_has_boxes_to_spare(typed, expected):
    *periods, _ = runs_of_boxes(first_match(typed)[1])
    assert len(periods) == len(game_file(typed).openers)
    assert all(1.3 * expected < len(boxes) < 2 * expected for boxes in periods)


@pytest.mark.parametrize("typed", CHART_GAMES)
def test_both_sides_have_an_empty_box_under_each_heading(typed):
    _, rows = first_match(typed)
    first, second = ([row for row in rows if row[0].words in side] for side in (SIDE_A, SIDE_B))
    assert first
    for above, below in zip(first, second, strict=True):
        assert [cell.box.left for cell in above] == [cell.box.left for cell in below]
        assert all(not cell.words and not cell.is_shaded for cell in below[1:])


@pytest.mark.parametrize(
    "typed", [*(game for game in CHART_GAMES if game_file(game).openers[1:]), "wrestling -v choice"]
)
def test_each_period_says_who_opens_it(typed):
    game, text = game_file(typed), handout(f"scoresheet {typed}").text
    who = {"first": "winner opens", "second": "loser opens", "second chooses": "loser chooses"}
    printed = re.findall(rf"{game.words['period'].capitalize()} (\d): {game.words['toss']} (\w+ \w+)", text)
    assert set(printed) == {(str(number), who[start]) for number, start in enumerate(game.openers, 1)}


def test_a_choice_of_opener_can_be_ticked():
    page, _ = first_match("wrestling -v choice")
    assert tick_boxes(page, "won by$") == ["[] A", "[] B", "Period 2 opened by", "[] A", "[] B"]


@pytest.mark.parametrize(
    ("typed", "choices"),
    [
        ("basketball", ["by", "[] points", "[] overtime"]),
        ("cricket", ["[] Draw"]),
        ("table-tennis", []),
        ("darts.toml", ["by", "[] bullseye", "[] points"]),
        ("tug.toml", ["[] Draw", "by", "[] big lead", "[] points"]),
        (
            WRESTLING_PLUS,
            ["by", "[] pin", "[] technical fall", "[] points", "[] sudden victory"],
        ),
    ],
)
def test_the_result_offers_just_what_can_happen(typed, choices):
    page, _ = first_match(typed)
    assert tick_boxes(page, "won by$") == ["[] A", "[] B"]
    assert [each for each in tick_boxes(page, "^Winner$") if each != "Score"] == ["[] A", "[] B", *choices]


@pytest.mark.parametrize("typed", ["cricket", "rounders.toml"])
def test_each_out_can_be_ticked_off(typed):
    page, rows = first_match(typed)
    for side in (SIDE_A, SIDE_B):
        ticks = {page.ticks_in(cell) for row in rows if row[0].words in side for cell in row}
        assert ticks == {0, game_file(typed).match["outs"]}


@pytest.mark.parametrize("typed", [game for game in CHART_GAMES if "tallies" in game_file(game).table])
def test_each_player_has_a_tick_box_for_each_mark(typed):
    ((name, tally),) = game_file(typed).table["tallies"].items()
    page, rows = first_match(typed)
    ticks = [
        [page.ticks_in(cell) for cell in row[1:]] for row in rows if row[0].words.lower().startswith(name)
    ]
    assert ticks == [[tally["limit"]] * tally.get("players", 1)] * 2


def test_each_player_in_a_team_has_a_place():
    _, rows = first_match("basketball")
    players = {row[0].words: words_of(row[1::2]) for row in rows if row[0].words.endswith("players")}
    assert players == {"A’s players": [*"12345"], "B’s players": [*"12345"]}


@pytest.mark.parametrize(("typed", "matches"), [("tug.toml", 3), ("volley.toml", 5)])
def test_a_series_has_room_for_every_match(typed, matches):
    printed, numbers = handout(f"scoresheet {typed}"), [str(number + 1) for number in range(matches)]
    heading = next(row for row in printed.pages[0].cell_rows if row[0].words.startswith("Tick who wins"))
    assert list(takewhile(str.isdigit, words_of(heading[1:]))) == numbers
    assert re.findall(r"Match (\d):", printed.text) == numbers
    assert sum(row[0].words == "Winner" for row in printed.rows) == matches


@pytest.mark.parametrize(
    ("typed", "instruction"),
    [
        ("wrestling", "For each roll, write the dice total and both running scores."),
        ("basketball", "Points go above the line, and your running score below."),
        ("table-tennis", "write who rolled, the dice total and both running scores."),
        ("hockey", "For each attack, write every roll and both running scores."),
        ("tug.toml", "Mark a block with an X."),
        ("cricket", "Tick off each wicket."),
    ],
)
def test_the_sheet_says_once_how_to_fill_it_in(typed, instruction):
    assert handout(f"scoresheet {typed}").text.count(instruction) == 1


def test_a_box_is_cut_in_two_where_points_go_above_the_line():
    page, rows = first_match("basketball")
    slants = [shape.points for shape in page.ink.shapes if len(shape.points) == 2]
    for cell in rows[0][1:]:
        is_cut = any(all(map(cell.box.holds, ends)) for ends in slants)
        assert is_cut == cell.words.isdigit()


@pytest.mark.parametrize(
    ("options", "lines"),
    [
        ("--player Ada --player Ben --copies 3", [["Team A", "Ada", "Team B", "Ben"]] * 3),
        ("--player Ada", [["Team A", "Ada", "Team B"]]),
    ],
)
def test_names_go_on_their_own_lines_on_every_copy(options, lines):
    pages = handout(f"scoresheet hockey {options}").pages
    assert [words_of(row) for page in pages for row in page.rows if row[0].words == "Team A"] == lines
    assert len(pages) == len(lines)
