"""How many goes a score sheet must have room for, where the rules set no limit.

These are estimates in floats, quick enough for every score sheet. None is printed as a chance.
"""

from collections import defaultdict
from collections.abc import Iterator
from heapq import nlargest
from math import ceil, log
from random import Random

from printkit.rules.chart import Effect
from printkit.rules.game import FIRST, ChartGame
from printkit.rules.play import other_side, race_turn_after
from printkit.rules.schedule import Race, Rolls, Turns, extra_rolls_in_a_turn, lead_wins

# The promise is room for 19 matches in 20. Aiming higher covers the error of an estimate.
_SHARE_THAT_MAY_OVERRUN = 0.03
_RACES_PLAYED = 600
_MOST_GOES_FOLLOWED = 200  # a level score only grows rarer after this many
_WIDEST_SPREAD_FOLLOWED = 400
_MOST_GAINS_FOLLOWED = 40  # within a turn. Where there are more, a level score is rare anyway
_NEGLIGIBLE = 1e-7

_Go = dict[tuple[int, bool], float]  # chances, by the roller's gain and whether they keep the dice


def race_room(game: ChartGame, race: Race, most: int) -> int:
    """The attempts to roll, blocked ones included, within which nearly every race is over."""
    attempts = _random_attempts(game)
    lengths = sorted(_race_length(race, attempts, most) for _ in range(_RACES_PLAYED))
    return lengths[int(_RACES_PLAYED * (1 - _SHARE_THAT_MAY_OVERRUN))]


def tiebreak_room(game: ChartGame, schedule: Rolls | Turns, goes: int, goes_in_a_round: int) -> int | None:
    """The rounds of the tiebreak within which nearly every match is over. None, if no number would do."""
    go = _go(game, schedule)
    level, stays_level = _chance_of_level(go, goes), _chance_of_level(go, goes_in_a_round)
    if level * stays_level <= _SHARE_THAT_MAY_OVERRUN:
        return 1
    if stays_level > 1 - _NEGLIGIBLE:
        return None
    return ceil(log(_SHARE_THAT_MAY_OVERRUN / level) / log(stays_level))


def _random_attempts(game: ChartGame) -> Iterator[Effect | None]:
    """Always the same run, so that a game always gets the same sheet."""
    random, effects = Random(0), list(game.attempts)
    weights = [float(chance) for chance in game.attempts.values()]
    while True:
        yield from random.choices(effects, weights, k=_RACES_PLAYED)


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
