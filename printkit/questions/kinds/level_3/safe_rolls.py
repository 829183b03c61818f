"""The chance of keeping the pot through a few rolls, or of losing it."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.counted_rolls import CountedRolls
from printkit.questions.facts import at_least_once_fact, product_sum
from printkit.questions.kind import POT_GAMES, Case, Kind, Priority
from printkit.questions.pots import losing_rolls, target_of
from printkit.rules.game import PotGame

_ROLLS = (2, 3, 4)
_BIGGEST_DENOMINATOR = 1296  # that of four rolls of one ordinary die, or two rolls of two


@dataclass(frozen=True)
class Solution:
    """The chance that so many rolls are all safe, and that they are not."""

    losing: CountedRolls
    rolls: int
    safe_once: Fraction
    factors: tuple[Fraction, ...]
    all_safe: Fraction
    lost: Fraction
    summed_risks: Fraction  # the likely slip


def cases(game: PotGame, context: Context) -> Iterator[Case[Solution]]:
    """Runs whose fractions stay small."""
    losing = losing_rolls(game, context.say)
    if losing is None:
        return
    safe = 1 - losing.chance
    for rolls in _ROLLS:
        all_safe = safe**rolls
        if all_safe.denominator <= _BIGGEST_DENOMINATOR and (rolls - 1) * min(game.gains) < target_of(game):
            yield Case(
                Solution(losing, rolls, safe, (safe,) * rolls, all_safe, 1 - all_safe, rolls * losing.chance),
                str(rolls),
                asks={at_least_once_fact(losing.chance, rolls)},
                sums={product_sum(safe, safe)},
            )


KIND = Kind(
    suits=POT_GAMES,
    cases=cases,
    place=130,
    topic="strategy",
    other_topics=("combined",),
    marks=3,
    minutes=4,
    room=17,
    priority=Priority.SPECIAL,
)
