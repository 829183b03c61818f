"""What a game's TOML table means, by listing every roll. It shares no code with printkit."""

import re
from collections import defaultdict
from fractions import Fraction
from itertools import product
from math import prod

CONTEST = {1: "first higher", -1: "second higher", 0: "equal"}
READS = {
    "total": sum,
    "product": prod,
    "highest": max,
    "lowest": min,
    "difference": lambda faces: abs(faces[0] - faces[1]),
    "contest": lambda faces: CONTEST[(faces[0] > faces[1]) - (faces[0] < faces[1])],
}


def faces_of(typed, dice_set=None):
    """A list of each die's faces."""
    if isinstance(typed, str):
        parts = re.findall(r"(\d*)d(\d+)", typed)
        return [list(range(1, int(sides) + 1)) for count, sides in parts for _ in range(int(count or 1))]
    return [dice_set[die] if isinstance(die, str) else die for die in typed]


def rank_of(on, faces, value):
    """The rank, from 0, at which one item of a row's `on` claims a roll. None if it does not."""
    on = str(on)
    if found := re.fullmatch(r"(\d+)(?:-(\d+))?", on):
        return 3 if int(found[1]) <= value <= int(found[2] or found[1]) else None
    word, _, number = on.partition(" ")
    if word == "all":
        return 0 if set(faces) == {int(number)} else None
    if word == "doubles":
        return 1 if len(set(faces)) == 1 else None
    if word == "any":
        return 2 if int(number) in faces else None
    if word in ("odd", "even"):
        return 4 if value % 2 == (word == "odd") else None
    return 5 if on == "rest" else 3 if on == value else None


def rolls_of(table, holder=None):
    """For each way that the dice can land: the faces, the value read, and the key of its row."""
    holder = holder or table
    for faces in product(*faces_of(holder["dice"], table.get("dice_set"))):
        value = READS[holder.get("read", "total")](faces)
        claims = [
            (rank, key)
            for key, row in holder["chart"].items()
            for on in (row["on"] if isinstance(row["on"], list) else [row["on"]])
            if (rank := rank_of(on, faces, value)) is not None
        ]
        yield faces, value, min(claims)[1]


def row_chances(table, holder=None):
    """By the key of each row that can come up."""
    keys = [key for _, _, key in rolls_of(table, holder)]
    return {key: Fraction(keys.count(key), len(keys)) for key in set(keys)}


def routes(table, holder=None):
    """Each run of rows that a roll and its follow-ups can take, with "roll" made a number, and its chance."""
    holder = holder or table
    standing = [
        (value, key) for _, value, key in rolls_of(table, holder) if not holder["chart"][key].get("reroll")
    ]
    for value, key in set(standing):
        row = holder["chart"][key]
        row = {**row, "points": value if row.get("points") == "roll" else row.get("points", 0)}
        later = routes(table, table["follow_ups"][row["then"]]) if "then" in row else [([], 1)]
        for rows, chance in later:
            yield [row, *rows], chance * Fraction(standing.count((value, key)), len(standing))


def sides_of(table):
    rows = [
        row for holder in (table, *table.get("follow_ups", {}).values()) for row in holder["chart"].values()
    ]
    return list(dict.fromkeys(row["for"] for row in rows if "for" in row))


def side_points(table):
    """The chance of each list of points, by side, that a roll can give."""
    chances = defaultdict(Fraction)
    for rows, chance in routes(table):
        chances[
            tuple(sum(row["points"] for row in rows if row.get("for") == side) for side in sides_of(table))
        ] += chance
    return dict(chances)


def pot_changes(table):
    """The chance that a roll adds so many points, or loses the "pot", or loses "all"."""
    chances = defaultdict(Fraction)
    for rows, chance in routes(table):
        chances[rows[-1].get("loses") or sum(row["points"] for row in rows)] += chance
    return dict(chances)


def plain_turn(table, hold):
    """The chance that a turn banks each pot, or loses the "pot", or loses "all"."""
    changes, endings, pots = pot_changes(table), defaultdict(Fraction), {0: Fraction(1)}
    while pots:
        after = defaultdict(Fraction)
        for (pot, of_pot), (change, chance) in product(pots.items(), changes.items()):
            if isinstance(change, str):
                endings[change] += of_pot * chance
            else:
                (endings if pot + change >= hold else after)[pot + change] += of_pot * chance
        pots = after
    return dict(endings)
