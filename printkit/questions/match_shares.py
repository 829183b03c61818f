"""What a change of rules does to whole matches. No pupil could work it out, so questions give the figures."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import assert_never

from printkit.odds.result import either
from printkit.odds.solver import Solver, TooMuchWork
from printkit.odds.trials import at_least_once
from printkit.odds.weights import Spread
from printkit.questions.context import Context
from printkit.questions.row_names import row_name
from printkit.questions.series import series_change
from printkit.questions.shifts import shifts
from printkit.rules.game import POOL_DIE, ChartGame, Game, PoolGame, PotGame, SideGame
from printkit.rules.pace import usual_rolls
from printkit.rules.pot_play import sensible_hold
from printkit.rules.schedule import Innings, Race, Rolls, Turns
from printkit.wording.changes import changes
from printkit.wording.numbers import rounded
from printkit.wording.voice import Voice

FACT = "change to whole matches"
PERCENT = 100
_NARROW_WIN = 2  # points, at most
_SIDES = 2
_ROUND_SCORES_FROM, _ROUND_SCORE = 20, 5


@dataclass(frozen=True)
class Share:
    """How often something happens, under the old rules and the new, in whole percents."""

    opening: str  # what has changed
    things: str  # what it is a share of: "matches"
    happening: str  # "end with a pin"
    before: int
    now: int

    @property
    def change(self) -> int:
        """Its size."""
        return abs(self.now - self.before)

    @property
    def direction(self) -> str:
        if self.now == self.before:
            return "same"
        return "up" if self.now > self.before else "down"


def match_share(game: Game, context: Context) -> Share | None:
    """The share that the change moves most. If it moves none, the first that `_chances` lists."""
    if context.original is None:
        return None
    old, say = context.original.game, context.say
    if type(old) is not type(game):
        return None
    # A strategy has to be the same under both rules, or the figures would mix two changes.
    hold = sensible_hold(old) if isinstance(old, PotGame) else 0
    before, now = _chances(old, hold, context.solver), _chances(game, hold, context.solver)
    high_score = None
    if spreads := _score_spreads(old, game, context.solver):
        high_score = _score_between(*spreads)
        before["high_score"], now["high_score"] = (_reaching(high_score, spread) for spread in spreads)
    percents = {
        name: (_percent(before[name]), _percent(chance))
        for name, chance in now.items()
        if name in before and _survives_rounding(before[name]) and _survives_rounding(chance)
    }
    names = [name for name, pair in percents.items() if pair not in ((0, 0), (PERCENT, PERCENT))]
    if not names:
        return None
    name = max(names, key=lambda name: abs(percents[name][0] - percents[name][1]))
    # That whole matches are as they were is worth asking only where nothing else can be.
    if len(set(percents[name])) == 1 and (shifts(game, context) or series_change(game, context)):
        return None
    phrase, _, side_name = name.partition(" ")
    things, happening = say.filled(
        f"variation.share_{phrase}",
        side_name=side_name,
        hold=hold,
        result=_winning_result(old, game, say),
        high_score=high_score,
        has_tiebreak="tiebreak" in before | now,
    )
    return Share(_what_changed(old, game, context), things, happening, *percents[name])


def _percent(chance: Fraction) -> int:
    return int(rounded(PERCENT * chance))


def _survives_rounding(chance: Fraction) -> bool:
    """Nothing that is possible may be called 0%, nor anything uncertain 100%."""
    return chance in (0, 1) or 0 < _percent(chance) < PERCENT


def _chances(game: Game, hold: int, solver: Solver) -> dict[str, Fraction]:
    """By the name of their phrase, followed by that of any side."""
    match game:
        case ChartGame():
            return dict(_chart_game_chances(_untimed(game), solver))
        case SideGame():
            if game.schedule.period_minutes:
                return {}
            return {f"side {side}": chance for side, chance in solver.side_odds(game).wins.items()}
        case PotGame():
            return dict(_pot_game_chances(game, hold, solver))
        case PoolGame():
            return {"kick_out": at_least_once(POOL_DIE.chance(game.kick_out_on), game.pool)}
        case _:
            assert_never(game)


def _chart_game_chances(game: ChartGame, solver: Solver) -> Iterator[tuple[str, Fraction]]:
    odds, schedule = solver.match_odds(game), game.schedule
    assert odds, "Only a timer leaves the odds unknown."
    yield "toss", odds.wins["first"]
    yield "instant", either(odds.instant)
    yield "lead", either(odds.lead)
    yield "draw", odds.draw
    if schedule.tiebreak:
        yield "tiebreak", either(odds.tiebreak)
        one_round = solver.tiebreak_round(game)
        if isinstance(schedule, Turns):
            yield "long_tiebreak", one_round.level_and_keep + one_round.level_and_pass
    elif schedule.win_by_lead is None:
        # The margins leave out wins in a tiebreak and by a lead, which may be narrow too.
        yield "narrow", odds.margins.between(-_NARROW_WIN, -1) + odds.margins.between(1, _NARROW_WIN)


def _pot_game_chances(game: PotGame, hold: int, solver: Solver) -> Iterator[tuple[str, Fraction]]:
    yield "bust", solver.turn_odds(game, hold).bust
    with suppress(TooMuchWork):
        if match := solver.holds_match(game, hold, hold):
            yield "starter", match.wins_going_first


def _score_spreads(old: Game, new: Game, solver: Solver) -> tuple[Spread, Spread] | None:
    """One side's score in each game, where the solver can give both."""
    if isinstance(old, ChartGame) and isinstance(new, ChartGame):
        with suppress(TooMuchWork):
            before, now = solver.score_spread(_untimed(old)), solver.score_spread(_untimed(new))
            if before and now:
                return before, now
    return None


