"""The score sheets of games with sides, a pot or other dice, held to play that is worked from their TOML."""

import re
import tomllib
from collections import Counter, defaultdict
from random import Random

import pytest
import tomli_w

from tests.printed.game_files import BUILT_IN_GAMES
from tests.printed.handouts import OWN_GAMES, handout
from tests.printed.reading.page import words_of
from tests.support.commands import run_in
from tests.support.games import CLASSIC_GAMES
from tests.support.pages import page_texts
from tests.support.plain_rolls import pot_changes, rolls_of, side_points
from tests.support.wide_games import FAIR_REFUSALS, wide_table

MM = 72 / 25.4
FORMS = ["", "--young", "--large-print", "--compact", "--compact --young"]


def sheet(typed):
    return handout(f"scoresheet {typed}")


def table_of(name):
    path = OWN_GAMES / name if name.endswith(".toml") else BUILT_IN_GAMES / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def grid_rows(printed):
    return [row for page in printed.pages for row in page.cell_rows]


def boxes_in(row):
    """Those that are free to write in. A finish or a score has a tint."""
    return [cell for cell in row if not cell.words]


def lanes_of(printed, sides):
    """Each side's rows, over every stage of the track."""
    lanes = defaultdict(list)
    for row in grid_rows(printed):
        for side in set(words_of(row)) & set(sides):
            lanes[side].append(row)
    return lanes


@pytest.mark.parametrize(
    ("options", "steps"),
    [
        ("", 10),
        ("--young --paper letter", 10),
        ("--large-print", 10),
        ("--compact", 2 * 10),
        ("-v sprint", 2 * 5),
        ("--set match.target=31", 31),
    ],
)
def test_every_horse_has_the_same_lane_under_its_own_number(options, steps):
    horses = [f"Horse {number}" for number in range(1, 13)]
    lanes = lanes_of(sheet(f"horse-race {options}"), horses)
    assert [lanes[horse][0][0].words for horse in horses] == [str(number) for number in range(1, 13)]
    assert {sum(len(boxes_in(row)) for row in rows) for rows in lanes.values()} == {steps}
    looks = {
        tuple((round(cell.box.width), round(cell.box.height), cell.is_shaded) for row in rows for cell in row)
        for rows in lanes.values()
    }
    assert len(looks) == 1
    assert all(rows[-1][-1].is_shaded and not rows[-1][-2].is_shaded for rows in lanes.values())


def test_a_race_says_what_moves_and_who_wins():
    horses, ducks = sheet("horse-race").text, sheet("sheets/ducks.toml").text
    assert "The horse with that number moves forward one step." in horses
    assert "with that number" not in ducks and "The roll says which side moves" in ducks
    assert "If you picked it, you win." in horses and "Picked by A B C D nobody" in horses
    assert "If you picked it, you win." in ducks and "Match 2: winning side" in ducks


def dice_by_lane(printed):
    return [
        row[0].words for row in grid_rows(printed) if len(boxes_in(row)) >= 10 and row[0].words != "Rolled"
    ]


@pytest.mark.parametrize(
    ("options", "lanes"),
    [
        ("--paper letter", "Red Blue Red Green Blue Green"),
        ("-v green-red --set match.rolls_per_period=10", "Green Red Red Blue Blue Green"),
    ],
)
def test_a_contest_tries_every_pair_of_its_dice(options, lanes):
    printed = sheet(f"odd-dice {options}")
    assert dice_by_lane(printed) == lanes.split()
    assert "Each game has its own two dice." in printed.text and "Swap" not in printed.text
    assert "equal" not in printed.text


def test_a_contest_says_what_equal_dice_do_if_any_pair_can_be():
    printed = sheet("odd-dice --set dice_set.green=[3,4,4,4,4,4]")
    assert "If they are equal, nobody scores." in printed.text


