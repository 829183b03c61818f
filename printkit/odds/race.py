"""Races to a target, in two parts.

Up to the target, the weight of every pair of scores is pushed forward, one scoring roll at a time.
At deuce, where a side has the target but not the lead to win, only the lead matters. Both deuce and a run
of scoreless rolls can go on for ever, so they are closed by algebra.
"""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import gcd, lcm
from typing import Literal, NamedTuple

from printkit.odds import costs
from printkit.odds.budget import Forecast, Meter
from printkit.odds.loops import expected_visits
from printkit.odds.result import BySide, MatchOdds
from printkit.odds.weights import Spread
from printkit.rules.game import FIRST, SECOND, ChartGame
from printkit.rules.play import race_turn_after
from printkit.rules.schedule import Race, lead_wins

_MOVE_STEPS = 3 * costs.LOOP_STEPS  # to build and look up the key of a pair of scores
_STOP_STEPS = 8 * costs.LOOP_STEPS  # to work out how a race has stopped


class _Due(NamedTuple):
    """Who is due to roll, and how many rolls of their turn are spent."""

    roller: int
    rolls_spent: int


class _Outcome(NamedTuple):
    """What an attempt to roll does: the points for each side and who is due next, or an instant win."""

    first_points: int
    second_points: int
    due: _Due
    winner: int | None = None

    @property
    def points(self) -> int:
        return self.first_points + self.second_points

    @property
    def is_scoreless(self) -> bool:
        return not self.points and self.winner is None


class _Deuce(NamedTuple):
    """A position at or past the target in which no one has won."""

    lead: int
    due: _Due


class _Finish(NamedTuple):
    """How a race ended. Only a win on points has its margin recorded."""

    way: Literal["instant", "lead", "points"]
    winner: int
    margin: int = 0


class _NextScore(NamedTuple):
    """The next outcome that is not scoreless, and how many attempts each side expects to make until then."""

    chances: dict[_Outcome, Fraction]
    attempts: list[Fraction]


class _Move(NamedTuple):
    """An outcome that is not scoreless, with the factors by which it multiplies a position's weight."""

    outcome: _Outcome
    strides: int  # how far it raises the two scores together
    factor_if_stopping: int
    factor_if_going_on: int  # 0 if it stops the race from every position


@dataclass
class _Totals:
    """What the race has come to so far, all over one denominator.

    The denominator is very long. Keeping it out of these Fractions keeps their arithmetic quick.
    """

    denominator: int
    finishes: dict[_Finish, Fraction]
    deuces: dict[_Deuce, Fraction]  # where deuce is first reached
    attempts: list[Fraction]  # by side, blocked ones included


_Outcomes = dict[_Due, dict[_Outcome, Fraction]]
_OPENING = _Due(FIRST, rolls_spent=0)


