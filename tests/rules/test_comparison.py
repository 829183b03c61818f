"""Whatever changes play or a printed name is reported, and nothing else is."""

from copy import deepcopy
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
import tomli_w

from printkit.keyed import Roller
from printkit.problems import InputError
from printkit.rules.code import rules_code
from printkit.rules.comparison import differences
from printkit.rules.game import PoolGame
from printkit.rules.play import play
from printkit.wording.changes import changes
from printkit.wording.english import ENGLISH
from printkit.wording.rulebook import rulebook
from tests.support.games import defined, random_table

SEEDS = range(60)
MUTATIONS_OF_EACH_GAME = 8
MATCHES_PLAYED = 12
MOST_ROLLS_PLAYED = 40
MATCH_KEYS = ["periods", "extra_rolls", "outs", "win_by", "rolls_per_turn", "win_by_lead", "period_minutes"]


def built(table):
    """The game, or None if it is not a legal one."""
    try:
        return defined(tomli_w.dumps(table)).game
    except InputError:
        return None


def groups(table):
    """Each table of things with ids: rows, follow-ups, tallies and moves."""
    found = [table[key] for key in ("chart", "follow_ups", "tallies", "moves") if key in table]
    return found + [follow_up["chart"] for follow_up in table.get("follow_ups", {}).values()]


def with_shared_names(table, chance):
    for group in groups(table):
        for thing in group.values():
            thing["name"] = chance.choice(["Wide", "Wide", "Bye"])
    return table


def mutated(table, chance):
    """The table with one value set at random, which may or may not change the game."""
    table = deepcopy(table)
    things = [thing for group in groups(table) for thing in group.values()]
    edits = [(chance.choice(things), "name", "Renamed"), (table, "series", {"best_of": 3})]
    edits.append((table, "rulings", ["No peeking."]))
    if "pool" in table:
        edits += [
            (table["pool"], "dice", 5),
            (table["pool"], "fatigue", "lower"),
            (table["pool"], "kick_out_on", 6),
        ]
        edits += [
            (chance.choice(things), "needs", [chance.randint(1, 6)]),
            (chance.choice(things), "pins", True),
        ]
    else:
        match = table["match"]
        lengths = [key for key in ("rolls_per_period", "turns_per_side", "target") if key in match]
        edits += [(match, key, chance.randint(0, 3)) for key in MATCH_KEYS + lengths]
        edits.append((match, "starts", chance.choices(["first", "second"], k=chance.randint(1, 4))))
        edits.append((match, "tiebreak", chance.choice(["none", "first score", {"turns_per_side": 2}])))
        edits.append((table, "block", {"dice": "1d6", "on": 6}))
        edits += [(tally, "limit", 2) for tally in table.get("tallies", {}).values()]
        for row in chance.choices([thing for thing in things if "on" in thing and "limit" not in thing], k=2):
            edits += [(row, key, chance.randint(0, 2)) for key in ("points", "opponent_points")]
            edits += [(row, key, not row.get(key)) for key in ("again", "wins", "out")]
            edits.append((row, "then", "check"))
    holder, key, value = chance.choice(edits)
    holder[key] = value
    return table


def under_other_keys(table, chance):
    """The same game, with the ids in each group passed round and written in another order."""
    table = deepcopy(table)
    for group in groups(table):
        if group is table.get("follow_ups"):
            group["other"] = group.pop("check")
            continue
        things = list(group.values())
        chance.shuffle(things)
        group.update(zip(list(group), things, strict=True))
        for thing in things:
            if "then" in thing:
                thing["then"] = "other"
    return table


def matches_played(game):
    """What happens in some matches. The dice are keyed by roll, so an idle roll shifts no later one."""
    if isinstance(game, PoolGame):
        return None
    if game.schedule.period_minutes:
        # A timer ends each period, so the written length stands in for nothing.
        game = replace(game, schedule=replace(game.schedule, **{game.schedule.length_key: 9}))
    seen = []
    for number in range(MATCHES_PLAYED):
        rollers = [Roller(number)]
        for roll in islice(play(game, lambda faces, rollers=rollers: rollers[-1](faces)), MOST_ROLLS_PLAYED):
            rollers.append(Roller(number, len(rollers)))
            state = roll.after
            won_at_once = any(row.effect.wins for row in roll.rows)
            seen.append(
                (state.ending, state.winner) if won_at_once else (state.scores, state.roller, state.ending)
            )
    return seen


def printed(game):
    return sorted(map(str, rulebook(game, ENGLISH)))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_mutation_is_reported_if_it_changes_play_and_only_if_it_changes_what_is_printed(seed):
    chance = Random(seed)
    table = with_shared_names(random_table(seed), chance)
    while not (old := built(table)):
        table = with_shared_names(random_table(chance.random()), chance)
    played, tried = matches_played(old), 0
    while tried < MUTATIONS_OF_EACH_GAME:
        if not (new := built(mutated(table, chance))):
            continue
        tried += 1
        found = differences(old, new)
        assert bool(found) == bool(differences(new, old)) == (printed(old) != printed(new))
        assert found or matches_played(new) == played
        assert not found or rules_code(old) != rules_code(new)
        worded = changes(old, new, ENGLISH)
        assert len(worded) == len(found)
        assert all(change.before != change.after for change in worded)


@pytest.mark.parametrize("seed", SEEDS)
def test_keys_and_flavour_are_not_rules(seed):
    chance = Random(seed)
    while not (old := built(table := with_shared_names(random_table(chance.random()), chance))):
        continue
    flavour = {"title": "Ours", "summary": "Fun.", "tips": ["Smile."], "minutes": 3, "seconds_per_roll": 5}
    nouns = [
        "side",
        "roller",
        "opponent",
        "match",
        "period",
        "turn",
        "point",
        "toss",
        "tiebreak",
        "lead",
        "block",
        "out",
    ]
    words = dict.fromkeys(nouns, "fighter") | {"nouns": True}
    assert differences(old, built(under_other_keys(table, chance) | flavour | {"words": words})) == []