@pytest.mark.parametrize("options", ["--compact", "--set chart.second-die.points=2"])
def test_a_contest_that_needs_its_chart_keeps_to_the_pair_in_force(options):
    printed = sheet(f"odd-dice {options}")
    assert set(dice_by_lane(printed)) == {"Red die higher", "Blue die higher"}
    assert "Swap sides after each game." in printed.text


def test_a_track_with_no_chart_says_what_every_roll_does():
    table, printed = table_of("sheets/ducks.toml"), sheet("sheets/ducks.toml")
    values = defaultdict(list)
    for _, value, key in rolls_of(table):
        values[table["chart"][key].get("for")].append(str(value))
    assert values.pop(None) and "If a roll fits no lane, nothing moves." in printed.text
    labels = {side: rows[0][0].words for side, rows in lanes_of(printed, values).items()}
    assert labels == {side: ", ".join(its_own) for side, its_own in values.items()}


def test_a_track_that_needs_the_order_of_rows_has_the_chart():
    printed = sheet("horse-race --set chart.horse-1.on=doubles")
    assert "use the first that it fits" in printed.text and "For each step, cross off a box" in printed.text


def roll_numbers(printed):
    """Down the side of a card, or along the top of a band."""
    numbers = []
    for row in grid_rows(printed):
        if row[0].words == "Roll no.":
            numbers += [int(cell.words) for cell in row[1:]]
        elif row[0].words.isdigit() and len(boxes_in(row)) == 3:
            numbers.append(int(row[0].words))
    return numbers


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        ("difference --paper letter", [*range(1, 21)] * 2),
        ("difference --young", [*range(1, 21)]),
        ("sheets/corners.toml", [*range(1, 7)] * 2),  # two periods of three, and a tiebreak as deep
    ],
)
def test_so_many_rolls_have_a_line_each(typed, numbers):
    assert roll_numbers(sheet(typed)) == numbers


def test_a_race_that_needs_a_lead_has_room_for_19_matches_in_20():
    chances, random, lengths = side_points(table_of("sheets/bananas.toml")), Random(1), []
    for _ in range(1000):
        one = other = rolls = 0
        while max(one, other) < 5 or abs(one - other) < 2:
            ((to_one, to_other),) = random.choices(list(chances), list(map(float, chances.values())))
            one, other, rolls = one + to_one, other + to_other, rolls + 1
        lengths.append(rolls)
    needed = sorted(lengths)[950]
    assert needed <= max(roll_numbers(sheet("sheets/bananas.toml"))) < 2 * needed


def test_players_do_not_go_by_the_letters_of_the_sides():
    assert "Who is A? X Y" in sheet("sheets/bananas.toml").text
    assert "Who is Low? A B" in sheet("difference").text


