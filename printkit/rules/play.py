"""One pure step from a state and a roll to the next state, and matches played with it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from printkit.rules.chart import Chart, Effect, Row
from printkit.rules.game import FIRST, SECOND, ChartGame, Match

Ending = Literal["instant", "lead", "points", "tiebreak", "draw"]


@dataclass(frozen=True)
class State:
    roller: int = FIRST
    scores: tuple[int, int] = (0, 0)
    period: int = 0
    used: int = 0  # rolls or turns spent in this period, innings, tiebreak round or race turn
    extra_rolls: int = 0
    outs: int = 0
    second_innings: bool = False
    in_tiebreak: bool = False
    ending: Ending | None = None
    winner: int | None = None

    @property
    def lead(self) -> int:
        return self.scores[FIRST] - self.scores[SECOND]


@dataclass(frozen=True)
class Roll:
    """One attempt to roll. A blocked one has no faces and no rows."""

    before: State
    faces: tuple[int, ...]
    rows: tuple[Row, ...]
    after: State


def opening(match: Match, period: int = 0, scores: tuple[int, int] = (0, 0)) -> State:
    """The start of a period. A side with the choice rolls first."""
    return State(FIRST if match.openers[period] == "first" else SECOND, scores, period)


def step(match: Match, state: State, effect: Effect | None) -> State:
    """The state after one roll, or after a block if there is no effect."""
    rolled = effect or Effect()
    gained = (rolled.points, rolled.opponent_points)
    first, second = gained if state.roller == FIRST else gained[::-1]
    state = replace(state, scores=(state.scores[FIRST] + first, state.scores[SECOND] + second))
    if rolled.wins:
        return replace(state, ending="tiebreak" if state.in_tiebreak else "instant", winner=state.roller)
    if match.by_turns and rolled.again and not rolled.out and state.extra_rolls < match.extra_rolls:
        return replace(state, extra_rolls=state.extra_rolls + 1)
    if not state.in_tiebreak and match.lead_wins(state.lead):
        return _won_by_leader(state, "lead")
    if match.is_race:
        return _after_race_roll(match, state, effect)
    state = replace(state, used=state.used + 1, extra_rolls=0)
    if match.outs:
        return _after_innings_turn(match, replace(state, outs=state.outs + rolled.out))
    if match.by_turns or not rolled.again:
        state = replace(state, roller=1 - state.roller)
    if state.in_tiebreak:
        return _after_tiebreak_turn(match, state)
    period_over = state.used == match.count * (2 if match.by_turns else 1)
    return _after_period(match, state) if period_over else state


def play(game: ChartGame, roll_die: Callable[[int], int]) -> Iterator[Roll]:
    """A whole match. Under a timer, periods run to their written length."""
    state = opening(game.match)
    while state.ending is None:
        faces: tuple[int, ...] = ()
        rows: list[Row] = []
        effect = None
        blocked = (
            game.block and not state.extra_rolls and sum(game.block.dice.roll(roll_die)) in game.block.on
        )
        chart: Chart | None = None if blocked else game.chart
        while chart:
            shown = chart.dice.roll(roll_die)
            faces = faces or shown
            rows.append(chart.row_for(sum(shown)))
            effect = rows[-1].effect.plus(effect or Effect())
            chart = rows[-1].then
        before, state = state, step(game.match, state, effect)
        yield Roll(before, faces, tuple(rows), state)


def race_turn_after(match: Match, roller: int, used: int, effect: Effect | None) -> tuple[int, int]:
    """Who rolls next in a race, and how many rolls of their turn are spent."""
    if effect and effect.again:
        return roller, used
    if effect and used + 1 < match.rolls_per_turn:
        return roller, used + 1
    return 1 - roller, 0


def _won_by_leader(state: State, ending: Ending) -> State:
    return replace(state, ending=ending, winner=FIRST if state.lead > 0 else SECOND)


def _after_race_roll(match: Match, state: State, effect: Effect | None) -> State:
    if max(state.scores) >= match.count and abs(state.lead) >= match.win_by:
        return _won_by_leader(state, "points")
    roller, used = race_turn_after(match, state.roller, state.used, effect)
    return replace(state, roller=roller, used=used)


def _after_innings_turn(match: Match, state: State) -> State:
    if state.used < match.count and state.outs != match.outs:
        return state
    if state.second_innings:
        return _after_period(match, state)
    return replace(state, roller=1 - state.roller, used=0, outs=0, second_innings=True)


def _after_tiebreak_turn(match: Match, state: State) -> State:
    turns = match.tiebreak and match.tiebreak.turns_per_side
    if turns and state.used < 2 * turns:
        return state
    return _won_by_leader(state, "tiebreak") if state.lead else replace(state, used=0)


def _after_period(match: Match, state: State) -> State:
    if state.period + 1 < match.periods:
        return opening(match, state.period + 1, state.scores)
    if state.lead:
        return _won_by_leader(state, "points")
    return replace(state, in_tiebreak=True, used=0) if match.tiebreak else replace(state, ending="draw")
