"""The dice charts of games over the wider format, read back and held to plain enumeration."""

import re
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pypdfium2
import pytest
import tomli_w

import printkit
from printkit.definitions.loading import load
from tests.printed.handouts import handout
from tests.printed.reading.numbers import is_percent_of, rounds_to
from tests.printed.reading.page import words_of
from tests.support.plain_rolls import plain_turn, rolls_of, side_points, sides_of
from tests.support.wide_games import wide_definition

SIDE_GAMES = ["horse-race", "odds-and-evens", "difference", "odd-dice"]


def table_of(typed):
    name, *variations = typed.split(" -v ")
    return load(name, variations).table


def lines_of(page):
    return [words_of(row) for row in page.rows]


def maths(typed):
    return handout(f"chart {typed}").page_with("The maths")


@pytest.mark.parametrize("typed", [*SIDE_GAMES, "pig"])
def test_side_one_keeps_the_surprise(typed):
    front, back = handout(f"chart {typed}").pages
    assert not re.search(r"favours|never win|beats|[Hh]old at", front.text)
    assert ("%" in front.text) == (typed == "pig")
    assert "Play first" in back.text


@pytest.mark.parametrize(
    "typed", ["odds-and-evens", "difference", "horse-race -v other-dice", "pig -v two-dice"]
)
def test_the_grid_has_the_value_of_every_roll(typed):
    rolls = list(rolls_of(table_of(typed)))
    width = len({faces[1] for faces, _, _ in rolls})
    expected = " ".join(
        f"(?:\\d )?{' '.join(str(value) for _, value, _ in rolls[at : at + width])}"
        for at in range(0, len(rolls), width)
    )
    squares = [" ".join(cell.words for cell in row if cell.words.isdigit()) for row in maths(typed).cell_rows]
    assert re.search(expected, " ".join(filter(None, squares)))


@pytest.mark.parametrize("typed", SIDE_GAMES)
def test_each_sides_ways_on_a_roll(typed):
    table, text = table_of(typed), maths(typed).text
    for place, side in enumerate(sides_of(table)):
        chance = sum(chance for points, chance in side_points(table).items() if points[place])
        ((ways, percent),) = re.findall(rf"{side} (\d+) in 36 \(([\d.]+%)\)", text)
        assert Fraction(int(ways), 36) == chance
        assert is_percent_of(chance, percent)


@pytest.mark.parametrize(
    ("typed", "line", "verdict"),
    [
        ("horse-race", "Horse 7 6 in 36 (16.7%) 41.5%", "No. It favours Horse 7. Horse 1 can never win."),
        ("odds-and-evens -v adding", "Odds 18 in 36 (50%) 50%", "Yes. Both sides have exactly the same"),
    ],
)
def test_the_chance_of_winning_and_the_verdict(typed, line, verdict):
    assert line in maths(typed).text
    assert verdict in maths(typed).text


def test_every_pairing_of_a_set_of_dice():
    dice, page = table_of("odd-dice")["dice_set"], maths("odd-dice")
    for name, faces in dice.items():
        wins = [sum(a > b for a, b in product(faces, dice[other])) for other in dice if other != name]
        (line,) = (line for line in lines_of(page) if line[0] == f"{name.title()} die")
        assert [int(box.split()[0]) for box in line[1:-1]] == wins
    beats = {
        (a, b) for a, b in permutations(dice, 2) if sum(x > y for x, y in product(dice[a], dice[b])) > 18
    }
    assert set(re.findall(r"the (\w+) die beats the (\w+) die", page.text)) == beats


def test_a_set_with_a_best_die_is_not_called_a_circle():
    text = maths("odd-dice --set dice_set.red=[6,6,6,6,6,7]").text
    assert "The red die beats every other." in text
    assert "circle" not in text


@pytest.mark.parametrize(("typed", "holds"), [("pig", [15, 20, 25]), ("pig -v two-dice", [14, 19, 24])])
def test_each_strategys_turn(typed, holds):
    printed = re.findall(r"Hold at (\d+) ([\d.]+%) ([\d.]+)", maths(typed).text)
    assert [int(hold) for hold, _, _ in printed] == holds
    for hold, bust, mean in printed:
        turn = Counter(plain_turn(table_of(typed), int(hold)))
        assert is_percent_of(turn.pop("pot") + turn.pop("all", 0), bust)
        assert rounds_to(sum(pot * chance for pot, chance in turn.items()), mean)


def test_a_whole_game_names_both_strategies():
    assert "20 20 53.5% 46.5%" in maths("pig").text


@pytest.mark.parametrize("seed", range(16))
def test_any_game_has_a_chart_and_is_added_up_only_if_its_dice_are(seed):
    table = wide_definition(seed).table
    request = printkit.Request(
        "chart", printkit.NamedBytes("wide.toml", tomli_w.dumps(table).encode()), young=seed % 3 == 0
    )
    (file,) = printkit.render_handouts(request).files
    text = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(file.content))
    assert "How to play" in text or request.young
    if "total" not in {holder["read"] for holder in (table, *table.get("follow_ups", {}).values())}:
        assert not re.search(r"\b(totals?|add)\b", text, re.IGNORECASE)


@pytest.mark.parametrize("what", ["chart", "scoresheet"])
def test_no_one_is_told_to_add_dice_whose_faces_alone_decide(what):
    settings = "--set dice=4d6 --set read=total --set 'chart.low.on=any 6' --set chart.high.on=rest"
    text = handout(f"{what} difference {settings}").text
    assert "look at each one" in text
    assert not re.search(r"\b(totals?|add)\b", text, re.IGNORECASE)


def test_a_contests_squares_are_never_marked_with_a_number_of_sides():
    marks = {
        cell.words
        for row in maths("odd-dice --set dice=d8+d6 --set dice_set=false").cell_rows
        for cell in row
    }
    assert {"1st", "2nd", "="} <= marks


def test_a_follow_up_that_almost_never_stands_still_gets_its_example():
    umpire = "follow_ups.umpire"
    settings = [f"{umpire}.dice=20d6", f"{umpire}.chart.bowled.on=20", f"{umpire}.chart.caught.on=120"]
    settings += [f"{umpire}.chart.{row}=false" for row in ("not-out", "no-ball")]
    settings += [f"{umpire}.chart.wait.on=rest", f"{umpire}.chart.wait.reroll=true"]
    text = handout("chart cricket " + " ".join(f"--set {each}" for each in settings)).text
    assert re.search(r"Appeal, then (bowled|caught)", text)
