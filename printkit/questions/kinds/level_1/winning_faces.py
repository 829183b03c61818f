"""Circle the faces of one die that beat what another shows."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.blocks import YOUNG_WRITING_HEIGHT, Blocks, Cell, Die, label_cell, table_row
from printkit.questions.context import Context
from printkit.questions.kind import CHARTED_GAMES, Case, Kind, Priority
from printkit.questions.pairings import Pairing, pairings
from printkit.questions.roll_tables import headed_table, suits_the_young
from printkit.rules.game import ChartedGame
from printkit.wording.roll_pictures import has_pips
from printkit.wording.voice import Voice

_MOST_FACES = 8  # that fit across the page


@dataclass(frozen=True)
class Solution:
    """The second die shows one face, and the first is yet to be rolled."""

    pairing: Pairing
    shown: int
    higher: tuple[int, ...]
    count: int  # of those
    can_tie: bool
    has_repeats: bool  # among those


def cases(game: ChartedGame, context: Context) -> Iterator[Case[Solution]]:
    """Faces that some of the other die's beat, but not all."""
    for pairing in pairings(game, context.say):
        faces = pairing.first.die.faces
        if len(faces) > _MOST_FACES or not suits_the_young(pairing.dice):
            continue
        for shown in sorted(set(pairing.second.die.faces)):
            higher = tuple(face for face in faces if face > shown)
            if 0 < len(higher) < len(faces):
                has_repeats = len(set(higher)) < len(higher)
                solution = Solution(pairing, shown, higher, len(higher), shown in faces, has_repeats)
                yield Case(solution, f"{pairing.label} {shown}", asks={f"faces of {faces} over {higher[0]}"})


def figure(solution: Solution, say: Voice, solved: bool) -> Blocks:
    """Every face of the die. The key's working lists those to circle."""
    die, pips = solution.pairing.first, has_pips(solution.pairing.dice)
    faces = (Cell(dice=(Die(face, pips=pips),), align="centre") for face in die.die.faces)
    return (
        headed_table([table_row(label_cell(die.label), *faces, height=YOUNG_WRITING_HEIGHT)], solved=False),
    )


KIND = Kind(
    suits=CHARTED_GAMES,
    any_chart=True,
    cases=cases,
    figure=figure,
    place=145,
    topic="strategy",
    other_topics=("likelihood",),
    marks=2,
    minutes=3,
    priority=Priority.SPECIAL,
)
