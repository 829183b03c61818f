"""Judge the claim that all totals are equally likely."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from printkit.questions.context import Context
from printkit.questions.events import Event, is_countable, total_event
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.game import Game


@dataclass(frozen=True)
class Solution:
    """Two totals with different numbers of ways."""

    one: Event
    other: Event
    total_count: int  # how many different totals the dice can make


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each pair of totals whose ways differ by more than a miscount would explain."""
    dice = game.dice
    if dice.count != 2 or not is_countable(dice):
        return
    events = {total: total_event(dice, total, context.say) for total in dice.totals}
    for low, high in combinations(dice.totals, 2):
        one, other = events[low], events[high]
        if abs(one.ways - other.ways) > 1:
            yield Case(Solution(one, other, len(dice.totals)), f"{low} {high}", about={one.id, other.id})


KIND = Kind(suits=ALL_GAMES, cases=cases, place=60, topic="claims", marks=2, minutes=3)
