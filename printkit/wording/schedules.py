"""The sentences of the rules that depend on the schedule. Each function is named after its rule."""

from collections import defaultdict
from collections.abc import Iterator
from typing import assert_never

from printkit.rules.game import ChartedGame, ChartGame, PotGame, Words
from printkit.rules.in_play import (
    OpeningOrder,
    can_be_out,
    can_both_score_at_once,
    can_roll_again,
    follow_ups_in_play,
    lead_waits_for_turn,
    needs_order,
    opening_order,
    outs_never_stop,
    outs_that_stop_early,
)
from printkit.rules.schedule import FirstScore, Innings, Opener, PeriodSchedule, Race, Rolls, Rounds, Turns
from printkit.wording.effects import the_dice
from printkit.wording.voice import Voice

_WHO_OPENS: dict[Opener, str] = {"first": "winner", "second": "loser", "second chooses": "chooser"}


def start(say: Voice, game: ChartGame | PotGame, young: bool = False) -> Iterator[str]:
    """The toss, and who opens each period."""
    yield say("rules.flip" if game.flavour.words.toss == Words().toss else "rules.flip_for_named_toss")
    periods, order = game.schedule.periods, opening_order(game.schedule)
    if periods == 1:
        yield say(f"rules.{_WHO_OPENS[order.openers[0]]}_goes_first")
        return
    yield say("rules.openings", clauses=say.language.side_by_side(_openings(say, order, periods, young)))
    if order.repeats and len(order.openers) > 1:
        yield say("rules.order_repeats")


def _openings(say: Voice, order: OpeningOrder, periods: int, young: bool) -> Iterator[str]:
    numbers_opened: dict[Opener, list[int]] = defaultdict(list)
    for number, opener in enumerate(order.openers, 1):
        numbers_opened[opener].append(number)
    for opener, numbers in numbers_opened.items():
        opens_them_all = len(numbers_opened) == 1
        if opens_them_all:
            which = "both_periods" if periods == 2 else "all_periods"
        elif periods == 2:
            which = "first_period" if numbers == [1] else "second_period"
        else:
            which = "numbered_period" if len(numbers) == 1 else "numbered_periods"
        phrase = f"{_WHO_OPENS[opener]}_opens"
        if opener == "second chooses" and numbers == [1] and not order.repeats:
            phrase = "chooser_opens_before_any_score"
        if young:
            phrase = f"young_{_WHO_OPENS[opener]}_opens"
        yield say(f"rules.{phrase}", which=say(f"rules.{which}", numbers=numbers))


def block(say: Voice, game: ChartGame) -> Iterator[str]:
    """Who rolls to block, and what a block costs."""
    yield say("rules.block")
    they_pass = say("rules.the_die_passes" if game.dice.count == 1 else "rules.the_dice_pass")
    match game.schedule:
        case Rolls() | Turns():
            yield say("rules.blocked", they_pass=they_pass)
        case Innings():
            yield say("rules.blocked_in_innings")
        case Race():
            yield say("rules.blocked_in_race", they_pass=they_pass)
        case _:
            assert_never(game.schedule)


def read(say: Voice, game: ChartedGame) -> str:
    """What follows "Roll": the dice, and what to do with them."""
    if game.dice.count == 1:
        return say("rules.read_die")
    return say("rules.read_dice" if game.dice.read in ("total", "product") else "rules.read_dice_at_length")


def order_of_rows(say: Voice, game: ChartedGame) -> Iterator[str]:
    """Which row a roll belongs to. Nothing, unless a roll can fit two."""
    if any(map(needs_order, (game.chart, *follow_ups_in_play(game.chart)))):
        yield say("rolls.first_that_fits")


def roll(say: Voice, game: ChartGame) -> Iterator[str]:
    """How to roll, and who rolls next."""
    yield from _roll_and_pass(say, game, read(say, game))
    yield from order_of_rows(say, game)


def _roll_and_pass(say: Voice, game: ChartGame, read: str) -> Iterator[str]:
    schedule, has_again = game.schedule, can_roll_again(game)
    on_your_go = "rules.roll" if game.flavour.words.roller == Words().roller else "rules.roll_as_named_roller"
    match schedule:
        case Rolls():
            yield say(on_your_go, read=read)
            yield say("rules.pass_unless_kept" if has_again else "rules.pass", them=the_dice(say, game))
        case Turns():
            yield say("rules.take_turns")
            yield from _roll_each_turn(say, game, schedule, read)
        case Innings():
            yield from _roll_each_turn(say, game, schedule, read)
        case Race():
            yield say(on_your_go, read=read)
            yield from pass_in_race(say, game, schedule)
        case _:
            assert_never(schedule)


def _roll_each_turn(say: Voice, game: ChartGame, schedule: Turns | Innings, read: str) -> Iterator[str]:
    yield say("rules.roll_each_turn", read=read)
    if can_roll_again(game):
        phrase = "rules.extra_rolls_among_charts" if follow_ups_in_play(game.chart) else "rules.extra_rolls"
        yield say(phrase, limit=schedule.extra_rolls)