def turns_of(printed):
    """How many turns each player has, each with a place for the pot and one for the score."""
    turns, players = Counter(), []
    for row in grid_rows(printed):
        if row[0].words == "Turn":
            players = [cell.words[0] for cell in row if cell.words.endswith("’s pot")]
        elif players and row[0].words.isdigit():
            assert len(boxes_in(row)) % (2 * len(set(players))) == 0
            turns.update(players[: len(boxes_in(row)) // 2])
    return turns


def pig_match(changes, players, hold, random):
    """The turns of whoever went first."""
    results, weights = list(changes), list(map(float, changes.values()))
    scores, turns = [0] * players, 0
    while max(scores) < 100:
        player, pot, turns = turns % players, 0, turns + 1
        while pot < min(hold, 100 - scores[player]):
            (change,) = random.choices(results, weights)
            if isinstance(change, str):
                pot = -scores[player] if change == "all" else 0
                break
            pot += change
        scores[player] += pot
    return -(-turns // players)


TWO_DICE_PIG = {
    "dice": "2d6",
    "chart": {
        "snake-eyes": {"on": "all 1", "loses": "all"},
        "pig": {"on": "any 1", "loses": "pot"},
        "safe": {"on": "rest", "points": "roll"},
    },
}


@pytest.mark.parametrize(
    ("typed", "players", "hold"),
    [("pig", 2, 12), ("pig", 2, 25), ("pig", 4, 20), ("pig --young", 2, 20), ("pig -v two-dice", 4, 20)],
)
def test_a_pot_has_room_for_19_matches_in_20(typed, players, hold):
    turns = turns_of(sheet(typed))
    changes, random = pot_changes(TWO_DICE_PIG if "two-dice" in typed else table_of("pig")), Random(2)
    matches = [pig_match(changes, players, hold, random) for _ in range(400)]
    assert len(turns) >= players and len(set(turns.values())) == 1
    assert sum(taken <= turns["A"] for taken in matches) >= 380
    assert turns["A"] < 3 * max(matches)


def test_a_long_race_with_a_pot_has_its_winner_on_the_front():
    front, back = sheet("pig -v two-dice").pages
    assert "Winner" in front.text and "More turns" in back.text and "More turns" not in front.text


@pytest.mark.parametrize(
    ("options", "turns"),
    [
        ("--set match.turns_per_side=23", dict.fromkeys("ABCD", 23)),
        ("-v five-turns --set series.best_of=3", dict.fromkeys("AB", 3 * 5)),
    ],
)
def test_so_many_turns_have_a_box_each(options, turns):
    assert turns_of(sheet(f"pig {options}")) == turns


def test_a_sheet_for_a_table_takes_four_names(tmp_path):
    names = "--player Al --player Bo --player Cy --player Di"
    assert "A Al B Bo C Cy D Di" in sheet(f"pig {names}").text
    assert "room for four names" in run_in(tmp_path, f"scoresheet pig {names} --player Ed").err
    assert "room for two names" in run_in(tmp_path, f"scoresheet difference {names}").err


@pytest.mark.parametrize("name", CLASSIC_GAMES)
def test_a_built_in_sheet_is_one_side_with_boxes_to_write_in_and_no_chances(name):
    (page,) = sheet(f"{name} --paper letter").pages
    assert (
        min(cell.box.height for row in page.cell_rows if len(boxes_in(row)) > 2 for cell in row) >= 7.99 * MM
    )
    assert not re.search(r"(?i)%|chance|likel|fair|best|\bhold", page.text)


def test_the_sheet_says_how_to_make_odd_dice():
    for name, faces in table_of("odd-dice")["dice_set"].items():
        assert f"The {name} die has {', '.join(map(str, faces))}." in sheet("odd-dice --compact").text
        assert f"{name.capitalize()} die {' '.join(map(str, faces))}" in sheet("odd-dice").text
    assert "six stickers" in sheet("odd-dice").text


@pytest.mark.parametrize("seed", range(40))
def test_any_game_has_a_sheet_that_adds_up_only_dice_that_are_added(seed, tmp_path):
    table = wide_table(seed)
    (tmp_path / "game.toml").write_text(tomli_w.dumps(table), encoding="utf-8")
    done = run_in(tmp_path, f"scoresheet game.toml {FORMS[seed % len(FORMS)]}")
    if done.code:
        assert any(words in done.err for words in FAIR_REFUSALS)
        return
    (path,) = tmp_path.glob("output/*.pdf")
    faces = next(rolls_of(table))[0]
    if table["read"] != "total" and len(faces) > 1 and "follow_ups" not in table:
        assert not re.search(r"(?i)\b(total|add)", " ".join(page_texts(path)))


@pytest.mark.parametrize(
    ("typed", "remedy"),
    [
        ("horse-race --set match.target=500", "Lower match.target."),
        ("difference --set match.rolls_per_period=1000 --set match.periods=6", "match.periods."),
        ("pig --set match.turns_per_side=900 --set series.best_of=3", "series.best_of"),
    ],
)
def test_too_many_boxes_are_refused(typed, remedy, tmp_path):
    done = run_in(tmp_path, f"scoresheet {typed}")
    assert done.code and "the most is 5,000" in done.err and remedy in done.err
