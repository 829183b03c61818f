"""Find the first mistake in someone's working for a chance, and mend it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from printkit.questions.broad_events import broad_events
from printkit.questions.context import Context
from printkit.questions.events import Event
from printkit.questions.faulty_working import explained, miscounted_ways, worded_lines
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.rules.game import Game
from printkit.rules.in_play import has_a_number


@dataclass(frozen=True)
class Working:
    """The number that each line brings in."""

    ways: int
    outcomes: int
    bottom: int  # of the fraction


@dataclass(frozen=True)
class Solution:
    """After its one mistake, the written working follows on correctly."""

    event: Event
    right: Working
    written: Working
    line: int
    reason: str  # what went wrong, in a sentence


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each result, with a mistake in each line in turn."""
    dice = game.dice
    values_mislead = has_a_number(game) and len(dice.values) < dice.outcomes
    for event in broad_events(context):
        right, other_ways = Working(event.ways, dice.outcomes, dice.outcomes), dice.outcomes - event.ways
        ways, why_ways = miscounted_ways(event)
        outcomes, why_outcomes = (
            (len(dice.values), "all_totals") if values_mislead else (dice.outcomes - 1, "too_few")
        )
        mistakes = [
            (replace(right, ways=ways), why_ways),
            (replace(right, outcomes=outcomes, bottom=outcomes), why_outcomes),
            (replace(right, bottom=other_ways), "odds"),
        ]
        for line, (written, reason) in enumerate(mistakes, 1):
            solution = Solution(event, right, written, line, explained(reason, context.say))
            yield Case(solution, f"{event.id} {line}", asks={event.fact}, about={event.id})


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    figure=partial(worded_lines, "questions/spot_the_miscount"),
    place=68,
    topic="mistakes",
    marks=2,
    minutes=3,
    priority=Priority.ON_REQUEST,
    ways="few",
    figure_share=0.62,
)
