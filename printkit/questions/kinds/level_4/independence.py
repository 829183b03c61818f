"""Test whether an event is independent of what one die shows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from printkit.questions.context import Context
from printkit.questions.effort import is_long_count
from printkit.questions.events import Event, is_countable
from printkit.questions.kind import ALL_GAMES, Case, Kind
from printkit.questions.row_names import die_names
from printkit.rules.game import Game
from printkit.rules.in_play import has_a_number

Condition = Literal["even", "top"]  # what the first die shows


@dataclass(frozen=True)
class Solution:
    """The counted chance of both, against the product of the two chances."""

    event: Event
    die_name: str  # of the first of two
    top: int  # its highest face
    condition: Condition
    condition_chance: Fraction
    product: Fraction  # of the two chances
    both_ways: int
    both_chance: Fraction
    chance_given_condition: Fraction
    is_independent: bool


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Each event against each condition."""
    dice = game.dice
    if not is_countable(dice):
        return
    first = dice.each[0].faces
    conditions: dict[Condition, Sequence[int]] = {"even": [face for face in first if face % 2 == 0]}
    if dice.count == 2:
        conditions["top"] = [face for face in first if face == first[-1]]
    conditions = {name: faces for name, faces in conditions.items() if 0 < len(faces) < len(first)}
    die_name = die_names(dice, context.say)[0] if dice.count == 2 else ""
    for event in context.events:
        for condition, faces in conditions.items():
            solution = _solution(event, die_name, condition, faces)
            # Such as "a 6 on the red die", against what the red die shows.
            if not has_a_number(game) and _turns_on_first_die_alone(event):
                continue
            yield Case(
                solution,
                f"{event.id} {condition}",
                about={event.id},
                effort=is_long_count(event),
                verdict=str(solution.is_independent),
            )


def _turns_on_first_die_alone(event: Event) -> bool:
    first, second = event.dice.each
    return all(len({event.holds((one, other)) for other in second.faces}) == 1 for one in first.faces)


def _solution(event: Event, die_name: str, condition: Condition, faces: Sequence[int]) -> Solution:
    dice = event.dice
    both = [roll for roll in event.rolls if roll[0] in faces]
    condition_chance, both_chance = (
        Fraction(len(faces), len(dice.each[0].faces)),
        Fraction(len(both), dice.outcomes),
    )
    return Solution(
        event=event,
        die_name=die_name,
        top=dice.each[0].faces[-1],
        condition=condition,
        condition_chance=condition_chance,
        product=condition_chance * event.chance,
        both_ways=len(both),
        both_chance=both_chance,
        chance_given_condition=both_chance / condition_chance,
        is_independent=both_chance == condition_chance * event.chance,
    )


KIND = Kind(
    suits=ALL_GAMES, any_chart=True, cases=cases, place=40, topic="conditional", marks=3, minutes=3, room=20
)
