"""The solver's front door: every whole-match figure is asked of a Solver."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import TypeVar, assert_never, cast

from printkit.limits import ODDS_STEPS
from printkit.odds import costs, trials
from printkit.odds.budget import Budget, Meter, TooMuchWork
from printkit.odds.match import solve_match, solve_score, solve_tiebreak
from printkit.odds.pot_matches import HoldsMatch, final_scores, solve_race_match, solve_turns_match
from printkit.odds.pot_turns import TurnOdds, least_best_hold, solve_turn
from printkit.odds.result import MatchOdds, either
from printkit.odds.series import SeriesScores, best_of_scores, dual_scores
from printkit.odds.sides import SideOdds, solve_lanes
from printkit.odds.tiebreak import TiebreakRound
from printkit.odds.timer import TimerRow, untimed_games
from printkit.odds.weights import Spread
from printkit.rules.game import (
    ChartedGame,
    ChartGame,
    Flavour,
    Game,
    PoolGame,
    PotGame,
    Series,
    SideGame,
    Tally,
)
from printkit.rules.schedule import Race, Turns
from printkit.rules.side_play import as_chart_game

__all__ = ["Solver", "TooMuchWork"]

Answer = TypeVar("Answer")

_HOLDS_APART = 5  # a game that lists no holds compares the best with those this far either side of it


class Solver:
    """Works out odds for one job, within one budget of work, and remembers what it has solved.

    Any method raises TooMuchWork if the budget cannot pay for the answer. Refusals are remembered too, so
    asking twice costs nothing. Answers are shared between those who ask, and must not be changed.
    """

    def __init__(
        self, budget: int = ODDS_STEPS, before_work: Callable[[int], object] = lambda steps: None
    ) -> None:
        """The budget is in the steps of costs.py. See Budget for `before_work`."""
        self._budget = Budget(budget, before_work)
        self._answers: dict[Hashable, object] = {}
        self._refusals: dict[Hashable, TooMuchWork] = {}

    @property
    def steps_spent(self) -> int:
        """The work done so far."""
        return self._budget.spent.total()

    def match_odds(self, game: ChartGame) -> MatchOdds | None:
        """How a match ends. None under a timer, where the number of rolls is not known."""
        if game.schedule.period_minutes:
            return None
        return self._match_odds(game, self._length_meter(game))

    def score_spread(self, game: ChartGame) -> Spread | None:
        """Either side's score before any tiebreak. None unless both sides always have all their turns."""
        if game.schedule.period_minutes:
            return None
        return self._score_spread(game, self._length_meter(game))

    def timer_table(self, game: ChartGame) -> list[TimerRow]:
        """The odds at five lengths around what the timer is likely to allow."""
        meter = self._budget.meter("match.period_minutes")
        return [
            TimerRow(count, self._match_odds(untimed, meter), self._score_spread(untimed, meter))
            for count, untimed in untimed_games(game).items()
        ]

    def tiebreak_round(self, game: ChartGame) -> TiebreakRound:
        """What one round of the game's tiebreak can come to. The game must have a tiebreak."""
        meter = self._budget.meter("match.tiebreak")
        return self._once(("tiebreak", _rules_of_play(game)), lambda: solve_tiebreak(game, meter))

    def expected_tally(self, game: ChartGame, tally: Tally) -> Fraction | None:
        """The expected count against one side in regular play, before the toss. None under a timer."""
        odds, meter = self.match_odds(game), self._length_meter(game)
        if odds is None:
            return None
        rolls_by_both = self._once(("rolls", _rules_of_play(game)), lambda: meter.plus(*odds.rolls))
        return rolls_by_both / 2 * game.dice.chance(tally.on)

    def series_scores(self, game: Game) -> SeriesScores | None:
        """The chance of each final score in matches won, one named side first. None where it is not known."""
        if game.series is None:
            return None
        match game:
            case ChartGame():
                return self._series_scores(game, game.series)
            case PoolGame() | PotGame():
                return None  # their matches turn on the players' choices
            case _:
                assert_never(game)

    def side_odds(self, game: SideGame) -> SideOdds:
        """Each side's chance of winning. For more on a game of two sides, solve `as_chart_game` of it."""
        meter, schedule = self._length_meter(game), game.schedule
        if isinstance(schedule, Race) and not game.has_two_sides:
            return self.lane_odds(game, (schedule.target,) * len(game.sides))
        odds = self._match_odds(as_chart_game(game), meter)
        wins = dict(zip(game.sides, (odds.wins["first"], odds.wins["second"]), strict=True))
        return SideOdds(wins, odds.draw, either(odds.rolls))

    def lane_odds(self, game: SideGame, targets: tuple[int, ...]) -> SideOdds:
        """For a race of one point at a time, in which each side has its own target."""
        question, meter = ("lanes", game.sides, game.chart, targets), self._length_meter(game)
        return self._once(question, lambda: solve_lanes(game, targets, meter))

    def best_hold(self, game: PotGame) -> int:
        """The least hold that banks the most in a turn, on average. It is not always the way to win."""
        meter = self._budget.meter("dice")
        return self._once(("best hold", game.chart), lambda: least_best_hold(game, meter))

    def holds(self, game: PotGame) -> tuple[int, ...]:
        """The strategies to compare, lowest first: the game's own, or else the best and one either side."""
        if game.hold_at:
            return game.hold_at
        best = self.best_hold(game)
        return tuple(sorted({max(1, best - _HOLDS_APART), best, best + _HOLDS_APART}))

    def turn_odds(self, game: PotGame, hold: int) -> TurnOdds:
        """One turn of a player who banks once the pot has so much, with any target out of reach."""
        meter = self._budget.meter("match.hold_at")
        return self._once(("turn", game.chart, hold), lambda: solve_turn(game, hold, meter))

    def holds_match(self, game: PotGame, own_hold: int, other_hold: int) -> HoldsMatch | None:
        """One hold's chances against another's. None in a race where a score can be lost: it is too slow."""
        if own_hold > other_hold:
            mirror = self.holds_match(game, other_hold, own_hold)
            return mirror.for_the_other() if mirror else None
        meter = self._budget.meter(f"{_length_setting(game)} or match.hold_at")
        question = ("holds", game.chart, game.schedule, own_hold, other_hold)
        match schedule := game.schedule:
            case Race() if game.wipe_out_chance:
                return None
            case Race():
                # Not by way of `turn_odds`: each question tops up the budget's reserve, and these are many.
                turn_at = cache(lambda hold: solve_turn(game, hold, meter))
                return self._once(
                    question, lambda: solve_race_match(turn_at, own_hold, other_hold, schedule.target, meter)
                )
            case Turns():
                own, other = (self.pot_scores(game, schedule, hold) for hold in (own_hold, other_hold))
                return self._once(question, lambda: solve_turns_match(own, other, meter))
            case _:
                assert_never(schedule)

    def pot_scores(self, game: PotGame, schedule: Turns, hold: int) -> Spread:
        """The final score of a player who keeps to one hold for all their turns."""
        turn, meter = self.turn_odds(game, hold), self._length_meter(game)

        def solve() -> Spread:
            scores = final_scores(turn, schedule.turns_per_side, meter)
            meter.charge(scores.reading_steps())
            return scores

        return self._once(("pot scores", game.chart, schedule, hold), solve)

    def successes(self, game: ChartedGame, chance: Fraction, matches: int) -> Spread:
        """How many of so many matches end in some way, given the chance that one of this game's does."""
        meter = self._length_meter(game)
        return self._once(("successes", chance, matches), lambda: trials.successes(chance, matches, meter))

    def allow_for_writing(self, game: ChartedGame, numbers: Iterable[Fraction]) -> None:
        """Pays for writing out figures of this game in full, which can be more work than finding them."""
        parts = [part for number in numbers for part in number.as_integer_ratio()]
        steps = sum(costs.writing_in_decimal(part.bit_length()) for part in parts)
        is_dual = game.series is not None and game.series.is_dual
        meter = self._series_meter(game) if is_dual else self._length_meter(game)
        self._once(("writing", game, steps), lambda: meter.charge(steps))

    def _match_odds(self, game: ChartGame, meter: Meter) -> MatchOdds:
        tiebreak = self.tiebreak_round(game) if game.schedule.tiebreak else None
        return self._once(("match", _rules_of_play(game)), lambda: solve_match(game, tiebreak, meter))

    def _score_spread(self, game: ChartGame, meter: Meter) -> Spread | None:
        odds = self._match_odds(game, meter)
        return self._once(("score", _rules_of_play(game)), lambda: solve_score(game, odds, meter))

    def _series_scores(self, game: ChartGame, series: Series) -> SeriesScores | None:
        odds = self.match_odds(game)
        if not series.is_dual:
            never_ends = odds is not None and odds.draw == 1
            return None if never_ends else best_of_scores(series.matches)
        if odds is None and game.can_be_drawn:
            return None
        draw, meter = odds.draw if odds else Fraction(0), self._series_meter(game)
        return self._once(("dual", series, draw), lambda: dual_scores(series.matches, draw, meter))

    def _length_meter(self, game: ChartedGame) -> Meter:
        return self._budget.meter(_length_setting(game))

    def _series_meter(self, game: ChartedGame) -> Meter:
        return self._budget.meter(f"series.team_size or {_length_setting(game)}")

    def _once(self, question: Hashable, work_out: Callable[[], Answer]) -> Answer:
        """The answer to a question, or its refusal, worked out only the first time that it is asked."""
        if question in self._refusals:
            raise TooMuchWork(*self._refusals[question].problems)
        if question not in self._answers:
            self._budget.restore_reserve()
            try:
                self._answers[question] = work_out()
            except TooMuchWork as refusal:
                # A copy, since the traceback of the original holds on to all the numbers of the attempt.
                self._refusals[question] = TooMuchWork(*refusal.problems)
                raise
        return cast(Answer, self._answers[question])


def _rules_of_play(game: ChartGame) -> Hashable:
    """All that the odds of a match depend on, so that games that differ in nothing else share them.

    It names what to leave out, so that a new rule counts without being listed here.
    """
    return replace(game, flavour=Flavour(""), tallies=(), series=None, dice_set=())


def _length_setting(game: ChartedGame) -> str:
    if game.schedule.period_minutes:
        return "match.period_minutes"
    length = f"match.{game.schedule.length_key}"
    return f"{length} or match.periods" if game.schedule.periods > 1 else length
