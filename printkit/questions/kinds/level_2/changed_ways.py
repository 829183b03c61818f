"""Count something's ways under the old rule and the new, and say what that does to a run of rolls."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.questions.context import Context
from printkit.questions.humane import trial_counts
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.shifts import Shift, shifts, ways_sum
from printkit.rules.game import Game

_FEWEST_ROLLS = 18


@dataclass(frozen=True)
class Solution:
    """The ways, and the change over some whole sets of all the outcomes."""

    opening: str
    shift: Shift
    outcomes: int
    counting_before: str
    counting_now: str
    other_ways: int  # that do not give it now
    is_more: bool
    gap: int  # in ways; also the likely slip
    rolls: int
    sets: int
    change: int


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    say = context.say
    for shift in shifts(game, context):
        if shift.before.dice.outcomes != shift.now.dice.outcomes:
            continue
        outcomes, rise = shift.now.dice.outcomes, shift.now.ways - shift.before.ways
        for rolls in trial_counts(outcomes, _FEWEST_ROLLS):
            solution = Solution(
                opening=shift.opening_words(say),
                shift=shift,
                outcomes=outcomes,
                counting_before=ways_sum(shift.before, say),
                counting_now=ways_sum(shift.now, say),
                other_ways=outcomes - shift.now.ways,
                is_more=rise > 0,
                gap=abs(rise),
                rolls=rolls,
                sets=rolls // outcomes,
                change=rolls // outcomes * abs(rise),
            )
            yield Case(solution, f"{shift.id} {rolls}", asks=shift.facts, reply_key=shift.reply_key)


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=56,
    topic="variation",
    marks=3,
    minutes=4,
    priority=Priority.ON_REQUEST,
)
