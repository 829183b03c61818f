"""The pages of a pool game, held to its file and to counting."""

from fractions import Fraction

import pytest

from tests.printed.cases import POOL_GAMES
from tests.printed.game_files import game_file, name_of
from tests.printed.handouts import handout
from tests.printed.plain_odds import chance_of_holding
from tests.printed.reading.numbers import found, is_percent_of, totals_in
from tests.printed.reading.page import words_of
from tests.printed.reading.pictures import dice_beside

pytestmark = pytest.mark.parametrize("typed", POOL_GAMES)
FACES = range(1, 7)
IN_EVERY_POOL_GAME = [
    "play the die that it needs from your blind",
    "The defender may counter by playing a lower die. If not, the move lands.",
    "An equal die does not counter, so a 1 always lands.",
    "The winner rerolls their die into their blind, or leaves it on the table.",
    "Play the two to six table dice that a move needs. Only as many 1s from the blind can counter it.",
    "When a move lands, its victim rolls the red die.",
    "they hand the attacker one die from their blind, and attack next.",
    "its victim rolls their blind dice one at a time",
]


def tiring_faces(typed, dice_played):
    on_equal = game_file(typed).table["pool"]["fatigue"] == "lower or equal"
    return [face for face in FACES if face < dice_played or (on_equal and face == dice_played)]


def dice_wanted(group, column):
    """What the blind has to hold, going by a column's two headings."""
    if group == "counter a single die showing":
        return [range(1, int(column))]
    if group == "kick out":
        return [tuple(totals_in(column))]
    if group == "counter a big move of this many dice":
        return [(1,)] * int(column)
    assert group == "hold a move’s faces"
    return [(6,)] if column == "Any one" else [(face,) for face in totals_in(column)]


def test_every_check_for_every_size_of_blind(typed):
    table = game_file(typed).table
    groups, columns, *lines = handout(f"chart {typed}").page_with("freshly rolled blind").cell_rows
    headings = [
        (group.words, column.words)
        for column in columns[1:]
        for group in groups
        if group.box.left < column.box.middle[0] < group.box.right
    ]
    big_moves = [" ".join(map(str, move["needs"])) for move in table["moves"].values() if move["needs"][1:]]
    kick_out = ", ".join(map(str, table["pool"]["kick_out_on"]))
    assert [column for _, column in headings] == [*"23456", kick_out, *"23456", "Any one", *big_moves]
    assert [int(line[0].words) for line in lines] == list(range(1, 2 * table["pool"]["dice"] + 1))
    for held, *cells in lines:
        assert held.is_shaded == (int(held.words) == table["pool"]["dice"])
        for heading, cell in zip(headings, cells, strict=True):
            chance = chance_of_holding(int(held.words), dice_wanted(*heading))
            assert is_percent_of(chance, cell.words), (heading, held.words)


def test_the_chance_of_losing_a_die(typed):
    page = handout(f"chart {typed}").page_with("chance of losing a die")
    lines = [words_of(row)[1:] for row in page.table_after("The chance of losing a die")[:4]]
    assert lines[0] == [*"123456"]
    for played, ways, fraction, percent in zip(*lines, strict=True):
        count = len(tiring_faces(typed, int(played)))
        assert (ways, fraction) == (f"{count} in 6", str(Fraction(count, 6)))
        assert is_percent_of(count / 6, percent)


@pytest.mark.parametrize("command", ["chart", "scoresheet"])
def test_each_move_is_pictured_with_the_dice_that_it_needs(typed, command):
    page = handout(f"{command} {typed}").page_with("Dice it needs")
    for key, move in game_file(typed).table["moves"].items():
        name = name_of(key, move) + (" (a pin)" if move.get("pins") and key != "pin" else "")
        passage = next(passage for passage in page.passages if passage.words == name)
        # The example and the mat are to the right of the moves.
        dice = [die for die in dice_beside(page, passage) if die.box.right < page.size[0] / 2]
        assert [die.face for die in dice[: len(move["needs"])]] == move["needs"]


def test_the_example_is_played_by_the_rules(typed):
    page = handout(f"chart {typed}").pages[0]
    moves = {
        name_of(key, move).lower(): move["needs"] for key, move in game_file(typed).table["moves"].items()
    }
    attack, counter, big_move, fatigue = (row[-1] for row in page.rows_after("An example")[:4])
    played, move = found(r"plays a # from her blind to try her ([\w ]+)\.", attack.words)
    assert moves[move] == [int(played)]
    (lower,) = found("counters with a #, which is lower", counter.words)
    assert int(lower) < int(played)
    faces, move = found(r"has (.*) on the table, and plays them as his ([\w ]+)\.", big_move.words)
    assert moves[move] == totals_in(faces)
    (red,) = found("rolls a # on her red die, so she hands Tam a die", fatigue.words)
    assert int(red) in tiring_faces(typed, len(moves[move]))
    pictured = {attack: [int(played)], counter: [int(lower)], big_move: moves[move], fatigue: [int(red)]}
    for passage, expected in pictured.items():
        assert [die.face for die in dice_beside(page, passage)][-len(expected) :] == expected


@pytest.mark.parametrize("command", ["chart", "scoresheet"])
def test_the_rules_follow_the_file(typed, command):
    pool, text = game_file(typed).table["pool"], handout(f"{command} {typed}").text
    assert f"Roll your {pool['dice']} dice" in text
    assert f"{pool['dice']} dice and a red one each" in text
    assert [sentence for sentence in IN_EVERY_POOL_GAME if sentence not in text] == []
    comparison = "lower than or equal to" if pool["fatigue"] == "lower or equal" else "lower than"
    assert f"If that is {comparison} the number of dice played" in text
    assert ("A one-die move never tires anyone" in text) == (not tiring_faces(typed, 1))
    (faces,) = found(r"kicks out on (.*?)\. Run out of dice first, and you lose", text)
    assert totals_in(faces) == pool["kick_out_on"]


def test_each_player_starts_with_a_full_blind_and_has_a_card_and_a_blind(typed):
    printed, dice = (
        handout(f"scoresheet {typed} --player Al --player Bo"),
        game_file(typed).table["pool"]["dice"],
    )
    assert ["At the start", str(dice), str(dice)] in map(words_of, printed.rows)
    assert [words_of(row)[1] for row in printed.rows if row[0].words == "Name"] == ["Al", "Bo"]
    for number, title in enumerate(
        ["Set up", "Attack", "Counter", "Keep or leave", "Big move", "Fatigue", "Pin"], 1
    ):
        assert printed.text.count(f"{number} {title}. ") == 2
