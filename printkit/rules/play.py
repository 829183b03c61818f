"""One pure step from a state and a roll to the next state, and matches played with it.

This is the plain meaning of the rules. The tests hold the solver to it.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, assert_never

from printkit.rules.chart import ChartRow, Effect, whole_effect
from printkit.rules.game import FIRST, SECOND, ChartGame
from printkit.rules.schedule import Innings, Race, Rolls, Rounds, Schedule, Turns, lead_wins

Ending = Literal["instant", "lead", "points", "tiebreak", "draw"]
RollDie = Callable[[int], int]  # from a number of faces to the face that comes up

_NO_EFFECT = Effect()


class State(NamedTuple):
    """Where a match stands between two rolls. A tuple is much quicker to copy and hash than a dataclass."""

    roller: int = FIRST
    scores: tuple[int, int] = (0, 0)
    period: int = 0
    used: int = 0  # rolls or turns spent in this period, innings, tiebreak round or race turn
    extra_rolls: int = 0  # earned so far in this turn
    outs: int = 0
    second_innings: bool = False
    in_tiebreak: bool = False
    ending: Ending | None = None
    winner: int | None = None

    @property
    def lead(self) -> int:
        """How far the toss winner is ahead."""
        return self.scores[FIRST] - self.scores[SECOND]


@dataclass(frozen=True)
class Roll:
    """One attempt to roll. A blocked one has no faces and no rows."""

    before: State
    faces: tuple[int, ...]
    rows: tuple[ChartRow, ...]  # the row rolled, then that of each follow-up
    after: State


def opening(schedule: Schedule, period: int = 0, scores: tuple[int, int] = (0, 0)) -> State:
    """The start of a period. A side with the choice rolls first."""
    return State(FIRST if schedule.openers[period] == "first" else SECOND, scores, period)


def step(schedule: Schedule, state: State, effect: Effect | None) -> State:
    """The state after one roll, or after a block if there is no effect."""
    rolled = effect or _NO_EFFECT
    state = _with_points(state, rolled)
    if rolled.wins:
        return state._replace(ending="tiebreak" if state.in_tiebreak else "instant", winner=state.roller)
    match schedule:
        case Rolls():
            return _after_shared_roll(schedule, state, rolled)
        case Turns():
            return _rolling_again(schedule, state, rolled) or _after_turn(schedule, state)
        case Innings():
            return _rolling_again(schedule, state, rolled) or _after_innings_turn(schedule, state, rolled)
        case Race():
            return _after_race_roll(schedule, state, effect)
        case _:
            assert_never(schedule)


def play(game: ChartGame, roll_die: RollDie) -> Iterator[Roll]:
    """A whole match. Under a timer, periods run to their written length."""
    state = opening(game.schedule)
    while state.ending is None:
        rolled = [] if _is_blocked(game, state, roll_die) else game.chart.roll(roll_die)
        before, state = state, step(game.schedule, state, whole_effect(rolled) if rolled else None)
        yield Roll(before, rolled[0].faces if rolled else (), tuple(each.row for each in rolled), state)


def race_turn_after(race: Race, roller: int, used: int, effect: Effect | None) -> tuple[int, int]:
    """Who rolls next in a race, and how many rolls of their turn are spent."""
    if effect and effect.again:
        return roller, used
    if effect and used + 1 < race.rolls_per_turn:
        return roller, used + 1
    return other_side(roller), 0


def other_side(side: int) -> int:
    return SECOND if side == FIRST else FIRST


def _is_blocked(game: ChartGame, state: State, roll_die: RollDie) -> bool:
    # A block comes before a turn, so the extra rolls within one are safe from it.
    if game.block is None or state.extra_rolls:
        return False
    return sum(game.block.dice.roll(roll_die)) in game.block.on


def _with_points(state: State, rolled: Effect) -> State:
    if not rolled.points and not rolled.opponent_points:
        return state
    scores = list(state.scores)
    scores[state.roller] += rolled.points
    scores[other_side(state.roller)] += rolled.opponent_points
    return state._replace(scores=(scores[FIRST], scores[SECOND]))


def _won_by_leader(state: State, ending: Ending) -> State:
    return state._replace(ending=ending, winner=FIRST if state.lead > 0 else SECOND)


def _has_winning_lead(schedule: Schedule, state: State) -> bool:
    return not state.in_tiebreak and lead_wins(schedule, state.lead)


def _rolling_again(schedule: Turns | Innings, state: State, rolled: Effect) -> State | None:
    """The state in the middle of a turn, or None if the turn is over."""
    if rolled.again and not rolled.out and state.extra_rolls < schedule.extra_rolls:
        return state._replace(extra_rolls=state.extra_rolls + 1)
    return None


def _after_shared_roll(schedule: Rolls, state: State, rolled: Effect) -> State:
    if _has_winning_lead(schedule, state):
        return _won_by_leader(state, "lead")
    state = state._replace(
        used=state.used + 1, roller=state.roller if rolled.again else other_side(state.roller)
    )
    if state.in_tiebreak:
        return _after_tiebreak_round(state)
    return _after_period(schedule, state) if state.used == schedule.rolls_per_period else state


def _after_turn(schedule: Turns, state: State) -> State:
    if _has_winning_lead(schedule, state):
        return _won_by_leader(state, "lead")
    state = state._replace(used=state.used + 1, extra_rolls=0, roller=other_side(state.roller))
    if not state.in_tiebreak:
        return _after_period(schedule, state) if state.used == 2 * schedule.turns_per_side else state
    if isinstance(schedule.tiebreak, Rounds) and state.used < 2 * schedule.tiebreak.turns_per_side:
        return state
    return _after_tiebreak_round(state)


def _after_innings_turn(schedule: Innings, state: State, rolled: Effect) -> State:
    outs = state.outs + 1 if rolled.out else state.outs
    state = state._replace(used=state.used + 1, extra_rolls=0, outs=outs)
    if state.used < schedule.turns_per_side and state.outs < schedule.outs:
        return state
    if state.second_innings:
        return _after_period(schedule, state)
    return state._replace(roller=other_side(state.roller), used=0, outs=0, second_innings=True)


def _after_race_roll(race: Race, state: State, effect: Effect | None) -> State:
    if _has_winning_lead(race, state):
        return _won_by_leader(state, "lead")
    if max(state.scores) >= race.target and abs(state.lead) >= race.win_by:
        return _won_by_leader(state, "points")
    roller, used = race_turn_after(race, state.roller, state.used, effect)
    return state._replace(roller=roller, used=used)


def _after_tiebreak_round(state: State) -> State:
    return _won_by_leader(state, "tiebreak") if state.lead else state._replace(used=0)


def _after_period(schedule: Schedule, state: State) -> State:
    if state.period + 1 < schedule.periods:
        return opening(schedule, state.period + 1, state.scores)
    if state.lead:
        return _won_by_leader(state, "points")
    return state._replace(in_tiebreak=True, used=0) if schedule.tiebreak else state._replace(ending="draw")
