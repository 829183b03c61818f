"""Compare a relative frequency with the theory."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.events import Event
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.questions.rolling import count_among, roll_totals
from printkit.rules.game import Game
from printkit.wording.numbers import rounded

_ROLL_COUNTS = (20, 25, 30, 50, 60)
_LEAST_GAP = Fraction(1, 25)  # a smaller one could well widen with more rolls


@dataclass(frozen=True)
class Solution:
    """How often the event came up, to set beside its chance."""

    event: Event
    rolls: int
    seen: int
    share: Fraction


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each event that some run of rolls gave clearly too often or too seldom."""
    for rolls in _ROLL_COUNTS:
        totals = roll_totals(game.dice, rolls, "frequency", rolls)
        for event in context.events:
            seen = count_among(totals, event.totals)
            share = Fraction(seen, rolls)
            if seen and abs(share - event.chance) > _LEAST_GAP and 0 < rounded(event.chance, 2) < 1:
                yield Case(
                    Solution(event, rolls, seen, share),
                    f"{event.id} {rolls}",
                    asks={event.fact},
                    about={event.id},
                )


KIND = Kind(suits=ALL_GAMES, cases=cases, place=70, topic="experiments", marks=3, minutes=3, room=11)
