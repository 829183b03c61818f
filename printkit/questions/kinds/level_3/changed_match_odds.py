"""Turn the percentages before and after a change of rules into expected counts, and judge a class's test."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.match_shares import FACT, PERCENT, Share, match_share
from printkit.rules.game import Game

_MATCH_COUNTS = (30, 40, 60, 70, 80)


@dataclass(frozen=True)
class Solution:
    """The counts to expect under each rule."""

    share: Share
    matches: int
    before: Fraction
    now: Fraction
    change: Fraction


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    if share := match_share(game, context):
        for matches in _MATCH_COUNTS:
            counts = (Fraction(matches * each, PERCENT) for each in (share.before, share.now, share.change))
            yield Case(Solution(share, matches, *counts), str(matches), asks={FACT})


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=68,
    topic="variation",
    marks=3,
    minutes=5,
    priority=Priority.ON_REQUEST,
    grid="no help",
)
