"""Judge the claim that two totals are equally likely."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from printkit.questions.context import Context
from printkit.questions.events import Event, is_countable, value_event
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.game import Game

_FEWEST_FACES = 3  # with fewer, no claim is clearly false


@dataclass(frozen=True)
class Solution:
    """Two totals, and whether their ways are equal."""

    one: Event
    other: Event
    is_right: bool
    blames_luck: bool  # or else Tam's reason is that their ways are equal, which may be so
    total_count: int  # how many different totals the dice can make


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each pair of totals whose ways are equal, or differ by more than a miscount would explain."""
    dice = game.dice
    if dice.count != 2 or dice.read == "contest" or not is_countable(dice):
        return
    if any(len(die.faces) < _FEWEST_FACES for die in dice.each):
        return
    events = {total: value_event(game, total, context.say) for total in dice.values}
    # True claims are few, and come first so that big dice do not crowd them out.
    pairs = sorted(combinations(dice.values, 2), key=lambda pair: dice.ways[pair[0]] != dice.ways[pair[1]])
    for low, high in pairs:
        one, other = events[low], events[high]
        if abs(one.ways - other.ways) != 1:
            is_right = one.ways == other.ways
            blames_luck = not is_right and (low + high) % 2 == 1
            solution = Solution(one, other, is_right, blames_luck, len(dice.values))
            yield Case(solution, f"{low} {high}", about={one.id, other.id}, verdict=str(is_right))


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=60,
    topic="claims",
    marks=2,
    minutes=3,
    reads_a_value=True,
)
