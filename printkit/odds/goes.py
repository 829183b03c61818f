"""A go is the unit that a period is counted in: a roll, a turn or a whole innings."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from printkit.odds.weights import Weights, add_product, merged, product, scaled
from printkit.rules.chart import Effect
from printkit.rules.game import ChartGame
from printkit.rules.old_match import Match

Measure = Callable[[Effect], int]


@dataclass(frozen=True)
class Go:
    """The weights, out of `size`, of each way that a go can end, by what it adds to the measure."""

    size: int
    wins: int
    passes: Weights
    keeps: Weights  # the roller also has the next go
    outs: Weights
    rolls: Fraction  # the expected number of chart rolls in it


def goes_per_period(match: Match) -> int:
    if match.outs:
        return 2
    return match.count * (2 if match.by_turns else 1)


def one_go(game: ChartGame, measure: Measure = lambda effect: effect.gain) -> Go:
    go = _roll(game, measure)
    if game.match.by_turns:
        go = _turn(go, game.match.extra_rolls)
    go = _after_block(go, game.block_chance)
    return _innings(go, game.match.count, game.match.outs) if game.match.outs else go


def _roll(game: ChartGame, measure: Measure) -> Go:
    size = lcm(*(chance.denominator for chance in game.chart.effects.values()))
    wins = 0
    passes: Weights = {}
    keeps: Weights = {}
    outs: Weights = {}
    for effect, chance in game.chart.effects.items():
        weight = int(chance * size)
        if effect.wins:
            wins += weight
        else:
            ending = outs if effect.out else keeps if effect.again else passes
            ending[measure(effect)] = ending.get(measure(effect), 0) + weight
    return Go(size, wins, passes, keeps, outs, Fraction(1))


def _turn(roll: Go, extra_rolls: int) -> Go:
    # Built from the last roll allowed, whose "again" is void, back to the first.
    turn = Go(roll.size, roll.wins, merged([roll.passes, roll.keeps]), {}, roll.outs, roll.rolls)
    again = sum(roll.keeps.values())
    for _ in range(extra_rolls if again else 0):
        turn = Go(
            size=roll.size * turn.size,
            wins=roll.wins * turn.size + again * turn.wins,
            passes=add_product(scaled(roll.passes, turn.size), turn.passes, roll.keeps),
            keeps={},
            outs=add_product(scaled(roll.outs, turn.size), turn.outs, roll.keeps),
            rolls=1 + Fraction(again, roll.size) * turn.rolls,
        )
    return turn


def _after_block(go: Go, block: Fraction) -> Go:
    if not block:
        return go
    through = block.denominator - block.numerator
    return Go(
        size=go.size * block.denominator,
        wins=go.wins * through,
        passes=merged([scaled(go.passes, through), {0: go.size * block.numerator}]),
        keeps=scaled(go.keeps, through),
        outs=scaled(go.outs, through),
        rolls=go.rolls * (1 - block),
    )


def _innings(turn: Go, turns: int, outs: int) -> Go:
    batting: list[Weights] = [{0: 1}] + [{} for _ in range(min(outs, turns + 1) - 1)]  # by outs so far
    all_out: Weights = {}
    size, wins, turns_taken = 1, 0, 0
    for _ in range(turns):
        still_in = sum(sum(weights.values()) for weights in batting)
        size *= turn.size
        wins = wins * turn.size + still_in * turn.wins
        turns_taken = (turns_taken + still_in) * turn.size
        all_out = add_product(scaled(all_out, turn.size), batting[-1], turn.outs)
        batting = [
            add_product(product(same, turn.passes), one_fewer, turn.outs)
            for same, one_fewer in zip(batting, [{}, *batting], strict=False)
        ]
    return Go(size, wins, merged([all_out, *batting]), {}, {}, Fraction(turns_taken, size) * turn.rolls)
