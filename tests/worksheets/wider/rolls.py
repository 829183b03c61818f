"""A game of the wider format as a list of its rolls, with every name that a page may give to some of them."""

import re
from fractions import Fraction
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from tests.support.plain_rolls import faces_of, rolls_of, routes
from tests.worksheets.writing import a


class Landing(NamedTuple):
    """One way for the dice to land."""

    place: int  # which tells it from another with the same faces
    faces: tuple[int, ...]
    value: int | str
    key: str  # of its row


class Rolls:
    """An event is a set of landings."""

    def __init__(self, table):
        self.table, self.chart = table, table["chart"]
        self.dice = faces_of(table["dice"], table.get("dice_set"))
        self.read = table.get("read", "total") if len(self.dice) > 1 else "total"
        self.all = frozenset(Landing(place, *roll) for place, roll in enumerate(rolls_of(table)))
        self.outcomes = len(self.all)
        self.by_faces = {each.faces: each for each in self.all}

    def where(self, holds):
        return frozenset(filter(holds, self.all))

    def chance(self, event):
        return Fraction(len(event), self.outcomes)

    def row_name(self, key):
        return self.chart[key].get("name", key.replace("-", " ").capitalize())

    def in_row(self, name):
        return self.where(lambda each: self.row_name(each.key) == name)

    def points(self, landing):
        points = self.chart[landing.key].get("points", 0)
        return landing.value if points == "roll" else points

    def mean(self, of_rows):
        """Over a roll and its follow-ups. `of_rows` takes the rows that they reach."""
        return sum(chance * of_rows(rows) for rows, chance in routes(self.table))

    @cached_property
    def reading(self):
        if len(self.dice) == 1:
            return "number"
        if self.read in ("highest", "lowest"):
            return f"{self.read[:-2] + 'r' if len(self.dice) == 2 else self.read} number"
        return self.read

    @cached_property
    def die_names(self):
        """For each die, whatever it could be called."""
        typed = self.table["dice"]
        odd = [faces for faces in self.dice if faces != list(range(1, len(faces) + 1))]
        names = []
        for place, faces in enumerate(self.dice):
            own = {
                f"the {('first', 'second', 'third')[place]} die",
                ("the white die", "the black die", "")[place],
            }
            if isinstance(typed, list) and isinstance(typed[place], str):
                own.add(f"the {typed[place]} die")
            elif faces in odd:
                own |= {"the special die", f"die {'ABC'[odd.index(faces)]}"}
            else:
                own.add(f"the {len(faces)}-sided die")
            names.append(own - {""})
        return names

    @cached_property
    def events(self):
        """By name."""
        own = dict(self._of_the_rules())
        pairs = {f"{one} or {other}": own[one] | own[other] for one, other in permutations(own, 2)}
        return pairs | own | dict(self._of_faces()) | dict(self._of_values())

    @cached_property
    def any_event(self):
        """A pattern for the name of one."""
        return "|".join(map(re.escape, sorted(self.events, key=len, reverse=True)))

    def _of_the_rules(self):
        point = a(self.table.get("words", {}).get("point", "point"))
        for key, row in self.chart.items():
            yield f"“{self.row_name(key)}”", self.in_row(self.row_name(key))
            if side := row.get("for"):
                scoring = self.where(lambda each, side=side: self._scorer(each) == side)
                is_one = all(self.points(each) == 1 for each in scoring)
                yield f"{point} for {side}" if is_one else f"a score for {side}", scoring
                # A row that scores the value read may come to 1 every time.
                yield f"a score for {side}", scoring
        yield "a scoring result", self.where(self.points)
        yield "a “You score” result", self.where(self.points)

    def _scorer(self, landing):
        return self.chart[landing.key].get("for") if self.points(landing) else None

    def _of_faces(self):
        yield "a double", self.where(lambda each: len(set(each.faces)) == 1)
        for face in {face for die in self.dice for face in die}:
            yield f"a roll with at least one {face}", self.where(lambda each, face=face: face in each.faces)
            for place, names in enumerate(self.die_names):
                showing = self.where(lambda each, place=place, face=face: each.faces[place] == face)
                yield from ((f"{a(face)} on {name}", showing) for name in names)
        for gap in {max(each.faces) - min(each.faces) for each in self.all}:
            apart = self.where(lambda each, gap=gap: max(each.faces) - min(each.faces) == gap)
            yield f"a gap of exactly {gap} between the dice", apart

    def _of_values(self):
        if self.read == "contest":
            return
        is_picked = self.read in ("highest", "lowest")
        ending = f" as the {self.reading}" if is_picked else ""
        for value in {each.value for each in self.all}:
            name = a(value) if is_picked or len(self.dice) == 1 else f"a {self.reading} of {value}"
            yield name + ending, self.where(lambda each, value=value: each.value == value)
            yield f"{name} or more{ending}", self.where(lambda each, value=value: each.value >= value)
            yield f"{name} or less{ending}", self.where(lambda each, value=value: each.value <= value)
        for remainder, parity in enumerate(("even", "odd")):
            name = f"a {self.reading} that is {parity}" if is_picked else f"an {parity} {self.reading}"
            yield name, self.where(lambda each, remainder=remainder: each.value % 2 == remainder)
        yield f"a multiple of 3{ending}", self.where(lambda each: each.value % 3 == 0)
