"""Circle the higher die in each of some rolls, and count one die's wins."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from printkit.blocks import YOUNG_WRITING_HEIGHT, Blocks, Cell, Die, label_cell, table_row
from printkit.questions.context import Context
from printkit.questions.events import Faces
from printkit.questions.kind import CHARTED_GAMES, Case, Kind, Priority
from printkit.questions.pairings import Pairing, pairings
from printkit.questions.roll_tables import headed_table, runs_of_rolls, suits_the_young
from printkit.rules.game import ChartedGame
from printkit.wording.roll_pictures import has_pips
from printkit.wording.voice import Voice

_BOOK = "questions/which_die_wins"
_ROLLS = 5
_RUNS = 12  # of each pairing


@dataclass(frozen=True)
class Solution:
    """Some rolls of two dice, and how many each wins."""

    pairing: Pairing
    rolls: tuple[Faces, ...]
    first_wins: tuple[Faces, ...]
    count: int  # of those
    higher_faces: tuple[int, ...]  # of the rolls that are not equal
    has_ties: bool


def cases(game: ChartedGame, context: Context) -> Iterator[Case[Solution]]:
    """Runs in which each die wins twice or more, so that they do not show which is the better."""
    for pairing in pairings(game, context.say):
        if suits_the_young(pairing.dice):
            yield from islice(_close_runs(pairing), _RUNS)


def _close_runs(pairing: Pairing) -> Iterator[Case[Solution]]:
    for rolls in runs_of_rolls(pairing.dice, _ROLLS, "which die wins"):
        first_wins = tuple(faces for faces in rolls if faces[0] > faces[1])
        second_wins = sum(second > first for first, second in rolls)
        if min(len(first_wins), second_wins) > 1:
            higher = tuple(max(faces) for faces in rolls if len(set(faces)) > 1)
            solution = Solution(
                pairing, rolls, first_wins, len(first_wins), higher, has_ties=len(higher) < _ROLLS
            )
            yield Case(solution, f"{pairing.label} {rolls}", verdict=str(solution.count))


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """A row for each die, and a column for each roll. The key says which dice to circle."""
    pairing = solution.pairing

    def cell(faces: Faces, place: int) -> Cell:
        picture = Die(faces[place], pips=has_pips(pairing.dice))
        is_higher = faces[place] > faces[1 - place]
        note = say(f"{_BOOK}.higher") if solved and is_higher else ""
        return Cell(note, align="centre", dice=(picture,))

    rows = [
        table_row(
            label_cell(die.label),
            *(cell(faces, place) for faces in solution.rolls),
            height=0 if solved else YOUNG_WRITING_HEIGHT,
        )
        for place, die in enumerate((pairing.first, pairing.second))
    ]
    return (headed_table(rows, solved),)


KIND = Kind(
    suits=CHARTED_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=140,
    topic="strategy",
    marks=3,
    minutes=4,
    priority=Priority.SPECIAL,
)
