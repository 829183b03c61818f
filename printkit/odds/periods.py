"""Matches played in periods: the weight of every lead, pushed forward one go at a time."""

from fractions import Fraction
from typing import assert_never

from printkit.odds import costs
from printkit.odds.arithmetic import add_product, merged, power, product, total
from printkit.odds.budget import Forecast, Meter
from printkit.odds.choices import advantages_of_opening
from printkit.odds.goes import Go, goes_per_period
from printkit.odds.result import NEITHER, BestChoice, BySide, MatchOdds
from printkit.odds.tiebreak import TiebreakRound
from printkit.odds.weights import Spread, Weights, mirrored
from printkit.rules.game import FIRST, SECOND
from printkit.rules.schedule import PeriodSchedule, is_counted_in_turns

_WORTH_OF_A_DRAW = Fraction(1, 2)
_RUNNING_TOTALS = 7  # the denominator, and each side's instant wins, wins by a lead and goes


def solve_periods(
    schedule: PeriodSchedule, go: Go, tiebreak: TiebreakRound | None, meter: Meter
) -> MatchOdds:
    """The odds of a match made of such goes. Where the second side has a choice, it makes the best one."""
    worth_when_level = tiebreak.opener_wins if tiebreak else _WORTH_OF_A_DRAW
    advantages = advantages_of_opening(schedule, go, worth_when_level, meter)
    matches = _AllMatches(schedule, go, meter)
    choices = {}
    for period, opener in enumerate(schedule.openers):
        leads = merged(matches.in_play, meter)
        match opener:
            case "first":
                matches.in_play = [leads, {}]
            case "second":
                matches.in_play = [{}, leads]
            case "second chooses":
                advantage = advantages[period]
                choices[period] = _best_choice([advantage[lead] for lead in leads])
                waits = {lead: weight for lead, weight in leads.items() if advantage[lead] < 0}
                opens = {lead: weight for lead, weight in leads.items() if advantage[lead] >= 0}
                matches.in_play = [waits, opens]
            case _:
                assert_never(opener)
        for _ in range(goes_per_period(schedule)):
            matches.play_go()

    at_the_end = matches.final_leads()
    margins = merged(at_the_end, meter)
    ahead = total({lead: weight for lead, weight in margins.items() if lead > 0}, meter)
    behind = total({lead: weight for lead, weight in margins.items() if lead < 0}, meter)
    level = matches.chances([leads.get(0, 0) for leads in at_the_end])
    goes = matches.chances(matches.goes_taken)
    return MatchOdds(
        instant=matches.chances(matches.won_at_once),
        lead=matches.chances(matches.won_by_lead),
        points=matches.chances([ahead, behind]),
        margins=Spread(margins, matches.denominator),
        rolls=(meter.times(goes[FIRST], go.expected_rolls), meter.times(goes[SECOND], go.expected_rolls)),
        tiebreak=_tiebreak_wins(level, tiebreak, meter) if tiebreak else NEITHER,
        draw=Fraction(0) if tiebreak else meter.plus(*level),
        choices=choices,
    )


class _AllMatches:
    """Every way that the match can go, played at once. Each list has an entry for each side."""

    def __init__(self, schedule: PeriodSchedule, go: Go, meter: Meter) -> None:
        self.denominator = 1
        self.in_play: list[Weights] = [{0: 1}, {}]  # by the side that is due to roll, and then by lead
        self.won_at_once = [0, 0]
        self.won_by_lead = [0, 0]
        self.goes_taken = [0, 0]  # over the denominator, the expected number

        self._go, self._meter, self._win_by_lead = go, meter, schedule.win_by_lead
        goes_in_all = schedule.periods * goes_per_period(schedule)
        # Where the lead has no say until the end, it is far quicker to leave it out and find it in one power.
        self._defers_leads = _order_is_fixed(schedule)
        passes = {0: total(go.passes, meter)} if self._defers_leads else go.passes
        self._passes = (passes, mirrored(passes))
        self._keeps = (go.keeps, mirrored(go.keeps))
        if self._defers_leads:
            # First, so that a hopeless power is refused before any go is played.
            pair_of_goes = product(go.passes, mirrored(go.passes), meter)
            self._deferred_leads = power(pair_of_goes, goes_in_all // 2, meter)
        # Last, since a forecast takes all that is charged from here on for the cost of the goes.
        self._forecast = Forecast(meter, goes_in_all if _can_go_the_distance(schedule, go) else 0)

    def play_go(self) -> None:
        """Moves every match that is still in play on by one go."""
        go, meter = self._go, self._meter
        rescaling = costs.multiplying(self.denominator.bit_length(), go.denominator.bit_length())
        meter.charge(_RUNNING_TOTALS * rescaling)
        self.denominator *= go.denominator
        after: list[Weights] = [{}, {}]
        for side, other in ((FIRST, SECOND), (SECOND, FIRST)):
            leads = self.in_play[side]
            rolling = total(leads, meter)
            self.goes_taken[side] = (self.goes_taken[side] + rolling) * go.denominator
            self.won_at_once[side] = self.won_at_once[side] * go.denominator + rolling * go.wins
            self.won_by_lead[side] *= go.denominator
            add_product(after[side], leads, self._keeps[side], meter)
            add_product(after[other], leads, self._passes[side], meter)
        if self._win_by_lead:
            for leads in after:
                for lead in [lead for lead in leads if abs(lead) >= self._win_by_lead]:
                    self.won_by_lead[FIRST if lead > 0 else SECOND] += leads.pop(lead)
        self.in_play = after
        self._forecast.count_pass()

    def final_leads(self) -> list[Weights]:
        """After the last go: the leads of the matches that went the distance, by the side due to roll."""
        if self._defers_leads:
            return [self._deferred_leads if is_due else {} for is_due in self.in_play]
        return self.in_play

    def chances(self, weights: list[int]) -> BySide:
        """A weight for each side, as chances."""
        first, second = (self._meter.fraction(weight, self.denominator) for weight in weights)
        return first, second


def _order_is_fixed(schedule: PeriodSchedule) -> bool:
    """Whether the sides strictly alternate, and the lead has no say until the end."""
    if schedule.win_by_lead or "second chooses" in schedule.openers:
        return False
    return is_counted_in_turns(schedule)


def _can_go_the_distance(schedule: PeriodSchedule, go: Go) -> bool:
    """True if some matches surely stay in play to the end, as when the sides answer gain with equal gain."""
    if schedule.win_by_lead is None:
        return bool(go.passes or go.keeps)
    return any(abs(gain) < schedule.win_by_lead for gain in go.passes)


def _tiebreak_wins(level: BySide, tiebreak: TiebreakRound, meter: Meter) -> BySide:
    """Shares out the level finishes, given by the side that is due to roll and so opens the tiebreak."""
    first_wins = meter.plus(
        meter.times(level[FIRST], tiebreak.opener_wins), meter.times(level[SECOND], 1 - tiebreak.opener_wins)
    )
    return first_wins, meter.plus(meter.plus(*level), -first_wins)


def _best_choice(advantages: list[int]) -> BestChoice:
    """Sums up the advantage of opening at each lead that can arise."""
    better_to_open = any(advantage > 0 for advantage in advantages)
    better_to_wait = any(advantage < 0 for advantage in advantages)
    if better_to_open and better_to_wait:
        return "depends"
    if better_to_open:
        return "first"
    return "second" if better_to_wait else "either"
