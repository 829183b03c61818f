"""The grid of tallies: what is kept, what it adds up to, and the page that is made of it."""

import re
from pathlib import Path

import pytest

from printkit.checked import Malformed
from printkit.problems import InputError
from tests.support.games import CLASS
from tests.support.pages import text_of

WRESTLING = {"game": "wrestling"}


def type_in(ask, changes, **which):
    return ask("change_tallies", **WRESTLING | which, changes=changes)


def cells(ask, **which):
    return ask("open_tallies", **WRESTLING | which)["cells"]


def own_game(folder, dice, hit):
    (folder / "games/own.toml").write_text(
        f'title = "Own"\ndice = "{dice}"\nmatch.turns_per_side = 3\n'
        f'chart.hit = {{ on = {hit}, points = 1 }}\nchart.miss.on = "rest"\n'
    )


def test_the_grid_has_a_row_for_each_pair_and_any_more_that_were_typed(ask):
    ask("add_class", title="7B", names=CLASS[:7])
    assert ask("open_tallies", **WRESTLING)["rows"] == 15
    assert ask("open_tallies", **WRESTLING, pupils="7b.txt")["rows"] == 4
    assert type_in(ask, {"pair 6 7": "1"}, pupils="7b.txt")["rows"] == 6


def test_counts_add_up_both_ways_and_a_cell_may_hold_two_pupils_counts(ask):
    type_in(ask, {"pair 1 2": "1", "pair 1 7": "9"})
    sums = type_in(ask, {"pair 1 7": "2 + 3", "pair 2 7": " 4", "pair 2 12": "6+"})["sums"]
    assert sums == {"by_column": [1, 0, 0, 0, 0, 9, 0, 0, 0, 0, 6], "by_pair": {"1": 6, "2": 10}, "rolls": 16}


def test_the_graph_has_the_exact_chances(ask):
    counts = [10, 20, 30, 40, 65, 45, 50, 40, 30, 20, 10]
    graph = type_in(ask, {f"pair 1 {total}": str(count) for total, count in enumerate(counts, 2)})["graph"]
    assert [bar["observed"] for bar in graph["bars"]] == counts
    assert [bar["expected"] for bar in graph["bars"]] == [60 - 10 * abs(total - 7) for total in range(2, 13)]
    assert [bar["usual"] for bar in graph["bars"] if bar["label"] == "7"] == [[46, 74]]
    assert [bar["label"] for bar in graph["bars"] if bar["is_outside"]] == ["6", "7"]


@pytest.mark.parametrize("typed", ["x", "-1", "2.5", "10000", "5+-1", "9999+1", "<b>"])
def test_what_is_no_count_is_kept_and_pointed_out_and_stops_printing(ask, typed):
    grid = type_in(ask, {"pair 1 7": "4", "pair 2 7": typed})
    assert cells(ask)["pair 2 7"] == typed and grid["sums"]["rolls"] == 4
    (problem,) = grid["problems"]
    assert problem["key"] == ["pair 2 7"] and f"Pair 2, total 7: “{typed}” is not a count" in problem["text"]
    with pytest.raises(InputError, match="is not a count"):
        ask("make", handout="compare", **WRESTLING)


def test_an_empty_grid_cannot_be_printed(ask):
    type_in(ask, {"pair 1 7": "0"})
    with pytest.raises(InputError, match="no rolls to compare yet"):
        ask("preview", handout="compare", **WRESTLING)


@pytest.mark.parametrize("key", ["pair 0 7", "pair 201 7", "7", "ending a b"])
def test_there_are_no_other_cells(ask, key):
    with pytest.raises(Malformed):
        type_in(ask, {key: "1"})


def test_each_class_game_and_kind_of_column_has_its_own_grid(ask):
    ask("add_class", title="7B", names=CLASS[:4])
    grids = [{"by": "total"}, {"pupils": "7b.txt"}, {"game": "hockey"}, {"by": "result"}]
    for count, which in enumerate(grids):
        answer = type_in(ask, {"pair 1 7": str(count)}, **which)
        assert answer["is_other_grid_used"] == (which == {"by": "result"})
    ask("clear_tallies", game="hockey")
    assert [cells(ask, **which).get("pair 1 7") for which in grids] == ["0", "1", None, "3"]


def test_the_grid_that_was_typed_in_is_the_one_that_opens(ask):
    type_in(ask, {"pair 1 pin": "2"}, by="result")
    assert cells(ask) == {"pair 1 pin": "2"}


@pytest.mark.parametrize(
    ("dice", "by", "can_count_totals"),
    [("4d6", "total", True), ("5d6", "result", True), ("1d100", "result", False)],
)
def test_many_totals_are_counted_by_result(ask, folder, dice, by, can_count_totals):
    own_game(folder, dice, 12)
    grid = ask("open_tallies", game="own.toml")
    assert (grid["by"], grid["can_count_totals"]) == (by, can_count_totals)


def test_tallies_outlast_a_change_of_rules_and_go_with_their_game(ask, folder):
    own_game(folder, "2d6", 7)
    type_in(ask, {"pair 1 7": "5"}, game="own.toml")
    ask("make", handout="compare", game="own.toml")
    own_game(folder, "3d6", 7)
    assert cells(ask, game="own.toml") == {}
    own_game(folder, "2d6", 8)
    assert cells(ask, game="own.toml") == {"pair 1 7": "5"}
    (standing,) = ask("check_handouts")["standings"].values()
    assert "from the earlier rules" in standing["why"][-1]
    ask("delete_game", game="own.toml")
    assert list((folder / "tallies").rglob("*.toml")) == []


