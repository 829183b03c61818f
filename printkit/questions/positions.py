"""Close finishes of a chart game, for questions on what the next roll or two can do.

Every position is reached from the toss by `step`, so it can arise in a real match. Ida is whoever rolls next.
"""

from bisect import bisect
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, islice
from random import Random

from printkit.keyed import Roller
from printkit.questions.events import is_countable
from printkit.questions.row_names import row_name
from printkit.rules.chart import Chart, ChartRow, Effect
from printkit.rules.game import ChartGame
from printkit.rules.in_play import follow_up_in_play, follow_ups_in_play
from printkit.rules.play import State, opening, other_side, play, step
from printkit.rules.schedule import Innings, Race
from printkit.wording.voice import Voice

_MATCHES = 16
_STEPS_IN_ALL = 1500  # after which no further match is begun
_STEPS_IN_A_MATCH = 10_000  # a longer match has no positions
_LAST_STATES = 3  # of each match, from which every next roll is tried
_NARROWEST_MARGIN = 2  # a lead of this size is close in any game
_LOW_SCORES = range(9, 20)  # where each match is held, for the young
_EARLY_ROLLS = 16
_MOST_RESULTS = 60  # of a roll and its follow-ups, beyond which no pupil could sort through them


@dataclass(frozen=True)
class RowPath:
    """One row of the chart, and then a row of each follow-up that it leads to."""

    steps: tuple[tuple[Chart, ChartRow], ...]
    chance: Fraction
    effect: Effect

    @property
    def row(self) -> ChartRow:
        """That of the main chart."""
        return self.steps[0][1]

    def name(self, say: Voice) -> str:
        """Such as "a shot (then a goal)"."""
        return say("positions.result", names=[row_name(row, chart, say) for chart, row in self.steps])


@dataclass(frozen=True)
class Position:
    """A state of a match, as seen by the side that is about to roll."""

    game: ChartGame
    state: State

    @property
    def ida(self) -> int:
        return self.state.scores[self.state.roller]

    @property
    def tam(self) -> int:
        return self.state.scores[other_side(self.state.roller)]

    @property
    def lead(self) -> int:
        """Ida's, which is negative if she is behind."""
        return self.ida - self.tam

    @property
    def race(self) -> Race | None:
        """The schedule, if it has a target in place of a last roll."""
        return self.game.schedule if isinstance(self.game.schedule, Race) else None

    @property
    def label(self) -> str:
        return f"{self.ida} {self.tam}"

    @property
    def fact(self) -> str:
        """Positions with the same lead are the same question."""
        return f"finish with a lead of {self.lead}"

    def after(self, effect: Effect, state: State | None = None) -> State:
        """The state after a roll that is not blocked: from this position, or from a later state."""
        return step(self.game.schedule, state or self.state, effect)

    def is_won(self, state: State) -> bool:
        """Whether Ida has won by a later state."""
        return state.winner == self.state.roller

    def winning(self, results: Iterable[RowPath]) -> list[RowPath]:
        """Those that win the match for Ida with this roll."""
        return [result for result in results if self.is_won(self.after(result.effect))]

    def levelling(self, results: Iterable[RowPath]) -> list[RowPath]:
        """Those that leave the scores level, with no winner."""
        states = ((result, self.after(result.effect)) for result in results)
        return [result for result, state in states if state.winner is None and not state.lead]

    def opening_words(self, say: Voice) -> str:
        """The score, and how the match stands with one roll to think about."""
        return say("positions.race" if self.race else "positions.last_roll", position=self)


def results_of(game: ChartGame) -> list[RowPath]:
    """All that a roll can come to. Empty if there are too many to ask about."""
    results = list(islice(_results(game.chart), _MOST_RESULTS + 1))
    return results if len(results) <= _MOST_RESULTS else []


def chance_of(results: Iterable[RowPath]) -> Fraction:
    return sum((result.chance for result in results), Fraction(0))


def has_countable_follow_ups(game: ChartGame) -> bool:
    """A sheet gives the ways of the main chart's rows where they are hard to count, but not a follow-up's."""
    return all(is_countable(chart.dice) for chart in follow_ups_in_play(game.chart))


