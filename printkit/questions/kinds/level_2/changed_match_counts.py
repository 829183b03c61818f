"""Scale up what a change of rules does to a hundred matches."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.questions.context import Context
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.match_shares import FACT, PERCENT, Share, match_share
from printkit.rules.game import Game

_HUNDREDS = range(2, 6)


@dataclass(frozen=True)
class Solution:
    """The count in some hundreds of matches, and how far the change moves it."""

    share: Share
    hundreds: int
    matches: int
    before: int
    now: int
    change: int


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    if share := match_share(game, context):
        for hundreds in _HUNDREDS:
            counts = (hundreds * each for each in (PERCENT, share.before, share.now, share.change))
            yield Case(Solution(share, hundreds, *counts), str(hundreds), asks={FACT})


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=58,
    topic="variation",
    marks=3,
    minutes=4,
    priority=Priority.ON_REQUEST,
    grid="no help",
)
