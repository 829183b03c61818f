"""The dice chart for ages 6 to 8, held to the game's file."""

import re

import pytest

from tests.printed.cases import BASKETBALL_PLUS, BUILT_IN_CHART_GAMES, CHART_GAMES, WRESTLING_PLUS
from tests.printed.game_files import game_file, ways_of
from tests.printed.handouts import handout
from tests.printed.reading.pictures import dice_on

# Each sentence was written from the game's file.
RULES = {
    "basketball": [
        "Play four quarters of ten turns for each player.",
        "The winner goes first in quarters 1 and 2; the loser goes first in quarters 3 and 4.",
        "Take turns.",
        "Most points wins!",
        "Carry on, 3 turns each.",
    ],
    "basketball -v shot-clock": ["four quarters of 3 minutes, on a timer"],
    BASKETBALL_PLUS: [
        "On 6, you lose that turn",
        "When you roll 11",
        "A player whose boxes are full is out",
        "best of three",
    ],
    "wrestling": [
        "three periods of six rolls, counting both",
        "Carry on from the last roll until someone leads.",
    ],
    "wrestling -v choice": ["the loser chooses who goes first in period 2"],
    WRESTLING_PLUS: ["A lead of 10 points or more wins", "Form two teams of five."],
    "cricket": ["Take 18 turns in a row. Stop early at 3 wickets.", "only once in a turn", "It is a draw."],
    "cricket -v two-innings": ["Play 2 innings each.", "Take 12 turns in a row.", "Wickets start from none"],
    "table-tennis": [
        "Swap after 2 rolls.",
        "“Roll again” is free",
        "First to 11 points wins!",
        "you must also be 2 ahead.",
    ],
    "tug.toml": ["The loser goes first.", "A die on the floor is rolled again."],
    "volley.toml": ["two 8-sided dice", "one 4-sided die", "On 5 or 6", "only twice in a turn"],
    "avalanche.toml": ["seven dice", "When you roll 7 to 18"],
}


def young(typed):
    return handout(f"chart {typed} --young")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("typed", BUILT_IN_CHART_GAMES)
def test_it_is_one_side_with_a_pictured_example(typed, paper):
    (page,) = young(f"{typed} --paper {paper}").pages
    assert ("Ida and Tam play" in page.text) != ("Find the number." in page.text) and dice_on(page)


@pytest.mark.parametrize("typed", ["basketball", "cricket", "hockey", "table-tennis", "wrestling"])
def test_it_starts_with_the_coin(typed):
    assert re.search(r"\b1 Flip a coin", young(typed).text)


@pytest.mark.parametrize("typed", ["cricket", "hockey"])
def test_an_example_of_one_roll_is_the_score_sheets(typed):
    chart, sheet = young(typed).text, handout(f"scoresheet {typed} --young").text
    last_step = r"Find the number\. (\w+)"
    assert re.search(last_step, chart)[1] == re.search(last_step, sheet)[1]


@pytest.mark.parametrize("typed", [*CHART_GAMES, "avalanche.toml"])
def test_it_has_no_range_fraction_percent_or_average(typed):
    assert re.findall(r"\d[–/]\d|%|\d in \d|average|chance", young(typed).text) == []


@pytest.mark.parametrize("typed", RULES)
def test_no_rule_is_lost(typed):
    assert [sentence for sentence in RULES[typed] if sentence not in young(typed).text] == []


@pytest.mark.parametrize("typed", ["basketball", "cricket", "hockey", "table-tennis", "wrestling"])
def test_rules_are_in_big_type(typed):
    (page,) = young(typed).pages
    (heading,) = (text for text in page.ink.texts if text.words == "How to play")
    assert {text.size for text in page.ink.texts if text.words.startswith(("Flip a", "The winner"))} == {16}
    assert heading.size > 16


@pytest.mark.parametrize("typed", CHART_GAMES)
def test_every_total_stands_over_what_it_does(typed):
    game, rows = game_file(typed), [row for page in young(typed).pages for row in page.cell_rows]
    # Where there is room, a line of names comes between.
    step = 3 if rows[1][0].words == game.row_for(int(rows[0][0].words)).name else 2
    under = [
        (int(total.words), result.words)
        for totals, results in zip(rows[::step], rows[step - 1 :: step], strict=True)
        for total in totals
        for result in results
        if result.box.left < total.box.middle[0] < result.box.right
    ]
    expected = [(total, game.row_for(total)) for total in sorted(ways_of(game.table["dice"]))]
    for follow_up in game.follow_ups.values():
        expected += sorted(
            ((total, row) for row in follow_up for total in row.totals), key=lambda pair: pair[0]
        )
    for (printed, words), (total, row) in zip(under, expected, strict=True):
        own, given = re.match(r"\d*", words)[0], re.search(r"Other player gets (\d+)", words)
        assert (printed, int(own or 0), int(given[1]) if given else 0) == (
            total,
            row.points,
            row.opponent_points,
        )
        assert ("Roll again" in words, "You win" in words, "Go to the" in words) == (
            row.again,
            row.wins,
            bool(row.then),
        )
        assert bool(re.search("Out!|Lose a wicket", words)) == row.out
