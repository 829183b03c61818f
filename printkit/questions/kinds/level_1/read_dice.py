"""Add the dice in pictures."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printkit.blocks import Blocks, Table
from printkit.questions.context import Context
from printkit.questions.facts import sum_fact
from printkit.questions.figures import DIE_SIZE, KEY_DIE_SIZE, answer_box, answer_row, dice_cell
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.questions.rolling import ATTEMPTS, roll_dice
from printkit.rules.dice import Dice
from printkit.rules.game import Game
from printkit.wording.voice import Voice

_ROLLS = 4
# One die leaves nothing to add, and more than three are too many for a young child.
_FEWEST_DICE, _MOST_DICE = 2, 3
_SMALL_DIE = 6.5  # millimetres, so that three leave room for a box


@dataclass(frozen=True)
class Solution:
    """Each roll and its total."""

    sides: int
    rolls: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Different rolls of the game's dice, or of as near that many as suit."""
    dice = Dice(min(max(game.dice.count, _FEWEST_DICE), _MOST_DICE), game.dice.faces)
    for attempt in range(ATTEMPTS):
        rolls = tuple(roll_dice(dice, _ROLLS, "read", attempt))
        if len(set(rolls)) == len(rolls):
            solution = Solution(dice.faces, rolls, totals=tuple(map(sum, rolls)))
            yield Case(solution, str(attempt), asks=set(map(sum_fact, rolls)))


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """Each roll, then a box for its total."""
    cells = []
    for faces, total in zip(solution.rolls, solution.totals, strict=True):
        cells += [replace(dice_cell(solution.sides, faces), shaded=True), answer_box(total, solved)]
    die_size = KEY_DIE_SIZE if solved else DIE_SIZE if len(solution.rolls[0]) == _FEWEST_DICE else _SMALL_DIE
    return (Table((answer_row(cells, solved),), (0, 1) * _ROLLS, die_size=die_size),)


KIND = Kind(suits=ALL_GAMES, cases=cases, figure=figure, place=10, topic="adding", marks=2, minutes=2)
