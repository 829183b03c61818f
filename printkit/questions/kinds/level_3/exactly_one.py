"""Tell "exactly one" of two dice from "at least one"."""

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
class Count:
    """Some of the ways that two dice can land."""

    ways: int
    chance: Fraction


@dataclass(frozen=True)
class Solution:
    """Each die hits or misses. It hits by showing the face or, in a game of one die, by giving the event."""

    event: Event
    face: int | None
    hits: int  # faces of one die
    misses: int
    outcomes: int
    both: int
    exactly: Count
    at_least: Count
    last: Count  # exactly one with the event too or, in a game of one die, neither
    partners: tuple[int, ...]  # what the other die must show, for the event too
    one_order: int  # the likely slip


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """With two dice, each face that can help to make a result. With one, two players each roll it."""
    dice = game.dice
    if not dice.are_ordinary or dice.read == "contest":
        return
    if dice.count > 2 or not is_countable(plain_dice(2, dice.faces)):
        return
    for event in broad_events(context):
        if dice.count == 1:
            yield _case(event, None, ())
            continue
        for face in range(1, dice.faces + 1):
            partners = tuple(black for white, black in event.rolls if white == face != black)
            if 0 < len(partners) < dice.faces - 1:
                yield _case(event, face, partners)


def _case(event: Event, face: int | None, partners: tuple[int, ...]) -> Case[Solution]:
    hits = 1 if face else event.ways
    misses, outcomes = event.dice.faces - hits, event.dice.faces**2

    def count(ways: int) -> Count:
        return Count(ways, Fraction(ways, outcomes))

    solution = Solution(
        event,
        face,
        hits,
        misses,
        outcomes,
        both=hits * hits,
        exactly=count(2 * hits * misses),
        at_least=count(outcomes - misses * misses),
        last=count(2 * len(partners) if face else misses * misses),
        partners=partners,
        one_order=hits * misses,
    )
    asks = {f"exactly one of {min(hits, misses)} faces"}
    return Case(solution, f"{event.id} {face}" if face else event.id, asks=asks, about={event.id})


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=38,
    topic="combined",
    marks=3,
    minutes=4,
    priority=Priority.ON_REQUEST,
)
