"""The average points from a roll, and whom a roll favours."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from typing import Literal

from printkit.keyed import shuffled
from printkit.questions.context import Context
from printkit.questions.events import is_plain
from printkit.questions.kind import CHARTED_GAMES, MOST_CASES, Case, Kind
from printkit.questions.points import can_find_expected_points
from printkit.rules.chart import Chart, ChartRow
from printkit.rules.game import ChartedGame, PotGame, SideGame
from printkit.wording.numbers import rounded

_ROLL_COUNTS = (10, 20, 30, 40, 50, 60)
_MOST_TERMS = 10  # in its sums, which can be many where the points are the value read

Gainer = Literal["roller", "opponent", "neither"]
Terms = tuple[
    tuple[int, Fraction], ...
]  # each number of points that a roll can give one side, with its chance


@dataclass(frozen=True)
class FollowUpScore:
    """A row, then a scoring row of the follow-up roll that it leads to."""

    first: ChartRow
    second: ChartRow
    first_chance: Fraction
    second_chance: Fraction
    chance: Fraction


@dataclass(frozen=True)
class Solution:
    """Each side's points weighted by their chances, and who gains."""

    sides: tuple[str, ...]  # two, in place of the roller and the other side, if rows belong to sides
    has_pot: bool
    is_for_two: bool
    rolls: int
    follow_up_scores: tuple[FollowUpScore, ...]
    own_terms: Terms
    given_terms: Terms
    own: Fraction  # the roller's expected points from one roll
    given: Fraction  # the other side's
    gainer: Gainer
    gain: Fraction  # from one roll
    total_gain: Fraction  # from all the rolls
    inexact: tuple[Fraction, ...]  # the answers that two decimal places do not hold
    needs_weights: bool  # so that a plain average of the chart is a slip


def cases(game: ChartedGame, context: Context) -> Iterator[Case[Solution]]:
    """The same sum, over a few numbers of rolls. Where rows belong to sides, it is for two of them."""
    if not can_find_expected_points(game):
        return
    if not isinstance(game, SideGame):
        effects = game.chart.effects.items()
        own = _terms((effect.points, chance) for effect, chance in effects)
        given = _terms((effect.opponent_points, chance) for effect, chance in effects)
        yield from _cases(game, (), own, given)
        return
    by_side = {
        side: _terms((points[place], chance) for points, chance in game.roll_points.items())
        for place, side in enumerate(game.sides)
    }
    pairs = list(combinations((side for side in game.sides if by_side[side]), 2))
    for one, other in shuffled(pairs, "sides")[: MOST_CASES // len(_ROLL_COUNTS)]:
        yield from _cases(game, (one, other), by_side[one], by_side[other])


def _cases(
    game: ChartedGame, sides: tuple[str, ...], own_terms: Terms, given_terms: Terms
) -> Iterator[Case[Solution]]:
    if not is_plain(game) and not 0 < len(own_terms) + len(given_terms) <= _MOST_TERMS:
        return
    own, given = (
        sum((points * chance for points, chance in terms), Fraction(0)) for terms in (own_terms, given_terms)
    )
    gain, follow_up_scores = abs(own - given), tuple(_follow_up_scores(game.chart))
    for rolls in _ROLL_COUNTS:
        inexact = [each for each in (own, given, rolls * gain) if rounded(each, 2) != each]
        solution = Solution(
            sides=sides,
            has_pot=isinstance(game, PotGame),
            is_for_two=bool(given_terms),
            rolls=rolls,
            follow_up_scores=follow_up_scores,
            own_terms=own_terms,
            given_terms=given_terms,
            own=own,
            given=given,
            gainer=_gainer(own, given),
            gain=gain,
            total_gain=rolls * gain,
            inexact=tuple(dict.fromkeys(inexact) if sides else inexact),
            needs_weights=not is_plain(game) or _plain_averages(game.chart) != (own, given),
        )
        yield Case(
            solution,
            " ".join([*sides, str(rolls)]),
            asks={"expected points"},
            reply_key="reply_for_sides" if sides else "reply_for_both" if given_terms else "reply",
            effort=solution.total_gain.denominator == 1,
        )


def _plain_averages(chart: Chart) -> tuple[Fraction, Fraction]:
    effects = [row.effect for row in chart.rows]
    own, given = sum(each.points for each in effects), sum(each.opponent_points for each in effects)
    return Fraction(own, len(effects)), Fraction(given, len(effects))


def _terms(scores: Iterable[tuple[int, Fraction]]) -> Terms:
    chances: dict[int, Fraction] = {}
    for points, chance in scores:
        if points:
            chances[points] = chances.get(points, Fraction(0)) + chance
    return tuple(sorted(chances.items()))


def _follow_up_scores(chart: Chart) -> Iterator[FollowUpScore]:
    for first in chart.rows:
        if first.then is None:
            continue
        for second, second_chance in first.then.final_chances.items():
            if first.ways and (second.scores or second.effect.opponent_points):
                first_chance = chart.chance(first)
                yield FollowUpScore(first, second, first_chance, second_chance, first_chance * second_chance)


def _gainer(own: Fraction, given: Fraction) -> Gainer:
    if own == given:
        return "neither"
    return "roller" if own > given else "opponent"


KIND = Kind(
    suits=CHARTED_GAMES,
    any_chart=True,
    cases=cases,
    place=10,
    topic="expectation",
    marks=3,
    minutes=3,
    room=16,
    room_is_wide=True,
    needs=("follow-ups", "points", "roles"),
    ways="rounded",
)
