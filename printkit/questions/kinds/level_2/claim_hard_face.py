"""Judge a claim about how hard the top face is to roll."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printkit.questions.context import Context
from printkit.questions.events import Totals
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.rules.game import Game

_MOST_FACES = 10


@dataclass(frozen=True)
class Solution:
    """The top face, against one other face or against all those under it."""

    face: int
    is_against_several: bool
    other_ways: int
    says_harder: bool  # or else Ida says just as likely
    is_right: bool
    counts_faces: bool  # as her reason, rightly or not; or else she goes by a feeling


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """With one die. Either claim can be right, so pupils must count."""
    dice = game.dice
    if dice.count != 1 or not dice.are_ordinary:
        return
    for face in range(1, dice.faces)[:_MOST_FACES]:
        under = Totals(dice, tuple(range(1, face)))
        for says_harder in (True, False):
            yield _case(face, 1, says_harder, str(face) if says_harder else f"{face} same")
            if under.ways > 1:
                case = _case(face, under.ways, says_harder, f"under {face} {says_harder}")
                yield replace(case, sums={under.fact})


def _case(face: int, other_ways: int, says_harder: bool, label: str) -> Case[Solution]:
    is_against_several = other_ways > 1
    is_right = says_harder == is_against_several
    counts_faces = is_right or face % 2 == 0
    solution = Solution(face, is_against_several, other_ways, says_harder, is_right, counts_faces)
    return Case(solution, label, verdict=str(is_right))


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=74,
    topic="claims",
    marks=2,
    minutes=3,
    priority=Priority.EXTRA,
)
