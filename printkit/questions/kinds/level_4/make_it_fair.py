"""Change one row's points so that a roll favours no one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from printkit.odds.match import expected_points
from printkit.questions.context import Context
from printkit.questions.effort import fraction_size
from printkit.questions.events import MOST_ROWS
from printkit.questions.kind import CHART_GAMES, Case, Kind
from printkit.questions.points import can_find_expected_points
from printkit.questions.row_names import row_name
from printkit.rules.chart import ChartRow
from printkit.rules.game import ChartGame
from printkit.wording.voice import Voice

_MOST_SENSIBLE = 10  # points for one result


@dataclass(frozen=True)
class Solution:
    """The gap between the sides, and the worth for one result that closes it."""

    offer: int | None  # where only the roller scores, what the other side is given for each roll instead
    result_name: str
    chance: Fraction  # of that result
    own: Fraction  # the roller's expected points from one roll
    given: Fraction  # the other side's
    gap: Fraction
    worth: int
    change: Fraction
    fair_worth: Fraction
    is_whole: bool
    change_is_answer: bool  # so that giving the change is no slip


def cases(game: ChartGame, context: Context) -> Iterator[Case[Solution]]:
    """Those with a small whole answer if there are any, or else a whole one, or else any."""
    if not can_find_expected_points(game):
        return
    found = list(_every_case(game, context.say))
    whole = [case for case in found if case.solution.is_whole]
    sensible = [case for case in whole if case.solution.fair_worth <= _MOST_SENSIBLE]
    yield from sensible or whole or found


def _every_case(game: ChartGame, say: Voice) -> Iterator[Case[Solution]]:
    own, given = expected_points(game)
    # The offers are the whole numbers on either side of what a roll is worth.
    offers: Sequence[int | None] = [None] if given else sorted({max(1, int(own)), int(own) + 1})
    for offer in offers:
        for row in game.chart.rows[:MOST_ROWS]:
            if solution := _made_fair(game, row, offer, say):
                yield Case(
                    solution,
                    f"{row.id} {offer or 0}",
                    asks={"fair"},
                    effort=fraction_size(solution.fair_worth),
                )


def _made_fair(game: ChartGame, row: ChartRow, offer: int | None, say: Voice) -> Solution | None:
    """None unless the row simply scores for one side, and some other worth for it closes the gap."""
    effect = row.effect
    worth = effect.points or effect.opponent_points
    if not worth or row.then or row.scores_roll or (effect.points and effect.opponent_points):
        return None
    own, given = expected_points(game)
    if offer is not None:
        given = Fraction(offer)
    chance = game.chart.chance(row)
    scorer_advantage = own - given if effect.points else given - own
    fair_worth = worth - scorer_advantage / chance
    if fair_worth < 0 or fair_worth == worth:
        return None
    change = abs(fair_worth - worth)
    return Solution(
        offer=offer,
        result_name=row_name(row, game.chart, say),
        chance=chance,
        own=own,
        given=given,
        gap=abs(own - given),
        worth=worth,
        change=change,
        fair_worth=fair_worth,
        is_whole=fair_worth.denominator == 1,
        change_is_answer=change == fair_worth,
    )


KIND = Kind(
    suits=CHART_GAMES,
    any_chart=True,
    cases=cases,
    place=80,
    topic="expectation",
    marks=3,
    minutes=4,
    room=20,
    needs=("follow-ups", "points"),
    ways="rounded",
)
