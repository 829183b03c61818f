"""The rules as they apply in play, without the settings that have no effect on it.

The printed rules and the comparison of two games both start from these, so they agree on what counts.
"""

from itertools import groupby
from typing import NamedTuple

from printkit.rules.chart import Chart, ChartRow, Effect
from printkit.rules.claims import Claim, Rank, share_rolls
from printkit.rules.dice import Dice, GameDie
from printkit.rules.game import ChartedGame, ChartGame, Game, PoolGame
from printkit.rules.schedule import Innings, Opener, Schedule, Turns

_MOST_PERIODS_LISTED = 6  # beyond this, a pattern is easier to follow than a list
_SHORTEST_SPAN = 3  # values that are given as a range, which may then span some that cannot come up
_MOST_VALUES_IN_THE_REST = 6  # with more, it is easier to say "anything else" than to list them


class OpeningOrder(NamedTuple):
    """Who opens the first periods. If it repeats, it covers the rest too."""

    openers: tuple[Opener, ...]
    repeats: bool


def opening_order(schedule: Schedule) -> OpeningOrder:
    """The order as the rules state it, which is the same however `starts` was written."""
    openers = schedule.openers
    # The shortest pattern is the least shift that lays the openers over themselves.
    length = next(shift for shift in range(1, len(openers) + 1) if openers[shift:] == openers[:-shift])
    if length == 1 or len(openers) > _MOST_PERIODS_LISTED:
        return OpeningOrder(openers[:length], repeats=length < len(openers))
    return OpeningOrder(openers, repeats=False)


def claim_in_play(chart: Chart, row: ChartRow) -> Claim:
    """What the pages say that a row is on. Where that is plainer, they list the values of "rest"."""
    claim, dice = row.claim, chart.dice
    if not row.ways or claim.is_on_faces or claim.rank is Rank.PARITY:
        return claim
    if claim.rank is Rank.REST:
        # What is left after odd or even totals has no runs to close up.
        has_runs = dice.are_plain and all(each.claim.rank is not Rank.PARITY for each in chart.rows)
        is_short = has_runs or len(row.on) <= _MOST_VALUES_IN_THE_REST
        if chart.looks_at_faces or not is_short:
            return claim
    if dice.read == "contest":
        return Claim(Rank.VALUES, row.on)
    numbers: list[int] = []
    for is_held, values in groupby(dice.values, set(row.on).__contains__):
        if is_held:
            span = list(values)
            numbers += range(span[0], span[-1] + 1) if len(span) >= _SHORTEST_SPAN else span
    return Claim(Rank.VALUES, tuple(numbers))


def is_overruled(chart: Chart, row: ChartRow) -> bool:
    """Whether an earlier row takes some of the rolls that this one is said to be on."""
    claim, dice = claim_in_play(chart, row), chart.dice
    if claim.rank is Rank.REST or row is chart.rows[0]:
        return False
    (alone,) = share_rolls(dice, [claim]).by_claim
    return sum(alone.values()) > row.ways


def needs_order(chart: Chart) -> bool:
    """Whether a roll can fit two rows, so that players must be told to take the first."""
    return any(is_overruled(chart, row) for row in chart.rows)


def effect_in_play(game: ChartedGame, row: ChartRow) -> Effect:
    """A row's own effect, without what can never happen or can no longer matter."""
    if not isinstance(game, ChartGame):
        return row.effect
    if row.effect.wins:
        return Effect(wins=True)
    can_go_on = game.again_counts and any(_goes_on(effect) for effect in row.effects)
    return row.effect._replace(again=row.effect.again and can_go_on)


def scores_roll_in_play(row: ChartRow) -> bool:
    """Whether a row's points are the value read. A row that wins has no need of any."""
    return row.scores_roll and not row.effect.wins


def follow_up_in_play(row: ChartRow) -> Chart | None:
    """The roll that a row leads to. A row that wins has no need of one."""
    return None if row.effect.wins else row.then


def follow_ups_in_play(chart: Chart) -> list[Chart]:
    """Every follow-up that play can need after this chart, in the order met."""
    reached: list[Chart] = []
    for row in chart.rows:
        if follow_up := follow_up_in_play(row):
            reached += [follow_up, *follow_ups_in_play(follow_up)]
    return list(dict.fromkeys(reached))


def dice_rolled(game: ChartedGame) -> list[Dice]:
    """Those of the main chart, of each follow-up in play and of any block."""
    rolled = [chart.dice for chart in (game.chart, *follow_ups_in_play(game.chart))]
    return [*rolled, game.block.dice] if isinstance(game, ChartGame) and game.block else rolled


def faces_decide(game: Game) -> bool:
    """Whether players only look at each of several dice, as for "any 6", and never need their value."""
    if isinstance(game, PoolGame) or game.dice.count == 1 or (isinstance(game, ChartGame) and game.tallies):
        return False
    return is_on_faces_alone(game.chart)


def is_on_faces_alone(chart: Chart) -> bool:
    """Whether it has rows on the faces of several dice, and none that needs their value."""
    needs_value = any(row.scores_roll or row.claim.rank in (Rank.VALUES, Rank.PARITY) for row in chart.rows)
    return chart.dice.count > 1 and chart.looks_at_faces and not needs_value


def has_a_number(game: Game) -> bool:
    """Whether players read each roll as one number."""
    return game.dice.read != "contest" and not faces_decide(game)


def is_added_up(game: Game) -> bool:
    """Whether all its dice are. If not, its pages avoid the words "add" and "total"."""
    if isinstance(game, PoolGame):
        return True
    return not faces_decide(game) and all(dice.read == "total" for dice in dice_rolled(game))


def dice_to_make(game: ChartedGame) -> tuple[GameDie, ...]:
    """Each different die that has a name, or that no shop sells. The whole of any set comes first."""
    in_play = (die for dice in dice_rolled(game) for die in dice.each if die.name or not die.is_ordinary)
    return tuple(dict.fromkeys([*game.dice_set, *in_play]))


def can_roll_again(game: ChartGame) -> bool:
    """Whether any roll lets its roller keep the dice."""
    return game.again_counts and any(effect.rolls_again for effect in game.chart.effects)


def can_be_out(chart: Chart) -> bool:
    """Whether a roll on this chart, with its follow-ups, can cost an out."""
    return any(effect.out and not effect.wins for effect in chart.effects)


def can_both_score_at_once(game: ChartGame) -> bool:
    """Whether one roll can give points to both sides."""
    return any(effect.points and effect.opponent_points and not effect.wins for effect in game.chart.effects)


def outs_that_stop_early(game: ChartGame, innings: Innings) -> int | None:
    """The outs that cut an innings short, if a side can reach them with turns to spare."""
    has_turns_to_spare = innings.period_minutes is not None or innings.outs < innings.turns_per_side
    return innings.outs if has_turns_to_spare and can_be_out(game.chart) else None


def outs_never_stop(game: ChartGame, innings: Innings) -> bool:
    """Whether a side can be out with turns to spare, and yet never often enough to lose them."""
    return can_be_out(game.chart) and innings.turns_per_side > 1 and not outs_that_stop_early(game, innings)


def lead_waits_for_turn(game: ChartGame) -> bool:
    """Whether a winning lead can come in the middle of a turn, where an extra roll may yet cut it."""
    return isinstance(game.schedule, Turns) and can_roll_again(game)


def _goes_on(effect: Effect) -> bool:
    return not (effect.out or effect.wins)
