"""Compare a relative frequency with the theory."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import cycle

from printkit.questions.context import Context
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.questions.rolling import count_among, roll_dice
from printkit.rules.game import Game
from printkit.wording.numbers import rounded

_ROLL_COUNTS = (20, 25, 30, 50, 60)
_LEAST_GAP = Fraction(1, 25)  # so that the two still differ when they are rounded
_FEWER_ROLLS, _MORE_ROLLS = 10, 200  # for Ida


@dataclass(frozen=True)
class Solution:
    """How often the event came up, to set beside its chance."""

    event: Event
    rolls: int
    seen: int
    share: Fraction
    idas_rolls: int
    ida_rolls_more: bool


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each event that some run of rolls gave clearly too often or too seldom."""
    # Ida has more rolls and fewer by turns, so that neither name is the one to tick.
    idas_counts = {is_long: cycle((_MORE_ROLLS, _FEWER_ROLLS)) for is_long in (False, True)}
    for rolls in _ROLL_COUNTS:
        rolled = roll_dice(game.dice, rolls, "frequency", rolls)
        for event in context.events:
            seen = count_among(rolled, event)
            share = Fraction(seen, rolls)
            if seen and abs(share - event.chance) > _LEAST_GAP and 0 < rounded(event.chance, 2) < 1:
                idas_rolls = next(idas_counts[is_long_count(event)])
                yield Case(
                    Solution(event, rolls, seen, share, idas_rolls, ida_rolls_more=idas_rolls > rolls),
                    f"{event.id} {rolls}",
                    asks={event.fact},
                    about={event.id},
                    effort=is_long_count(event),
                )


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=70,
    topic="experiments",
    other_topics=("fractions",),
    marks=3,
    minutes=3,
    room=11,
    ways="rounded",
)
