"""Play the same rolls by two plans, one that banks early and one that banks late."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from printkit.blocks import Blocks
from printkit.keyed import Roller
from printkit.questions.context import Context
from printkit.questions.events import Faces
from printkit.questions.kind import POT_GAMES, Case, Kind, Priority
from printkit.questions.pots import target_of
from printkit.questions.roll_tables import headed_table, rolls_row, suits_the_young
from printkit.questions.rolling import ATTEMPTS, roll_dice
from printkit.rules.dice import Dice
from printkit.rules.game import PotGame
from printkit.rules.pot_play import PotTurn, play_turn
from printkit.wording.voice import Voice

_ROLLS = 6
# Shares of the break-even pot. Neither is the best hold, which pupils have yet to find.
_EARLY, _LATE = Fraction(2, 5), Fraction(4, 5)
_HIGHEST_HOLD = 60


@dataclass(frozen=True)
class Turn:
    """What one plan makes of the rolls."""

    hold: int
    gains: tuple[int, ...]  # of its safe rolls
    has_one_gain: bool
    pot: int  # after those
    banked: int


@dataclass(frozen=True)
class Solution:
    """Ida banks early, and Tam late."""

    rolled: Dice
    rolls: tuple[Faces, ...]
    ida: Turn
    tam: Turn


def cases(game: PotGame, context: Context) -> Iterator[Case[Solution]]:
    """Rolls on which Ida banks more than her hold, and Tam rolls on, to bank more or to lose it."""
    early, late = (ceil(share * game.break_even_pot) for share in (_EARLY, _LATE))
    if game.chart.follow_ups or not suits_the_young(game.dice) or late > min(target_of(game), _HIGHEST_HOLD):
        return
    for attempt in range(3 * ATTEMPTS):
        key = ("follow a hold", attempt)
        ida, tam = (play_turn(game, hold, 0, Roller(*key)) for hold in (early, late))
        if ida.banked > early and len(ida.rolls) < len(tam.rolls) <= _ROLLS:
            rolls = tuple(roll_dice(game.dice, _ROLLS, *key))
            solution = Solution(game.dice, rolls, _turn(early, ida), _turn(late, tam))
            yield Case(solution, str(attempt), verdict="banked" if tam.banked else "lost")


def _turn(hold: int, played: PotTurn) -> Turn:
    safe = played.rolls if played.banked else played.rolls[:-1]
    gains = tuple(roll.rolled[0].effect.points for roll in safe)
    return Turn(hold, gains, len(gains) == 1, sum(gains), played.banked)


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """The rolls, in order. The key needs them too, and has them smaller."""
    return (headed_table([rolls_row(solution.rolled, solution.rolls, say)], solved),)


KIND = Kind(
    suits=POT_GAMES,
    cases=cases,
    figure=figure,
    place=130,
    topic="strategy",
    marks=2,
    minutes=4,
    priority=Priority.SPECIAL,
    grid="no help",
)
