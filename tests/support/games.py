"""Built-in and seeded random games for tests."""

from functools import cache
from pathlib import Path
from random import Random

import tomli_w

from printkit.definitions.catalog import built_in_games, is_first_released
from printkit.definitions.loading import load
from printkit.files import NamedBytes
from printkit.problems import InputError

FIXTURES = Path(__file__).parents[1] / "fixtures"
CLASS_LISTS = FIXTURES / "class-lists"
CLASS = (CLASS_LISTS / "class-31.txt").read_text(encoding="utf-8").splitlines()
GAMES = list(built_in_games())
PLAIN_GAMES = [name for name in GAMES if is_first_released(name)]  # two sides in turn, with plain dice
CLASSIC_GAMES = [name for name in GAMES if name not in PLAIN_GAMES]
EVERY_VARIATION = [(name, variation) for name in GAMES for variation in ["", *load(name).stack.variations]]
PLAIN_VARIATIONS = [(name, variation) for name, variation in EVERY_VARIATION if name in PLAIN_GAMES]


def defined(text):
    """The game that a file with this text or these bytes states."""
    return load(NamedBytes("game.toml", text if isinstance(text, bytes) else text.encode()))


def _chart(chance, dice, follow_ups, outs):
    count, faces = map(int, dice.split("d"))
    totals = list(range(count, count * faces + 1))
    chance.shuffle(totals)
    size = chance.randint(2, min(5, len(totals)))
    chart = {}
    for number in range(size):
        row = {"on": totals[number::size]}
        for key, odds in (("points", 0.6), ("opponent_points", 0.2)):
            if chance.random() < odds:
                row[key] = chance.randint(1, 3)
        for key, odds in (("again", 0.25), ("wins", 0.08), ("out", 0.4 * outs)):
            if chance.random() < odds:
                row[key] = True
        if follow_ups and chance.random() < 0.4:
            row["then"] = chance.choice(follow_ups)
        chart[["jab", "lob", "dink", "swoop", "feint"][number]] = row
    return chart


def random_match(chance, longest):
    length = chance.choice(["rolls_per_period", "turns_per_side", "turns_per_side", "target"])
    match = {length: chance.randint(1, longest)}
    if length == "target":
        match |= {"win_by": chance.randint(1, 3), "rolls_per_turn": chance.randint(1, 3)}
    else:
        match["periods"] = chance.randint(1, 3)
        match["starts"] = chance.choices(
            ["first", "second", "second chooses"], [3, 3, 1], k=chance.randint(1, 3)
        )
        match["tiebreak"] = chance.choice(["none", "first score"])
    if length == "turns_per_side":
        match["extra_rolls"] = chance.randint(0, 2)
        if chance.random() < 0.35:
            return match | {"outs": chance.randint(1, 3), "tiebreak": "none"}
        if chance.random() < 0.4:
            match["tiebreak"] = {"turns_per_side": chance.randint(1, 2)}
    if chance.random() < 0.25:
        match["win_by_lead"] = chance.randint(2, 5)
    return match


def random_table(seed, longest=3):
    chance = Random(seed)
    if chance.random() < 0.1:
        needs = (chance.choices(range(1, 7), k=chance.randint(1, 4)) for _ in range(chance.randint(1, 6)))
        pool = {
            "dice": chance.randint(1, 14),
            "kick_out_on": chance.sample(range(1, 7), chance.randint(1, 3)),
            "fatigue": chance.choice(["lower", "lower or equal"]),
        }
        moves = {f"move-{n}": {"needs": faces, "pins": n == 0} for n, faces in enumerate(needs)}
        return {"kind": "pool", "title": "Random Pool", "pool": pool, "moves": moves}
    dice, match = (
        chance.choice(["1d4", "1d6", "1d20", "2d3", "2d6", "2d6", "2d8", "3d4", "3d6"]),
        random_match(chance, longest),
    )
    table = {"title": "Random Game", "dice": dice, "match": match}
    follow_ups = ["check"] if chance.random() < 0.3 else []
    table["chart"] = _chart(chance, dice, follow_ups, "outs" in match)
    if follow_ups:
        table["follow_ups"] = {"check": {"dice": "1d4", "chart": _chart(chance, "1d4", [], "outs" in match)}}
    if chance.random() < 0.25:
        table["block"] = {"dice": "1d6", "on": chance.choice([6, "5-6"])}
    if chance.random() < 0.2:
        table["tallies"] = {"foul": {"on": int(dice[0]), "limit": 3, "players": chance.choice([1, 4])}}
    if chance.random() < 0.2:
        table["series"] = chance.choice([{"best_of": 3}, {"team_size": 4}])
    if "target" not in match and chance.random() < 0.1:
        match["period_minutes"] = 2
    return table


@cache
def random_definition(seed, longest=3):
    try:
        return defined(tomli_w.dumps(random_table(seed, longest)))
    except InputError as error:
        assert "could never end" in str(error)
        return random_definition(seed + 100_000, longest)
