"""Something's probability under the old rule and the new, and the change to expect in a run of rolls."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from printkit.questions.context import Context
from printkit.questions.humane import trial_counts
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.shifts import Shift, shifts, ways_sum
from printkit.rules.game import Game

_FEWEST_ROLLS = 150


@dataclass(frozen=True)
class Solution:
    """The probabilities, and their difference over so many rolls."""

    opening: str
    shift: Shift
    outcomes: int
    old_outcomes: int
    has_same_outcomes: bool
    counting_before: str
    counting_now: str
    is_more: bool
    gap: Fraction
    rolls: int
    change: Fraction


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    say = context.say
    for shift in shifts(game, context):
        outcomes, rise = shift.now.dice.outcomes, shift.now.chance - shift.before.chance
        old_outcomes = shift.before.dice.outcomes
        for rolls in trial_counts(lcm(outcomes, old_outcomes), _FEWEST_ROLLS):
            solution = Solution(
                opening=shift.opening_words(say),
                shift=shift,
                outcomes=outcomes,
                old_outcomes=old_outcomes,
                has_same_outcomes=old_outcomes == outcomes,
                counting_before=ways_sum(shift.before, say),
                counting_now=ways_sum(shift.now, say),
                is_more=rise > 0,
                gap=abs(rise),
                rolls=rolls,
                change=rolls * abs(rise),
            )
            yield Case(solution, f"{shift.id} {rolls}", asks=shift.facts, reply_key=shift.reply_key)


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=66,
    topic="variation",
    marks=4,
    minutes=4,
    priority=Priority.ON_REQUEST,
)
