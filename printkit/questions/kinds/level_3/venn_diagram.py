"""Sort the ways into a Venn diagram, then find the chance of either of two events that overlap."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.blocks import Blocks, Venn
from printkit.questions.context import Context
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.overlaps import Overlap, overlaps
from printkit.rules.game import Game
from printkit.wording.voice import Voice

_BOOK = "questions/venn_diagram"


@dataclass(frozen=True)
class Solution:
    """The four regions, and the ways in the three that are inside an oval."""

    overlap: Overlap
    ways: int
    chance: Fraction
    ways_added: int  # the likely slip, which counts the overlap twice


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each result with each feature of the dice that cuts across it."""
    for overlap in overlaps(game, context):
        ways = game.dice.outcomes - overlap.neither
        solution = Solution(overlap, ways, Fraction(ways, game.dice.outcomes), ways + overlap.both)
        yield Case(solution, overlap.label, asks={overlap.fact}, about={overlap.event.id})


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """The result is A, on the left."""
    overlap = solution.overlap
    first, second = say.filled(f"{_BOOK}.sets", overlap=overlap)
    if not solved:
        return (Venn((first, second), say(f"{_BOOK}.blank_diagram", first=first, second=second)),)
    description = say(f"{_BOOK}.solved_diagram", overlap=overlap)
    return (Venn((first, second), description, tuple(map(str, overlap.regions))),)


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=34,
    topic="combined",
    marks=3,
    minutes=5,
    priority=Priority.ON_REQUEST,
    ways="few",
    figure_share=0.58,
)
