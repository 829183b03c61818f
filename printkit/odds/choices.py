"""The best choice of who opens a period, worked backwards from the end of the match."""

from fractions import Fraction
from math import gcd

from printkit.odds.goes import Go, goes_per_period
from printkit.odds.weights import Weights
from printkit.rules.game import FIRST, SECOND
from printkit.rules.old_match import Match


def gains_from_opening(match: Match, go: Go, level_value: Fraction) -> dict[int, Weights]:
    """By period and first's lead: a number that is positive where second does better to roll first.

    `level_value` is what a level finish is worth to the side that is due to roll.
    """
    openers = match.openers
    if "second chooses" not in openers:
        return {}
    goes = goes_per_period(match)
    certain = level_value.denominator
    at_level = (level_value.numerator, certain - level_value.numerator)
    # First's chance of winning, out of `certain`, by who rolls next and by first's lead.
    values = [
        {lead: certain * (lead > 0) if lead else level for lead in _leads(match, go, match.periods * goes)}
        for level in at_level
    ]
    gains = {}
    for period in reversed(range(openers.index("second chooses"), match.periods)):
        for played in reversed(range(period * goes, (period + 1) * goes)):
            leads = _leads(match, go, played)
            values = [_before_go(go, roller, leads, values, certain) for roller in (FIRST, SECOND)]
            certain *= go.size
        if openers[period] == "second chooses":
            gains[period] = {lead: value - values[SECOND][lead] for lead, value in values[FIRST].items()}
            opened = {lead: min(value, values[SECOND][lead]) for lead, value in values[FIRST].items()}
        else:
            opened = values[FIRST if openers[period] == "first" else SECOND]
        values = [opened, opened]
    return gains


def _leads(match: Match, go: Go, goes_played: int) -> list[int]:
    gains = [*go.passes, *go.keeps]
    most = goes_played * max(map(abs, gains), default=0)
    stride = gcd(*gains) or 1
    if match.win_by_lead:
        most = min(most, (match.win_by_lead - 1) // stride * stride)
    return list(range(-most, most + 1, stride))


def _before_go(go: Go, roller: int, leads: list[int], after: list[Weights], certain: int) -> Weights:
    sign = 1 if roller == FIRST else -1
    values = dict.fromkeys(leads, go.wins * certain * (roller == FIRST))
    for endings, later in ((go.keeps, after[roller]), (go.passes, after[1 - roller])):
        for gain, weight in endings.items():
            for lead in leads:
                reached = lead + sign * gain
                # A lead that is not listed has already won or lost the match.
                values[lead] += weight * later.get(reached, certain * (reached > 0))
    return values
