"""The chance that one of a game's many dice shows more than a number."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from printkit.questions.context import Context
from printkit.questions.events import is_countable
from printkit.questions.kind import ALL_GAMES, Case, Kind, Priority
from printkit.rules.game import Game

_MOST_NUMBERS = 20


@dataclass(frozen=True)
class Solution:
    """The faces above a number, over all the faces."""

    die_name: str  # unless they are all alike
    sides: int
    number: int
    faces: tuple[int, ...]
    ways: int
    chance: Fraction
    ways_with_number: int  # the likely slip


def cases(game: Game, context: Context) -> Iterator[Case[Solution]]:
    """Only where the dice together have too many ways for pupils to count."""
    dice = game.dice
    if is_countable(dice):
        return
    # "The two red dice" would not say which one he rolls, so a die among others must be the only one like it.
    lone = [die for die in dice.each if dice.each.count(die) == 1]
    for place, die in enumerate(dice.each[:1] if len(set(dice.each)) == 1 else lone):
        name, sides = context.say.die(die) if lone else "", len(die.faces)
        for number in sorted(set(die.faces))[:-2][:_MOST_NUMBERS]:
            faces = tuple(face for face in die.faces if face > number)
            ways, with_number = len(faces), len(faces) + die.faces.count(number)
            solution = Solution(
                name, sides, number, tuple(sorted(set(faces))), ways, Fraction(ways, sides), with_number
            )
            yield Case(solution, f"{number} on die {place}" if place else str(number))


KIND = Kind(
    suits=ALL_GAMES,
    any_chart=True,
    cases=cases,
    place=41,
    topic="fractions",
    marks=2,
    minutes=2,
    room=14,
    ways="unused",
    priority=Priority.ON_REQUEST,
)
