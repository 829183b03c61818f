"""Tiebreaks, with their endless repeats closed by algebra."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import assert_never

from printkit.odds import costs
from printkit.odds.arithmetic import merged, power, product, total
from printkit.odds.budget import Meter
from printkit.odds.goes import Go
from printkit.odds.weights import mirrored
from printkit.rules.schedule import FirstScore, Rounds, Tiebreak

_REDUCTIONS_TO_READ = 6  # those of opener_wins, and a few sums that a question makes


@dataclass(frozen=True)
class TiebreakRound:
    """What one round can come to, seen by the side that opens it."""

    win: Fraction
    lose: Fraction
    level_and_keep: Fraction  # the same side opens the next round
    level_and_pass: Fraction  # the other side does

    @cached_property
    def opener_wins(self) -> Fraction:
        """The chance that the side that opens the first round wins in the end."""
        # From x = win + keep * x + pass * (1 - x).
        return (self.win + self.level_and_pass) / (1 - self.level_and_keep + self.level_and_pass)


def solve_tiebreak_round(tiebreak: Tiebreak, go: Go, meter: Meter) -> TiebreakRound:
    """One round: a single go if the first score wins, or else so many turns a side."""
    match tiebreak:
        case FirstScore():
            denominator, wins_at_once = go.denominator, go.wins
            leads = merged([go.passes, go.keeps], meter)
            level_and_keep, level_and_pass = go.keeps.get(0, 0), go.passes.get(0, 0)
        case Rounds(turns_per_side=turns):
            leads = power(product(go.passes, mirrored(go.passes), meter), turns, meter)
            denominator, wins_at_once = go.denominator ** (2 * turns), _opener_wins_at_once(go, turns, meter)
            level_and_keep, level_and_pass = leads.get(0, 0), 0
        case _:
            assert_never(tiebreak)
    win = wins_at_once + total({lead: weight for lead, weight in leads.items() if lead > 0}, meter)
    lose = denominator - win - level_and_keep - level_and_pass
    meter.charge(_REDUCTIONS_TO_READ * costs.reducing(denominator.bit_length(), denominator.bit_length()))
    return TiebreakRound(
        win=meter.fraction(win, denominator),
        lose=meter.fraction(lose, denominator),
        level_and_keep=meter.fraction(level_and_keep, denominator),
        level_and_pass=meter.fraction(level_and_pass, denominator),
    )


def _opener_wins_at_once(go: Go, turns: int, meter: Meter) -> int:
    """The weight of an instant win on one of the opener's turns, before the other side has had one."""
    pair_bits = 2 * go.denominator.bit_length()
    meter.charge(turns * costs.multiplying(turns * pair_bits, pair_bits))
    neither_wins = (go.denominator - go.wins) ** 2
    won, undecided = 0, 1
    for _ in range(turns):
        won = (won * go.denominator + undecided * go.wins) * go.denominator
        undecided *= neither_wins
    return won
