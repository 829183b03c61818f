"""What one more roll risks and gains, in a game with a pot."""

from dataclasses import dataclass
from fractions import Fraction
from math import inf

from printkit.questions.counted_rolls import (
    CountedRolls,
    can_be_counted,
    count_rolls,
    points_sum,
    ways_by_points,
)
from printkit.questions.humane import preferring
from printkit.rules.game import PotGame
from printkit.rules.schedule import Race
from printkit.wording.voice import Voice

BREAK_EVEN = "the pot at which to bank"  # as a case's fact

_MOST_TERMS = 12  # in the sum of what a roll can gain
_LEAST_BREAK_EVEN, _MOST_BREAK_EVEN = 2, 200  # outside these there is no choice to weigh, or no sum to set
_SCORES = range(5, 61)  # to have banked, where a roll can lose them
_SCORES_ASKED = 4


def target_of(game: PotGame) -> float:
    """A question keeps its pot and score short of this, or the player would simply bank and win."""
    return game.schedule.target if isinstance(game.schedule, Race) else inf


def losing_rolls(game: PotGame, say: Voice) -> CountedRolls | None:
    """Those that lose the pot, with or without the score. None if a pupil could not count them."""
    if not can_be_counted(game):
        return None
    return count_rolls(game, say("counting.losing"), lambda row: row.effect.loses, say)


def possible_pots(game: PotGame, most: int) -> list[int]:
    """Those up to this one that safe rolls can make."""
    pots = {0}
    for pot in range(1, most + 1):
        if any(pot - gain in pots for gain in game.gains):
            pots.add(pot)
    return sorted(pots - {0})


@dataclass(frozen=True)
class Risk:
    """One more roll, by a player who has banked this score."""

    score: int  # 0 where no roll can lose it, and a question need not give it
    losing: CountedRolls
    gain: Fraction  # expected, with a losing roll as 0
    gain_sum: str  # the working of the points from all the outcomes
    wipe_out_chance: Fraction

    def loss(self, pot: int) -> Fraction:
        """What the roll is expected to lose, of the pot and the score."""
        return self.losing.chance * pot + self.wipe_out_chance * self.score

    @property
    def break_even(self) -> Fraction:
        """The pot at which the roll is expected to lose just what it gains."""
        return (self.gain - self.loss(pot=0)) / self.losing.chance


def risks(game: PotGame, say: Voice) -> list[Risk]:
    """Those worth weighing: one, or one for each of a few scores if a roll can lose the score too."""
    losing = losing_rolls(game, say)
    if losing is None or len(game.gains) > _MOST_TERMS:
        return []
    gain_sum = points_sum(ways_by_points(game, game.dice.every_roll()), say)
    scores = _SCORES if game.wipe_out_chance else range(1)
    every = (Risk(score, losing, game.mean_gain, gain_sum, game.wipe_out_chance) for score in scores)
    sound = (
        risk
        for risk in every
        if _LEAST_BREAK_EVEN <= risk.break_even <= _MOST_BREAK_EVEN
        and risk.score + risk.break_even < target_of(game)
    )
    return preferring(sound, lambda risk: risk.break_even.denominator == 1)[:_SCORES_ASKED]
