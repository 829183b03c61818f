"""A game's odds by following every roll, in floats and with none of printkit's code.

Side 0 won the toss. A lead is side 0's score less side 1's. A go is a turn, or a roll where there are none.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product
from typing import NamedTuple

from tests.printed.game_files import totals_of, ways_of

_NEGLIGIBLE = 1e-12


class Go(NamedTuple):
    points: int = 0
    opponent_points: int = 0
    again: bool = False
    wins: bool = False
    out: bool = False
    rolls: int = 0
    is_marked: bool = False  # for the game's tally


@dataclass
class Odds:
    endings: Counter = field(default_factory=Counter)  # by the way that a match ends, and who wins it
    gaps: Counter = field(default_factory=Counter)  # of matches that go the distance
    rolls: float = 0  # on average, before any tiebreak

    def ending(self, way):
        return sum(chance for (each, _), chance in self.endings.items() if each == way)

    def wins(self, side):
        return sum(chance for (_, winner), chance in self.endings.items() if winner == side)


def one_roll(game):
    """Every result of a chart roll with its follow-up, and the chance of it."""
    ways, results = ways_of(game.table["dice"]), Counter()
    marked = [total for tally in game.table.get("tallies", {}).values() for total in totals_of(tally["on"])]
    for total, count in ways.items():
        row = game.row_for(total)
        paths = [((row, then), then.chance) for then in game.follow_ups.get(row.then, ())] or [((row,), 1)]
        for rows, chance in paths:
            points = (sum(getattr(each, key) for each in rows) for key in ("points", "opponent_points"))
            flags = (any(getattr(each, key) for each in rows) for key in ("again", "wins", "out"))
            results[Go(*points, *flags, 1, total in marked)] += chance * count / ways.total()
    return {go: float(chance) for go, chance in results.items()}


@cache
def one_go(game):
    if "turns_per_side" in game.match:
        goes = _turn(one_roll(game), game.match.get("extra_rolls", 1))
    else:
        goes = one_roll(game)
    blocked = float(game.block_chance)
    return Counter({go: chance * (1 - blocked) for go, chance in goes.items()}) + Counter({Go(): blocked})


def _turn(roll, extra_rolls):
    turns = Counter()
    for first, chance in roll.items():
        if first.again and extra_rolls and not (first.wins or first.out):
            for rest, later in _turn(roll, extra_rolls - 1).items():
                whole = rest._replace(
                    points=first.points + rest.points,
                    opponent_points=first.opponent_points + rest.opponent_points,
                    rolls=1 + rest.rolls,
                    is_marked=first.is_marked or rest.is_marked,
                )
                turns[whole] += chance * later
        else:
            turns[first._replace(again=False)] += chance
    return turns


def _lead_from(go, roller):
    return (go.points - go.opponent_points) * (1 if roller == 0 else -1)


def _toss_winners_points_from(go, roller):
    return go.points if roller == 0 else go.opponent_points


def _leader(lead):
    return 0 if lead > 0 else 1


@dataclass(frozen=True)
class _Play:
    """Follows one number through the periods: the lead, or one side's score."""

    game: object
    match: dict
    gain: object = _lead_from
    odds: Odds = field(default_factory=Odds)

    def regular_play(self, openers):
        """The chance of each number, with who is due to roll."""
        live = {(0, 0): 1.0}
        turns = self.match.get("turns_per_side")
        for opener in openers:
            roller, before, live = ["first", "second"].index(opener), live, Counter()
            for (number, _), chance in before.items():
                live[number, roller] += chance
            if "outs" in self.match:
                live = self._innings(self._innings(live))
            else:
                for _ in range(2 * turns if turns else self.match["rolls_per_period"]):
                    live = self._without_big_leads(self.after_a_go(live, "instant"))
        return live

    def after_a_go(self, live, way_for_a_winning_roll):
        after = Counter()
        for ((number, roller), before), (go, chance) in product(live.items(), one_go(self.game).items()):
            self.odds.rolls += before * chance * go.rolls
            if go.wins:
                self.odds.endings[way_for_a_winning_roll, roller] += before * chance
            else:
                after[number + self.gain(go, roller), roller if go.again else 1 - roller] += before * chance
        return after

    def _without_big_leads(self, live):
        for lead, roller in list(live):
            if abs(lead) >= self.match.get("win_by_lead", float("inf")):
                self.odds.endings["lead", _leader(lead)] += live.pop((lead, roller))
        return live

    def _innings(self, live):
        batting = {(number, roller, 0): chance for (number, roller), chance in live.items()}
        for _ in range(self.match["turns_per_side"]):
            before, batting = batting, Counter()
            for (number, roller, outs), so_far in before.items():
                goes = {Go(): 1} if outs == self.match["outs"] else one_go(self.game)
                for go, chance in goes.items():
                    self.odds.rolls += so_far * chance * go.rolls
                    batting[number + self.gain(go, roller), roller, outs + go.out] += so_far * chance
        after = Counter()
        for (number, roller, _), chance in batting.items():
            after[number, 1 - roller] += chance
        return after

    def settle(self, live, way):
        """Ends the matches in which someone leads, and gives the rest."""
        for (lead, _), chance in live.items():
            if lead:
                self.odds.endings[way, _leader(lead)] += chance
        return {(lead, roller): chance for (lead, roller), chance in live.items() if not lead}


