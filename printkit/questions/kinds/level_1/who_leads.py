"""Compare two scores from a real match."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import assert_never

from printkit.keyed import Roller, shuffled
from printkit.questions.context import Context
from printkit.questions.kind import CHARTED_GAMES, Case, Kind
from printkit.questions.rolling import ATTEMPTS
from printkit.rules.game import ChartedGame, ChartGame, PotGame, SideGame
from printkit.rules.play import play
from printkit.rules.pot_play import play_alone, sensible_hold
from printkit.rules.side_play import play_sides

_WITHIN_TEN = 10
_HIGHEST_SCORE = 30  # that a young child can subtract from
_SMALL_HOLD = 6  # so that scores with a pot grow slowly enough to stay under that
_ROLL_COUNTS = range(16, 24)  # how far into a match to look, varied so that the scores vary


@dataclass(frozen=True)
class Solution:
    """Two scores, and the gap between them."""

    has_sides: bool  # that Ida and Tam have picked
    ida: int
    tam: int
    ida_leads: bool
    higher: int  # also the likely slip
    lower: int
    gap: int


def cases(game: ChartedGame, context: Context) -> Iterator[Case[Solution]]:
    """Different scores from matches under way, in which both have scored and one leads."""
    seen: set[tuple[int, int]] = set()
    for attempt in range(ATTEMPTS):
        reached = islice(_scores(game, Roller("leads", attempt)), _ROLL_COUNTS[attempt % len(_ROLL_COUNTS)])
        scores = [(ida, tam) for ida, tam in reached if ida != tam and max(ida, tam) <= _HIGHEST_SCORE]
        if not scores:
            continue
        ida, tam = scores[-1]
        if ida and tam and (ida, tam) not in seen:
            seen.add((ida, tam))
            solution = Solution(
                isinstance(game, SideGame),
                ida,
                tam,
                ida_leads=ida > tam,
                higher=max(ida, tam),
                lower=min(ida, tam),
                gap=abs(ida - tam),
            )
            yield Case(solution, str(attempt), effort=solution.higher > _WITHIN_TEN)


def _scores(game: ChartedGame, roller: Roller) -> Iterator[tuple[int, int]]:
    """Two of them after each roll, or each round of turns with a pot, for as long as the match goes on."""
    match game:
        case ChartGame():
            return (roll.after.scores for roll in play(game, roller) if not roll.after.ending)
        case SideGame():
            ida, tam = shuffled(range(len(game.sides)), roller(ATTEMPTS))[:2]
            return (
                (roll.scores[ida], roll.scores[tam]) for roll in play_sides(game, roller) if not roll.is_last
            )
        case PotGame():
            hold = min(sensible_hold(game), _SMALL_HOLD)
            rounds = zip(play_alone(game, hold, roller), play_alone(game, hold, roller), strict=False)
            return ((ida.score, tam.score) for (ida, tam), _next_round in pairwise(rounds))
        case _:
            assert_never(game)


KIND = Kind(
    suits=CHARTED_GAMES,
    any_chart=True,
    cases=cases,
    place=50,
    topic="scoring",
    other_topics=("adding",),
    marks=2,
    minutes=2,
)
