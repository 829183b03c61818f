"""Which doubles give a result, and how likely they and the other doubles are."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.broad_events import broad_events
from printkit.questions.context import Context
from printkit.questions.events import Event, is_countable
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.rules.dice import plain_dice
from printkit.rules.game import Game


@dataclass(frozen=True)
class Solution:
    """The doubles, divided by whether they give the event."""

    event: Event
    faces: tuple[int, ...]  # of the doubles that give it
    outcomes: int  # of two dice
    ways: int
    chance: Fraction
    other_ways: int
    other_chance: Fraction
    ways_twice: int  # the likely slip


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each result that some doubles give, and some do not. In a game of one die, two players each roll it."""
    if not game.dice.are_ordinary:
        return
    dice, pair = game.dice, plain_dice(2, game.dice.faces)
    if dice.count > pair.count or not is_countable(pair):
        return
    for event in broad_events(context):
        faces = tuple(face for face in range(1, dice.faces + 1) if event.holds((face,) * dice.count))
        ways, other_ways = len(faces), dice.faces - len(faces)
        if ways and other_ways:
            solution = Solution(
                event,
                faces,
                pair.outcomes,
                ways,
                Fraction(ways, pair.outcomes),
                other_ways,
                Fraction(other_ways, pair.outcomes),
                ways_twice=2 * ways,
            )
            yield Case(solution, event.id, asks={f"doubles {min(ways, other_ways)}"}, about={event.id})


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=48,
    topic="fractions",
    marks=3,
    minutes=4,
    priority=Priority.ON_REQUEST,
)
