"""Complete a two-way table of ways, then read a chance from it."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.blocks import Blocks
from printkit.questions.context import Context
from printkit.questions.events import Event
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.overlaps import Feature, Overlap, overlaps, table_counts, ways_table
from printkit.rules.game import Game
from printkit.wording.voice import Voice

# Boxes that are filled in already, by row and column.
_GRAND_TOTAL = {(2, 2)}
_ENOUGH_TO_SUBTRACT_FROM = {(0, 0), (2, 0), (2, 2)}  # with the event's ways, which the sheet gives


@dataclass(frozen=True)
class Solution:
    """The table, and the one box of it that has one thing without the other."""

    overlap: Overlap
    counts: list[list[int]]
    wanted: Event | Feature
    row: str  # the headings of that box
    column: str
    ways: int
    chance: Fraction


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each overlap, asked from both sides."""
    for overlap in overlaps(game, context):
        event, feature = overlap.event, overlap.feature
        sides: list[tuple[Event | Feature, Event | Feature, str, str]] = [
            (event, feature, event.label, feature.opposite_label),
            (feature, event, context.say("diagrams.anything_else"), feature.label),
        ]
        for wanted, unwanted, row, column in sides:
            ways = wanted.ways - overlap.both
            chance = Fraction(ways, game.dice.outcomes)
            solution = Solution(overlap, table_counts(overlap), wanted, row, column, ways, chance)
            yield Case(solution, f"{wanted.id} not {unwanted.id}", asks={overlap.fact}, about={event.id})


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """Where the ways cannot be counted, the sheet fills in enough boxes for the rest to follow."""
    overlap = solution.overlap
    given = _ENOUGH_TO_SUBTRACT_FROM if overlap.is_given else _GRAND_TOTAL
    shown = [
        [count if solved or (down, across) in given else None for across, count in enumerate(row)]
        for down, row in enumerate(solution.counts)
    ]
    return (ways_table(overlap, shown, say),)


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=36,
    topic="combined",
    marks=3,
    minutes=5,
    priority=Priority.ON_REQUEST,
    ways="few",
    figure_share=0.62,
)
