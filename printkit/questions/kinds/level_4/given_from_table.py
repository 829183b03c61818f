"""Read a conditional chance from a two-way table in both directions, and say why the two differ."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.blocks import Blocks
from printkit.questions.context import Context
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.overlaps import Overlap, overlaps, table_counts, ways_table
from printkit.questions.rolling import roll_dice
from printkit.rules.game import Game
from printkit.wording.voice import Voice

_SAMPLE_ROLLS = 60


@dataclass(frozen=True)
class Solution:
    """What the two events share, over the count of each in turn."""

    overlap: Overlap
    count: int  # of the whole table
    given_feature: Fraction
    given_event: Fraction


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each overlap in which the two chances differ. One die has too few ways, so its rolls are counted."""
    for of_ways in overlaps(game, context):
        overlap, event = _sample(of_ways) if game.dice.count == 1 else of_ways, of_ways.event
        if all(overlap.regions) and overlap.in_event != overlap.in_feature:
            chances = Fraction(overlap.both, overlap.in_feature), Fraction(overlap.both, overlap.in_event)
            yield Case(
                Solution(overlap, sum(overlap.regions), *chances),
                overlap.label,
                asks={overlap.fact},
                shows=set() if overlap.is_sample else {event.fact},
                about={event.id},
            )


def _sample(overlap: Overlap) -> Overlap:
    """The same two questions, put to some rolls of the die."""
    event, feature = overlap.event, overlap.feature
    rolled = roll_dice(event.dice, _SAMPLE_ROLLS, "given", overlap.label)
    seen = Counter((event.holds(faces), feature.rolls.holds(faces)) for faces in rolled)
    regions = seen[True, False], seen[True, True], seen[False, True], seen[False, False]
    return Overlap(event, feature, *regions, is_sample=True)


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """Only the key has the totals, since choosing which to find is the point of the question."""
    counts = table_counts(solution.overlap)
    return (ways_table(solution.overlap, counts if solved else [row[:-1] for row in counts[:-1]], say),)


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=32,
    topic="conditional",
    marks=3,
    minutes=5,
    priority=Priority.ON_REQUEST,
    ways="few",
    grid="no help",
)