def is_over(state: State) -> bool:
    """Whether regular play has ended."""
    return state.ending is not None or state.in_tiebreak


def last_rolls(game: ChartGame, low_scores: bool = False) -> list[Position]:
    """Positions at the last roll or, in a race, near its end. Each has different scores."""
    found: dict[str, Position] = {}
    for position in close_finishes(game, low_scores):
        states = (position.after(effect) for effect in game.chart.effects)
        # A winning lead changes nothing at a last roll. In a race it would be one more rule to state.
        if all(state.ending != "lead" if position.race else is_over(state) for state in states):
            found.setdefault(position.label, position)
    return list(found.values())


def leads_reached(game: ChartGame) -> list[tuple[int, int]]:
    """Early scores from some matches, in which both sides have scored and one leads. The higher is first."""
    scores: dict[tuple[int, int], None] = {}
    for number in range(_MATCHES):
        for roll in islice(play(game, Roller("lead", number)), _EARLY_ROLLS):
            if not is_over(roll.after) and roll.after.lead and min(roll.after.scores):
                scores[max(roll.after.scores), min(roll.after.scores)] = None
    return list(scores)


@lru_cache(maxsize=32)
def close_finishes(game: ChartGame, low_scores: bool = False) -> tuple[Position, ...]:
    """Positions from the last few rolls of some close matches."""
    margin = max(_NARROWEST_MARGIN, *(abs(effect.gain) for effect in game.chart.effects))
    states: dict[State, None] = {}
    steps = 0
    for number in range(_MATCHES):
        highest = _LOW_SCORES[number % len(_LOW_SCORES)] if low_scores else None
        played = list(islice(_close_match(game, number, 1 + number % margin, highest), _STEPS_IN_A_MATCH))
        for state in played[-_LAST_STATES:]:
            nexts = (step(game.schedule, state, effect) for effect in game.chart.effects)
            states |= dict.fromkeys([state, *nexts])
        steps += len(played)
        if steps > _STEPS_IN_ALL:
            break
    return tuple(
        Position(game, state) for state in states if not is_over(state) and abs(state.lead) <= margin
    )


def _close_match(game: ChartGame, seed: int, margin: int, highest: int | None) -> Iterator[State]:
    """The states of a match with no blocks. A roll that would end it or spoil it gives way to another."""
    schedule, effects = game.schedule, list(game.chart.effects)
    bounds = list(accumulate(map(float, game.chart.effects.values())))[:-1]
    random = Random(seed).random  # the one method whose results Python promises to keep
    most_points = max(effect.points for effect in effects)
    rolls_near_target = _LAST_STATES + seed % _LAST_STATES

    def stays_close(before: State, after: State) -> bool:
        if highest and not isinstance(schedule, Race) and max(after.scores) > max(highest, *before.scores):
            return False
        if isinstance(schedule, Innings):
            if not before.second_innings:
                return True
            # A chase stops just short of the score to beat, or it would be over long before the last roll.
            was, now = Position(game, before).lead, Position(game, after).lead
            return now <= max(was, -margin) and (now > was or was >= -margin)
        return abs(after.lead) <= margin or abs(after.lead) < abs(before.lead)

    state: State | None = opening(schedule)
    while state and rolls_near_target:
        yield state
        # A race has no last roll, and could be kept close for ever.
        if isinstance(schedule, Race) and max(state.scores) + most_points >= schedule.target:
            rolls_near_target -= 1
        drawn = bisect(bounds, random())
        before, state = state, None
        for effect in effects[drawn:] + effects[:drawn]:
            after = step(schedule, before, effect)
            if is_over(after):
                continue
            if stays_close(before, after):
                state = after
                break
            state = state or after


def _results(chart: Chart) -> Iterator[RowPath]:
    for row in chart.rows:
        first, chance = ((chart, row),), chart.chance(row)
        if follow_up := follow_up_in_play(row):
            for rest in _results(follow_up):
                yield RowPath(first + rest.steps, chance * rest.chance, row.effect.plus(rest.effect))
        else:
            yield RowPath(first, chance, row.effect)
