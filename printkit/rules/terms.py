"""What each general rule of a game lays down, as values that can be compared.

A general rule is one that a game has at most once, such as its length. Rows, follow-ups, tallies and
moves have ids and names, and `comparison.py` pairs those up itself.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import assert_never

from printkit.rules.dice import Dice
from printkit.rules.game import ChartGame, Game, PoolGame, PotGame, SideGame
from printkit.rules.in_play import (
    can_both_score_at_once,
    can_roll_again,
    dice_to_make,
    lead_waits_for_turn,
    opening_order,
    outs_never_stop,
    outs_that_stop_early,
)
from printkit.rules.schedule import Innings, PeriodSchedule, Race, Rolls, Schedule, Turns
from printkit.rules.side_play import can_end_level


@dataclass(frozen=True)
class Terms:
    """A rule's settings, and its provisos: those that matter only because of some other rule.

    The limit on extra rolls is a proviso, since it matters only if a row says "roll again". Players must be
    told when a proviso comes into force. When one lapses, the change to the other rule tells them enough.
    """

    settings: tuple[object, ...] = ()
    provisos: Mapping[str, int | None] = field(default_factory=dict)  # in force unless false or None

    def is_news_after(self, old: "Terms") -> bool:
        """Whether someone who knows the old terms must read this rule again."""
        has_fresh_proviso = any(
            value and value != old.provisos.get(name) for name, value in self.provisos.items()
        )
        return self.settings != old.settings or has_fresh_proviso


def general_terms(game: Game) -> dict[str, Terms]:
    """The terms of each general rule that the game has, by the rule's kind."""
    match game:
        case ChartGame():
            terms, can_be_drawn = _chart_game_terms(game), game.can_be_drawn
        case SideGame():
            terms, can_be_drawn = _side_game_terms(game), game.can_be_drawn
        case PotGame():
            terms, can_be_drawn = _pot_game_terms(game), game.can_be_drawn
        case PoolGame():
            terms, can_be_drawn = _pool_game_terms(game), False
        case _:
            assert_never(game)
    if not isinstance(game, PoolGame) and (own_dice := dice_to_make(game)):
        terms["own_dice"] = Terms(own_dice)
    if game.series:
        has_replays = can_be_drawn and not game.series.is_dual
        terms["series"] = Terms((game.series,), {"replays": has_replays})
    return terms


def _pool_game_terms(game: PoolGame) -> dict[str, Terms]:
    return {
        "blind": Terms((game.pool,)),
        "attack": Terms(),
        "counter": Terms(),
        "table": Terms(),
        "big_move": Terms(),
        "fatigue": Terms((game.fatigue_on_equal,)),
        "pin": Terms((game.kick_out_on,)),
    }


def _side_game_terms(game: SideGame) -> dict[str, Terms]:
    terms = {"sides": Terms((sorted(game.sides),)), "roll": Terms((_as_rolled(game.dice), SideGame))}
    match schedule := game.schedule:
        case Race():
            can_arrive_level = game.can_both_score_at_once and schedule.win_by == 1
            length = (Race, schedule.target, schedule.win_by)
            return terms | {"length": Terms(length, {"level at the target": can_arrive_level})}
        case Rolls():
            length_in_all = (SideGame, schedule.rolls_in_all)
            tiebreak = schedule.tiebreak if can_end_level(game, schedule) else None
            return terms | {"length": Terms(length_in_all), "winner": Terms((tiebreak,))}
        case _:
            assert_never(schedule)


def _pot_game_terms(game: PotGame) -> dict[str, Terms]:
    terms = {
        "start": Terms((opening_order(game.schedule),)),
        "roll": Terms((_as_rolled(game.dice), PotGame)),
        "bank": Terms(),
    }
    match schedule := game.schedule:
        case Race():
            return terms | {"length": Terms((PotGame, schedule.target))}
        case Turns():
            return terms | {
                "length": Terms(_periods(schedule, schedule.turns_per_side)),
                "winner": Terms((None,)),
            }
        case _:
            assert_never(schedule)


def _chart_game_terms(game: ChartGame) -> dict[str, Terms]:
    schedule = game.schedule
    terms = {"start": Terms((opening_order(schedule),)), **_schedule_terms(game)}
    if game.block:
        terms["block"] = Terms((game.block, _what_a_block_costs(schedule)))
    if schedule.win_by_lead:
        terms["lead"] = Terms((schedule.win_by_lead,), {"after the turn": lead_waits_for_turn(game)})
    return terms


def _schedule_terms(game: ChartGame) -> dict[str, Terms]:
    schedule = game.schedule
    way_of_rolling = (_as_rolled(game.dice), type(schedule))
    match schedule:
        case Rolls():
            return {
                "roll": Terms(way_of_rolling),
                "length": Terms(_periods(schedule, schedule.rolls_per_period)),
                "winner": Terms((schedule.tiebreak,)),
            }
        case Turns():
            return {
                "roll": Terms(way_of_rolling, _extra_rolls(game, schedule)),
                "length": Terms(_periods(schedule, schedule.turns_per_side)),
                "winner": Terms((schedule.tiebreak,)),
            }
        case Innings():
            outs = {"outs": outs_that_stop_early(game, schedule), "never": outs_never_stop(game, schedule)}
            return {
                "roll": Terms(way_of_rolling, _extra_rolls(game, schedule)),
                "length": Terms((*_periods(schedule, schedule.turns_per_side), "in a row"), outs),
                "winner": Terms((schedule.tiebreak,)),
            }
        case Race():
            has_free_rolls = can_roll_again(game) and schedule.rolls_per_turn > 1
            can_arrive_level = can_both_score_at_once(game) and schedule.win_by == 1
            return {
                "roll": Terms(
                    (*way_of_rolling, schedule.rolls_per_turn),
                    {"rolls again are not counted": has_free_rolls},
                ),
                "length": Terms(
                    (Race, schedule.target, schedule.win_by), {"level at the target": can_arrive_level}
                ),
            }
        case _:
            assert_never(schedule)


def _as_rolled(dice: Dice) -> object:
    """The faces of a named die are in a rule of their own."""
    return [die.name or die.faces for die in dice.each], dice.read


def _periods(schedule: PeriodSchedule, count: int) -> tuple[object, ...]:
    """A timer takes the place of the count, which then has no effect."""
    if schedule.period_minutes:
        return ("timer", schedule.periods, schedule.period_minutes)
    return (type(schedule), schedule.periods, count)


def _extra_rolls(game: ChartGame, schedule: Turns | Innings) -> dict[str, int]:
    return {"extra rolls": schedule.extra_rolls} if can_roll_again(game) else {}


def _what_a_block_costs(schedule: Schedule) -> str:
    match schedule:
        case Rolls() | Turns():
            return "a go and the dice"
        case Innings():
            return "a go"
        case Race():
            return "the dice"
        case _:
            assert_never(schedule)
