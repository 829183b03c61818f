"""Write the results of someone's experiment as fractions."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.events import Event
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.rolling import count_among, roll_dice
from printkit.rules.game import Game

_ROLL_COUNTS = (20, 25, 30, 40, 50)


@dataclass(frozen=True)
class Solution:
    """How many of the rolls gave the event, and how many did not."""

    event: Event
    rolls: int
    seen: int
    others: int
    seen_share: Fraction
    others_share: Fraction


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each event that a run of rolls gave more than once, but not most of the time."""
    for rolls in _ROLL_COUNTS:
        rolled = roll_dice(game.dice, rolls, "results", rolls)
        for event in context.events:
            seen = count_among(rolled, event)
            others = rolls - seen
            if 1 < seen < others:
                solution = Solution(
                    event, rolls, seen, others, Fraction(seen, rolls), Fraction(others, rolls)
                )
                yield Case(solution, f"{event.id} {rolls}", sums={f"{seen} of {rolls}"})


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=45,
    topic="experiments",
    other_topics=("fractions",),
    marks=2,
    minutes=2,
    grid="no help",
    ways="unused",
    priority=Priority.ON_REQUEST,
)
