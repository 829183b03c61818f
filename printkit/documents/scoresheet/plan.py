"""Which lines one match needs. This is where the score sheet tells the schedules apart."""

from dataclasses import dataclass
from math import ceil
from typing import Literal, assert_never

from printkit import limits
from printkit.documents.scoresheet.sides import letters_to_circle
from printkit.rules.game import ChartGame, SideGame
from printkit.rules.in_play import can_be_out, can_roll_again, follow_ups_in_play
from printkit.rules.pace import usual_rolls
from printkit.rules.room import race_room, side_race_room, side_tiebreak_room, tiebreak_room
from printkit.rules.schedule import (
    Innings,
    Opener,
    PeriodSchedule,
    Race,
    Rolls,
    Rounds,
    Turns,
    extra_rolls_in_a_turn,
)
from printkit.wording.effects import can_score_on_others_roll
from printkit.wording.voice import Voice

# What a line holds: a go by either side, a turn by each side, or a turn by the one side that is in.
LineKind = Literal["shared", "paired", "innings"]

_TIMER_SPARE = 1.5  # a timed period has lines for this many times the usual
_MOST_GUESSED_LINES = 1500  # in a match
_MOST_TIEBREAK_LINES = 120
_FEWEST_TIEBREAK_LINES = 3
_OPENER_NOTES: dict[Opener, str] = {
    "first": "scoresheet.winner_starts",
    "second": "scoresheet.loser_starts",
    "second chooses": "scoresheet.loser_chooses",
}
_INNINGS_NOTES: dict[Opener, tuple[str, str]] = {
    "first": ("scoresheet.winner_is_in", "scoresheet.loser_is_in"),
    "second": ("scoresheet.loser_is_in", "scoresheet.winner_is_in"),
    "second chooses": ("scoresheet.choice_is_in", "scoresheet.other_is_in"),
}


@dataclass(frozen=True)
class Stretch:
    """Lines under one title: a period, one side's innings, a race or a tiebreak."""

    title: str
    note: str
    lines: int
    is_guess: bool = False  # the rules do not fix its length, so more lines would do no harm
    is_tiebreak: bool = False
    round_lines: int = 0  # in each round of a tiebreak, if that is more than one


@dataclass(frozen=True)
class Plan:
    """The lines of one match, before they are fitted to a page."""

    kind: LineKind
    stretches: tuple[Stretch, ...]
    tiebreak: Stretch | None
    both_score: bool  # a go can change either side's score
    is_one_roll: bool  # a line is always just one roll, so its dice can be written down
    has_outs: bool

    @property
    def all_stretches(self) -> tuple[Stretch, ...]:
        return (*self.stretches, self.tiebreak) if self.tiebreak else self.stretches


