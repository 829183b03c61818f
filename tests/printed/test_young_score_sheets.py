"""The young edition: big type, every total in pictures, and the same rules."""

import re

import pytest

from tests.printed.game_files import game_file
from tests.printed.handouts import handout
from tests.printed.reading.pictures import dice_on
from tests.printed.reading.score_cards import cards_in, stretches_in

GAMES = ["basketball -v short", "basketball", "wrestling", "hockey", "cricket", "table-tennis", "tug.toml"]
MM = 72 / 25.4


def young(typed):
    return handout(f"scoresheet {typed} --young")


def under_each_total(page):
    """The words in the strip's box under each total of the first chart."""
    totals, results = page.cell_rows[:2]
    return {
        int(total.words): next(
            box.words for box in results if box.box.left < total.box.middle[0] < box.box.right
        )
        for total in totals
    }


@pytest.mark.parametrize("typed", GAMES)
def test_every_total_stands_over_what_it_does(typed):
    game, strip = game_file(typed), under_each_total(young(typed).pages[0])
    assert list(strip) == sorted(total for row in game.rows for total in row.totals)
    for total, words in strip.items():
        row = game.row_for(total)
        own = re.match(r"\d*", words)[0]
        assert own == str(row.points) or (
            not own and not row.points and (row.wins or row.again or row.then or row.opponent_points)
        )
        assert (f"Other player gets {row.opponent_points}" in words) == bool(row.opponent_points)
        assert ("You win!" in words, "oll again" in words, "Go to the" in words) == (
            row.wins,
            row.again,
            bool(row.then),
        )


@pytest.mark.parametrize("typed", GAMES)
def test_the_example_is_true_of_the_chart(typed):
    page = young(typed).pages[0]
    total, points = map(int, re.search(r"(\d+) (\d+) Roll ", page.text).groups())
    assert sum(die.face for die in dice_on(page)) == total
    assert game_file(typed).row_for(total).points == points > 0


@pytest.mark.parametrize("typed", [*GAMES, "darts.toml", "avalanche.toml"])
def test_it_has_big_type_and_boxes_and_no_ranges_fractions_or_averages(typed):
    printed = young(typed)
    for page in printed.pages:
        above_footer = [text for text in page.ink.texts if text.mark >= 0]
        assert min(text.size for text in above_footer) >= 12
        assert not re.search(r"\d[–/]\d|%|average", page.text)
    assert all(line[0].box.height >= 12 * MM - 0.1 for card in cards_in(printed) for line in card.lines)


@pytest.mark.parametrize("typed", ["basketball", "wrestling", "hockey", "cricket"])
def test_it_keeps_the_rules_and_the_length_of_the_usual_sheet(typed):
    def periods(printed):
        return [(each.note, len(each.lines)) for each in stretches_in(printed) if not each.is_tiebreak]

    usual = handout(f"scoresheet {typed}")
    assert periods(young(typed)) == periods(usual)
    assert young(typed).pages[0].footer[0] == usual.pages[0].footer[0]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_short_game_is_one_side_of_few_words(paper):
    (page,) = young(f"basketball -v short --paper {paper}").pages
    assert len(re.findall(r"[A-Za-z]{2,}", page.text)) < 90
    assert "Carry on, 3 turns each." in page.text


def test_a_compact_sheet_says_to_roll_and_asks_only_for_what_it_has_boxes_for():
    text = young("basketball -v short --compact").text
    assert "Roll and add." in text and "write your running score" in text and "what you get" not in text


@pytest.mark.parametrize("name", ["hockey", "cricket"])
def test_a_game_with_two_strips_is_one_sheet_of_paper(name):
    assert len(young(f"{name} --paper letter").pages) == 2


def test_the_whole_of_basketball_is_one_sheet_of_paper():
    assert len(young("basketball").pages) == 2


@pytest.mark.parametrize(("name", "rule"), [("cricket", "Stop at 3 ticks."), ("hockey", "1 more turn each")])
def test_the_side_with_the_lines_says_when_to_stop(name, rule):
    assert rule in young(name).pages[-1].text
