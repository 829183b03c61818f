"""The sentences of the rules, for odd but legal games."""

import pytest

from printkit.definitions.loading import load
from printkit.wording.english import ENGLISH
from printkit.wording.rulebook import rulebook

# A game, its settings, and what the rule with some topic must then say.
SENTENCES = [
    ("wrestling", ["match.periods=1", "match.starts=second"], "start", "Flip a coin. The loser goes first."),
    (
        "wrestling",
        ["match.periods=8", "match.starts=first"],
        "start",
        "Flip a coin. The winner opens all the periods.",
    ),
    (
        "hockey",
        ["match.periods=7", "words.toss=the draw"],
        "start",
        "Flip a coin for the draw. The winner opens period 1; the loser opens period 2. "
        "That order then repeats.",
    ),
    (
        "wrestling",
        ["match.periods=2", 'match.starts=["second chooses", "first"]'],
        "start",
        "Flip a coin. The loser chooses who opens the first period; the winner opens the second period.",
    ),
    ("wrestling", ["match.periods=1", "match.rolls_per_period=1"], "length", "Play just one roll."),
    ("wrestling", ["match.rolls_per_period=1"], "length", "Play three periods of just one roll."),
    (
        "wrestling",
        ["match.periods=1", "words.side=child"],
        "length",
        "Play six rolls in all, counting both children’s rolls.",
    ),
    ("hockey", ["match.periods=1", "words.turn=penalty"], "length", "Play five penalties for each team."),
    (
        "hockey",
        ["words.turn=go", "words.period=Half"],
        "length",
        "Play three Halves of five goes for each team.",
    ),
    ("hockey", ["match.periods=1", "match.period_minutes=1"], "length", "Play for 1 minute, on a timer."),
    ("cricket", ["match.turns_per_side=1"], "length", "Play one ball each."),
    (
        "cricket",
        ["match.outs=18"],
        "length",
        "Play 18 balls each. Take yours all in a row. Wickets never stop you early.",
    ),
    ("cricket", ["chart.appeal.then=false"], "length", "Play 18 balls each. Take yours all in a row."),
    (
        "cricket",
        ["match.periods=2", "match.period_minutes=3"],
        "length",
        "Play two innings of 3 minutes for each team, on a timer. "
        "Take your balls all in a row, and stop early at three wickets.",
    ),
    ("table-tennis", ["match.win_by=1", "words.point=foot"], "length", "The first to 11 feet wins."),
    (
        "table-tennis",
        ["match.win_by=1", "chart.ace.opponent_points=1"],
        "length",
        "The first to 11 points wins. "
        "If both get there at once, the higher score wins; if level, play on until someone leads.",
    ),
    ("cricket", ["match.extra_rolls=0"], "roll", "For each ball, roll one die and follow the chart."),
    (
        "cricket",
        ["follow_ups.umpire.chart.no-ball.out=true"],
        "roll",
        "For each ball, roll one die and follow the chart.",
    ),
    (
        "table-tennis",
        ["match.rolls_per_turn=1", "chart.let.again=false"],
        "roll",
        "On your go you are the server: roll two dice, add them and follow the chart. "
        "Pass the dice after each roll.",
    ),
    (
        "wrestling",
        ['block={dice="1d8",on="6-8"}'],
        "block",
        "Before each roll, the defender rolls one 8-sided die. "
        "On 6–8, the roll is used up with no score and the dice pass.",
    ),
    (
        "cricket",
        ['block={dice="2d6",on=2}'],
        "block",
        "Before each ball, the other team rolls two dice. On 2, the ball is used up with no score.",
    ),
    (
        "table-tennis",
        ['block={dice="1d6",on=6}'],
        "block",
        "Before each roll, the receiver rolls one die. On 6, there is no roll and the dice pass.",
    ),
    (
        "hockey",
        ["tallies.8-pointer={on=3,limit=1,players=4}"],
        "tally 8 pointer",
        "When you roll 3, the defender marks an 8 pointer against one of their four players. "
        "One puts that player out, and the rest play on.",
    ),
    (
        "basketball",
        ["tallies.fouls={on=3,limit=1}"],
        "tally Fouls",
        "When you roll 3, mark one for “Fouls” against the other team. The limit is one.",
    ),
    ("basketball", ["match.win_by_lead=1"], "lead", "A lead of 1 point or more wins at once."),
    (
        "hockey",
        ["match.win_by_lead=3"],
        "lead",
        "A lead of 3 goals or more at the end of an attack wins at once.",
    ),
    (
        "hockey",
        ["match.tiebreak=first score", "words.side=hero"],
        "winner",
        "The higher score wins. Level scores go to overtime: play on until an attack puts someone ahead.",
    ),
    (
        "hockey",
        ["words.tiebreak=penalties"],
        "follows tiebreak",
        "Penalties start with whoever is due to roll.",
    ),
    (
        "cricket",
        ["chart.big-hit.wins=true"],
        "follows innings",
        "Unless someone wins at once, both teams get their chance to score, however far ahead one is.",
    ),
    (
        "cricket",
        ["series.best_of=3"],
        "series",
        "Play the best of three matches, with a new toss for each. Replay any that is drawn.",
    ),
    (
        "wrestling",
        ["series.team_size=2"],
        "series",
        "Form two teams of two. Everyone plays one match, each with a new toss. "
        "The team with more wins takes the dual; it can be drawn.",
    ),
    (
        "pool-wrestling",
        ["pool.dice=1"],
        "blind",
        "Your blind is a screen that hides your dice. Roll one die behind it. "
        "Whoever wins the coin flip attacks first.",
    ),
]


def texts_by_topic(name, settings):
    return {rule.topic: rule.text for rule in rulebook(load(name, [], settings).game, ENGLISH)}


@pytest.mark.parametrize(("name", "settings", "topic", "text"), SENTENCES)
def test_sentences(name, settings, topic, text):
    assert texts_by_topic(name, settings)[topic] == text


def test_follow_ups_that_share_a_name_can_be_told_apart():
    far = 'follow_ups.far={name="Save",dice="1d4",chart={wide={on="rest"}}}'
    texts = texts_by_topic("hockey", [far, "chart.tip-in={on=12,points=false,then='far'}"])
    assert texts["row /Shot"] == "On 7–10: make the save roll no. 1."
    assert texts["row /Tip-in"] == "On 12: make the save roll no. 2."
