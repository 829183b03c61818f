"""The single checks of a pool game, each for a freshly rolled blind."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from printkit.odds.trials import at_least_once
from printkit.rules.game import BIG_MOVE_SIZES, POOL_DIE, PoolGame


@dataclass(frozen=True)
class BlindOdds:
    counter: dict[int, Fraction]  # by the face to be countered
    combo_counter: dict[int, Fraction]  # by the size of the big move
    holds: dict[str, Fraction]  # by move
    kick_out: Fraction


def blind_odds(game: PoolGame, held: int) -> BlindOdds:
    return BlindOdds(
        counter={
            face: at_least_once(POOL_DIE.chance(game.counters_to(face)), held) for face in POOL_DIE.totals
        },
        combo_counter={size: holds((1,) * size, held) for size in BIG_MOVE_SIZES},
        holds={move.id: holds(move.needs, held) for move in game.moves},
        kick_out=at_least_once(POOL_DIE.chance(game.kick_out_on), held),
    )


def blind_sizes(game: PoolGame) -> range:
    return range(1, 2 * game.pool + 1)


def fatigue_odds(game: PoolGame) -> dict[int, Fraction]:
    """The chance of losing a die, by the number of dice in the move that landed."""
    return {played: POOL_DIE.chance(game.tiring_faces(played)) for played in (1, *BIG_MOVE_SIZES)}


def holds(faces: tuple[int, ...], held: int) -> Fraction:
    """The chance that so many dice include all these faces, repeats counted."""
    needed = Counter(faces)
    # ways[n]: the rolls of n dice that use only the faces met so far, and enough of each.
    ways = [(POOL_DIE.faces - len(needed)) ** n for n in range(held + 1)]
    for least in needed.values():
        ways = [sum(comb(n, k) * ways[n - k] for k in range(least, n + 1)) for n in range(held + 1)]
    return Fraction(ways[held], POOL_DIE.faces**held)
