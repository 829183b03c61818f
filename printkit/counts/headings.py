"""Finding the row of a table that says what was counted."""

import re
from dataclasses import dataclass
from itertools import pairwise

from printkit.counts.names import neither_value_nor_result, results_called, results_of, values_of
from printkit.roster.formats.sheets import Line
from printkit.rules.game import Game
from printkit.wording.voice import Voice

_VALUE = re.compile(
    r"(?:(?:total|sum|product|difference|(?:high|low)(?:er|est)(?: number)?"
    r"|score|face|roll|rolled|number|how many)(?: of| a)?[ _:=]*)?"
    r"'?(\d{1,9})(?:[.,]0+|['’]?s)?\??",
    re.IGNORECASE,
)
_LINES_SEARCHED = 40
_SHORTEST_RUN = 3  # of values, that a row of counts would hardly make by chance


@dataclass(frozen=True)
class Headings:
    """A row that names values of the dice, or else results."""

    line: Line
    names: dict[int, int | str]  # by column: a value, or a result's id
    is_complete: bool  # it has all that the game has
    is_sure: bool  # it could hardly be a row of counts
    has_strays: bool = False  # it has numbers that no tally of this game would list

    @property
    def has_values(self) -> bool:
        return any(isinstance(name, int) for name in self.names.values())

    @property
    def rank(self) -> tuple[int, ...]:
        """The greater is the likelier. Values say more than the results that may stand above them."""
        return self.is_sure, self.is_complete and self.has_values, self.is_complete


class Recogniser:
    """Knows one game's values and results when it sees them."""

    def __init__(self, game: Game, say: Voice) -> None:
        self.values = values_of(game)
        self.results = results_of(game, say)
        self.value_name = say.reading()
        self.neither = neither_value_nor_result(game, say)
        self._neighbours = set(pairwise(self.values))
        # A class that has yet to learn what cannot come up leaves room for it: a product of 7, or horse 1.
        self._listable = {number for result in self.results for number in result.numbers}
        if self.values:
            self._listable.update(range(self.values[0], self.values[-1] + 1))
        self._say = say

    def headings_in(self, lines: list[Line]) -> Headings | None:
        """The first of the likeliest rows."""
        found = [
            headings
            for line in lines[:_LINES_SEARCHED]
            for headings in (self._values_in(line), self._results_in(line))
            if headings
        ]
        return max(found, key=lambda headings: headings.rank, default=None)

    def _values_in(self, line: Line) -> Headings | None:
        cells = {column: _VALUE.fullmatch(line.cell(column)) for column in range(len(line.cells))}
        numbers = {column: int(found[1]) for column, found in cells.items() if found}
        possible = set(numbers.values()).intersection(self.values)
        has_strays = not self._listable.issuperset(numbers.values())
        # Any row of counts might hold the few values of an odd die, among other numbers.
        is_telling = len(possible) >= _SHORTEST_RUN or (possible and len(possible) == len(numbers))
        is_complete = bool(is_telling) and len(possible) == len(self.values)
        pairs = list(pairwise(numbers.values()))
        steps = [later - earlier for earlier, later in pairs]
        if not is_complete and (len(possible) < 2 or min(steps) < 0):
            return None
        # A value that is there twice may be a slip for its neighbour, and is refused once this is chosen.
        in_turn = sum(step == 1 or pair in self._neighbours for step, pair in zip(steps, pairs, strict=True))
        is_run = len(possible) >= _SHORTEST_RUN and 2 * in_turn > len(steps)
        if not (is_complete or is_run or min(steps) > 0):
            return None
        return Headings(line, dict(numbers), is_complete, is_complete or is_run, has_strays)

    def _results_in(self, line: Line) -> Headings | None:
        names: dict[int, int | str] = {}
        called = {
            column: results_called(line.cell(column), self.results, self._say) for column in line.filled
        }
        for column, meant in called.items():
            # "Pair" heads the pupils' names, even in a game whose row on doubles is called that too.
            is_of_pupils = line.cell(column).casefold() == "pair" and any(
                set(meant) & set(others) for later, others in called.items() if later > column
            )
            if meant and not is_of_pupils:
                # A name that two results share is kept, to be refused with a list of them.
                names[column] = meant[0].id if len(meant) == 1 else line.cell(column)
        if len(set(names.values())) < 2 or all(line.cell(column).isdecimal() for column in names):
            return None
        is_complete = len(set(names.values())) >= sum(result.chance > 0 for result in self.results)
        return Headings(line, names, is_complete, is_sure=True)
