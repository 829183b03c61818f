"""Races to a target, with scoreless rolls and deuce closed by algebra."""

from collections import defaultdict
from fractions import Fraction
from math import gcd, lcm
from typing import NamedTuple

from printkit.odds.loops import expected_visits
from printkit.odds.result import BySide, MatchOdds
from printkit.odds.weights import Spread
from printkit.rules.game import FIRST, SECOND, ChartGame
from printkit.rules.old_match import Match
from printkit.rules.play import race_turn_after
from printkit.rules.schedule import Race

Turn = tuple[int, int]  # who rolls, and how many rolls of the turn are spent


class _Event(NamedTuple):
    """What a roll does: points for each side, and whose turn follows. A win names the winner's turn."""

    first: int
    second: int
    turn: Turn
    wins: bool = False


class _Stop(NamedTuple):
    """Where the count of both scores stops: at an ending, or at deuce, where only the lead matters."""

    kind: str
    lead: int
    turn: Turn = (FIRST, 0)


def solve_race(game: ChartGame) -> MatchOdds:
    match = game.match
    turns = [(side, used) for side in (FIRST, SECOND) for used in range(match.rolls_per_turn)]
    events = {turn: _events(game, turn) for turn in turns}
    stops, attempts = _up_to_target(match, events)
    _through_deuce(match, events, stops, attempts)

    def by_side(kind: str) -> BySide:
        first, second = (
            sum(
                (chance for stop, chance in stops.items() if stop.kind == kind and stop.lead * sign > 0),
                Fraction(0),
            )
            for sign in (1, -1)
        )
        return first, second

    margins = {stop.lead: chance for stop, chance in stops.items() if stop.kind == "points" and chance}
    size = lcm(*(chance.denominator for chance in margins.values()))
    return MatchOdds(
        instant=by_side("instant"),
        lead=by_side("lead"),
        points=by_side("points"),
        margins=Spread({lead: int(chance * size) for lead, chance in margins.items()}, size),
        rolls=(attempts[FIRST] * (1 - game.block_chance), attempts[SECOND] * (1 - game.block_chance)),
    )


def _events(game: ChartGame, turn: Turn) -> dict[_Event, Fraction]:
    events: dict[_Event, Fraction] = defaultdict(Fraction)
    for effect, chance in game.attempts.items():
        if effect and effect.wins:
            events[_Event(0, 0, turn, wins=True)] += chance
            continue
        assert isinstance(game.schedule, Race)
        points = (effect.points, effect.opponent_points) if effect else (0, 0)
        first, second = points if turn[0] == FIRST else points[::-1]
        events[_Event(first, second, race_turn_after(game.schedule, *turn, effect))] += chance
    return events


def _stop(match: Match, event: _Event, lead: int, at_target: bool) -> _Stop | None:
    if event.wins:
        return _Stop("instant", 1 if event.turn[0] == FIRST else -1)
    if match.lead_wins(lead):
        return _Stop("lead", lead)
    if at_target:
        return _Stop("points", lead) if abs(lead) >= match.win_by else _Stop("deuce", lead, event.turn)
    return None


def _next_score(
    events: dict[Turn, dict[_Event, Fraction]], start: Turn
) -> tuple[dict[_Event, Fraction], dict[Turn, Fraction]]:
    """The next roll that changes anything, and the expected attempts at each turn until then."""

    def idle(event: _Event) -> bool:
        return not (event.first or event.second or event.wins)

    idling = {turn: {e.turn: chance for e, chance in events[turn].items() if idle(e)} for turn in events}
    visits = expected_visits(idling, {start: Fraction(1)})
    scoring: dict[_Event, Fraction] = defaultdict(Fraction)
    for turn, times in visits.items():
        for event, chance in events[turn].items():
            if times and not idle(event):
                scoring[event] += times * chance
    return scoring, visits


def _up_to_target(
    match: Match, events: dict[Turn, dict[_Event, Fraction]]
) -> tuple[dict[_Stop, Fraction], list[Fraction]]:
    """Where play stops short of deuce or enters it, and each side's expected attempts on the way."""
    ahead = {turn: _next_score(events, turn) for turn in events}
    size = lcm(*(chance.denominator for scoring, _ in ahead.values() for chance in scoring.values()))
    stride = gcd(*(event.first + event.second for scoring, _ in ahead.values() for event in scoring)) or 1
    # A state with `level` strides of points on the board has its weight out of size ** level.
    steps = {
        turn: [
            (event, (event.first + event.second) // stride, int(chance * size))
            for event, chance in scoring.items()
        ]
        for turn, (scoring, _) in ahead.items()
    }
    catch_up = {rise: size ** (rise - 1) for onward in steps.values() for _, rise, _ in onward if rise}
    levels: dict[int, dict[tuple[int, int, Turn], int]] = defaultdict(lambda: defaultdict(int))
    levels[0][0, 0, (FIRST, 0)] = 1
    stopped: dict[_Stop, int] = defaultdict(int)
    reached: dict[Turn, int] = defaultdict(int)
    level = 0
    while levels:
        for (first, second, turn), weight in levels.pop(level, {}).items():
            reached[turn] += weight
            for event, rise, factor in steps[turn]:
                a, b = first + event.first, second + event.second
                if stop := _stop(match, event, a - b, a >= match.count or b >= match.count):
                    stopped[stop] += weight * factor
                else:
                    levels[level + rise][a, b, event.turn] += weight * (factor * catch_up[rise])
        level += 1
        stopped = defaultdict(int, {stop: weight * size for stop, weight in stopped.items()})
        reached = defaultdict(int, {turn: weight * size for turn, weight in reached.items()})
    attempts = [Fraction(0), Fraction(0)]
    for turn, weight in reached.items():
        for (side, _), times in ahead[turn][1].items():
            attempts[side] += Fraction(weight, size**level) * times
    stops = {stop: Fraction(weight, size ** (level + 1)) for stop, weight in stopped.items()}
    return defaultdict(Fraction, stops), attempts


def _through_deuce(
    match: Match,
    events: dict[Turn, dict[_Event, Fraction]],
    stops: dict[_Stop, Fraction],
    attempts: list[Fraction],
) -> None:
    """Shares the chance of reaching deuce among the endings, in place."""
    entering = {stop: stops.pop(stop) for stop in list(stops) if stop.kind == "deuce"}
    onward: dict[_Stop, dict[_Stop, Fraction]] = {}
    waiting = list(entering)
    while waiting:
        state = waiting.pop()
        if state.kind == "deuce" and state not in onward:
            onward[state] = defaultdict(Fraction)
            for event, chance in events[state.turn].items():
                if stop := _stop(match, event, state.lead + event.first - event.second, at_target=True):
                    onward[state][stop] += chance
                    waiting.append(stop)
    # In order of lead, elimination stays within a narrow band.
    within = {
        state: {s: chance for s, chance in onward[state].items() if s in onward} for state in sorted(onward)
    }
    for state, times in expected_visits(within, entering).items():
        attempts[state.turn[0]] += times
        for stop, chance in onward[state].items():
            if stop not in onward:
                stops[stop] += times * chance
