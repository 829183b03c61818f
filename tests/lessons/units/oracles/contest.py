"""The activities on a set of odd dice, worked from the pupil's page and the game's TOML."""

import re
from itertools import chain, product

from tests.lessons.units.oracles.answers import (
    D6,
    OPEN,
    PAIRS,
    larger,
    yes,
)
from tests.lessons.units.page import Says, duel, numbers, oracle, usual
from tests.worksheets.writing import listed, percent


def beats(asked):
    """Each winner and loser, among the dice that head the sheet. Of four, only those that it pairs count."""
    dice = {label: asked.rules.named_dice[label] for label in asked.labels(asked.page)}
    wins = [
        (one, other) for one in dice for other in dice if max(ways := duel(dice[one], dice[other])) > ways[1]
    ]
    champions = [die for die in dice if sum(winner == die for winner, _ in wins) == len(dice) - 1]
    return wins, champions, {loser for _, loser in wins} == set(dice)


def says_what_beats_what(asked):
    wins, champions, _ = beats(asked)
    stated = re.findall(r"(?i)the (\w+ die) beats the (\w+ die)", asked.guide)
    assert {(one.capitalize(), other.capitalize()) for one, other in stated} <= set(wins)
    assert len(stated) == min(len(wins), len(asked.labels(asked.page)))
    return Says(f"the {champions[0]}") if champions else Says("no")


@oracle
def pick_a_die(asked):
    return beats(asked)[1] or ["none is best"]


@oracle
def try_the_pairings(asked):
    rolls = PAIRS * asked.find(r"(\d+) times")[0]
    pairings = [asked.labels(row) for row in asked.text.split("¶")[1:-1]]
    can_tie = any(sum(asked.chances(pair)) < 1 for pair in pairings)
    assert ("equal" in asked.text) == (can_tie and "For each row" in asked.text)
    return [Says(*usual(chance, rolls)) for pair in pairings for chance in asked.chances(pair)]


@oracle
def pairing_share(asked):
    top_row = asked.labels(asked.page.partition("Tally of wins")[2])[:2]
    assert asked.labels() == top_row[:1]
    asked.notes(percent(asked.chances(top_row)[0], 1))
    return ["varies", "varies"]


@oracle
def what_beat_what(asked):
    return [Says(*beats(asked)[1] or ["no die"]) if "new pick" in asked.text else says_what_beats_what(asked)]


@oracle
def count_the_spots(asked):
    return [*(sum(asked.rules.named_dice[die]) for die in asked.row("Die")), *asked.if_asked("Why", OPEN)]


@oracle
def mark_the_pairings(asked):
    expected = []
    for pair in re.findall(r"(\w+ die) ¦ (\w+ die) ¶", asked.text):
        first, second = (sorted(asked.rules.named_dice[die]) for die in pair)
        expected += [larger("X#", roll) for roll in product(first, second) if roll[0] != roll[1]]
        expected += duel(first, second)
    return expected


@oracle
def explain_the_dice(asked):
    return [yes(beats(asked)[1]) if "☐" in asked.text else says_what_beats_what(asked)]


@oracle
def exit_cards(asked):
    ida, tam = asked.lists(r"Ida has (.*?)\. Tam has (.*?)\.")
    return [duel(ida, tam)[0] if "how many" in asked.text else f"{duel(ida, tam)[0]}/{len(ida) * len(tam)}"]


@oracle
def count_the_cards(asked):
    return exit_cards(asked)


@oracle
def pick_first_or_second(asked):
    _, champions, all_lose = beats(asked)
    return ["Second" if all_lose else "First" if champions else "No difference"]


@oracle
def play_the_picker(asked):
    return []


@oracle
def best_replies(asked):
    replies = {die: [] for die in asked.row("Tam picks")}
    for pairing, ways in zip(asked.row("Pairing"), asked.row("Ways"), strict=True):
        first, second = asked.labels(pairing)
        higher, lower = duel(*map(asked.rules.named_dice.get, (first, second)))
        assert numbers(ways) == [higher, lower]
        if higher != lower:
            replies[second if higher > lower else first].append(first if higher > lower else second)
    return [listed(winners, "or") if winners else "None" for winners in replies.values()]


@oracle
def explain_the_picking(asked):
    (better,) = pick_first_or_second(asked)
    if "☐" in asked.text:
        return [yes(better == "No difference")]
    return [Says("Yes.") if better == "No difference" else Says("No:", f"picks {better}")]


@oracle
def design_a_die(asked):
    faces = list(map(int, asked.written[:6]))
    wins, losses = duel(faces, D6)
    assert sum(faces) == sum(D6) and wins > losses
    return [*faces, wins, losses]


@oracle
def circle_of_cards(asked):
    hands = [numbers(each) for each in asked.find(r"Such as (.*?)\.", asked.guide)[0].split(";")]
    (wins,) = {duel(hand, hands[(place + 1) % 3])[0] for place, hand in enumerate(hands)}
    assert sorted(chain(*hands)) == list(range(1, 10)) and wins > 4
    return [Says(f"{wins} of the 9")]