@pytest.mark.parametrize("damaged", [b"", b"[cells", b"\xff\x00\x81", b'cells = { "pair 1 7" = 3 }'])
def test_a_damaged_file_is_reported_and_never_typed_over(ask, folder, damaged):
    type_in(ask, {"pair 1 7": "3"})
    (file,) = (folder / "tallies").rglob("*.toml")
    file.write_bytes(damaged)
    with pytest.raises(InputError, match="Clear the grid"):
        type_in(ask, {"pair 1 8": "1"})
    assert file.read_bytes() == damaged
    ask("clear_tallies", **WRESTLING)
    assert cells(ask) == {}


@pytest.mark.parametrize(
    ("which", "typed", "options"),
    [
        (
            {"game": "wrestling", "variations": ["near-fall"]},
            {"pair 1 7": "4", "pair 2 7": "1+2", "pair 2 11": "2", "ending points": "2"},
            ["-v", "near-fall", "--counts", "7=7, 11=2", "--endings", "points=2"],
        ),
        (
            {"game": "wrestling", "by": "result"},
            {"pair 1 pin": "1", "pair 3 escape": "8"},
            ["--counts", "pin=1, escape=8"],
        ),
        ({"game": "pool-wrestling"}, {"pair 1 1": "5", "pair 1 6": "3"}, ["--counts", "1=5, 6=3"]),
    ],
    ids=["totals", "results", "one die"],
)
def test_the_results_are_byte_for_byte_the_command_lines(ask, folder, run, which, typed, options):
    type_in(ask, typed, **which)
    made = ask("make", handout="compare", label="7B", **which)["files"]
    theirs = map(Path, run("compare", which["game"], *options, "--label", "7B", "--json").json["files"])
    assert [(file["name"], (folder / "output" / file["name"]).read_bytes()) for file in made] == [
        (path.name, path.read_bytes()) for path in theirs
    ]


def test_slides_are_opened_from_my_handouts_unless_they_are_damaged(ask, session, folder):
    type_in(ask, {"pair 1 7": "31"})
    _, slides = ask("make", handout="compare", **WRESTLING)["files"]
    (held,) = session.previews.get(ask("open_slides", name=slides["name"], archive="")["ticket"])
    assert slides["is_slides"] and held.content == (folder / "output" / slides["name"]).read_bytes()
    (folder / "output" / slides["name"]).write_text("not a PDF")
    with pytest.raises(InputError, match="missing or damaged"):
        ask("open_slides", name=slides["name"], archive="")


def test_a_result_whose_key_is_a_number_is_not_taken_for_a_total(ask, folder):
    (folder / "games/own.toml").write_text(
        'title = "Own"\ndice = "2d6"\nmatch.turns_per_side = 3\n'
        'chart.4 = { on = "10-12", points = 4, name = "Four" }\n'
        'chart.2 = { on = "rest", points = 2, name = "Two" }\n'
    )
    which = {"game": "own.toml", "by": "result"}
    type_in(ask, {"pair 1 2": "80", "pair 1 4": "15"}, **which)
    ask("make", handout="compare", **which)
    page = text_of((folder / "output/own_class-results.pdf").read_bytes())
    assert re.search(r"Two \(2–9\) 83.3% 80 .*Four \(10–12\) 16.7% 15 ", page)


def test_a_pair_with_far_more_rolls_than_the_rest_is_pointed_out_and_still_counted(ask):
    grid = type_in(ask, {f"pair {pair} 7": "87" if pair == 3 else "36" for pair in range(1, 7)})
    (problem,) = grid["problems"]
    assert "Pair 3 has 87 rolls, where 36 is typical" in problem["text"] and grid["sums"]["rolls"] == 267


@pytest.mark.parametrize(
    ("which", "title", "can_count_values", "headings"),
    [
        ({"game": "difference"}, "Differences", True, ["Low", "High"]),
        ({"game": "horse-race"}, "Totals", True, [str(horse) for horse in range(1, 13)]),
        ({"game": "difference", "by": "total"}, "Differences", True, ["0", "1", "2", "3", "4", "5"]),
        ({"game": "pig", "variations": ["two-dice"]}, "Totals", True, ["Snake eyes", "Pig", "Safe"]),
        ({"game": "odd-dice"}, "Results", False, ["Red die higher", "Blue die higher"]),
    ],
)
def test_the_columns_suit_how_the_dice_are_read(ask, which, title, can_count_values, headings):
    grid = ask("open_tallies", **which)
    assert (grid["values_title"], grid["can_count_totals"]) == (title, can_count_values)
    assert [column["heading"] for column in grid["columns"]] == headings


def test_the_same_dice_read_another_way_have_a_grid_of_their_own(ask):
    type_in(ask, {"pair 1 12": "5"}, game="odds-and-evens", by="total")
    assert cells(ask, game="odds-and-evens", variations=["adding"]) == {}
    assert cells(ask, game="odds-and-evens", variations=["twenty-rolls"]) == {"pair 1 12": "5"}


def test_a_count_for_what_cannot_come_up_is_pointed_out(ask):
    grid = type_in(ask, {"pair 1 1": "2", "pair 2 1": "0", "pair 1 7": "5"}, game="horse-race")
    (problem,) = grid["problems"]
    assert problem["key"] == ["pair 1 1"] and "cannot come up" in problem["text"]
    assert grid["graph"]["rolls"] == 5


def test_wins_are_typed_by_side(ask, folder):
    assert ask("ways_to_end", game="difference")["endings"] == {
        "won by Low": "Low",
        "won by High": "High",
        "draw": "Draw",
    }
    type_in(ask, {"pair 1 low": "5", "ending won by High": "2", "ending draw": "1"}, game="difference")
    ask("make", handout="compare", game="difference")
    page = text_of((folder / "output/difference_class-results.pdf").read_bytes())
    assert re.search(r"Who won our 3 games .*High \S+% ↑ 2 .*Draw \S+% 1 ", page)
