"""What a tournament's PDFs show once it has results, held against its JSON."""

import tempfile
from collections import defaultdict
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

import printkit
import printkit.api.tournaments
from tests.pdf.structure import structure_of
from tests.printed.handouts import PUPILS, Handout
from tests.printed.reading.cards import cards_on
from tests.printed.reading.page import words_of
from tests.printed.reading.snapshot import words_on_pages
from tests.support.pages import faults, page_texts
from tests.support.snapshots import assert_as_reviewed
from tests.tournament.playing import is_decided, merits, sides

SNAPSHOTS = Path(__file__).with_name("snapshots")
ALL_ROUNDS = 40
LATECOMER = "Orla Wick"


class Case(NamedTuple):
    game: str | None
    format: str
    size: int
    rounds: int = ALL_ROUNDS  # how many are played
    options: tuple = ()
    leaver: int | None = 1  # which of the entrants in the list withdraws at the start


CASES = {
    "knockout": Case("wrestling", "knockout", 8, 1, (("scoresheets", True),)),
    "knockout_over": Case(
        "wrestling", "knockout", 4, options=(("third_place", True), ("scoresheets", True)), leaver=None
    ),
    "consolation": Case("hockey", "consolation", 7, leaver=None),
    "double": Case(None, "double", 3, leaver=None),
    "round-robin": Case("cricket", "round-robin", 4),
    "groups": Case("cricket", "groups", 19),
    "swiss_fresh": Case("wrestling", "swiss", 4, 0, leaver=None),
    "swiss": Case("cricket", "swiss", 9, 2),
    "dual": Case("cricket", "dual", 21, leaver=None),
    "dual_without_scores": Case("pool-wrestling", "dual", 10, leaver=None),
}
LARGER = {
    "knockout_29": Case("wrestling", "knockout", 29, 3, (("paper", "letter"),)),
    "double_12": Case("wrestling", "double", 12, 4, (("large_print", True),)),
    "swiss_29": Case("cricket", "swiss", 29),
}


class Played(NamedTuple):
    state: dict
    files: dict  # by role
    how_to_print: list


@cache
def played(case):
    """With a latecomer. It is printed just once, at the end."""
    chance, pupils = Random(case.size), PUPILS[: case.size]
    request = printkit.Request(
        "bracket", case.game, pupils=printkit.Pupils(pupils), seed=5, format=case.format, **dict(case.options)
    )
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        bracket = printkit.make_handouts(request, folder).files[0].path
        patch.setattr(
            "printkit.api.tournaments.ResultsOptions",
            without_reprinting(printkit.api.tournaments.ResultsOptions),
        )
        leavers = [] if case.leaver is None else [pupils[case.leaver]]
        state = printkit.record_results(bracket, add=LATECOMER, withdraw=leavers).as_json()
        for _ in range(case.rounds):
            if not state["ready"]:
                break
            state = printkit.record_results(bracket, **random_results(case, state, chance)).as_json()
        report = printkit.record_results(bracket, certificates=True)
        files = {file.role: Handout(file.path.read_bytes()) for file in report.files}
        return Played(state, files, [file.how_to_print for file in report.files])


def without_reprinting(options):
    """Until the certificates are asked for, results are only stored, as the app stores them."""
    return lambda **given: options(**given | {"reprint": given["certificates"]})


def random_results(case, state, chance):
    results = {"winners": {}, "scores": {}, "draws": []}
    for match in (each for each in state["matches"] if each["number"] in state["ready"]):
        number, side = match["number"], chance.randrange(2)
        is_in_league = case.format != "groups" or all(list(each) == ["name"] for each in match["sides"])
        if case.game == "cricket" and is_in_league and chance.random() < 0.25:
            results["draws"].append(number)
        else:
            results["winners"][number] = sides(match)[side]
            if case.game != "pool-wrestling":
                results["scores"][number] = sorted(chance.sample(range(12), 2), reverse=not side)
    return results


def as_figure(text):
    whole = text.replace("−", "-").removesuffix("½")
    return Fraction(whole or 0) + Fraction(text.endswith("½"), 2)


def is_marked(page, slot):
    """A mark is the only solid black shape on a card."""
    return any(shape.fill == 0 and all(map(slot.box.holds, shape.box.corners)) for shape in page.ink.shapes)


@pytest.mark.parametrize("name", [name for name in CASES | LARGER if "dual" not in name])
def test_each_card_has_its_names_its_scores_and_its_winner_marked(name):
    state, files, _ = played((CASES | LARGER)[name])
    cards = {card.number: (page, card) for page in files["bracket"].pages for card in cards_on(page)}
    assert cards.keys() == {match["number"] for match in state["matches"]}
    for match in state["matches"]:
        page, card = cards[match["number"]]
        assert [slot.name.removesuffix(" (withdrew)") or None for slot in card.slots] == sides(match)
        assert [page.words_in(slot.score) for slot in card.slots] == list(
            map(str, match.get("score", ["", ""]))
        )
        marked = [is_decided(match) and match.get("winner", side) == side for side in sides(match)]
        assert [is_marked(page, slot) for slot in card.slots] == marked
        assert any("(withdrew)" in slot.name for slot in card.slots) >= match.get("walkover", False)
    assert faults(files["bracket"].pdf) == []


