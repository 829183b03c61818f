"""Scale up an experiment's results to predict a longer one."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.questions.context import Context
from printkit.questions.events import Event
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.rolling import count_among, roll_dice
from printkit.rules.game import Game

_ROLL_COUNTS = ((20, 300), (25, 200), (40, 240), (50, 400))  # the second is a multiple of the first


@dataclass(frozen=True)
class Solution:
    """The relative frequency times the new number of rolls."""

    event: Event
    rolls: int
    seen: int
    more_rolls: int
    estimate: int
    added_on: int  # the likely slip


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each event that a run of rolls gave more than once, but not every time."""
    for rolls, more_rolls in _ROLL_COUNTS:
        rolled = roll_dice(game.dice, rolls, "estimate", rolls)
        for event in context.events:
            seen = count_among(rolled, event)
            if 1 < seen < rolls:
                estimate, added_on = seen * more_rolls // rolls, seen + more_rolls - rolls
                solution = Solution(event, rolls, seen, more_rolls, estimate, added_on)
                yield Case(solution, f"{event.id} {rolls}", sums={f"{seen} of {rolls}"})


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=72,
    topic="expectation",
    other_topics=("experiments",),
    marks=2,
    minutes=2,
    room=14,
    grid="no help",
    ways="unused",
    priority=Priority.ON_REQUEST,
)
