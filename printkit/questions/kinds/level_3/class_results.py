"""Set the class's own matches against the exact share that end in some way."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.odds.result import MatchOdds, either
from printkit.questions.context import Context
from printkit.questions.experiments import UsualRange, usual_range
from printkit.questions.kind import CHART_GAMES, Case, Kind
from printkit.questions.row_names import result_name
from printkit.rules.game import ChartGame
from printkit.wording.numbers import rounded

_MATCHES = 15  # one for each pair in a class of 30
_OTHER_MATCH_COUNTS = (5, 10, 30)
_LEAST_SHARE = Fraction(1, 8)  # either way, so that a class is likely to see matches of both sorts


@dataclass(frozen=True)
class Solution:
    """How often matches end in one way, and what a class will see of that."""

    ending: str  # a key of `_shares`
    winning_result: str | None  # named if just one row wins at once
    share: Fraction
    matches: int
    expected: Fraction
    usual: UsualRange
    other_usuals: tuple[UsualRange, ...]  # for a class that plays more matches or fewer


def cases(game: ChartGame, context: Context) -> Iterator[Case[Solution]]:
    """Just one: the first ending that is neither rare nor usual."""
    odds = context.solver.match_odds(game)
    if odds is None:
        return
    winning = game.winning_rows
    for ending, share in _shares(odds).items():
        if _LEAST_SHARE < share < 1 - _LEAST_SHARE:
            usual, *other_usuals = (
                usual_range(context.solver.successes(game, share, matches), matches)
                for matches in (_MATCHES, *_OTHER_MATCH_COUNTS)
            )
            solution = Solution(
                ending=ending,
                winning_result=result_name(winning[0], context.say) if len(winning) == 1 else None,
                share=share,
                matches=_MATCHES,
                # Pupils work from the rounded share that the sheet gives them.
                expected=rounded(share, 2) * _MATCHES,
                usual=usual,
                other_usuals=tuple(other_usuals),
            )
            yield Case(solution)
            return


def _shares(odds: MatchOdds) -> dict[str, Fraction]:
    """The most memorable endings come first."""
    return {
        "instant": either(odds.instant),
        "lead": either(odds.lead),
        "draw": odds.draw,
        "tiebreak": either(odds.tiebreak),
        "first": odds.wins["first"],
    }


KIND = Kind(
    suits=CHART_GAMES,
    any_chart=True,
    cases=cases,
    place=80,
    topic="experiments",
    marks=3,
    minutes=5,
    grid="no help",
    needs_class=True,
    ways="unused",
)
