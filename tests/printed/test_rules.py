"""What the rules say, for every schedule and mechanic. Each sentence was written from the game's file."""

import pytest

from tests.printed.cases import BASKETBALL_PLUS, CHART_GAMES, WRESTLING_PLUS
from tests.printed.game_files import game_file
from tests.printed.handouts import handout, made
from tests.printed.reading.numbers import found

RULES = {
    "wrestling": [
        "The winner opens periods 1 and 3; the loser opens period 2.",
        "you are the attacker: roll two dice, add them and follow the chart.",
        "Then pass the dice, unless the chart says not to.",
        "Play three periods of six rolls, counting both wrestlers’ rolls.",
        "Unless someone wins at once, the higher score wins.",
        "Level scores go to sudden victory: play on until a roll puts someone ahead.",
    ],
    WRESTLING_PLUS: [
        "A lead of 10 points or more wins at once.",
        "Form two teams of five. Everyone plays one match, each with a new toss.",
        "The team with more wins takes the dual.",
    ],
    "wrestling -v choice": [
        "The winner opens periods 1 and 3; the loser, knowing the score, chooses who opens period 2."
    ],
    "basketball": [
        "Flip a coin for the tip-off. The winner opens quarters 1 and 2; the loser opens quarters 3 and 4.",
        "Take turns. For each possession, roll two dice, add them and follow the chart.",
        "Play four quarters of ten possessions for each team.",
        "The higher score wins.",
        "Level scores go to overtime: three possessions each, repeated until one team leads.",
    ],
    BASKETBALL_PLUS: [
        "The winner opens the first half; the loser opens the second half.",
        "Before each possession, the other team rolls one die.",
        "On 6, the possession is used up with no score and the dice pass.",
        "When you roll 11, the other team marks a foul against one of its five players.",
        "Five put that player out, and the rest play on.",
        "Play the best of three games, with a new tip-off for each.",
    ],
    "basketball -v shot-clock": ["Play four quarters of 3 minutes, on a timer."],
    "cricket": [
        "Flip a coin. The winner goes first.",
        "For each ball, roll one die and follow the chart.",
        "“Roll again” starts from the first chart, and counts only once per ball.",
        "Play up to 18 balls each. Take yours all in a row, and stop early at three wickets.",
        "The higher score wins. Level scores are a draw.",
    ],
    "hockey": ["Play three periods of five attacks for each team.", "go to overtime: one attack each"],
    "table-tennis": [
        "Pass the dice after every two rolls, not counting any roll that says “roll again”.",
        "The first to 11 points wins, but must lead by two. Play on until someone does.",
    ],
    "darts.toml": ["Roll three dice", "after every three rolls", "The first to 8 points wins."],
    "rounders.toml": [
        "The winner opens both innings.",
        "roll two 4-sided dice",
        "Play two innings of up to four balls each. Take yours all in a row, and stop early at two outs.",
    ],
    "sprint.toml": [
        "one 20-sided die and follow the chart. Then pass the die",
        "Play for 3 minutes, on a timer.",
    ],
    "tug.toml": [
        "Flip a coin. The loser goes first.",
        "Before each roll, the other player rolls one 4-sided die. On 4, the roll is used up with no score",
        "Play five rolls in all, counting both players’ rolls.",
        "When you roll 1 or 2, mark a slip against the other player. The limit is four.",
        "A lead of 5 points or more wins at once.",
        "Unless someone wins at once, the higher score wins. Level scores are a draw.",
        "The team with more wins takes the dual; it can be drawn.",
    ],
    "volley.toml": [
        "The loser opens the first set; the winner opens the second set.",
        "On 5 or 6, the serve is used up",
        "counts only twice per serve.",
        "When you roll 4 or 9, the other player marks a net against one of their two players. Three put",
        "Level scores go to the tiebreak: play on until a serve puts someone ahead.",
        "Play the best of five matches",
    ],
}

# A score sheet's lines show the length and who opens. It has these in place of the sentences above.
IN_FEWER_WORDS = {
    "wrestling": [
        "Roll two dice and add them.",
        "Then pass the dice on, unless it says “roll again”.",
        "After 3 periods, the higher score wins.",
        "Play sudden victory: carry on as if the period had not ended, until someone leads.",
    ],
    "wrestling -v choice": ["Coin loser picks starter"],
    "basketball": [
        "Take turns. For each possession, roll two dice and add them.",
        "After 4 quarters, the higher score wins.",
        "Play overtime: 3 more possessions each. Repeat if still level.",
    ],
    BASKETBALL_PLUS: [
        "After 2 halves",
        "On 6, you lose that possession",
        "A player whose boxes are full is out",
        "Play the best of three games",
    ],
    "cricket": [
        "For each ball, roll one die",
        "Take 18 balls in a row. Stop early at 3 wickets.",
        "“Roll again” uses the first chart, and works only once per ball",
        "It is a draw.",
    ],
    "hockey": ["After 3 periods", "Play overtime: 1 more attack each"],
    "table-tennis": [RULES["table-tennis"][0], "The first to 11 points wins. But you must lead by 2"],
    "rounders.toml": [
        "roll two 4-sided dice",
        "Take 4 balls in a row. Stop early at 2 outs.",
        "After 2 innings each",
    ],
    "tug.toml": [
        "After 5 rolls in all, the higher score wins.",
        "On 4, you score nothing and pass the die on.",
        "When you roll 1 or 2, tick a box against the other player. The limit is four.",
        "A lead of 5 points or more wins at once.",
        "The team with more wins takes the dual; it can be drawn.",
    ],
    "volley.toml": [
        "On 5 or 6, you lose that serve",
        "works only twice per serve",
        "When you roll 4 or 9, the other player picks one of their two players",
        "until a serve puts someone ahead.",
        "Play the best of five matches",
    ],
}