def plan_match(game: ChartGame, say: Voice, matches: int, young: bool) -> Plan:
    """A line for every go, and where the rules set no limit, enough for 19 matches in 20."""
    schedule, both_score = game.schedule, can_score_on_others_roll(game)
    most_guessed = min(_MOST_GUESSED_LINES, limits.SCORE_BOXES // matches)
    kind: LineKind = "shared"
    tiebreak = None
    match schedule:
        case Rolls():
            rolls = _goes_in_a_period(game, schedule, schedule.rolls_per_period, 1, most_guessed)
            stretches = _periods(schedule, rolls, say)
            tiebreak = _tiebreak(game, schedule, rolls * schedule.periods, 1, say, young)
        case Turns():
            # Points for the other side would have no place in a column of one's own turns.
            kind, goes_in_a_line = ("shared", 1) if both_score else ("paired", 2)
            goes = 2 * _goes_in_a_period(game, schedule, schedule.turns_per_side, 2, most_guessed)
            stretches = _periods(schedule, goes // goes_in_a_line, say)
            tiebreak = _tiebreak(game, schedule, goes * schedule.periods, goes_in_a_line, say, young)
        case Innings():
            kind = "innings"
            turns = _goes_in_a_period(game, schedule, schedule.turns_per_side, 1, most_guessed)
            stretches = _innings(schedule, turns, say)
        case Race():
            rolls = race_room(game, schedule, most_guessed)
            title = say("scoresheet.race", target=schedule.target)
            stretches = (Stretch(title, say(_OPENER_NOTES["first"]), rolls, is_guess=True),)
        case _:
            assert_never(schedule)
    has_extra_rolls = can_roll_again(game) and extra_rolls_in_a_turn(schedule) > 0
    is_one_roll = not (has_extra_rolls or follow_ups_in_play(game.chart))
    return Plan(kind, stretches, tiebreak, both_score, is_one_roll, can_be_out(game.chart))


def plan_side_match(game: SideGame, say: Voice, young: bool) -> Plan:
    """A line for every roll of a game of two sides. Its periods change nothing, so they run together."""
    tiebreak = None
    match schedule := game.schedule:
        case Rolls():
            rolls = schedule.rolls_in_all
            stretch = Stretch(
                say("scoresheet.so_many_rolls", rolls=rolls), say("scoresheet.from_nothing"), rolls
            )
            if schedule.tiebreak:
                title = say("scoresheet.young_tiebreak" if young else "scoresheet.tiebreak")
                lines = max(_FEWEST_TIEBREAK_LINES, side_tiebreak_room(game, _MOST_TIEBREAK_LINES))
                tiebreak = Stretch(title, say("scoresheet.until_one_leads"), lines, is_tiebreak=True)
        case Race():
            rolls = side_race_room(game, schedule, _MOST_GUESSED_LINES)
            title = say("scoresheet.race", target=schedule.target)
            stretch = Stretch(title, say("scoresheet.from_nothing"), rolls, is_guess=True)
        case _:
            assert_never(schedule)
    is_one_roll = not follow_ups_in_play(game.chart)
    return Plan("shared", (stretch,), tiebreak, both_score=True, is_one_roll=is_one_roll, has_outs=False)


def _goes_in_a_period(
    game: ChartGame, schedule: PeriodSchedule, written: int, rolls_in_a_go: int, most_guessed: int
) -> int:
    """As many as the rules say or, under a timer, a generous guess."""
    if schedule.period_minutes is None:
        return written
    usual = usual_rolls(game) / schedule.periods / rolls_in_a_go
    return max(1, min(most_guessed // (2 * schedule.periods), round(usual * _TIMER_SPARE)))


def _period_title(schedule: PeriodSchedule, number: int, say: Voice) -> str:
    if schedule.periods == 1:
        return say("scoresheet.whole_match")
    if schedule.periods == 2:
        return say("scoresheet.first_period" if number == 1 else "scoresheet.second_period")
    return say("scoresheet.period", number=number)


def _periods(schedule: PeriodSchedule, lines: int, say: Voice) -> tuple[Stretch, ...]:
    is_timed = schedule.period_minutes is not None
    return tuple(
        Stretch(_period_title(schedule, number, say), say(_OPENER_NOTES[opener]), lines, is_timed)
        for number, opener in enumerate(schedule.openers, 1)
    )


def _innings(schedule: Innings, turns: int, say: Voice) -> tuple[Stretch, ...]:
    """Each side's has a stretch to itself, in the order that they are played."""
    stretches = []
    for number, opener in enumerate(schedule.openers, 1):
        for place, note in zip(("first", "second"), _INNINGS_NOTES[opener], strict=True):
            alone = say(f"scoresheet.{place}_side_in")
            title = alone if schedule.periods == 1 else _period_title(schedule, number, say)
            who = say("scoresheet.who_is_in", who=say(note), letters=letters_to_circle(say))
            stretches.append(Stretch(title, who, turns, schedule.period_minutes is not None))
    return tuple(stretches)


def _tiebreak(
    game: ChartGame, schedule: Rolls | Turns, goes: int, goes_in_a_line: int, say: Voice, young: bool
) -> Stretch | None:
    if schedule.tiebreak is None:
        return None
    goes_in_a_round = 2 * schedule.tiebreak.turns_per_side if isinstance(schedule.tiebreak, Rounds) else 1
    round_lines = goes_in_a_round / goes_in_a_line
    most_rounds = max(1, int(_MOST_TIEBREAK_LINES / round_lines))
    rounds = min(most_rounds, tiebreak_room(game, schedule, goes, goes_in_a_round) or most_rounds)
    lines = ceil(max(rounds, ceil(_FEWEST_TIEBREAK_LINES / round_lines)) * round_lines)
    title = say("scoresheet.young_tiebreak" if young else "scoresheet.tiebreak")
    note = _tiebreak_opener(schedule, say)
    if young and goes_in_a_line == 1 and isinstance(schedule.tiebreak, Rounds):
        # Their lines have no numbers to show the rounds, and taking turns already gives the opener.
        note = say("scoresheet.young_round", turns=schedule.tiebreak.turns_per_side)
    return Stretch(
        title, note, lines, is_tiebreak=True, round_lines=int(round_lines) if round_lines > 1 else 0
    )


def _tiebreak_opener(schedule: Rolls | Turns, say: Voice) -> str:
    """Whoever is due to roll. After as many turns each, that is whoever opened the last period."""
    if isinstance(schedule, Rolls):
        return say("scoresheet.next_starts")
    last = schedule.openers[-1]
    return say("scoresheet.same_starter" if last == "second chooses" else _OPENER_NOTES[last])
