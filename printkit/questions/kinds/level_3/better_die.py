"""Pick the better of two dice to play against a third."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from printkit.keyed import shuffled
from printkit.questions.context import Context
from printkit.questions.kind import CHARTED_GAMES, Case, Kind, Priority
from printkit.questions.pairings import NamedDie, Pairing, greater, pairings
from printkit.rules.game import ChartedGame


@dataclass(frozen=True)
class Solution:
    """Each of Ida's choices against Tam's die."""

    tams: NamedDie
    one: Pairing
    other: Pairing
    better: NamedDie


def cases(game: ChartedGame, context: Context) -> Iterator[Case[Solution]]:
    """Where one choice is higher more often than the other, and allowing for ties does not undo that."""
    twos = permutations(pairings(game, context.say), 2)
    choices = [(one, other) for one, other in twos if one.second == other.second]
    for one, other in shuffled(choices, "better die", label=_label):
        better = greater(one.chance, other.chance)
        if (
            better != "neither"
            and better == greater(one.lead, other.lead)
            and max(one.chance, other.chance) < 1
        ):
            best = one.first if better == "first" else other.first
            solution = Solution(one.second, one, other, best)
            yield Case(solution, _label((one, other)), asks=one.facts | other.facts, verdict=best.label)


def _label(choices: tuple[Pairing, ...]) -> str:
    return ", ".join(pairing.label for pairing in choices)


KIND = Kind(
    suits=CHARTED_GAMES,
    any_chart=True,
    cases=cases,
    place=140,
    topic="strategy",
    marks=3,
    minutes=5,
    room=20,
    priority=Priority.SPECIAL,
    grid="no help",
)