def _periods(game, match, openers):
    play = _Play(game, match)
    live = play.regular_play(openers)
    for (lead, _), chance in live.items():
        play.odds.gaps[abs(lead)] += chance
    level, odds = play.settle(live, "points"), replace(play.odds)
    tiebreak = match.get("tiebreak", "none")
    if tiebreak == "none":
        odds.endings["draw", None] = sum(level.values())
        return odds
    while sum(level.values()) > _NEGLIGIBLE:
        for _ in range(1 if tiebreak == "first score" else 2 * tiebreak["turns_per_side"]):
            level = play.after_a_go(level, "tiebreak")
        level = play.settle(level, "tiebreak")
    return odds


def _race(game):
    match, odds = game.match, Odds()
    live = {((0, 0), ["first", "second"].index(game.openers[0]), 0): 1.0}
    while sum(live.values()) > _NEGLIGIBLE:
        before, live = live, Counter()
        for ((scores, roller, used), so_far), (go, share) in product(before.items(), one_go(game).items()):
            chance, after = so_far * share, list(scores)
            after[roller] += go.points
            after[1 - roller] += go.opponent_points
            odds.rolls += chance * go.rolls
            lead = after[0] - after[1]
            if go.wins:
                odds.endings["instant", roller] += chance
            elif max(after) >= match["target"] and abs(lead) >= match.get("win_by", 1):
                odds.endings["points", _leader(lead)] += chance
                odds.gaps[abs(lead)] += chance
            elif go.again:
                live[tuple(after), roller, used] += chance
            elif go.rolls and used + 1 < match.get("rolls_per_turn", 1):
                live[tuple(after), roller, used + 1] += chance
            else:
                live[tuple(after), 1 - roller, 0] += chance
        live = {state: chance for state, chance in live.items() if chance > _NEGLIGIBLE**1.5}
    return odds


@cache
def match_odds(game):
    """For a game with no timer, in which nobody chooses who opens."""
    return _race(game) if "target" in game.match else _periods(game, game.match, game.openers)


def _scores(game, match, openers):
    scores = Counter()
    for (score, _), chance in _Play(game, match, _toss_winners_points_from).regular_play(openers).items():
        scores[score] += chance
    return scores


@cache
def scores(game):
    """The chance of each score for one side, in a game of turns that cannot end early."""
    return _scores(game, game.match, game.openers)


def after_so_many(game, count):
    """The odds, and one side's scores, after so many rolls or turns each."""
    match = {"turns_per_side" if "turns_per_side" in game.match else "rolls_per_period": count}
    return _periods(game, match, ["first"]), _scores(game, match, ["first"])


def mean(spread):
    return sum(value * chance for value, chance in spread.items()) / sum(spread.values())


def middle_80(spread):
    """The 10th and 90th percentiles."""
    values = sorted(spread)
    return tuple(
        next(value for value in values if sum(spread[each] for each in values if each <= value) >= share)
        for share in (0.1, 0.9)
    )


def series_scores(game):
    """The chance of each final score, higher number first, from every order of results."""
    series, draw = game.table["series"], match_odds(game).ending("draw")
    finals = Counter()
    if "best_of" in series:
        needed, orders = series["best_of"] // 2 + 1, list(product("AB", repeat=series["best_of"]))
        for order in orders:
            won = Counter()
            for winner in order:
                if max(won.values(), default=0) < needed:
                    won[winner] += 1
            finals[needed, won.total() - needed] += 1 / len(orders)
        return finals
    for order in product("AB=", repeat=series["team_size"]):
        chance = draw ** order.count("=") * ((1 - draw) / 2) ** (len(order) - order.count("="))
        finals[tuple(sorted((order.count("A"), order.count("B")), reverse=True))] += chance
    return +finals


def chance_of_holding(held, wanted):
    """That so many fresh dice include, for each set of faces in `wanted`, a die of its own from the set."""
    live = Counter({tuple(wanted): 1.0})
    for _ in range(held):
        before, live = live, Counter()
        for (missing, chance), face in product(before.items(), range(1, 7)):
            rest = list(missing)
            if met := [faces for faces in missing if face in faces]:
                rest.remove(met[0])
            live[tuple(rest)] += chance / 6
    return live[()]
