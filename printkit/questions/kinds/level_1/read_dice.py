"""Add the dice in pictures."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.blocks import Blocks
from printkit.questions.context import Context
from printkit.questions.facts import sum_fact
from printkit.questions.figures import dice_over_boxes
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.questions.rolling import ATTEMPTS, roll_dice
from printkit.rules.dice import Dice
from printkit.rules.game import Game
from printkit.wording.voice import Voice

_ROLLS = 4
# One die leaves nothing to add, and more than three are too many for a young child.
_FEWEST_DICE, _MOST_DICE = 2, 3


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
    """Each roll over a box for its total."""
    return (dice_over_boxes(solution.sides, solution.rolls, solution.totals, solved),)


KIND = Kind(suits=ALL_GAMES, cases=cases, figure=figure, place=10, topic="adding", marks=2, minutes=2)
