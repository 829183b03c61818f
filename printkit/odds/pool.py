"""The single checks of a pool game, each for a freshly rolled blind.

These need no budget: the biggest pool that a game may have is tabled in a fraction of a second.
"""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb

from printkit.odds.trials import at_least_once
from printkit.rules.game import BIG_MOVE_SIZES, POOL_DIE, PoolGame


@dataclass(frozen=True)
class BlindOdds:
    """The chance that a blind of so many dice holds what each check needs."""

    counter: dict[int, Fraction]  # by the face to be countered
    combo_counter: dict[int, Fraction]  # by the dice in the big move, each of which needs a 1
    holds: dict[str, Fraction]  # by the move's id
    kick_out: Fraction


def blind_odds(game: PoolGame, held: int) -> BlindOdds:
    """The checks for a blind of so many dice."""
    return BlindOdds(
        counter={
            face: at_least_once(POOL_DIE.chance(game.counters_to(face)), held) for face in POOL_DIE.totals
        },
        combo_counter={played: holds((1,) * played, held) for played in BIG_MOVE_SIZES},
        holds={move.id: holds(move.needs, held) for move in game.moves},
        kick_out=at_least_once(POOL_DIE.chance(game.kick_out_on), held),
    )


def blind_sizes(game: PoolGame) -> range:
    """How many dice a side can hold: from one, up to both sides' pools."""
    return range(1, 2 * game.pool + 1)


def fatigue_odds(game: PoolGame) -> dict[int, Fraction]:
    """The chance of losing a die, by the number of dice in the move that landed."""
    return {played: POOL_DIE.chance(game.tiring_faces(played)) for played in (1, *BIG_MOVE_SIZES)}


def holds(faces: tuple[int, ...], held: int) -> Fraction:
    """The chance that so many dice include all these faces, repeats counted."""
    # Which faces they are makes no difference, so moves of the same pattern share their working.
    needed = tuple(sorted(Counter(faces).values()))
    return Fraction(_ways_to_hold(needed, POOL_DIE.faces - len(needed), held), POOL_DIE.faces**held)


@cache
def _ways_to_hold(needed: tuple[int, ...], other_faces: int, dice: int) -> int:
    """The rolls that show some faces at least so many times each, and otherwise only the other faces."""
    if not needed:
        return int(other_faces**dice)
    return sum(
        comb(dice, showing) * _ways_to_hold(needed[1:], other_faces, dice - showing)
        for showing in range(needed[0], dice + 1)
    )