@pytest.mark.parametrize("name", ["round-robin", "groups", "swiss", "swiss_29"])
def test_each_table_has_the_wins_and_the_tie_break_that_its_cards_add_up_to(name):
    state, files, _ = played((CASES | LARGER)[name])
    merit, printed = merits(state), {}
    for row in (row for page in files["bracket"].pages for row in page.cell_rows):
        words = [cell.words.removesuffix(" (withdrew)") for cell in row]
        if "Champion" not in words and (named := [each for each in words if each in merit]):
            *_, wins, tie_break, place = words
            printed[named[0]] = (as_figure(wins), as_figure(tie_break)), place
    assert {name: figures for name, (figures, _) in printed.items()} == merit
    wanted = [(line["name"], f"{line['place']}{'*' * line['by_coin']}") for line in state["standings"]]
    assert [(name, place) for name, (_, place) in printed.items()] == wanted
    assert ("coin settled" in files["bracket"].text) == any(line["by_coin"] for line in state["standings"])


def test_a_round_robins_grid_has_each_result_from_both_sides():
    state, files, _ = played(CASES["round-robin"])
    order = [line["name"] for line in state["standings"]]
    letters = defaultdict(str)
    for match in state["matches"]:
        for own, other in (sides(match), sides(match)[::-1]):
            letters[own, other] = "D" if "drawn" in match else "W" if match["winner"] == own else "L"
    _, *rows = (row for page in files["bracket"].pages for row in page.cell_rows if len(row) > len(order))
    assert [[cell.words for cell in row[2:-3]] for row in rows] == [
        [letters[own, other] for other in order] for own in order
    ]


def test_a_big_round_robins_rows_have_each_score_with_their_own_first():
    state, files, _ = played(Case("wrestling", "round-robin", 17, 1, leaver=None))
    rows = {row[1].words: row for row in files["bracket"].pages[0].cell_rows[1:]}
    for match in filter(is_decided, state["matches"]):
        for own, name in enumerate(sides(match)):
            opponent = rows[sides(match)[1 - own]][0].words
            assert rows[name][2].words == f"{opponent} {match['score'][own]}–{match['score'][1 - own]}"


def test_a_duals_sheet_adds_up_its_teams():
    state, files, _ = played(CASES["dual"])
    spoken = structure_of(files["bracket"].pdf)
    rows = [[cell.spoken for cell in row.every("TH", "TD")] for row in spoken.every("TR")]
    for match in state["matches"]:
        row = next(each for each in rows if each[0] == str(match["number"]))
        letters = ["D" if "drawn" in match else "W" * (match["winner"] == name) for name in sides(match)]
        assert (row[1::3], row[3::3]) == (sides(match), letters)
    for letter, team in state["teams"].items():
        wins = sum(match.get("winner") in team for match in state["matches"])
        draws = sum("drawn" in match and not set(team).isdisjoint(sides(match)) for match in state["matches"])
        (row,) = (each for each in rows if each[0] == f"Team {letter}")
        assert as_figure(row[1]) == wins + Fraction(draws, 2)
    assert ["Champion", state["champion"]] in rows


@pytest.mark.parametrize(
    "name", ["knockout_over", "consolation", "double", "round-robin", "groups", "swiss_29"]
)
def test_the_champion_is_named_and_has_the_first_certificate(name):
    case = (CASES | LARGER)[name]
    state, files, _ = played(case)
    assert f"Champion {state['champion']}" in files["bracket"].text
    pages = page_texts(files["certificates"].pdf)
    everyone = sorted({*PUPILS[: case.size], LATECOMER} - set(state["withdrawn"]))
    assert sorted(name for page in pages for name in everyone if f"goes to {name} for" in page) == everyone
    assert len(pages) == len(everyone) and ["Champion" in page for page in pages] == [True] + [False] * (
        len(pages) - 1
    )
    assert f"{state['champion']} for coming first of {len(everyone)} players" in pages[0]


@pytest.mark.parametrize("look", [{"paper": "letter", "large_print": True}, {"paper": "a3", "colour": True}])
def test_a_certificate_holds_the_longest_name_label_and_date(tmp_path, look):
    longest = ("Featherstonehaugh " * 6)[:100].strip()
    words = {
        "label": "The Summer Term Cup of Year Eight, Set 2",
        "date": "Wednesday the twenty-third of September",
    }
    request = printkit.Request(
        "bracket", "pool-wrestling", pupils=printkit.Pupils([longest, "Bo"]), **words, **look
    )
    (bracket,) = printkit.make_handouts(request, tmp_path).files
    for file in printkit.record_results(bracket.path, {1: "Feather"}, certificates=True).files:
        assert faults(file.path.read_bytes()) == []
    assert longest in page_texts(file.path.read_bytes())[0]


@pytest.mark.parametrize("name", CASES)
def test_the_words(name):
    _, files, how_to_print = played(CASES[name])
    lines = [*how_to_print, *words_on_pages(files["bracket"])]
    if name.startswith(("knockout", "round-robin")):
        lines += [
            tag.alt for tag in structure_of(files["bracket"].pdf).every("Figure") if "against" in tag.alt
        ]
    if name == "knockout_over":
        lines += [" | ".join(words_of(row)) for row in files["scoresheets"].rows]
    by_title = {
        (page.partition(" This")[0], "winning" in page): page
        for page in reversed(page_texts(files["certificates"].pdf))
    }
    assert_as_reviewed(SNAPSHOTS / f"{name}.txt", [*lines, *sorted(by_title.values())])


def test_a_class_finishes_a_swiss_with_everyone_on_the_first_page():
    state, files, _ = played(LARGER["swiss_29"]._replace(size=31))
    first_page = page_texts(files["bracket"].pdf)[0]
    assert len(state["standings"]) == 32
    assert all(word in first_page for line in state["standings"] for word in line["name"].split())
