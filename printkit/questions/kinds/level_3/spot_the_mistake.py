"""Find the first mistake in someone's working for how often a result will not come, and mend it."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import product

from printkit.questions.broad_events import broad_events
from printkit.questions.context import Context
from printkit.questions.events import Event
from printkit.questions.faulty_working import explained, first_wrong, miscounted_ways, worded_lines
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.rules.game import Game

_FEWEST_ROLLS, _MOST_ROLLS = 100, 450
_EASY_MULTIPLIERS = (2, 3, 4, 5, 10, 20, 30, 40, 50)
_MOST_SIZES = 3


@dataclass(frozen=True)
class Working:
    """The number that each line brings in. With no `rolls`, it stops at the probability."""

    ways: int
    other_ways: int
    top: int  # of the probability
    rolls: int
    expected: int
    only_divides: bool  # the last line's mistake


@dataclass(frozen=True)
class Solution:
    """After its one mistake, the written working follows on correctly."""

    event: Event
    right: Working
    written: Working
    line: int
    reason: str  # what went wrong, in a sentence
    answer: Fraction


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each result, with a mistake in each line in turn. Dice with very many ways lose the last line."""
    sizes = (game.dice.outcomes * times for times in _EASY_MULTIPLIERS)
    humane = [rolls for rolls in sizes if _FEWEST_ROLLS <= rolls <= _MOST_ROLLS][:_MOST_SIZES]
    for rolls, event in product(humane or [0], broad_events(context)):
        right = _working(event, rolls)
        answer = Fraction(right.expected) if rolls else event.miss_chance
        for line, (written, reason) in enumerate(_mistakes(event, right), 1):
            if (written.top, written.expected) != (right.top, right.expected):
                solution = Solution(event, right, written, line, explained(reason, context.say), answer)
                label, sums = f"{event.id} {rolls} {line}", {f"{rolls} rolls without {event.ways} ways"}
                yield Case(solution, label, asks={event.fact}, about={event.id}, sums=sums)


def _mistakes(event: Event, right: Working) -> Iterator[tuple[Working, str]]:
    rolls, other_ways = right.rolls, right.other_ways
    ways, reason = miscounted_ways(event)
    yield _working(event, rolls, ways=ways), reason
    slip = first_wrong(other_ways, _without_borrowing(event.dice.outcomes, event.ways), other_ways - 1)
    yield _working(event, rolls, other_ways=slip), "subtraction"
    yield _working(event, rolls, top=first_wrong(other_ways, event.ways, 1)), "wrong_top"
    if rolls:
        yield _working(event, rolls, only_divides=True), "only_divides"


def _working(
    event: Event, rolls: int, ways: int = 0, other_ways: int = 0, top: int = 0, only_divides: bool = False
) -> Working:
    """Each number that is not given follows correctly from those before it."""
    outcomes = event.dice.outcomes
    ways = ways or event.ways
    other_ways = other_ways or outcomes - ways
    top = top or other_ways
    expected = rolls // outcomes * (1 if only_divides else top)
    return Working(ways, other_ways, top, rolls, expected, only_divides)


def _without_borrowing(whole: int, part: int) -> int:
    """Taking the smaller digit from the larger in each column, as in 36 − 9 = 33."""
    columns = zip(str(whole), str(part).zfill(len(str(whole))), strict=True)
    return int("".join(str(abs(int(upper) - int(lower))) for upper, lower in columns)) % whole


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    figure=partial(worded_lines, "questions/spot_the_mistake"),
    place=65,
    topic="mistakes",
    marks=2,
    minutes=3,
    priority=Priority.ON_REQUEST,
    ways="few",
    figure_share=0.62,
)
