"""The exact chance of at least one 6 on several dice."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.questions.any_face import AnyFace, any_faces
from printkit.questions.context import Context
from printkit.questions.kind import CHARTED_GAMES, Case, Kind, Priority
from printkit.rules.game import ChartedGame


@dataclass(frozen=True)
class Solution:
    """The numbers to look for."""

    wanted: AnyFace


def cases(game: ChartedGame, context: Context) -> Iterator[Case[Solution]]:
    """One for each row that looks for a number on any die."""
    for wanted in any_faces(game):
        yield Case(Solution(wanted), wanted.fact, asks={wanted.fact})


KIND = Kind(
    suits=CHARTED_GAMES,
    any_chart=True,
    cases=cases,
    place=25,
    topic="combined",
    marks=4,
    minutes=4,
    room=17,
    priority=Priority.SPECIAL,
    ways="unused",
)