def pass_in_race(say: Voice, game: ChartGame, race: Race) -> Iterator[str]:
    """When the dice change hands in a race."""
    has_again = can_roll_again(game)
    rolls = say("rules.each_roll" if race.rolls_per_turn == 1 else "rules.every_few_rolls", race=race)
    phrase = "rules.pass_in_race_with_again" if has_again else "rules.pass_in_race"
    yield say(phrase, them=the_dice(say, game), rolls=rolls)
    if has_again and follow_ups_in_play(game.chart):
        yield say("rules.again_from_first_chart")


def length(say: Voice, game: ChartGame) -> Iterator[str]:
    """How long a match lasts."""
    schedule = game.schedule
    match schedule:
        case Rolls() | Turns() if schedule.period_minutes:
            yield _periods_of(say, schedule, "timer")
        case Rolls():
            yield _periods_of(say, schedule, "one_roll" if schedule.rolls_per_period == 1 else "rolls")
        case Turns():
            yield _periods_of(say, schedule, "turns")
        case Innings():
            yield from _innings_length(say, game, schedule)
        case Race() if schedule.win_by > 1:
            yield say("rules.race_with_margin", race=schedule)
        case Race():
            yield say("rules.race", race=schedule)
            if can_both_score_at_once(game):
                yield say("rules.race_reached_together")
        case _:
            assert_never(schedule)


def _periods_of(say: Voice, schedule: PeriodSchedule, phrase: str) -> str:
    """Each length has one phrase for a single period, and one for several."""
    return say(
        f"rules.{phrase}" if schedule.periods == 1 else f"rules.periods_of_{phrase}", schedule=schedule
    )


def _innings_length(say: Voice, game: ChartGame, innings: Innings) -> Iterator[str]:
    outs = outs_that_stop_early(game, innings)
    if innings.period_minutes:
        yield _periods_of(say, innings, "timed_innings")
        yield say("rules.turns_in_a_row_until_out" if outs else "rules.turns_in_a_row", outs=outs)
    elif outs:
        yield _periods_of(say, innings, "innings")
        yield say("rules.in_a_row_until_out", outs=outs)
    else:
        yield _periods_of(say, innings, "full_innings")
        if innings.turns_per_side > 1:
            yield say("rules.in_a_row")
        if outs_never_stop(game, innings):
            yield say("rules.outs_never_stop")


def lead(say: Voice, game: ChartGame) -> str:
    """The lead that ends a match."""
    phrase = "rules.lead_after_turn" if lead_waits_for_turn(game) else "rules.lead"
    return say(phrase, margin=game.schedule.win_by_lead)


def winner(say: Voice, game: ChartGame) -> Iterator[str]:
    """Who wins when the periods are over. Nothing for a race, whose length says who wins."""
    schedule = game.schedule
    match schedule:
        case Rolls() | Turns() | Innings():
            can_end_early = game.can_win_at_once or schedule.win_by_lead
            yield say("rules.higher_score_unless_won" if can_end_early else "rules.higher_score")
            yield _level_scores(say, schedule)
        case Race():
            return
        case _:
            assert_never(schedule)


def _level_scores(say: Voice, schedule: PeriodSchedule) -> str:
    match schedule.tiebreak:
        case None:
            return say("rules.level_is_a_draw")
        case FirstScore():
            return say("rules.level_to_first_score")
        case Rounds(turns):
            return say("rules.level_to_rounds", turns=turns)
        case _:
            assert_never(schedule.tiebreak)


def tiebreak_ruling(say: Voice, game: ChartGame) -> Iterator[str]:
    """Who opens the tiebreak, and how a win at once counts there."""
    is_plural = say.language.is_plural(say.word("tiebreak"))
    yield say("rules.ruling_plural_tiebreak" if is_plural else "rules.ruling_tiebreak")
    if game.can_win_at_once:
        yield say("rules.ruling_win_in_tiebreak")


def lead_ruling(say: Voice, game: ChartGame) -> str:
    """When the lead is checked."""
    match game.schedule:
        case Rolls() | Turns() | Innings():
            return say("rules.ruling_lead_before_tiebreak" if game.schedule.tiebreak else "rules.ruling_lead")
        case Race():
            return say("rules.ruling_lead_in_race")
        case _:
            assert_never(game.schedule)


def innings_ruling(say: Voice, game: ChartGame) -> Iterator[str]:
    """That both sides bat, and that outs do not carry over. Nothing where there are no innings."""
    match game.schedule:
        case Innings():
            yield say("rules.ruling_both_bat_unless_won" if game.can_win_at_once else "rules.ruling_both_bat")
            if game.schedule.periods > 1 and can_be_out(game.chart):
                yield say("rules.ruling_outs_start_afresh")
        case Rolls() | Turns() | Race():
            return
        case _:
            assert_never(game.schedule)
