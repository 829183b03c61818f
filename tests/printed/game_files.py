"""A game's file read afresh, by docs/format.md and with none of printkit's code."""

import tomllib
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path

from tests.printed.handouts import OWN_GAMES

BUILT_IN_GAMES = Path(__file__).parents[2] / "printkit" / "games"
_USUAL_WORDS = {"side": "player", "roller": "roller", "period": "period", "turn": "turn", "toss": "toss"}


@dataclass(frozen=True)
class Row:
    name: str
    totals: tuple[int, ...]
    chance: Fraction
    points: int = 0
    opponent_points: int = 0
    again: bool = False
    wins: bool = False
    out: bool = False
    then: str = ""


class GameFile:
    def __init__(self, table):
        self.table, self.match = table, table.get("match", {})
        self.words = _USUAL_WORDS | table.get("words", {})
        self.is_pool = table.get("kind") == "pool"
        self.rows = [] if self.is_pool else _rows(table)
        self.follow_ups = {name: _rows(each) for name, each in table.get("follow_ups", {}).items()}

    @property
    def every_row(self):
        return [row for rows in (self.rows, *self.follow_ups.values()) for row in rows]

    @property
    def openers(self):
        starts = self.match.get("starts", ["first", "second"])
        return [starts[period % len(starts)] for period in range(self.match.get("periods", 1))]

    @property
    def block_chance(self):
        block = self.table.get("block")
        return chance_of(block["dice"], totals_of(block["on"])) if block else Fraction(0)

    def row_for(self, total):
        (row,) = (row for row in self.rows if total in row.totals)
        return row

    def can_score(self, total):
        """Whether a total can give points, or the match, to whoever rolls it."""
        row = self.row_for(total)
        return any(each.points or each.wins for each in (row, *self.follow_ups.get(row.then, ())))


@cache
def game_file(typed):
    """From what is typed on the command line: "wrestling -v near-fall", or "tug.toml"."""
    name, *variations = typed.split(" -v ")
    path = OWN_GAMES / name if name.endswith(".toml") else BUILT_IN_GAMES / f"{name}.toml"
    table = tomllib.loads(path.read_text(encoding="utf-8"))
    for variation in variations:
        table = _patched(table, table["variations"][variation])
    return GameFile(table)


def _patched(table, patch):
    patched = dict(table)
    for key, value in patch.items():
        old = table.get(key)
        if key == "chart":
            old = _without_claimed_totals(old, value)
        patched[key] = _patched(old, value) if isinstance(old, dict) and isinstance(value, dict) else value
    return patched


def _without_claimed_totals(chart, patch):
    claimed = {total for row in patch.values() for total in totals_of(row["on"])}
    return {
        key: row if row["on"] == "rest" else row | {"on": sorted(set(totals_of(row["on"])) - claimed)}
        for key, row in chart.items()
    }


def name_of(key, table):
    return table.get("name", key.replace("-", " ").capitalize())


def _rows(table):
    chart, dice = table["chart"], table["dice"]
    taken = {total for row in chart.values() if row["on"] != "rest" for total in totals_of(row["on"])}
    rows = []
    for key, row in chart.items():
        totals = sorted(ways_of(dice).keys() - taken) if row["on"] == "rest" else totals_of(row["on"])
        effects = {name: value for name, value in row.items() if name not in ("on", "name", "icon")}
        rows.append(Row(name_of(key, row), tuple(totals), chance_of(dice, totals), **effects))
    return rows


def totals_of(on):
    if isinstance(on, list):
        return [total for each in on for total in totals_of(each)]
    low, _, high = str(on).partition("-")
    return list(range(int(low), int(high or low) + 1))


def count_and_faces(dice):
    return tuple(map(int, dice.split("d")))


@cache
def ways_of(dice):
    """How many ways the dice make each total, by listing them."""
    count, faces = count_and_faces(dice)
    return Counter(map(sum, product(range(1, faces + 1), repeat=count)))


def chance_of(dice, totals):
    ways = ways_of(dice)
    return Fraction(sum(ways[total] for total in totals), ways.total())
