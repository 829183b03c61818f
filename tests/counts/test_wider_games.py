"""`compare` for other dice, rows for sides and pots, against plain enumeration of each game's table."""

import re
from collections import Counter
from fractions import Fraction
from math import comb
from pathlib import Path
from random import Random

import pytest

from printkit.counts.results import class_results
from printkit.odds.solver import Solver
from printkit.wording.languages import language_of
from printkit.wording.voice import Voice
from tests.counts.plain import usual
from tests.printed.handouts import made
from tests.support.pages import faults
from tests.support.plain_rolls import rolls_of, row_chances
from tests.support.wide_games import wide_definition

PRODUCTS = Counter(first * second for first in range(1, 7) for second in range(1, 7))
EVERY_PRODUCT = ",".join(f"{product}={2 * ways}" for product, ways in PRODUCTS.items())
ODDS_AND_EVENS = f"compare odds-and-evens --counts {EVERY_PRODUCT} --endings Evens=14,odd=1"
HORSES = "compare horse-race -v sprint --counts 1=0,6=30,7=40,8=30 --endings 7=6,horse-6=4"


@pytest.mark.parametrize("seed", range(40))
def test_a_tally_of_any_game_is_held_against_its_chances_and_rows_are_never_guessed(seed):
    definition = wide_definition(seed)
    game, every_roll = definition.game, list(rolls_of(definition.table))
    rolled = Random(seed).choices(every_roll, k=60)
    by_value, by_row = (Counter(roll[part] for roll in rolled) for part in (1, 2))

    def compared(counts):
        return class_results(game, tuple(counts.items()), (), Voice(game, language_of("en-GB")), Solver())

    def rows_in(found):
        return {row.id: (seen.count, seen.chance) for row, seen in found.results.items() if seen.chance}

    rows = {key: (by_row[key], chance) for key, chance in row_chances(definition.table).items()}
    assert rows_in(compared(by_row)) == rows
    if definition.table["read"] != "contest":
        ways, found = Counter(value for _, value, _ in every_roll), compared(by_value)
        assert [(value, seen.count, seen.chance) for value, seen in found.values.items()] == [
            (value, by_value[value], Fraction(ways[value], len(every_roll))) for value in sorted(ways)
        ]
        has_one_row_each = len({roll[1:] for roll in every_roll}) == len(ways)
        assert rows_in(found) == (rows if has_one_row_each else {})


def test_products_and_winners_are_printed_with_their_exact_chances():
    # Odds gets to 10 first if it takes at least 10 of 19 rolls.
    odds_wins = sum(Fraction(comb(19, odd) * 3 ** (19 - odd), 4**19) for odd in range(10, 20))
    report, (page, slides) = made(ODDS_AND_EVENS).json, made(ODDS_AND_EVENS).handouts
    assert [(each["total"], each["expected"]) for each in report["totals"]] == [
        (product, str(2 * PRODUCTS[product])) for product in sorted(PRODUCTS)
    ]
    assert "endings" not in report and report["winners"] == [
        {"side": side, "observed": won, "expected": str(15 * chance), "usual": list(usual(chance, 15))}
        for side, won, chance in [("Evens", 14, 1 - odds_wins), ("Odds", 1, odds_wins)]
    ]
    assert f"Odds {float(odds_wins):.1%} 1 {float(15 * odds_wins):.1f} 0–1" in page.text
    assert "Each product" in page.text and "75% 54 54" in page.text
    assert not re.search(r"\b(totals?|add)\b", page.text + slides.text, re.IGNORECASE)
    assert not faults(page.pdf, 7.5) and not faults(slides.pdf, 14)


def test_every_horse_is_listed_even_one_that_cannot_win():
    page, slides = made(HORSES).handouts
    assert "Horse 1 0% 0 0 0" in page.text and "Horse 7 32.0% 6 3.2" in page.text
    assert not faults(page.pdf, 7.5) and not faults(slides.pdf, 14)


@pytest.mark.parametrize("counts", ["Reds=9,Blues=20", "tally.csv"])
def test_a_side_with_several_rows_can_be_counted_as_one(run, counts):
    Path("tally.csv").write_text("Pair,Reds,Blues\nAda,4,12\nBen,5,8\n")
    Path("own.toml").write_text(
        'title = "Own"\ndice = "2d6"\nmatch.target = 3\n[chart]\n'
        'pair = { on = "doubles", for = "Reds", points = 2 }\n'
        'seven = { on = 7, for = "Reds", points = 1 }\n'
        'other = { on = "rest", for = "Blues", points = 1 }\n'
    )
    result = run("compare", "own.toml", "--counts", counts, "--json")
    assert "Warning" not in result.err
    assert [(each["name"], each["observed"], each["expected"]) for each in result.json["results"]] == [
        ("Reds", 9, "29/3"),
        ("Other", 20, "58/3"),
    ]


def test_a_draw_is_a_winner_with_no_side():
    draw = Fraction(comb(20, 10) * 2**10, 3**20)
    winners = made("compare difference --counts 0=5,5=1 --endings low=8,tie=2").json["winners"]
    assert [(each["side"], each["observed"]) for each in winners] == [("Low", 8), ("High", 0), (None, 2)]
    assert Fraction(winners[2]["expected"]) == 10 * draw


@pytest.mark.parametrize(
    ("game", "text", "rolls"),
    [
        ("difference", "Difference,0,1,2,3,4,5\nAda,5,9,7,6,3,1\nBen,4,8,9,5,2,2\n", 61),
        ("odds-and-evens", "Product,Count\n" + "".join(f"{n},{PRODUCTS[n]}\n" for n in range(1, 37)), 36),
        ("odds-and-evens", "Pair,Evens,Odds\n1,10,3\n2,10,4\n3,10,6\n", 43),
        ("horse-race", "Horse,Steps\n" + "".join(f"{n},{6 - abs(n - 7)}\n" for n in range(1, 13)), 36),
        ("odd-dice", "Pair,Red die higher,Blue die higher\n1,10,7\n2,8,10\n", 35),
    ],
)
def test_a_file_may_leave_room_for_what_cannot_come_up(run, game, text, rolls):
    Path("tally.csv").write_text(text)
    result = run("compare", game, "--counts", "tally.csv", "--json")
    assert result.json["rolls"] == rolls and "Warning" not in result.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (
            "odds-and-evens --counts 7=1",
            "product of 7, which two dice cannot make. The products are 1–6, 8–10",
        ),
        ("difference --counts low=3,2=1", "mixes differences"),
        ("pig -v two-dice --counts safe=3,3=1", "mixes totals"),
        ("odd-dice --counts 3=5", "only asks which die is higher"),
        ("horse-race --counts horse-1=2", '"Horse 1", which cannot come up'),
        ("horse-race -v sprint --counts 7=3 --endings 1=1", '"1" is not a horse that can win'),
        ("odds-and-evens --counts 1=3 --endings draw=1", "Choose from: Evens, Odds."),
        ("pig --counts 1=3 --endings points=2", "chooses to bank. Leave out --endings"),
    ],
)
def test_what_cannot_be_counted_is_refused(run, arguments, message):
    refused = run("compare", *arguments.split())
    assert refused.code == 2 and message in " ".join(refused.err.split())
