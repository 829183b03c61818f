"""The chance of kicking out, and the dice needed to be nearly safe."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.odds.trials import at_least_once
from printkit.questions.context import Context
from printkit.questions.facts import at_least_once_fact
from printkit.questions.kind import POOL_GAMES, Case, Kind, Priority
from printkit.rules.game import POOL_DIE, PoolGame

_BLIND_SIZES = range(2, 6)
_TARGET_PERCENTS = (90, 95, 99)
_TOO_EASY = Fraction(2, 3)  # with this chance for one die, a few dice are all but certain


@dataclass(frozen=True)
class Solution:
    """The chance with the dice held, and the dice on either side of the target."""

    held: int
    miss_chance: Fraction  # of one die
    chance: Fraction
    percent: int  # the target
    enough: int  # the fewest dice that reach it
    enough_chance: Fraction
    too_few: int  # one fewer, which is the likely slip
    too_few_chance: Fraction


def cases(game: PoolGame, context: Context) -> Iterator[Case[Solution]]:
    """Each size of blind, with each target that is more than one die away."""
    one_chance = POOL_DIE.chance(game.kick_out_on)
    if one_chance >= _TOO_EASY:
        return
    for held in _BLIND_SIZES:
        for percent in _TARGET_PERCENTS:
            enough = _fewest_dice(one_chance, Fraction(percent, 100))
            too_few = enough - 1
            if too_few > held:
                solution = Solution(
                    held=held,
                    miss_chance=1 - one_chance,
                    chance=at_least_once(one_chance, held),
                    percent=percent,
                    enough=enough,
                    enough_chance=at_least_once(one_chance, enough),
                    too_few=too_few,
                    too_few_chance=at_least_once(one_chance, too_few),
                )
                yield Case(solution, f"{held} {percent}", asks={at_least_once_fact(one_chance, held)})


def _fewest_dice(one_chance: Fraction, target: Fraction) -> int:
    dice = 1
    while at_least_once(one_chance, dice) < target:
        dice += 1
    return dice


KIND = Kind(
    suits=POOL_GAMES,
    cases=cases,
    place=22,
    topic="combined",
    marks=4,
    minutes=4,
    priority=Priority.SPECIAL,
    room=20,
    room_is_wide=True,
)