def _score_between(before: Spread, now: Spread) -> int:
    """Halfway between the averages, where the two differ most. A big one is made a round number."""
    middle = (before.mean + now.mean) / 2
    unit = _ROUND_SCORE if middle >= _ROUND_SCORES_FROM else 1
    return unit * int(rounded(middle / unit))


def _reaching(score: int, spread: Spread) -> Fraction:
    return 1 - spread.between(0, score - 1)


def _goes_in_the_time(game: ChartGame) -> int:
    """What a timer is likely to allow in a period: rolls that are shared, or else turns for each side."""
    sides = 1 if isinstance(game.schedule, Rolls) else _SIDES
    return max(1, usual_rolls(game) // (game.schedule.periods * sides))


def _untimed(game: ChartGame) -> ChartGame:
    """With a count in place of any timer."""
    schedule = game.schedule
    if not schedule.period_minutes:
        return game
    goes = _goes_in_the_time(game)
    match schedule:
        case Rolls():
            return replace(game, schedule=replace(schedule, rolls_per_period=goes, period_minutes=None))
        case Turns() | Innings():
            return replace(game, schedule=replace(schedule, turns_per_side=goes, period_minutes=None))
        case Race():
            return game
        case _:
            assert_never(schedule)


def _winning_result(old: Game, new: Game, say: Voice) -> str:
    """The name of the one row that wins at once, if it is the same in both games."""
    if isinstance(old, ChartGame) and isinstance(new, ChartGame):
        names = {row.name for row in (*old.winning_rows, *new.winning_rows)}
        if len(names) == 1 and len(new.winning_rows) == 1 and new.winning_rows[0] in new.chart.rows:
            return row_name(new.winning_rows[0], new.chart, say)
    return ""


def _what_changed(old: Game, new: Game, context: Context) -> str:
    """One rule as it was and as it is, and what the figures suppose of any timer."""
    say = context.say
    found = changes(old, new, say.language)
    if (
        isinstance(old, ChartGame)
        and isinstance(new, ChartGame)
        and old.schedule.periods != new.schedule.periods
    ):
        # The list of who starts each period has to change with their number, which is no news.
        found = [change for change in found if change.key.kind != "start"]
    # Of several changes, the one to the length does most to a whole match.
    change, *others = sorted(found, key=lambda change: change.key.kind != "length")
    # A row's own rule does not say which chart it is on, as a shift does.
    moved = shifts(new, context) if change.key.kind == "row" else []
    sentences = [moved[0].opening_words(say) if moved else say("variation.rule", change=change)]
    # Totals that one row gains, another loses, which is the same change.
    if len(moved) > 2 or any(not moved or other.key.kind != "row" for other in others):
        sentences.append(say("variation.other_rules"))
    for game in (old, new):
        if isinstance(game, ChartGame) and game.schedule.period_minutes:
            allowance = Voice(game, say.language)(
                "variation.allowance",
                goes=_goes_in_the_time(game),
                is_shared=isinstance(game.schedule, Rolls),
            )
            sentences.append(say("variation.timer", is_old=game is old, allowance=allowance))
    return " ".join(sentences)
