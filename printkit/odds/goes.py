"""A go is the unit that a period is counted in: a roll, a turn or a whole innings."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from math import lcm
from typing import assert_never

from printkit.odds.arithmetic import add_product, merged, product, scaled, total
from printkit.odds.budget import Forecast, Meter
from printkit.odds.weights import Weights
from printkit.rules.chart import Chart, Effect
from printkit.rules.game import ChartGame
from printkit.rules.schedule import Innings, PeriodSchedule, Rolls, Turns

Measure = Callable[[Effect], int]  # what is being added up: the gain, or one side's points


@dataclass(frozen=True)
class Go:
    """The weight of each way that a go can end. Weights are split by what the go adds to the measure."""

    denominator: int
    wins: int  # the roller wins the match at once
    passes: Weights  # the other side has the next go
    keeps: Weights  # the roller also has the next go
    outs: Weights  # the roller loses one of the outs of an innings
    expected_rolls: Fraction  # on the main chart


def goes_per_period(schedule: PeriodSchedule) -> int:
    """For both sides together."""
    match schedule:
        case Rolls():
            return schedule.rolls_per_period
        case Turns():
            return 2 * schedule.turns_per_side
        case Innings():
            return 2
        case _:
            assert_never(schedule)


def solve_go(
    game: ChartGame, schedule: PeriodSchedule, meter: Meter, measure: Measure = lambda effect: effect.gain
) -> Go:
    """What one go of the game comes to, with its follow-ups, its extra rolls and any block."""
    roll = _roll(game.chart, measure)
    match schedule:
        case Rolls():
            return _after_block(roll, game.block_chance, meter)
        case Turns():
            return _after_block(_turn(roll, schedule.extra_rolls, meter), game.block_chance, meter)
        case Innings():
            turn = _after_block(_turn(roll, schedule.extra_rolls, meter), game.block_chance, meter)
            return _innings(turn, schedule, meter)
        case _:
            assert_never(schedule)


def _roll(chart: Chart, measure: Measure) -> Go:
    denominator = lcm(*(chance.denominator for chance in chart.effects.values()))
    wins = 0
    passes: Weights = {}
    keeps: Weights = {}
    outs: Weights = {}
    for effect, chance in chart.effects.items():
        weight = int(chance * denominator)
        if effect.wins:
            wins += weight
            continue
        if effect.out:
            ending = outs
        elif effect.again:
            ending = keeps
        else:
            ending = passes
        ending[measure(effect)] = ending.get(measure(effect), 0) + weight
    return Go(denominator, wins, passes, keeps, outs, expected_rolls=Fraction(1))


def _turn(roll: Go, extra_rolls: int, length_meter: Meter) -> Go:
    """Built from the last roll allowed, whose `again` is void, back to the first."""
    turn = replace(roll, passes=merged([roll.passes, roll.keeps], length_meter), keeps={})
    if not roll.keeps:
        return turn
    meter = length_meter.budget.meter("match.extra_rolls")
    again = sum(roll.keeps.values())

    def one_roll_earlier(ends_at_once: Weights, ends_later: Weights) -> Weights:
        return add_product(scaled(ends_at_once, turn.denominator, meter), ends_later, roll.keeps, meter)

    for _ in range(extra_rolls):
        turn = Go(
            denominator=roll.denominator * turn.denominator,
            wins=roll.wins * turn.denominator + again * turn.wins,
            passes=one_roll_earlier(roll.passes, turn.passes),
            keeps={},
            outs=one_roll_earlier(roll.outs, turn.outs),
            expected_rolls=1 + Fraction(again, roll.denominator) * turn.expected_rolls,
        )
    return turn


def _after_block(go: Go, block: Fraction, meter: Meter) -> Go:
    """A blocked go scores nothing, and passes the dice."""
    if not block:
        return go
    unblocked = block.denominator - block.numerator
    blocked = {0: go.denominator * block.numerator}
    return Go(
        denominator=go.denominator * block.denominator,
        wins=go.wins * unblocked,
        passes=merged([scaled(go.passes, unblocked, meter), blocked], meter),
        keeps=scaled(go.keeps, unblocked, meter),
        outs=scaled(go.outs, unblocked, meter),
        expected_rolls=go.expected_rolls * (1 - block),
    )


def _innings(turn: Go, schedule: Innings, meter: Meter) -> Go:
    """One side's turns in a row, until they run out or the side is all out."""
    most_outs_while_in = min(schedule.outs - 1, schedule.turns_per_side)
    batting: list[Weights] = [{0: 1}] + [{} for _ in range(most_outs_while_in)]  # by outs so far
    all_out: Weights = {}
    denominator, wins, turns_taken = 1, 0, 0
    # If no turn can pass without an out, the innings dwindles away, and its passes get cheaper.
    forecast = Forecast(meter, schedule.turns_per_side if turn.passes else 0)
    for _ in range(schedule.turns_per_side):
        still_in = sum(total(weights, meter) for weights in batting)
        denominator *= turn.denominator
        wins = wins * turn.denominator + still_in * turn.wins
        turns_taken = (turns_taken + still_in) * turn.denominator
        all_out = add_product(scaled(all_out, turn.denominator, meter), batting[-1], turn.outs, meter)
        batting = [
            add_product(product(same_outs, turn.passes, meter), one_out_fewer, turn.outs, meter)
            for same_outs, one_out_fewer in zip(batting, [{}, *batting], strict=False)
        ]
        forecast.count_pass()
    return Go(
        denominator,
        wins,
        passes=merged([all_out, *batting], meter),
        keeps={},
        outs={},
        expected_rolls=meter.times(meter.fraction(turns_taken, denominator), turn.expected_rolls),
    )
