"""Matches of a pool game played out, to learn how long they last. docs/odds.md gives the figures.

A match turns on what its players choose, so nothing here is a chance, and no page prints it as one.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import Literal, assert_never

from printkit.rules.game import POOL_DIE, Move, PoolGame


@dataclass(frozen=True)
class Habits:
    """A way of playing. Both sides of a match have the same habits."""

    name: str
    # When a pin that can be played is preferred to other moves. Otherwise it is only one move among them.
    prefers_pin: Literal["always", "on a short blind", "never"]
    # When a winning die is left on the table: only if there is no other way to pin, whenever it is
    # a step towards a big move, or half the time.
    leaves: Literal["if it must", "to build", "at random"]
    counters: float  # how often, when it can


HABITS = (
    Habits("direct", prefers_pin="always", leaves="if it must", counters=1),
    Habits("builder", prefers_pin="always", leaves="to build", counters=1),
    Habits("patient", prefers_pin="on a short blind", leaves="to build", counters=1),
    Habits("carefree", prefers_pin="never", leaves="at random", counters=0.75),
)

_HALF = 0.5


@dataclass(frozen=True)
class PlayedMatch:
    """What a match came to. A turn with no move counts as an attack, as it takes a line of the log."""

    attacks: int
    big_moves: int
    is_finished: bool


@dataclass
class Hand:
    """The faces of one side's dice."""

    blind: list[int]
    table: list[int]


class PoolPlay:
    """Plays match after match of one game, by the printed rules. A seed gives the same matches anywhere."""

    def __init__(self, game: PoolGame, habits: Habits, seed: int) -> None:
        self._game, self._habits = game, habits
        self._random = Random(seed).random  # the one method whose results Python promises to keep
        self._small_moves = [move for move in game.moves if len(move.needs) == 1]
        self._big_moves = [move for move in game.moves if len(move.needs) > 1]
        self._tiring = {len(move.needs): game.tiring_faces(len(move.needs)) for move in game.moves}
        # Every table that is on the way to one of those big moves.
        self._steps = {
            step
            for move in self._moves_to_build()
            for size in range(1, len(move.needs) + 1)
            for step in combinations(sorted(move.needs), size)
        }
        self._ready: dict[tuple[int, ...], list[Move]] = {}  # the big moves that a table makes

    def match(self, most_attacks: int) -> PlayedMatch:
        """One match, given up if it is not over after so many attacks."""
        attacker, defender = (Hand([self._roll() for _ in range(self._game.pool)], []) for _ in range(2))
        big_moves = 0
        for attacks in range(1, most_attacks + 1):
            move = self._chosen_move(attacker, defender)
            if move is None:
                attacker.blind, attacker.table = [self._roll() for _ in attacker.blind + attacker.table], []
            else:
                big_moves += len(move.needs) > 1
                if self.attack(move, attacker, defender):
                    return PlayedMatch(attacks, big_moves, is_finished=True)
            attacker, defender = defender, attacker
        return PlayedMatch(most_attacks, big_moves, is_finished=False)

    def attack(self, move: Move, attacker: Hand, defender: Hand) -> bool:
        """Plays a move out, moving the dice of both hands. True if it wins the match."""
        is_big = len(move.needs) > 1
        for face in move.needs:
            (attacker.table if is_big else attacker.blind).remove(face)
        counter = self._counter(move, defender)
        for face in counter:
            defender.blind.remove(face)
        for face in counter:
            self._keep_or_leave(face, defender)
        if counter or is_big:
            attacker.blind += [self._roll() for _ in move.needs]
        else:
            self._keep_or_leave(move.needs[0], attacker)
        if counter:
            return False
        if (tiring := self._tiring[len(move.needs)]) and defender.blind and self._roll() in tiring:
            defender.blind.remove(max(defender.blind))  # a high die is the least use
            attacker.blind.append(self._roll())
        return move.pins and not self._kicks_out(defender)

    def _moves_to_build(self) -> list[Move]:
        if self._habits.leaves != "if it must":
            return self._big_moves
        if any(move.pins for move in self._small_moves):
            return []
        return [move for move in self._big_moves if move.pins]

    def _roll(self) -> int:
        return int(self._random() * POOL_DIE.faces) + 1

    def _chosen_move(self, attacker: Hand, defender: Hand) -> Move | None:
        big = self._big_moves_of(attacker.table)
        moves = big + [move for move in self._small_moves if move.needs[0] in attacker.blind]
        if self._prefers_pin(defender):
            moves = [move for move in moves if move.pins] or big or moves
        elif self._habits.leaves != "at random":
            moves = big or moves
        return moves[int(self._random() * len(moves))] if moves else None

    def _big_moves_of(self, table: list[int]) -> list[Move]:
        faces = tuple(sorted(table))
        if faces not in self._ready:
            self._ready[faces] = [move for move in self._big_moves if Counter(move.needs) <= Counter(faces)]
        return self._ready[faces]

    def _prefers_pin(self, defender: Hand) -> bool:
        match self._habits.prefers_pin:
            case "always":
                return True
            case "on a short blind":
                return len(defender.blind) < self._game.pool
            case "never":
                return False
            case _:
                assert_never(self._habits.prefers_pin)

    def _counter(self, move: Move, defender: Hand) -> list[int]:
        """The dice played against a move, if any. Of the dice that would do, the highest is spent."""
        if self._random() >= self._habits.counters:
            return []
        size = len(move.needs)
        if size > 1:
            return [1] * size if defender.blind.count(1) >= size else []
        lower = [face for face in defender.blind if face < move.needs[0]]
        return [max(lower)] if lower else []

    def _keep_or_leave(self, face: int, hand: Hand) -> None:
        if self._habits.leaves == "at random":
            leaves = self._random() < _HALF
        else:
            leaves = tuple(sorted([*hand.table, face])) in self._steps
        if leaves:
            hand.table.append(face)
        else:
            hand.blind.append(self._roll())

    def _kicks_out(self, victim: Hand) -> bool:
        """Only the dice that were rolled against the pin are rerolled afterwards."""
        victim.blind.sort(reverse=True)  # high dice go first, as they are the least use
        for rolled in range(1, len(victim.blind) + 1):
            if self._roll() in self._game.kick_out_on:
                victim.blind[:rolled] = [self._roll() for _ in range(rolled)]
                return True
        return False
