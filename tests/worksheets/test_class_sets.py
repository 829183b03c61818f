"""A class's sheets beside their key: each pupil has their own questions, and their own row of answers."""

from pathlib import Path

import pytest

from tests.support.games import CLASS
from tests.worksheets.marking import check
from tests.worksheets.printing import Game, Printed, print_worksheets

PUPILS = ["Ada Quill", "Bram Oakes", "Zoë Marsh", "Dov Pike", "Esme Vale"]


def _for_pupils(run, pupils: list[str], game: Game, level: int, *options: object) -> Printed:
    Path("class.txt").write_text("\n".join(pupils), encoding="utf-8")
    printed = print_worksheets(run, game, level, "--names", "class.txt", "--seed", 7, *options)
    check(printed)
    return printed


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize("name", ["wrestling", "pool-wrestling"])
def test_each_pupil_has_their_own_sheet_and_their_own_row(run, name, level):
    printed = _for_pupils(run, PUPILS, Game(name), level)
    assert [sheet.name for sheet in printed.sheets] == list(printed.key.marking) == PUPILS
    assert len({tuple(row.values()) for row in printed.key.marking.values()}) == len(PUPILS)


def test_a_whole_class_is_marked_over_several_pages(run):
    printed = _for_pupils(run, CLASS, Game("basketball"), 3, "--paper", "letter")
    assert [sheet.name for sheet in printed.sheets] == list(printed.key.marking) == CLASS


def test_an_absence_leaves_the_other_pupils_rows_their_own(run):
    everyone = _for_pupils(run, PUPILS, Game("hockey"), 4)
    present = _for_pupils(run, PUPILS, Game("hockey"), 4, "--absent", PUPILS[0])
    assert list(present.key.marking) == PUPILS[1:]
    assert [sheet.questions for sheet in present.sheets] == [sheet.questions for sheet in everyone.sheets[1:]]


def test_an_answer_that_everyone_shares_is_said_once_and_left_out_of_the_table(run):
    key = _for_pupils(run, PUPILS, Game("wrestling"), 2, "--topic", "counting", "--questions", 2).key
    assert list(key.shared) == ["1"]
    assert [list(row) for row in key.marking.values()] == [["2"]] * len(PUPILS)


def test_a_single_sheet_has_no_name_and_no_marking_table(run):
    printed = print_worksheets(run, Game("cricket"), 3, "--seed", 41)
    check(printed)
    assert [sheet.name for sheet in printed.sheets] == [""] and not printed.key.marking
    assert printed.report["seed"] == 41


def test_a_seed_that_printkit_chooses_is_on_the_sheet_and_the_key_and_prints_them_again(run):
    options = "--topic", "not_event", "--questions", 3
    first = print_worksheets(run, Game("wrestling"), 3, *options)
    check(first)
    again = print_worksheets(run, Game("wrestling"), 3, *options, "--seed", first.report["seed"])
    assert (again.sheets, again.key) == (first.sheets, first.key)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_large_print_asks_and_answers_the_same(run, level):
    normal, large = (
        _for_pupils(run, PUPILS[:2], Game("wrestling"), level, *size) for size in ([], ["--large-print"])
    )
    assert large.report["versions"] == normal.report["versions"]
