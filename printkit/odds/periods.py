"""Matches played in periods: integer weights pushed forward over the lead."""

from fractions import Fraction

from printkit.odds.choices import gains_from_opening
from printkit.odds.goes import Go, goes_per_period, one_go
from printkit.odds.result import NEITHER, BestChoice, BySide, MatchOdds
from printkit.odds.tiebreak import tiebreak_round
from printkit.odds.weights import Spread, Weights, add_product, merged, mirrored, power, product
from printkit.rules.game import FIRST, SECOND, ChartGame
from printkit.rules.old_match import Match


def order_is_fixed(game: ChartGame) -> bool:
    """Whether the sides strictly alternate and the lead has no say until the end."""
    match = game.match
    return match.by_turns and match.win_by_lead is None and "second chooses" not in match.openers


def solve_periods(game: ChartGame) -> MatchOdds:
    match, go = game.match, one_go(game)
    opener_wins = tiebreak_round(match.tiebreak, go).opener_wins if match.tiebreak else Fraction(1, 2)
    gains = gains_from_opening(match, go, opener_wins)
    # With a fixed order the leads can be left out here and found in one step at the end.
    play = _Play(match, go, track_leads=not order_is_fixed(game))
    choices = {}
    for period, opener in enumerate(match.openers):
        leads = merged(play.live)
        if opener == "second chooses":
            choices[period] = _best_choice([gains[period][lead] for lead in leads])
            waits = {lead: weight for lead, weight in leads.items() if gains[period][lead] < 0}
            play.live = [waits, {lead: weight for lead, weight in leads.items() if lead not in waits}]
        else:
            play.live = [leads, {}] if opener == "first" else [{}, leads]
        for _ in range(goes_per_period(match)):
            play.advance()
    if order_is_fixed(game):
        leads = power(product(go.passes, mirrored(go.passes)), match.periods * goes_per_period(match) // 2)
        play.live = [leads if due else {} for due in play.live]

    margins = Spread(merged(play.live), play.size)
    first_due, second_due = play.chances([due.get(0, 0) for due in play.live])
    level = first_due + second_due
    first_takes_tiebreak = first_due * opener_wins + second_due * (1 - opener_wins)
    goes = play.chances(play.goes)
    return MatchOdds(
        instant=play.chances(play.instant),
        lead=play.chances(play.by_lead),
        points=play.chances(
            [sum(weight for lead, weight in margins.weights.items() if lead * sign > 0) for sign in (1, -1)]
        ),
        margins=margins,
        rolls=(goes[FIRST] * go.rolls, goes[SECOND] * go.rolls),
        tiebreak=(first_takes_tiebreak, level - first_takes_tiebreak) if match.tiebreak else NEITHER,
        draw=Fraction(0) if match.tiebreak else level,
        choices=choices,
    )


class _Play:
    """Every match at once. All weights are out of `size`; the lists are by side."""

    def __init__(self, match: Match, go: Go, track_leads: bool) -> None:
        self.match, self.go, self.size = match, go, 1
        self.live: list[Weights] = [{0: 1}, {}]  # by who rolls next, then by first's lead
        self.instant, self.by_lead, self.goes = [0, 0], [0, 0], [0, 0]
        passes = go.passes if track_leads else {0: sum(go.passes.values())}
        self.passes = (passes, mirrored(passes))
        self.keeps = (go.keeps, mirrored(go.keeps))

    def advance(self) -> None:
        size = self.go.size
        self.size *= size
        after: list[Weights] = [{}, {}]
        for side, leads in enumerate(self.live):
            rolling = sum(leads.values())
            self.goes[side] = (self.goes[side] + rolling) * size
            self.instant[side] = self.instant[side] * size + rolling * self.go.wins
            self.by_lead[side] *= size
            add_product(after[side], leads, self.keeps[side])
            add_product(after[1 - side], leads, self.passes[side])
        if self.match.win_by_lead:
            for leads in after:
                for lead in list(filter(self.match.lead_wins, leads)):
                    self.by_lead[FIRST if lead > 0 else SECOND] += leads.pop(lead)
        self.live = after

    def chances(self, weights: list[int]) -> BySide:
        return Fraction(weights[FIRST], self.size), Fraction(weights[SECOND], self.size)


def _best_choice(gains: list[int]) -> BestChoice:
    opens, waits = any(gain > 0 for gain in gains), any(gain < 0 for gain in gains)
    if opens and waits:
        return "depends"
    return "first" if opens else "second" if waits else "either"
