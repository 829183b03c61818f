"""The holds that a class tries in a game with a pot, and the figures that pupils weigh a risk with."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from printkit.lessons.study import Study
from printkit.odds.solver import Solver, TooMuchWork
from printkit.rules.game import PotGame
from printkit.wording.numbers import rounded

# Shares of the break-even pot. They are far enough apart for a class to tell, and none gives it away.
_TRIED = (Fraction(1, 4), Fraction(3, 4), Fraction(3, 2), Fraction(5, 2))
_ROUND_NUMBER = 5
# A loss that is rarer than this makes a turn too long to play often, and so safe a roll makes it too short.
_RAREST = Fraction(1, 25)


class Risk(NamedTuple):
    """What one more roll does, over as many rolls as the study's chances are out of."""

    rolls: int
    losses: int
    gain: int  # what all the safe ones put in the pot

    @property
    def break_even(self) -> Fraction:
        """The pot at which the losses cost just that gain."""
        return Fraction(self.gain, self.losses)


def risk_of(game: PotGame, study: Study) -> Risk:
    """Where the study's ways are rounded, so is the gain."""
    gain = int(rounded(game.mean_gain * study.out_of))
    return Risk(study.out_of, study.ways[study.focus], gain)


def tried_holds(game: PotGame) -> list[int]:
    """From timid to greedy. Each takes more than the last to reach."""
    step = _ROUND_NUMBER if game.break_even_pot * _TRIED[0] >= _ROUND_NUMBER - 1 else 1
    holds: list[int] = []
    for share in _TRIED:
        least = holds[-1] + min(game.gains) if holds else min(game.gains)
        holds.append(step * max(int(rounded(game.break_even_pot * share / step)), ceil(least / step)))
    return holds


def can_try_holds(game: PotGame, solver: Solver) -> bool:
    """Whether a class could play the turns, and the guide say what they will come to."""
    if not _RAREST <= game.bust_chance <= 1 - _RAREST:
        return False
    try:
        for hold in (*tried_holds(game), solver.best_hold(game)):
            solver.turn_odds(game, hold)
    except TooMuchWork:
        return False
    return True
