"""How many goes a score sheet must have room for, where the rules set no limit.

These are estimates in floats, quick enough for every score sheet. None is printed as a chance.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from heapq import nlargest
from math import ceil, inf, log
from random import Random
from typing import NamedTuple, TypeVar

from printkit.rules.chart import Effect
from printkit.rules.game import FIRST, ChartGame, PotGame, SideGame, SidePoints
from printkit.rules.play import other_side, race_turn_after
from printkit.rules.pot_play import sensible_hold
from printkit.rules.schedule import Race, Rolls, Turns, extra_rolls_in_a_turn, lead_wins

# The promise is room for 19 matches in 20. Aiming higher covers the error of an estimate.
_SHARE_THAT_MAY_OVERRUN = 0.03
_RACES_PLAYED = 600
_MOST_GOES_FOLLOWED = 200  # a level score only grows rarer after this many
_WIDEST_SPREAD_FOLLOWED = 400
_MOST_GAINS_FOLLOWED = 40  # within a turn. Where there are more, a level score is rare anyway
_NEGLIGIBLE = 1e-7
_BOLDNESS = (0.5, 1, 1, 1.5)  # children's holds, as shares of a sensible one

T = TypeVar("T")

_Go = dict[tuple[int, bool], float]  # chances, by the roller's gain and whether they keep the dice


class PotRoom(NamedTuple):
    """What a match with a pot takes."""

    turns: int  # of each player
    rolls_in_a_turn: float  # on average


def race_room(game: ChartGame, race: Race, most: int) -> int:
    """The attempts to roll, blocked ones included, within which nearly every race is over."""
    attempts = _random_run(game.attempts)
    return _nearly_longest(_race_length(race, attempts, most) for _ in range(_RACES_PLAYED))


def side_race_room(game: SideGame, race: Race, most: int) -> int:
    """The rolls within which nearly every race of two sides is over."""
    rolls = _random_run(game.roll_points)
    return _nearly_longest(_side_race_length(race, rolls, most) for _ in range(_RACES_PLAYED))


def side_tiebreak_room(game: SideGame, most: int) -> int:
    """The rolls within which one of two level sides nearly always gets ahead."""
    stays_level = float(sum(chance for (one, other), chance in game.roll_points.items() if one == other))
    if stays_level > 1 - _NEGLIGIBLE:
        return most
    return min(most, ceil(log(_SHARE_THAT_MAY_OVERRUN) / log(max(stays_level, _NEGLIGIBLE))))


def pot_room(game: PotGame, most_rolls: int) -> PotRoom:
    """The turns within which nearly every pair finishes. More players take fewer turns each.

    Some are timid and some are bold. None is followed for more than `most_rolls`.
    """
    effects, sensible = _random_run(game.chart.effects), sensible_hold(game)
    holds = [ceil(sensible * share) for share in _BOLDNESS]
    # No player affects another, so matches are put together from games that were played alone.
    alone = [
        _rolls_by_turn(game.schedule, holds[number % len(holds)], effects, most_rolls)
        for number in range(_RACES_PLAYED)
    ]
    random = Random(0)
    matches = (random.sample(alone, 2) for _ in range(2 * _RACES_PLAYED))
    if isinstance(game.schedule, Turns):
        turns = game.schedule.turns_per_side
    else:
        turns = _nearly_longest(min(len(one), len(other)) for one, other in matches)
    rolls_in_a_turn = sum(each[-1] for each in alone) / sum(map(len, alone))
    return PotRoom(turns, rolls_in_a_turn)


def tiebreak_room(game: ChartGame, schedule: Rolls | Turns, goes: int, goes_in_a_round: int) -> int | None:
    """The rounds of the tiebreak within which nearly every match is over. None, if no number would do."""
    go = _go(game, schedule)
    level, stays_level = _chance_of_level(go, goes), _chance_of_level(go, goes_in_a_round)
    if level * stays_level <= _SHARE_THAT_MAY_OVERRUN:
        return 1
    if stays_level > 1 - _NEGLIGIBLE:
        return None
    return ceil(log(_SHARE_THAT_MAY_OVERRUN / level) / log(stays_level))


def _nearly_longest(lengths: Iterable[int]) -> int:
    in_order = sorted(lengths)
    return in_order[int(len(in_order) * (1 - _SHARE_THAT_MAY_OVERRUN))]


def _random_run(chances: Mapping[T, Fraction]) -> Iterator[T]:
    """Always the same run, so that a game always gets the same sheet."""
    random, results = Random(0), list(chances)
    weights = [float(chance) for chance in chances.values()]
    while True:
        yield from random.choices(results, weights, k=_RACES_PLAYED)


def _race_length(race: Race, attempts: Iterator[Effect | None], most: int) -> int:
    """As `play` would have it, in plain numbers, which is twenty times as fast."""
    scores, roller, used = [0, 0], FIRST, 0
    for length, effect in zip(range(1, most), attempts, strict=False):
        if effect:
            scores[roller] += effect.points
            scores[other_side(roller)] += effect.opponent_points
            lead = abs(scores[0] - scores[1])
            if effect.wins or (lead >= race.win_by and max(scores) >= race.target) or lead_wins(race, lead):
                return length
        roller, used = race_turn_after(race, roller, used, effect)
    return most


def _side_race_length(race: Race, rolls: Iterator[SidePoints], most: int) -> int:
    one = other = 0
    for length, (to_one, to_other) in zip(range(1, most), rolls, strict=False):
        one, other = one + to_one, other + to_other
        if (one >= race.target or other >= race.target) and abs(one - other) >= race.win_by:
            return length
    return most


def _rolls_by_turn(schedule: Race | Turns, hold: int, effects: Iterator[Effect], most: int) -> list[int]:
    """How many rolls a lone player has made by the end of each turn. It is `play_alone` in plain numbers."""
    target, turns = (schedule.target, inf) if isinstance(schedule, Race) else (inf, schedule.turns_per_side)
    ends, score, pot = [], 0, 0
    for rolls, effect in zip(range(1, most), effects, strict=False):
        pot += effect.points
        if effect.loses or pot >= hold or score + pot >= target:
            score = 0 if effect.loses == "all" else score if effect.loses else score + pot
            pot = 0
            ends.append(rolls)
            if score >= target or len(ends) == turns:
                return ends
    return [*ends, most]


def _go(game: ChartGame, schedule: Rolls | Turns) -> _Go:
    """A win at once is left out, since no level score can follow it."""
    go: _Go = defaultdict(float, {(0, False): float(game.block_chance)})
    rolling = {0: float(1 - game.block_chance)}  # by the gain so far in this turn
    for rolls_left in reversed(range(extra_rolls_in_a_turn(schedule) + 1)):
        rolling_on: dict[int, float] = defaultdict(float)
        for effect, of_effect in game.chart.effects.items():
            for gain, chance in () if effect.wins else rolling.items():
                if effect.again and rolls_left:
                    rolling_on[gain + effect.gain] += chance * float(of_effect)
                else:
                    keeps = effect.again and isinstance(schedule, Rolls)
                    go[gain + effect.gain, keeps] += chance * float(of_effect)
        rolling = dict(nlargest(_MOST_GAINS_FOLLOWED, rolling_on.items(), key=lambda item: item[1]))
    return go


def _chance_of_level(go: _Go, goes: int) -> float:
    """After so many goes, from level scores. The breaks between periods are ignored."""
    leads = {0: 1.0}  # of whoever has the dice
    for _ in range(min(goes, _MOST_GOES_FOLLOWED + goes % 2)):
        after: dict[int, float] = defaultdict(float)
        for (gain, keeps), of_go in go.items():
            for lead, chance in leads.items():
                after[lead + gain if keeps else -lead - gain] += chance * of_go
        leads = {lead: chance for lead, chance in after.items() if chance > _NEGLIGIBLE}
        if len(leads) > _WIDEST_SPREAD_FOLLOWED:
            return max(leads.values())  # no lead becomes likelier than the likeliest is now
    return leads.get(0, 0)
