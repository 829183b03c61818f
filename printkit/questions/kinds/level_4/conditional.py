"""The chance of one event, given another."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations

from printkit.questions.context import Context
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event, is_countable, is_plain
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.rules.game import Game


@dataclass(frozen=True)
class Solution:
    """The ways that two events share, over the ways of the known one."""

    known: Event
    wanted: Event
    shared_ways: int
    shared_totals: tuple[int, ...]  # if a list of them says which ways those are
    chance: Fraction


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each pair of events in which the first leaves the second in doubt."""
    for known, wanted in permutations(context.events, 2):
        ways = known.shared_ways(wanted)
        if 0 < ways < known.ways and (known.from_rules or wanted.from_rules):
            is_listed = (
                known.is_by_number and wanted.is_by_number and (is_countable(game.dice) or is_plain(game))
            )
            totals = tuple(sorted(set(known.totals) & set(wanted.totals))) if is_listed else ()
            solution = Solution(known, wanted, ways, totals, Fraction(ways, known.ways))
            yield Case(
                solution,
                f"{known.id} {wanted.id}",
                about={known.id, wanted.id},
                effort=is_long_count(known),
                sums={f"{totals or ways} of {known.totals}"},
            )


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=30,
    topic="conditional",
    marks=2,
    minutes=3,
    room=17,
    ways="rounded",
)
