"""Real PDFs, read back."""

import re
from dataclasses import replace

import pypdfium2
import pytest
import tomli_w

from printkit import Pupils, Request
from printkit.definitions.loading import load
from printkit.rules.game import ChartGame
from tests.support.games import CLASS, EVERY_VARIATION, GAMES, random_definition
from tests.support.pages import faults, page_count, page_texts, pdfs, text_of


def pupils(count):
    return Pupils(tuple([*CLASS, *(f"Pupil No{number}x" for number in range(count))][:count]))


@pytest.mark.parametrize(("name", "variation"), EVERY_VARIATION)
def test_charts_have_two_sides_and_score_sheets_one_or_with_a_variation_two(name, variation):
    game = load(name, [variation] if variation else []).game
    for paper in ("a4", "letter"):
        request = Request("scoresheet", name, (variation,) if variation else (), paper=paper)
        (sheet,) = pdfs(request)
        if isinstance(game, ChartGame) and not game.series:
            assert page_count(sheet) <= (2 if variation else 1)
    (chart,) = pdfs(replace(request, handout="chart"))  # on the shorter paper
    assert page_count(chart) == 2
    assert faults(chart) == faults(sheet) == []


@pytest.mark.parametrize("name", GAMES)
def test_worksheets_have_two_sides(name):
    for level in (1, 2, 3, 4):
        sheet, key = pdfs(Request("worksheet", name, paper="letter", level=level, seed=level))
        assert page_count(sheet) == 2
        assert faults(sheet) == faults(key) == []


@pytest.mark.parametrize("name", ["wrestling", "basketball", "pool-wrestling"])
def test_large_print_is_never_under_14_points(name):
    for handout in ("chart", "scoresheet", "worksheet", "bracket"):
        request = Request(
            handout, name, large_print=True, seed=1, pupils=pupils(9) if handout == "bracket" else None
        )
        assert [faults(pdf, least_size=14) for pdf in pdfs(request)] in ([[]], [[], []])


@pytest.mark.parametrize("seed", range(24))
def test_every_document_of_a_random_game_renders(tmp_path, seed):

    (path := tmp_path / "game.toml").write_text(tomli_w.dumps(random_definition(seed, 12).table))
    for handout in ("chart", "scoresheet", "worksheet"):
        request = Request(handout, str(path), seed=seed, level=1 + seed % 4, large_print=seed % 5 == 0)
        assert not any(faults(pdf, most_pages=2) for pdf in pdfs(request))


def test_one_row_changes_the_rules_chart_sheet_and_key_together():
    def printed(*settings):
        requests = (
            Request(handout, "wrestling", settings=settings, seed=2, level=4)
            for handout in ("chart", "scoresheet", "worksheet")
        )
        return [text_of(pdf) for request in requests for pdf in pdfs(request)]

    (*old, old_key), (*new, new_key) = printed(), printed("chart.takedown.points=3")
    assert all(re.search("scores? 3", text) and "Takedown (changed)" in text for text in new)
    assert not any(re.search("scores? 3", text) or "changed" in text for text in old)
    assert "a 18/36 = 1/2 b 11/36" in old_key and "a 27/36 = 3/4 b 11/36" in new_key


@pytest.mark.parametrize("format", ["knockout", "consolation", "double", "round-robin", "groups", "dual"])
def test_no_child_is_missing_from_a_bracket(format):
    fewest, most = (
        {"consolation": 4, "groups": 6, "dual": 10}.get(format, 2),
        17 if format == "round-robin" else 100,
    )
    for count in (size for size in (2, 3, 5, 17, 25, 31, 32, 33, 100) if fewest <= size <= most):
        (pdf,) = pdfs(
            Request("bracket", "cricket", paper="letter", seed=count, pupils=pupils(count), format=format)
        )
        letters = "".join(filter(str.isalnum, text_of(pdf)))
        assert all("".join(filter(str.isalnum, name)) in letters for name in pupils(count).names)
        assert count < 25 or "Featherstonehaugh" in text_of(pdf)
        assert faults(pdf, most_pages=2) == []
        assert format != "knockout" or (page_count(pdf) <= 2) == (count <= 32)


def test_a_bracket_outlives_a_rule_change_and_says_how_to_settle_a_draw():
    request = Request("bracket", "wrestling", seed=4, pupils=pupils(8))
    assert pdfs(request) == pdfs(replace(request, settings=("chart.takedown.points=3",)))
    assert "Replay" not in text_of(pdfs(request)[0])
    assert "Replay a drawn" in text_of(pdfs(replace(request, game="cricket"))[0])


def test_a_final_and_its_rematch_share_a_sheet():
    for count in (2, 9, 33):
        last = page_texts(pdfs(Request("bracket", blank=count, format="double", paper="letter"))[0])[-1]
        assert "Final" in last and "If both have one loss" in last


def test_a_score_sheet_for_each_match():
    _, sheets = pdfs(Request("bracket", "wrestling", seed=4, pupils=pupils(3), scoresheets=True))
    first, final = page_texts(sheets)
    assert "Match 1, round 1" in first and sum(name in first for name in CLASS) == 2
    assert "Winner of 1" in final and sum(name in final for name in CLASS) == 1


def test_duplex_never_puts_two_pupils_on_a_sheet():
    sheet, key = pdfs(Request("worksheet", "wrestling", seed=1, questions=12, pupils=pupils(5)))
    pages = page_texts(sheet)
    starts = [number for number, text in enumerate(pages) if "Page 1 of" in text]
    assert len(starts) == 5 and all(start % 2 == 0 for start in starts) and "spare" in pages[-1]
    assert len(list(pypdfium2.PdfDocument(sheet).get_toc())) == 5
    assert text_of(key).count("Fraction, decimal and percent") <= 2 and all(
        name in text_of(key) for name in CLASS[:5]
    )


def test_a_long_name_is_not_broken_in_a_marking_table():
    assert "Featherstonehaugh" in text_of(
        pdfs(Request("worksheet", "wrestling", seed=1, pupils=pupils(31)))[1]
    )


def test_whats_new_is_one_page():
    (pdf,) = pdfs(
        Request("whats-new", "wrestling", ("tech-fall", "near-fall"), old_game="wrestling", paper="letter")
    )
    (text,) = page_texts(pdf)
    assert "A lead of 10 points" in text and "39.8%" in text and faults(pdf) == []
