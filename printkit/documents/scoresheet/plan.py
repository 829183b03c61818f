"""Which boxes one match needs. This is where the score sheet tells the schedules apart."""

from dataclasses import dataclass
from math import ceil
from typing import Literal, assert_never

from printkit.rules.game import ChartGame
from printkit.rules.pace import usual_rolls
from printkit.rules.schedule import FirstScore, Innings, Opener, PeriodSchedule, Race, Rolls, Rounds, Turns
from printkit.wording.effects import can_score_on_others_roll
from printkit.wording.voice import Voice

Closer = Literal["outs", "total"]  # a column at the end of a run

# Where the number of goes is not fixed, a sheet has boxes for this many times the usual.
_TIMER_SPARE, _RACE_SPARE = 1.5, 1.6
_MOST_GUESSED_BOXES = 300
_OPENER_NOTES: dict[Opener, str] = {
    "first": "scoresheet.winner_opens",
    "second": "scoresheet.loser_opens",
    "second chooses": "scoresheet.loser_chooses",
}


@dataclass(frozen=True)
class Run:
    """Numbered boxes under one title, with the columns that close them. A run with no title has no note."""

    title: str
    note: str
    numbers: tuple[int, ...]
    closers: tuple[Closer, ...] = ()

    @property
    def columns(self) -> int:
        return len(self.numbers) + len(self.closers)


@dataclass(frozen=True)
class TiebreakBoxes:
    """A tiebreak gets as many whole rounds as there is room for, and at least one."""

    per_round: int
    numbered_by_round: bool


@dataclass(frozen=True)
class GridPlan:
    """The boxes of one match, before they are fitted to a page."""

    runs: list[Run]
    is_ledger: bool  # a column for each go of either side; otherwise each side has a row of its own turns
    is_open_ended: bool = False  # one run with no fixed end, which takes a line for who rolled
    tiebreak: TiebreakBoxes | None = None
    outs: int | None = None


def plan_grid(game: ChartGame, say: Voice) -> GridPlan:
    """A box for every go of regular play."""
    schedule = game.schedule
    # Points for the other side would have no place in a row of one's own turns.
    both_score = can_score_on_others_roll(game)
    match schedule:
        case Rolls():
            rolls = _goes_in_a_period(game, schedule, schedule.rolls_per_period, rolls_in_a_go=1)
            runs = _period_runs(schedule, rolls, say)
            return GridPlan(runs, is_ledger=True, tiebreak=_tiebreak_boxes(schedule, boxes_in_a_go=1))
        case Turns():
            turns = _goes_in_a_period(game, schedule, schedule.turns_per_side, rolls_in_a_go=2)
            boxes_in_a_go = 2 if both_score else 1
            runs = _period_runs(schedule, turns * boxes_in_a_go, say)
            return GridPlan(runs, is_ledger=both_score, tiebreak=_tiebreak_boxes(schedule, boxes_in_a_go))
        case Innings():
            turns = _goes_in_a_period(game, schedule, schedule.turns_per_side, rolls_in_a_go=1)
            runs = _innings_runs(schedule, turns, both_score, say)
            return GridPlan(runs, is_ledger=both_score, outs=schedule.outs)
        case Race():
            rolls = min(_MOST_GUESSED_BOXES, ceil(usual_rolls(game) * _RACE_SPARE))
            return GridPlan([Run("", "", _numbers(rolls))], is_ledger=True, is_open_ended=True)
        case _:
            assert_never(schedule)


def _goes_in_a_period(game: ChartGame, schedule: PeriodSchedule, written: int, rolls_in_a_go: int) -> int:
    """As many as the rules say or, under a timer, a generous guess."""
    if schedule.period_minutes is None:
        return written
    usual = usual_rolls(game) / schedule.periods / rolls_in_a_go
    return min(ceil(_MOST_GUESSED_BOXES / schedule.periods), max(1, round(usual * _TIMER_SPARE)))


def _numbers(count: int) -> tuple[int, ...]:
    return tuple(range(1, count + 1))


def _period_runs(
    schedule: PeriodSchedule, boxes: int, say: Voice, closers: tuple[Closer, ...] = ("total",)
) -> list[Run]:
    if schedule.periods == 1:
        return [Run("", "", _numbers(boxes), closers)]
    return [
        Run(say("scoresheet.period", number=number), say(_OPENER_NOTES[opener]), _numbers(boxes), closers)
        for number, opener in enumerate(schedule.openers, 1)
    ]


def _innings_runs(schedule: Innings, turns: int, is_ledger: bool, say: Voice) -> list[Run]:
    """In a ledger, each side's innings needs a run of its own."""
    closers: tuple[Closer, ...] = ("outs", "total")
    if not is_ledger:
        return _period_runs(schedule, turns, say, closers)
    runs = []
    for number, opener in enumerate(schedule.openers, 1):
        title = say("scoresheet.only_period" if schedule.periods == 1 else "scoresheet.period", number=number)
        for note in (_OPENER_NOTES[opener], "scoresheet.reply"):
            runs.append(Run(title, say(note), _numbers(turns), closers))
    return runs


def _tiebreak_boxes(schedule: Rolls | Turns, boxes_in_a_go: int) -> TiebreakBoxes | None:
    match schedule.tiebreak:
        case None:
            return None
        case FirstScore():
            return TiebreakBoxes(boxes_in_a_go, numbered_by_round=False)
        case Rounds(turns_per_side):
            return TiebreakBoxes(turns_per_side * boxes_in_a_go, numbered_by_round=True)
        case _:
            assert_never(schedule.tiebreak)