# What no game above has.
RARER_RULES = {
    "tug.toml --set \"match.starts=['second chooses']\"": "The loser chooses who goes first.",
    "hockey --set \"match.starts=['second']\"": "The loser opens all the periods.",
    "hockey --set match.periods=20": "opens period 1; the loser opens period 2. That order then repeats.",
    "darts.toml --set chart.treble.opponent_points=1": "the higher score wins; if level, play on until",
    "table-tennis --set match.rolls_per_turn=1": "Pass the dice after each roll",
    "darts.toml --set block.dice=1d6 --set block.on=1": "On 1, there is no roll and the dice pass.",
    "cricket --set block.dice=1d6 --set block.on=1": "On 1, the ball is used up with no score.",
    "cricket --set match.period_minutes=4": "4 minutes each, on a timer. Take your balls all in a row",
    "cricket --set series.best_of=3": "Replay any that is drawn.",
    "wrestling --set series.team_size=4": "takes the dual; it can be drawn.",
}

RULINGS = {
    "basketball": ["Overtime starts with whoever is due to roll."],
    "wrestling": ["A roll that wins at once does so there too"],
    "wrestling -v choice": ["the chooser makes the best choice at each score"],
    WRESTLING_PLUS: ["The lead is checked after every roll, the last included, but not in sudden victory."],
    BASKETBALL_PLUS: [
        "The block applies in overtime too.",
        "A marked roll still scores what the chart says, and a player going out changes no score.",
    ],
    "tug.toml": ["reaching the limit changes no score"],
    "rounders.toml": [
        "Both players always get their chance to score",
        "Outs start from none in each innings.",
    ],
}


def rules_in_the_terminal(typed):
    return " ".join(made(f"games {typed}").json["rules"])


@pytest.mark.parametrize("typed", RULES)
def test_the_chart_and_the_terminal_give_the_rules(typed):
    for text in (handout(f"chart {typed}").text, rules_in_the_terminal(typed)):
        assert [sentence for sentence in RULES[typed] if sentence not in text] == []


@pytest.mark.parametrize("typed", RULES)
def test_the_score_sheet_gives_the_rules_that_its_lines_do_not_show(typed):
    text = handout(f"scoresheet {typed}").text
    assert [sentence for sentence in IN_FEWER_WORDS.get(typed, RULES[typed]) if sentence not in text] == []


@pytest.mark.parametrize("typed", RARER_RULES)
def test_rarer_rules(typed):
    assert RARER_RULES[typed] in rules_in_the_terminal(typed)


@pytest.mark.parametrize("typed", RULINGS)
def test_the_chart_gives_the_rulings(typed):
    assert [ruling for ruling in RULINGS[typed] if ruling not in handout(f"chart {typed}").text] == []


@pytest.mark.parametrize("typed", CHART_GAMES)
def test_a_mechanic_is_mentioned_only_where_the_game_has_it(typed):
    game, text = game_file(typed), handout(f"chart {typed}").text
    is_race = "target" in game.match
    expected = {
        "higher score wins": not is_race,
        "The first to": is_race,
        "Level scores are a draw": not is_race and "tiebreak" not in game.match,
        "Level scores go to": "tiebreak" in game.match,
        "or more wins at once": "win_by_lead" in game.match,
        "a score sheet a timer": "period_minutes" in game.match,
        "stop early at": "outs" in game.match,
        "Before each": "block" in game.table,
        "When you roll": "tallies" in game.table,
        "add them": not game.table["dice"].startswith("1d"),
    }
    assert {words: words in text for words in expected} == expected


@pytest.mark.parametrize(
    ("typed", "dice", "minutes"),
    [
        ("wrestling", ["two dice"], 5),  # 18 rolls of 16 seconds
        ("basketball", ["two dice"], 15),  # 80 of 11
        ("hockey", ["two dice"], 8),  # 30 of 15, and the save roll borrows a die
        ("basketball -v shot-clock", ["two dice"], 12),
        ("volley.toml", ["two 8-sided dice", "one 4-sided die"], 4),  # 12 of 20
    ],
)
def test_what_a_pair_needs(typed, dice, minutes):
    (need,) = found("You need (.*) How to play", handout(f"chart {typed}").pages[0].text)
    assert all(each in need for each in (*dice, "a coin"))
    assert need.endswith(f" {minutes} minutes")


def test_a_rule_that_a_variation_drops_is_named():
    assert "Not in this version: Pin." in handout("chart wrestling --set chart.takedown.on=9-12").text
