"""The best choice of who opens a period, worked backwards from the end of the match."""

from fractions import Fraction
from math import gcd

from printkit.odds import costs
from printkit.odds.budget import Meter
from printkit.odds.goes import Go, goes_per_period
from printkit.odds.weights import Weights, mean_bits
from printkit.rules.game import FIRST, SECOND
from printkit.rules.schedule import PeriodSchedule

# The first side's prospects: its chance of winning, with a draw as half a win, as a weight for each lead.
_Prospects = Weights


def advantages_of_opening(
    schedule: PeriodSchedule, go: Go, worth_when_level: Fraction, meter: Meter
) -> dict[int, dict[int, int]]:
    """By period and then by lead: a number that is positive where the second side does better to open.

    Only periods in which it has the choice are listed. `worth_when_level` is what a level finish is worth
    to the side that is due to roll.
    """
    openers = schedule.openers
    if "second chooses" not in openers:
        return {}
    first_choice = openers.index("second chooses")
    goes = goes_per_period(schedule)
    leads = _PossibleLeads(schedule, go)
    all_goes = schedule.periods * goes
    certain = worth_when_level.denominator  # the weight of a certain win
    meter.charge(_steps_backwards(go, leads, range(first_choice * goes, all_goes), certain))

    # By the side that is due to roll.
    prospects = [
        {lead: _when_decided(lead, certain) for lead in leads.after(all_goes)} | {0: when_level}
        for when_level in (worth_when_level.numerator, certain - worth_when_level.numerator)
    ]
    advantages = {}
    for period in reversed(range(first_choice, schedule.periods)):
        for played in reversed(range(period * goes, (period + 1) * goes)):
            prospects = [
                _before_go(go, roller, leads.after(played), prospects, certain) for roller in (FIRST, SECOND)
            ]
            certain *= go.denominator
        first_opens, second_opens = prospects
        if openers[period] == "second chooses":
            advantages[period] = {lead: first_opens[lead] - second_opens[lead] for lead in first_opens}
            at_start = {lead: min(first_opens[lead], second_opens[lead]) for lead in first_opens}
        else:
            at_start = first_opens if openers[period] == "first" else second_opens
        # A period has its own opener, whoever was due to roll when the one before it ended.
        prospects = [at_start, at_start]
    return advantages


class _PossibleLeads:
    """A range that holds every lead at which the match can still be going on."""

    def __init__(self, schedule: PeriodSchedule, go: Go) -> None:
        gains = [*go.passes, *go.keeps]
        self._biggest_gain = max(map(abs, gains), default=0)
        self._stride = gcd(*gains) or 1
        self._win_by_lead = schedule.win_by_lead

    def after(self, goes: int) -> range:
        most = goes * self._biggest_gain
        if self._win_by_lead:
            most = min(most, (self._win_by_lead - 1) // self._stride * self._stride)
        return range(-most, most + 1, self._stride)


def _steps_backwards(go: Go, leads: _PossibleLeads, goes: range, certain: int) -> int:
    """The work of the whole way back, in which every go visits each lead for each roller and ending."""
    endings = len(go.passes) + len(go.keeps)
    weight_bits = max(mean_bits(go.passes), mean_bits(go.keeps))
    bits = certain.bit_length()
    steps = len(leads.after(goes.stop)) * costs.LOOP_STEPS
    for played in reversed(goes):
        steps += len(leads.after(played)) * (endings + 1) * costs.multiplying(bits, weight_bits)
        bits += go.denominator.bit_length()
    return 2 * steps


def _when_decided(lead: int, certain: int) -> int:
    return certain if lead > 0 else 0


def _before_go(go: Go, roller: int, leads: range, after: list[_Prospects], certain: int) -> _Prospects:
    """The prospects with this side about to roll, from those after its go."""
    if roller == FIRST:
        direction, other, wins_at_once = 1, SECOND, go.wins * certain
    else:
        direction, other, wins_at_once = -1, FIRST, 0
    prospects = dict.fromkeys(leads, wins_at_once)
    for endings, later in ((go.keeps, after[roller]), (go.passes, after[other])):
        for gain, weight in endings.items():
            change = direction * gain
            for lead in leads:
                reached = lead + change
                if reached in later:
                    prospects[lead] += weight * later[reached]
                elif reached > 0:  # a lead that is not listed has already won or lost the match
                    prospects[lead] += weight * certain
    return prospects
