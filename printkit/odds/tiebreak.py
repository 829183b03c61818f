"""Tiebreaks, with their endless repeats closed by algebra."""

from dataclasses import dataclass
from fractions import Fraction

from printkit.odds.goes import Go
from printkit.odds.weights import merged, mirrored, power, product
from printkit.rules.old_match import Tiebreak


@dataclass(frozen=True)
class TiebreakRound:
    """What one round can come to, seen by the side that opens it."""

    win: Fraction
    lose: Fraction
    level_and_keep: Fraction  # the same side opens the next round
    level_and_pass: Fraction

    @property
    def opener_wins(self) -> Fraction:
        # From x = win + keep * x + pass * (1 - x).
        return (self.win + self.level_and_pass) / (1 - self.level_and_keep + self.level_and_pass)


def tiebreak_round(tiebreak: Tiebreak, go: Go) -> TiebreakRound:
    if tiebreak.turns_per_side is None:
        size, won_at_once = go.size, go.wins
        leads = merged([go.passes, go.keeps])
        keep, hand_over = go.keeps.get(0, 0), go.passes.get(0, 0)
    else:
        turns = tiebreak.turns_per_side
        size = go.size ** (2 * turns)
        survives = go.size - go.wins
        won_at_once = sum(
            survives ** (2 * n) * go.wins * go.size ** (2 * (turns - n) - 1) for n in range(turns)
        )
        leads = power(product(go.passes, mirrored(go.passes)), turns)
        keep, hand_over = leads.get(0, 0), 0
    win = won_at_once + sum(weight for lead, weight in leads.items() if lead > 0)
    return TiebreakRound(
        *(Fraction(part, size) for part in (win, size - win - keep - hand_over, keep, hand_over))
    )