def solve_race(game: ChartGame, race: Race, meter: Meter) -> MatchOdds:
    """The odds of a race. It cannot be drawn."""
    dues = [_Due(side, spent) for side in (FIRST, SECOND) for spent in range(race.rolls_per_turn)]
    loop_meter = meter.budget.meter("match.win_by or match.rolls_per_turn")
    outcomes = {due: _outcomes(game, race, due) for due in dues}
    totals = _up_to_target(race, {due: _next_score(outcomes, due, loop_meter) for due in dues}, meter)
    _play_out_deuce(race, outcomes, totals, loop_meter)

    # Back to whole weights, so that only the few sums need reducing to lowest terms.
    common = lcm(*(share.denominator for share in totals.finishes.values()))
    denominator = totals.denominator * common
    meter.charge(len(totals.finishes) * costs.multiplying(denominator.bit_length(), common.bit_length()))
    weights = {
        finish: share.numerator * (common // share.denominator) for finish, share in totals.finishes.items()
    }

    def chance(way: str, side: int) -> Fraction:
        won = sum(weight for finish, weight in weights.items() if (finish.way, finish.winner) == (way, side))
        return meter.fraction(won, denominator)

    def by_side(way: str) -> BySide:
        return chance(way, FIRST), chance(way, SECOND)

    margins = {finish.margin: weight for finish, weight in weights.items() if finish.way == "points"}
    rolls_per_attempt = (1 - game.block_chance) / totals.denominator
    first_rolls, second_rolls = (meter.times(attempts, rolls_per_attempt) for attempts in totals.attempts)
    return MatchOdds(
        instant=by_side("instant"),
        lead=by_side("lead"),
        points=by_side("points"),
        margins=Spread(margins, denominator),
        rolls=(first_rolls, second_rolls),
    )


def _outcomes(game: ChartGame, race: Race, due: _Due) -> dict[_Outcome, Fraction]:
    chances: dict[_Outcome, Fraction] = defaultdict(Fraction)
    for effect, chance in game.attempts.items():
        if effect and effect.wins:
            chances[_Outcome(0, 0, due, winner=due.roller)] += chance
            continue
        own, given = (effect.points, effect.opponent_points) if effect else (0, 0)
        first_points, second_points = (own, given) if due.roller == FIRST else (given, own)
        next_due = _Due(*race_turn_after(race, due.roller, due.rolls_spent, effect))
        chances[_Outcome(first_points, second_points, next_due)] += chance
    return chances


def _position_after(race: Race, outcome: _Outcome, lead: int) -> _Finish | _Deuce:
    """Where an outcome leaves a race, given that it wins at once, wins by a lead or is at the target."""
    leader = FIRST if lead > 0 else SECOND
    if outcome.winner is not None:
        return _Finish("instant", outcome.winner)
    if lead_wins(race, lead):
        return _Finish("lead", leader)
    if abs(lead) >= race.win_by:
        return _Finish("points", leader, lead)
    return _Deuce(lead, outcome.due)


def _always_stops(race: Race, outcome: _Outcome) -> bool:
    """Whether it wins at once, reaches the target from nothing, or swings any lead into a winning one."""
    if outcome.winner is not None or max(outcome.first_points, outcome.second_points) >= race.target:
        return True
    swing = abs(outcome.first_points - outcome.second_points)
    return race.win_by_lead is not None and swing >= 2 * race.win_by_lead


def _next_score(outcomes: _Outcomes, start: _Due, meter: Meter) -> _NextScore:
    """Skips the scoreless rolls, which only move the dice on."""
    scoreless = {
        due: {outcome.due: chance for outcome, chance in chances.items() if outcome.is_scoreless}
        for due, chances in outcomes.items()
    }
    next_score = _NextScore(defaultdict(Fraction), [Fraction(0), Fraction(0)])
    for due, visits in expected_visits(scoreless, {start: Fraction(1)}, meter).items():
        if not visits:
            continue
        next_score.attempts[due.roller] = meter.plus(next_score.attempts[due.roller], visits)
        for outcome, chance in outcomes[due].items():
            if not outcome.is_scoreless:
                by_this_route = meter.times(visits, chance)
                next_score.chances[outcome] = meter.plus(next_score.chances[outcome], by_this_route)
    return next_score


def _moves(
    next_scores: dict[_Due, _NextScore], race: Race, stride: int, base: int, meter: Meter
) -> dict[_Due, list[_Move]]:
    """A position with n strides of points on the board has its weight over base ** n.

    So a move that adds several strides at once must make up the powers of the base that it skips.
    """

    @cache
    def skipped_powers(strides: int) -> int:
        bits = strides * base.bit_length()
        meter.charge(costs.multiplying(bits // 2, bits // 2))
        return int(base ** (strides - 1))

    def move(outcome: _Outcome, chance: Fraction) -> _Move:
        strides = outcome.points // stride
        catch_up = 0 if _always_stops(race, outcome) else skipped_powers(strides)
        meter.charge(2 * costs.multiplying(catch_up.bit_length() + base.bit_length(), base.bit_length()))
        factor = chance.numerator * (base // chance.denominator)
        return _Move(outcome, strides, factor, factor * catch_up)

    return {
        due: [move(outcome, chance) for outcome, chance in next_score.chances.items()]
        for due, next_score in next_scores.items()
    }


def _up_to_target(race: Race, next_scores: dict[_Due, _NextScore], meter: Meter) -> _Totals:
    """Plays every race until it finishes or reaches deuce, taking positions in order of points scored."""
    chances = [pair for next_score in next_scores.values() for pair in next_score.chances.items()]
    stride = gcd(*(outcome.points for outcome, _ in chances)) or 1
    base = lcm(*{chance.denominator for _, chance in chances})
    moves = _moves(next_scores, race, stride, base, meter)

    # By strides of points on the board, and then by the two scores and who is due.
    waiting: dict[int, dict[tuple[int, int, _Due], int]] = defaultdict(lambda: defaultdict(int))
    waiting[0][0, 0, _OPENING] = 1
    stopped: dict[_Finish | _Deuce, int] = defaultdict(int)
    visited: dict[_Due, int] = defaultdict(int)
    target = race.target
    winning_lead = race.win_by_lead or target  # short of the target, no lead is as big as it
    # Until a side can have enough points to stop, positions only multiply.
    forecast = Forecast(meter, min(target, winning_lead) // stride)
    on_the_board, denominator = 0, 1
    while waiting:
        positions = waiting.pop(on_the_board, {})
        if positions:
            # Whoever is due has much the same moves as the opener.
            strides_short_of_deuce = 2 * target // stride - on_the_board
            meter.charge(
                len(positions) * _steps_to_move(moves[_OPENING], denominator, strides_short_of_deuce)
            )
        stops = 0
        for (first, second, due), weight in positions.items():
            visited[due] += weight
            for outcome, strides, factor_if_stopping, factor_if_going_on in moves[due]:
                first_after, second_after = first + outcome.first_points, second + outcome.second_points
                lead = first_after - second_after
                # Only an instant win adds no strides.
                if strides and first_after < target and second_after < target and abs(lead) < winning_lead:
                    position = first_after, second_after, outcome.due
                    waiting[on_the_board + strides][position] += weight * factor_if_going_on
                else:
                    stopped[_position_after(race, outcome, lead)] += weight * factor_if_stopping
                    stops += 1
        rescaling = costs.multiplying(denominator.bit_length(), base.bit_length())
        meter.charge(stops * _STOP_STEPS + (len(stopped) + len(visited) + 1) * rescaling)
        for stop in stopped:
            stopped[stop] *= base
        for due in visited:
            visited[due] *= base
        on_the_board += 1
        denominator *= base
        forecast.count_pass()

    # A stop is one move further on than a visit, so its weight has one more power of the base.
    attempts = [Fraction(0), Fraction(0)]
    for due, weight in visited.items():
        for side, expected in enumerate(next_scores[due].attempts):
            attempts[side] = meter.plus(attempts[side], meter.times(Fraction(weight * base), expected))
    return _Totals(
        denominator * base,
        finishes={stop: Fraction(weight) for stop, weight in stopped.items() if isinstance(stop, _Finish)},
        deuces={stop: Fraction(weight) for stop, weight in stopped.items() if isinstance(stop, _Deuce)},
        attempts=attempts,
    )


def _steps_to_move(moves: list[_Move], denominator: int, most_strides: int) -> int:
    """The work of making each move from one position. One of more than `most_strides` is sure to stop."""
    bits = denominator.bit_length()
    steps = _MOVE_STEPS + costs.adding(bits)
    for move in moves:
        goes_on = move.factor_if_going_on and move.strides <= most_strides
        factor = move.factor_if_going_on if goes_on else move.factor_if_stopping
        steps += _MOVE_STEPS + costs.multiplying(bits, factor.bit_length())
    return steps


def _play_out_deuce(race: Race, outcomes: _Outcomes, totals: _Totals, meter: Meter) -> None:
    """Shares the chance of reaching deuce among the finishes, and adds the attempts that it takes."""
    stays: dict[_Deuce, dict[_Deuce, Fraction]] = {}
    leaves: dict[_Deuce, dict[_Finish, Fraction]] = {}
    waiting = list(totals.deuces)
    while waiting:
        deuce = waiting.pop()
        if deuce in stays:
            continue
        meter.charge(len(outcomes[deuce.due]) * 2 * costs.FRACTION_STEPS)
        stays[deuce], leaves[deuce] = defaultdict(Fraction), defaultdict(Fraction)
        for outcome, chance in outcomes[deuce.due].items():
            after = _position_after(race, outcome, deuce.lead + outcome.first_points - outcome.second_points)
            if isinstance(after, _Deuce):
                stays[deuce][after] += chance
                waiting.append(after)
            else:
                leaves[deuce][after] += chance
    # In order of lead, each position leads only to those near it, and elimination stays in a narrow band.
    in_order = {deuce: stays[deuce] for deuce in sorted(stays)}
    for deuce, visits in expected_visits(in_order, totals.deuces, meter).items():
        totals.attempts[deuce.due.roller] = meter.plus(totals.attempts[deuce.due.roller], visits)
        for finish, chance in leaves[deuce].items():
            so_far = totals.finishes.get(finish, Fraction(0))
            totals.finishes[finish] = meter.plus(so_far, meter.times(visits, chance))
