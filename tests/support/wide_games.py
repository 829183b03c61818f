"""Seeded random games over the wider format: other dice and reads, rows for sides, and pots."""

from functools import cache
from itertools import product
from random import Random

import tomli_w

from printkit.problems import InputError
from tests.support.games import defined, random_match
from tests.support.plain_rolls import READS, faces_of

SORTS = ("chart", "sides", "lanes", "pot")
ROW_NAMES = ("jab", "lob", "dink", "swoop", "feint", "flick", "nudge", "dodge", "hop")
SIDE_NAMES = ("Otters", "Wrens", "Newts", "Voles", "Moths", "Hares", "Toads", "Crabs", "Lambs")
FAIR_REFUSALS = (
    "could never end",
    "only side",
    "No roll scores",
    "can come up",
    "Every roll loses",
    "leave the pot",
)


def _die(chance):
    return sorted(chance.choices(range(chance.choice([0, 1, 1]), 9), k=chance.choice([2, 4, 6, 6, 6])))


def _dice(chance, can_name):
    """The keys that give the dice and how they are read."""
    read = chance.choice(["total", "total", "product", "highest", "lowest", "difference", "contest"])
    count = 2 if read in ("difference", "contest") else chance.choice([1, 2, 2, 2, 3])
    keys, sort = {"read": read}, chance.random()
    if sort < 0.5:
        return keys | {"dice": f"{count}d{chance.choice([4, 6, 6, 6, 8])}"}
    if sort < 0.65:
        return keys | {"dice": "+".join(f"d{chance.choice([3, 4, 6, 10])}" for _ in range(count))}
    if sort < 0.85 or not can_name:
        return keys | {"dice": [_die(chance) for _ in range(count)]}
    dice_set = {name: _die(chance) for name in ("red", "blue", "green", "white")[: chance.randint(3, 4)]}
    return keys | {"dice_set": dice_set, "dice": chance.sample(sorted(dice_set), count)}


def _claims(chance, keys):
    """What each row is on. Between them they cover every roll."""
    if keys["read"] == "contest":
        return chance.choice(
            [
                ["first higher", "second higher", "equal"],
                ["second higher", "first higher", "rest"],
                ["first higher", "rest"],
            ]
        )
    dice = faces_of(keys["dice"], keys.get("dice_set"))
    values = sorted({READS[keys["read"]](faces) for faces in product(*dice)})
    claims = []
    if (shared := sorted(set.intersection(*map(set, dice)))) and chance.random() < 0.25:
        claims.append(f"all {chance.choice(shared)}")
    if len(dice) > 1 and chance.random() < 0.3:
        claims.append("doubles")
    if chance.random() < 0.25:
        claims.append(f"any {chance.choice(dice[0])}")
    cuts = sorted(chance.sample(values, min(len(values), chance.choice([0, 2, 3, 4]))))
    if len(cuts) > 1:
        claims += [f"{cuts[0]}-{cuts[1]}", *cuts[2:]]
    claims += chance.choice([["odd", "even"], ["odd", "rest"], ["rest"]] if claims else [["odd", "even"]])
    chance.shuffle(claims)
    return claims


def _effect(chance, sort, number, can_score_roll, outs):
    points = "roll" if can_score_roll and chance.random() < 0.25 else chance.randint(1, 3)
    if sort == "pot":
        return {"loses": chance.choice(["pot", "pot", "all"])} if number == 0 else {"points": points}
    if sort == "lanes":
        return {"for": SIDE_NAMES[number], "points": 1} if number < 3 or chance.random() < 0.7 else {}
    if sort == "sides":
        return (
            {"for": SIDE_NAMES[number % 2], "points": points} if number < 2 or chance.random() < 0.7 else {}
        )
    row = {"points": points} if chance.random() < 0.7 else {}
    if chance.random() < 0.2:
        row["opponent_points"] = chance.randint(1, 2)
    flags = (("again", 0.2), ("wins", 0.05), ("out", 0.4 * outs))
    return row | {key: True for key, odds in flags if chance.random() < odds}


def _holder(chance, sort, outs, is_follow_up=False):
    keys = _dice(chance, can_name=not is_follow_up)
    # Small numbers keep a match quick to enumerate.
    can_score_roll = keys["read"] not in ("contest", "product")
    chart = {
        ROW_NAMES[number]: {"on": on, **_effect(chance, sort, number, can_score_roll, outs)}
        for number, on in enumerate(_claims(chance, keys))
    }
    if is_follow_up and chance.random() < 0.5:
        chart["lob"] = {"on": chart["lob"]["on"], "reroll": True}
    return keys | {"chart": chart}


def _match(chance, sort, longest):
    length = chance.randint(1, longest)
    if sort == "lanes":
        return {"target": length}
    if sort == "sides":
        rolls = {
            "rolls_per_period": length,
            "periods": chance.randint(1, 2),
            "tiebreak": chance.choice(["none", "first score"]),
        }
        return chance.choice([{"target": length}, {"target": length, "win_by": 2}, rolls])
    if sort == "pot":
        holds = chance.choice([{}, {"hold_at": chance.sample(range(1, 10), 2)}])
        return {"pot": True, **holds, **chance.choice([{"target": 4 * length}, {"turns_per_side": length}])}
    return random_match(chance, longest)


def wide_table(seed, longest=3):
    """Its sort is SORTS[seed % 4], though one meant to have many sides may get only two."""
    chance, sort = Random(seed), SORTS[seed % len(SORTS)]
    match = _match(chance, sort, longest)
    table = {"title": "Wide Game", "match": match, **_holder(chance, sort, "outs" in match)}
    last = list(table["chart"].values())[-1]
    if chance.random() < 0.25 and "loses" not in last:
        table["follow_ups"] = {"check": _holder(chance, sort, "outs" in match, is_follow_up=True)}
        last["then"] = "check"
        if sort == "lanes":
            last.pop("for", None)
            last.pop("points", None)
    if sort == "chart" and chance.random() < 0.2:
        table["block"] = {"dice": chance.choice(["1d6", [[0, 1, 1, 6]]]), "on": 6}
    if sort in ("chart", "pot") and chance.random() < 0.15:
        table["series"] = chance.choice([{"best_of": 3}, {"team_size": 4}])
    return table


@cache
def wide_definition(seed, longest=3):
    """Of the same sort as `wide_table(seed)`, which it is unless that cannot be played."""
    try:
        return defined(tomli_w.dumps(wide_table(seed, longest)))
    except InputError as error:
        assert any(words in str(error) for words in FAIR_REFUSALS), error
        return wide_definition(seed + 100_000, longest)
