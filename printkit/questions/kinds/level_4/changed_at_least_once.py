"""What a change of rules does to the chance of something in several rolls, and to the wait for it."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import count

from printkit.odds.trials import at_least_once
from printkit.questions.context import Context
from printkit.questions.facts import at_least_once_fact
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.questions.shifts import Shift, shifts
from printkit.rules.game import Game

_ROLL_COUNTS = (3, 4, 5)
_TARGET_PERCENTS = (90, 95, 99)
_ALL_BUT_CERTAIN = Fraction(999, 1000)  # to three decimal places


@dataclass(frozen=True)
class Solution:
    """The chance of at least one under each rule, and the rolls on either side of a target."""

    opening: str
    shift: Shift
    rolls: int
    before: Fraction
    now: Fraction
    percent: int
    enough: int
    too_few: int  # one fewer, which is the likely slip
    enough_misses: Fraction  # the chance of none in so many rolls
    too_few_misses: Fraction
    most_misses: Fraction  # that the target allows


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    for shift in shifts(game, context):
        chance = shift.now.chance
        for percent in _TARGET_PERCENTS:
            most_misses = 1 - Fraction(percent, 100)
            enough = next(rolls for rolls in count(1) if (1 - chance) ** rolls <= most_misses)
            for rolls in _ROLL_COUNTS:
                before, now = at_least_once(shift.before.chance, rolls), at_least_once(chance, rolls)
                if rolls < enough and max(before, now) <= _ALL_BUT_CERTAIN:
                    solution = Solution(
                        opening=shift.opening_words(context.say),
                        shift=shift,
                        rolls=rolls,
                        before=before,
                        now=now,
                        percent=percent,
                        enough=enough,
                        too_few=enough - 1,
                        enough_misses=(1 - chance) ** enough,
                        too_few_misses=(1 - chance) ** (enough - 1),
                        most_misses=most_misses,
                    )
                    asks = {shift.fact, at_least_once_fact(chance, rolls)}
                    yield Case(
                        solution, f"{shift.id} {rolls} {percent}", asks=asks, reply_key=shift.reply_key
                    )


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=81,
    topic="variation",
    marks=4,
    minutes=5,
    priority=Priority.ON_REQUEST,
    room=10,
    room_is_wide=True,
)
