"""How often to expect an event in many rolls."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.events import Event
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.game import Game

_LOTS = (2, 3, 5, 10)
# A lot is a multiple of the outcomes, so the answer is whole. With few outcomes it is too small for a class.
_FEW_OUTCOMES = 20
_FEW_OUTCOMES_MULTIPLE = 5


@dataclass(frozen=True)
class Solution:
    """The event's chance times the number of rolls."""

    event: Event
    rolls: int
    expected: Fraction


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each event over a few numbers of rolls."""
    outcomes = game.dice.outcomes
    lot = outcomes * _FEW_OUTCOMES_MULTIPLE if outcomes < _FEW_OUTCOMES else outcomes
    for event in context.events:
        for lots in _LOTS:
            rolls = lots * lot
            yield Case(Solution(event, rolls, event.chance * rolls), f"{event.id} {lots}", about={event.id})


KIND = Kind(suits=ALL_GAMES, cases=cases, place=40, topic="expectation", marks=2, minutes=2, room=12)
