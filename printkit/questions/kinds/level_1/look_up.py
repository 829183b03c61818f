"""Read the dice, then find the result in the chart."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.blocks import Blocks
from printkit.questions.context import Context
from printkit.questions.curriculum import reading_scope
from printkit.questions.facts import name_fact, sum_fact
from printkit.questions.figures import DIE_SIZE, MOST_PICTURED, dice_over_boxes, die_size_in_a_line
from printkit.questions.kind import Case, Kind
from printkit.questions.rolling import ATTEMPTS, roll_dice
from printkit.rules.dice import Dice
from printkit.rules.game import ChartGame, PotGame
from printkit.wording.roll_pictures import can_be_pictured
from printkit.wording.voice import Voice

_ROLLS = 3
_MOST_LETTERS = 3  # that a young child is asked to copy
_SUITED: tuple[type[ChartGame | PotGame], ...] = (ChartGame, PotGame)  # sides have kinds of their own


@dataclass(frozen=True)
class Solution:
    """Each roll's total, and the name of its row."""

    rolled: Dice
    is_by_number: bool  # or else the faces pick the row
    rolls: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]
    names: tuple[str, ...]
    letters: int  # of a name that tell it from the others; 0 if it takes too many, and is copied whole
    is_initial: bool
    written: tuple[str, ...]
    die_size: float


def cases(game: ChartGame | PotGame, context: Context) -> Iterator[Case[Solution]]:
    """Different rolls, which are not all in one row."""
    if game.dice.count > MOST_PICTURED or not can_be_pictured(game.dice):
        return
    letters = _letters_needed({row.name.casefold() for row in game.chart.rows})
    is_by_number = game.dice.read != "contest" and not game.chart.looks_at_faces
    die_size = die_size_in_a_line(game, DIE_SIZE)
    for attempt in range(ATTEMPTS):
        rolls = tuple(roll_dice(game.dice, _ROLLS, "look up", attempt))
        totals = tuple(map(game.dice.value_of, rolls))
        names = tuple(game.chart.row_of(faces).name for faces in rolls)
        if len(set(rolls)) == len(rolls) and len(set(names)) > 1:
            asks = {*map(name_fact, totals), *map(sum_fact, rolls)}
            written = tuple(name[:letters] if letters else name for name in names)
            solution = Solution(
                game.dice, is_by_number, rolls, totals, names, letters, letters == 1, written, die_size
            )
            yield Case(solution, str(attempt), asks=asks)


def _letters_needed(names: set[str]) -> int:
    for letters in range(1, _MOST_LETTERS + 1):
        openings = {name[:letters] for name in names}
        if len(openings) == len(names) and all(map(str.isalpha, openings)):
            return letters
    return 0


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """Each roll over a box for its name."""
    return (dice_over_boxes(solution.rolled, solution.rolls, solution.written, solved, solution.die_size),)


KIND = Kind(
    suits=_SUITED,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=20,
    topic="scoring",
    other_topics=("adding",),
    marks=3,
    minutes=3,
    scope=lambda game: reading_scope(game.dice),
)
