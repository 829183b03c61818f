"""What an oracle for the questions on fairness and strategy is given: the page, and the game's TOML table."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from tests.support.plain_rolls import faces_of, rolls_of, sides_of
from tests.worksheets.seen import Roll

ORACLES = {}  # by kind. Each gives its parts' answers: the very words, or a test of them


def oracle(function):
    ORACLES[function.__name__] = function
    return function


class Rules:
    """Every roll of the main chart, listed."""

    def __init__(self, table):
        self.table = table
        self.rolls = list(rolls_of(table))
        self.outcomes = len(self.rolls)
        self.sides = sides_of(table)
        self._by_faces = {faces: (value, table["chart"][key]) for faces, value, key in self.rolls}

    def value(self, faces):
        return self._by_faces[faces][0]

    def points(self, faces):
        value, row = self._by_faces[faces]
        return value if row.get("points") == "roll" else row.get("points", 0)

    def scorer(self, faces):
        return self._by_faces[faces][1].get("for") if self.points(faces) else None

    def loses(self, faces):
        return self._by_faces[faces][1].get("loses")

    def rolls_for(self, side):
        return [faces for faces, _, _ in self.rolls if self.scorer(faces) == side]

    def ways(self, side):
        return len(self.rolls_for(side))

    def all_points(self, side):
        """From one of each outcome."""
        return sum(map(self.points, self.rolls_for(side)))

    def mean(self, of_faces):
        return Fraction(sum(of_faces(faces) for faces, _, _ in self.rolls), self.outcomes)

    @cached_property
    def dice(self):
        """The faces of each die of a contest, by any name that a page may give it."""
        dice_set = self.table.get("dice_set", {})
        in_play = faces_of(self.table["dice"], dice_set)
        named = {f"the {name} die": faces for name, faces in dice_set.items()}
        named |= dict(zip(("the first die", "the second die"), in_play, strict=False))
        ordinary = [faces for faces in in_play if faces == list(range(1, len(faces) + 1))]
        named |= {f"the {len(faces)}-sided die": faces for faces in ordinary}
        for letter, faces in zip("AB", (faces for faces in in_play if faces not in ordinary), strict=False):
            named |= {f"die {letter}": faces, "the special die": faces}
        return named


@dataclass(frozen=True)
class Asked:
    words: str  # all that the question says
    table: list[list[str | Roll]]  # its figure
    rules: Rules

    def find(self, sentence):
        """What stands in the slots of some of its words: <n> a number, <side> a side, <die> a die."""
        rules = self.rules
        slots = {
            "n": (r"\d+", int),
            "word": (r"[a-z ]+?", str),
            "side": ("|".join(map(re.escape, sorted(rules.sides, key=len, reverse=True))), str),
            "die": (
                "(?i:" + "|".join(map(re.escape, rules.dice)) + ")",
                lambda name: name[0].lower() + name[1:],
            ),
        }
        parts = re.split(r"<(\w+)>", sentence)
        pattern = "".join(
            f"({slots[part][0]})" if at % 2 else re.escape(part) for at, part in enumerate(parts)
        )
        found = re.search(pattern, self.words)
        assert found, f"It should say: {sentence}"
        return [slots[name][1](text) for name, text in zip(parts[1::2], found.groups(), strict=True)]

    def rolls(self, row=0):
        """Those that are pictured along a row of its table, after the heading."""
        return [cell.faces for cell in self.table[row][1:]]


def greater(first, second, words):
    """The first of three words if the first number is greater, the second if the second is, or the third."""
    return words[2] if first == second else words[first < second]
