"""Get past a block, or through a follow-up roll."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.effort import fraction_size
from printkit.questions.events import Event, is_countable, row_event
from printkit.questions.facts import product_sum
from printkit.questions.kind import CHARTED_GAMES, Case, Kind, Priority
from printkit.questions.row_names import told_apart
from printkit.rules.chart import Chart
from printkit.rules.game import ChartedGame, ChartGame


@dataclass(frozen=True)
class FollowUp:
    """The result wanted of a follow-up roll."""

    chart: Chart
    result_name: str
    has_rerolls: bool  # so that the result is out of only the ways that stand


@dataclass(frozen=True)
class Solution:
    """The product of the two stages' chances."""

    event: Event
    follow_up: FollowUp | None  # without one, the other stage is getting past the block
    other_chance: Fraction  # of the other stage
    chance: Fraction
    outcomes: int  # of the two stages together
    chances_added: Fraction  # the likely slip


def cases(game: ChartedGame, context: Context) -> Iterator[Case[Solution]]:
    """Each event after a block, then each row with each result of its follow-up roll."""
    say = context.say
    if isinstance(game, ChartGame) and game.block and game.block_chance < 1 and is_countable(game.block.dice):
        for event in context.events:
            yield _case(f"block {event.id}", event, None, 1 - game.block_chance, game.block.dice.outcomes)
    for first in game.chart.rows:
        chart = first.then
        if chart and first.ways and is_countable(chart.dice):
            event = row_event(game, first, say)
            standing = sum(row.ways for row in chart.final_chances)
            for second, chance in chart.final_chances.items():
                name = told_apart(say("events.quoted", row=second), second, chart, say)
                follow_up = FollowUp(chart, name, has_rerolls=standing < chart.dice.outcomes)
                if chance < 1 or not follow_up.has_rerolls:
                    yield _case(f"{first.id} {second.id}", event, follow_up, chance, standing)


def _case(
    label: str, event: Event, follow_up: FollowUp | None, other_chance: Fraction, other_outcomes: int
) -> Case[Solution]:
    solution = Solution(
        event,
        follow_up,
        other_chance,
        chance=event.chance * other_chance,
        outcomes=event.dice.outcomes * other_outcomes,
        chances_added=event.chance + other_chance,
    )
    return Case(
        solution,
        label,
        about={event.id},
        effort=fraction_size(solution.chance),
        sums={product_sum(event.chance, other_chance)},
    )


KIND = Kind(
    suits=CHARTED_GAMES,
    any_chart=True,
    cases=cases,
    place=55,
    topic="combined",
    marks=3,
    minutes=3,
    priority=Priority.SPECIAL,
    room=17,
    needs=("follow-ups",),
    ways="rounded",
)
