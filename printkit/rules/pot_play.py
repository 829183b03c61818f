"""Turns of a game with a pot, played by someone who holds at a given number."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from math import ceil
from typing import assert_never

from printkit.rules.chart import RolledRow, whole_effect
from printkit.rules.game import PotGame
from printkit.rules.play import RollDie
from printkit.rules.schedule import Race, Turns


@dataclass(frozen=True)
class PotRoll:
    """One roll of a turn, with its follow-up rolls, and the pot after it. A bust leaves none."""

    rolled: tuple[RolledRow, ...]
    pot: int


@dataclass(frozen=True)
class PotTurn:
    """A whole turn, and its player's score after it."""

    rolls: tuple[PotRoll, ...]
    score: int

    @property
    def banked(self) -> int:
        return self.rolls[-1].pot


def pot_wanted(game: PotGame, hold: int, score: int) -> int:
    """The pot at which a player banks: their hold, or less if that is enough to reach the target."""
    match game.schedule:
        case Race(target=target):
            return min(hold, target - score)
        case Turns():
            return hold
        case _:
            assert_never(game.schedule)


def play_turn(game: PotGame, hold: int, score: int, roll_die: RollDie) -> PotTurn:
    """One turn, by a player who has this score so far."""
    rolls: list[PotRoll] = []
    pot = 0
    while pot < pot_wanted(game, hold, score):
        rolled = tuple(game.chart.roll(roll_die))
        effect = whole_effect(rolled)
        if effect.loses:
            return PotTurn((*rolls, PotRoll(rolled, 0)), 0 if effect.loses == "all" else score)
        pot += effect.points
        rolls.append(PotRoll(rolled, pot))
    return PotTurn(tuple(rolls), score + pot)


def play_alone(game: PotGame, hold: int, roll_die: RollDie) -> Iterator[PotTurn]:
    """One player's turns, until they reach the target or have had them all. No other player affects them."""
    score = 0
    for taken in count(1):
        turn = play_turn(game, hold, score, roll_die)
        yield turn
        score = turn.score
        match game.schedule:
            case Race(target=target):
                is_finished = score >= target
            case Turns(turns_per_side=turns):
                is_finished = taken == turns
            case _:
                assert_never(game.schedule)
        if is_finished:
            return


def sensible_hold(game: PotGame) -> int:
    """A hold that banks the most on average. It takes no solving, but may not be the least that does."""
    return pot_wanted(game, ceil(game.break_even_pot), score=0)
