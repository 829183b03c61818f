"""The final score of a series, in matches won.

Every match has its own toss, which makes the two sides equal. So only the chance of a draw matters.
"""

from fractions import Fraction
from math import comb

from printkit.odds import costs
from printkit.odds.budget import Meter

SeriesScores = dict[tuple[int, int], Fraction]  # by the matches that one named side wins, and loses


def best_of_scores(matches: int) -> SeriesScores:
    """A series that stops when one side has won most of the matches. Drawn matches are replayed."""
    needed = matches // 2 + 1
    # The winner takes the last match, and its losses fall anywhere among those before.
    chances = [Fraction(comb(needed - 1 + lost, lost), 2 ** (needed + lost)) for lost in range(needed)]
    winning = {(needed, lost): chances[lost] for lost in range(needed)}
    losing = {(won, needed): chances[won] for won in reversed(range(needed))}
    return winning | losing


def dual_scores(matches: int, draw: Fraction, meter: Meter) -> SeriesScores:
    """A series in which every match is played, and a draw stands. Scores that cannot happen are left out."""
    scores = [(won, lost) for won in range(matches, -1, -1) for lost in range(matches - won + 1)]
    meter.charge(_ranking_steps(len(scores), matches * draw.denominator.bit_length()))
    # The chance of one particular run of results, by how many of its matches are won or lost.
    one_run = [
        meter.times(((1 - draw) / 2) ** decided, draw ** (matches - decided))
        for decided in range(matches + 1)
    ]
    return {
        (won, lost): comb(matches, won) * comb(matches - won, lost) * one_run[won + lost]
        for won, lost in scores
        if one_run[won + lost]
    }


def _ranking_steps(scores: int, bits: int) -> int:
    """The work of sorting the scores by chance, as a page does. It is far more than that of finding them.

    A score and its reverse are ranked as one, and each comparison of two Fractions is two products.
    """
    ranked = scores // 2 + 1
    comparisons = ranked * (ranked.bit_length() - 1)
    return comparisons * 2 * costs.multiplying(bits, bits)
