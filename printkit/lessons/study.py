"""What a unit of lessons looks at in one game: a few results that cover every roll, and two to compare."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from printkit.odds.contests import Contest
from printkit.questions.rounding import whole_shares
from printkit.rules.chart import Chart, ChartRow
from printkit.rules.dice import Dice, GameDie
from printkit.rules.game import PotGame, SideGame
from printkit.rules.pace import usual_pot_rolls, usual_side_rolls

# Which three lessons a game gets. Each has a file in sequences/.
#   totals   the totals of ordinary dice, on a chart or in a pool game
#   sides    two sides: is it fair?
#   lanes    more than two: which would you pick?
#   pot      when should you bank?
#   contest  which die beats which?
#   results  any other chart, taken row by row
Unit = Literal["totals", "sides", "lanes", "pot", "contest", "results"]

# How pupils come by each result's ways: from a grid, from the faces of one die, or from the sheet,
# which gives them exactly or, where the numbers would be huge, out of 100 rolls.
SampleSpace = Literal["grid", "faces", "given", "rounded"]

MOST_FACES_IN_A_GRID = 8
MOST_FACES_LISTED = 12
PERCENT = 100
_HIGHEST_FACE_PICTURED = 100
REST = "anything else"  # the id of the result that gathers whatever the others leave

_MOST_ROLLS_IN_A_MATCH = 300
_OFTEN = Fraction(1, 6)
# The first that makes a pair's rolls a multiple of the outcomes is taken, so a pair expects whole counts.
_ROLLS_EACH = (18, 20, 16, 25)


@dataclass(frozen=True, kw_only=True)
class Result:
    """Some rolls with a name. In a template it reads as a noun: "a takedown"."""

    dice: Dice
    totals: tuple[int, ...]  # the values that it can hold, however the dice are read
    chance: Fraction
    id: str
    name: str
    label: str
    rows: tuple[ChartRow, ...] = ()  # those that it gathers, unless its totals say all
    is_named_by_totals: bool = False

    @property
    def ways(self) -> int:
        """How many of the dice's outcomes give it."""
        return int(self.chance * self.dice.outcomes)

    @property
    def is_any_other(self) -> bool:
        """Whether it is known only as what the other results leave."""
        return self.id == REST and not self.is_named_by_totals

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Study:
    """`focus` is the result that the lessons ask about, and `other` the one that it is held against."""

    unit: Unit
    dice: Dice
    results: tuple[Result, ...]
    focus: Result
    other: Result
    space: SampleSpace
    chart: Chart | None = None  # where the results gather its rows
    contests: tuple[Contest, ...] = ()  # the pairings that the contest unit tries. `dice` are the first

    @property
    def out_of(self) -> int:
        """What pupils put on the bottom of a chance."""
        return PERCENT if self.space == "rounded" else self.dice.outcomes

    @cached_property
    def ways(self) -> dict[Result, int]:
        """What they put on top. Rounded figures still add up, and only the impossible gets 0."""
        possible = [result for result in self.results if result.chance]
        shares = whole_shares(self.out_of, [result.chance for result in possible])
        return dict.fromkeys(self.results, 0) | dict(zip(possible, shares, strict=True))

    @property
    def rolls_each(self) -> int:
        """How many rolls each pupil tallies."""
        return next((rolls for rolls in _ROLLS_EACH if 2 * rolls % self.out_of == 0), _ROLLS_EACH[-1])

    @property
    def sampled(self) -> Result:
        """What other people's rolls are about. It should come up often, and have a name of its own."""
        return self.focus if self.other.id == REST and self.focus.chance >= _OFTEN else self.other

    @property
    def named_results(self) -> tuple[Result, ...]:
        """Without the one that gathers whatever is left."""
        return tuple(result for result in self.results if result.id != REST)

    @property
    def contest_dice(self) -> tuple[GameDie, ...]:
        """Each die of the pairings, in the order met."""
        return tuple(dict.fromkeys(die for each in self.contests for die in (each.first, each.second)))

    def result_of(self, faces: Sequence[int]) -> Result:
        """The one that a roll gives."""
        if self.chart:
            row = self.chart.row_of(faces)
            return next(result for result in self.results if row in result.rows)
        value = self.dice.value_of(faces)
        return next(result for result in self.results if value in result.totals)


def fits_a_lesson(game: SideGame | PotGame) -> bool:
    """Whether a pair could finish a match. A longer one gets no score sheet, and no slow odds."""
    rolls = usual_side_rolls(game) if isinstance(game, SideGame) else usual_pot_rolls(game)
    return rolls <= _MOST_ROLLS_IN_A_MATCH


def fits_a_picture(die: GameDie) -> bool:
    """Whether each of its numbers is short enough to draw on a face."""
    return die.faces[-1] <= _HIGHEST_FACE_PICTURED


def fits_a_grid(die: GameDie) -> bool:
    """Whether its faces can be drawn along the edge of a grid."""
    return len(die.faces) <= MOST_FACES_IN_A_GRID and fits_a_picture(die)
