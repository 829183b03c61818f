"""Which die beats which."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple

from printkit.rules.dice import CONTEST_VALUES, Dice, GameDie
from printkit.rules.game import ChartedGame


class Contest(NamedTuple):
    """Two dice, and how many of their outcomes go each way."""

    first: GameDie
    second: GameDie
    first_higher: int
    second_higher: int
    equal: int

    @classmethod
    def between(cls, first: GameDie, second: GameDie) -> "Contest":
        ways = Dice((first, second), "contest").ways
        return cls(first, second, *(ways.get(value, 0) for value in CONTEST_VALUES))

    @property
    def outcomes(self) -> int:
        return self.first_higher + self.second_higher + self.equal

    @property
    def chance(self) -> Fraction:
        """That the first die is higher."""
        return Fraction(self.first_higher, self.outcomes)

    @property
    def first_beats_second(self) -> bool:
        """Whether it is higher more often than it is lower."""
        return self.first_higher > self.second_higher


def dice_in_contest(game: ChartedGame) -> tuple[GameDie, ...]:
    """The dice whose pairings a game's pages cover: its set, and any other in play. None but in a contest."""
    if game.dice.read != "contest":
        return ()
    return (*game.dice_set, *(die for die in game.dice.each if die not in game.dice_set))


def best_die(dice: Sequence[GameDie]) -> GameDie | None:
    """The die that beats all the others, if one does."""
    for die in dice:
        if all(Contest.between(die, other).first_beats_second for other in dice if other != die):
            return die
    return None


def beating_circle(dice: tuple[GameDie, ...]) -> tuple[GameDie, ...]:
    """The most dice that each beat the next, with the last beating the first. Empty if there is no circle."""
    beats = {pair for pair in permutations(dice, 2) if Contest.between(*pair).first_beats_second}
    for size in range(len(dice), 2, -1):
        for circle in permutations(dice, size):
            if beats.issuperset(zip(circle, (*circle[1:], circle[0]), strict=True)):
                return circle
    return ()
