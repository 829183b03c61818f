"""Games with other dice, sides or a pot, made and counted by pointing."""

from playwright.sync_api import expect

from printkit.definitions.loading import load
from tests.support.games import defined
from tests.support.pages import text_of


def test_a_contest_of_named_dice_is_made_from_the_fair_game_starter(teacher, app):
    teacher.follow("Games")
    teacher.click("Start: Is it fair?")
    teacher.type("Title", "Duel")
    teacher.tick("The dice differ")
    teacher.type("Die 1", "d4")
    teacher.type("Die 2", "red")
    teacher.sees('There is no die called "red".')
    teacher.page.get_by_text("Dice with names").click()
    teacher.click("Add a named die")
    teacher.type("Faces", "0 0 5 5", teacher.row("Named die 1"))
    teacher.type("Name", "gold", teacher.row("Named die 1"))
    expect(teacher.control("textbox", "Die 2")).to_have_value("gold")
    teacher.select("How to read them", "See which is higher")
    expect(teacher.row("Low")).to_contain_text("is in a contest")
    teacher.select("When you roll", "First die higher", teacher.row("Low"))
    teacher.sees("Is it fair? Yes")
    teacher.click("Save game")
    assert "gold die" in text_of(teacher.previewed()).lower()
    wanted = """
        title = "Duel"
        dice_set.gold = [0, 0, 5, 5]
        dice = ["d4", "gold"]
        read = "contest"
        match.target = 10
        chart.low = { on = "first higher", for = "Lows", points = 1 }
        chart.high = { on = "rest", for = "Highs", points = 1 }
    """
    assert load(app.folder / "games/duel.toml").game == defined(wanted).game


def test_who_scores_decides_the_fields_and_going_back_loses_nothing(teacher, app):
    teacher.click("Change a rule…")
    teacher.choose("The side that owns the row")
    teacher.sees('"Reds" is the only side.')
    expect(teacher.control("checkbox", "Roll again")).to_have_count(0)
    teacher.choose("Whoever rolls")
    teacher.sees("No rule has changed yet.")
    teacher.choose("Whoever banks the pot")
    teacher.select("Loses", "Nothing", teacher.row("Escape"))
    expect(teacher.row("Escape")).to_contain_text("can leave the pot as it was")
    teacher.control("checkbox", "Scores the roll", teacher.row("Escape")).check()
    teacher.select("Loses", "Pot and score", teacher.row("Pin"))
    teacher.type("Pots to bank at", "4, 8")
    teacher.click("Save game")
    teacher.previewed()
    game = load(app.folder / "games/dice-wrestling-our-rules.toml").game
    assert (game.hold_at, list(game.gains), 36 * game.wipe_out_chance) == ((4, 8), [2, 3, 4, 5], 1)


def test_a_race_of_many_sides_has_no_bracket_and_its_winners_are_counted(teacher):
    teacher.choose("Bracket")
    teacher.choose("Horse Race")
    expect(teacher.control("radio", "Bracket")).to_have_count(0)
    teacher.type("Player D", "Ivo Tarn")
    assert "Ivo Tarn" in text_of(teacher.previewed())
    teacher.follow("Tallies")
    teacher.type("Pair 1, total 7", "9")
    teacher.type("Horse 7", "3")
    teacher.choose("Printout and slides")
    assert "Who won our 3 races" in text_of(teacher.saved(2)[0][1])
