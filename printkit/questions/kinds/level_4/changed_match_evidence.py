"""How much the end of one match says about which rules it was played by."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.match_shares import FACT, PERCENT, Share, match_share
from printkit.rules.game import Game

_NEW_PERCENTS = (20, 30, 40, 60, 70)  # of matches that are played by the new rules


@dataclass(frozen=True)
class Solution:
    """N is that the rules are the new ones. E is the happening or, if that would settle N, its absence."""

    share: Share
    new_percent: int
    new: Fraction
    old: Fraction
    is_absence: bool
    given_new: Fraction
    given_old: Fraction
    both: Fraction
    event: Fraction
    new_given_event: Fraction
    evidence: str  # "new", "old" or "neither"


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    share = match_share(game, context)
    if share is None:
        return
    given_new, given_old = Fraction(share.now, PERCENT), Fraction(share.before, PERCENT)
    if is_absence := not given_new or not given_old:
        given_new, given_old = 1 - given_new, 1 - given_old
    evidence = "neither" if given_new == given_old else "new" if given_new > given_old else "old"
    for new_percent in _NEW_PERCENTS:
        new = Fraction(new_percent, PERCENT)
        both = new * given_new
        event = both + (1 - new) * given_old
        solution = Solution(
            share,
            new_percent,
            new,
            1 - new,
            is_absence,
            given_new,
            given_old,
            both,
            event,
            both / event,
            evidence,
        )
        yield Case(solution, str(new_percent), asks={FACT})


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=83,
    topic="variation",
    marks=5,
    minutes=6,
    priority=Priority.ON_REQUEST,
    room=10,
    room_is_wide=True,
    grid="no help",
)
