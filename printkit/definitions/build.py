"""A merged table into rules."""

from pydantic import ValidationError

from printkit.definitions.coherence import coherence_faults
from printkit.definitions.faults import Fault, key_faults, schema_for
from printkit.definitions.patch import key_in
from printkit.definitions.schema import ChartGameKeys, FollowUpKeys, GameKeys, MatchKeys, PoolGameKeys
from printkit.definitions.source import TomlTable
from printkit.limits import WORD_LENGTH
from printkit.plaintext import tidy
from printkit.rules.chart import Chart, ChartRow, Effect
from printkit.rules.endless import race_can_end, tiebreak_can_end
from printkit.rules.game import (
    BlockRoll,
    ChartGame,
    Flavour,
    Game,
    Move,
    PoolGame,
    Series,
    Tally,
    Words,
)
from printkit.rules.schedule import FirstScore, Innings, Race, Rolls, Schedule, Turns


def build(table: TomlTable) -> Game | list[Fault]:
    faults = list(coherence_faults(table))
    try:
        keys = schema_for(table).model_validate(table)
    except ValidationError as error:
        return [*key_faults(table, error), *faults]
    if faults:
        return faults
    if isinstance(keys, PoolGameKeys):
        return _pool_game(keys)
    game = _chart_game(keys)
    if not tiebreak_can_end(game):
        what = "The tiebreak could never end: no roll can put one side ahead."
        remedy = 'Give the rows different points, or set tiebreak = "none".'
        return [Fault(("match", "tiebreak"), what, remedy, (("chart",), ("block",)))]
    if not race_can_end(game):
        what = f"The race could never end: no side can get {game.match.win_by} ahead."
        remedy = "Give the rows different points, or lower win_by."
        return [Fault(("match", "target"), what, remedy, (("match", "win_by"), ("chart",), ("block",)))]
    return game


def _name(key: str, given: str) -> str:
    words = tidy(key.replace("_", " ").replace("-", " "))[:WORD_LENGTH] or "?"
    return given or words[0].upper() + words[1:]


def _flavour(keys: GameKeys) -> Flavour:
    words = Words(**keys.words.model_dump(exclude_unset=True)) if keys.words else Words()
    tips, rulings = tuple(keys.tips), tuple(keys.rulings)
    pace = (keys.minutes or None, keys.seconds_per_roll)
    return Flavour(keys.title, keys.summary, words, tips, rulings, *pace, keys.team_players)


def _series(keys: GameKeys) -> Series | None:
    matches = keys.series and (keys.series.best_of or keys.series.team_size)
    return (
        Series(matches, is_dual=bool(keys.series.team_size))
        if keys.series and matches and matches > 1
        else None
    )


def _pool_game(keys: PoolGameKeys) -> PoolGame:
    moves = tuple(
        Move(key, _name(key, move.name), tuple(move.needs), move.pins) for key, move in keys.moves.items()
    )
    pool = keys.pool
    return PoolGame(
        _flavour(keys), pool.dice, pool.kick_out_on, pool.fatigue != "lower", moves, _series(keys)
    )


def _chart_game(keys: ChartGameKeys) -> ChartGame:
    return ChartGame(
        flavour=_flavour(keys),
        chart=_chart(keys, "", "", keys),
        schedule=_schedule(keys.match),
        block=BlockRoll(keys.block.dice, keys.block.on) if keys.block else None,
        tallies=tuple(
            Tally(key, _name(key, t.name), t.on, t.limit, t.players) for key, t in keys.tallies.items()
        ),
        series=_series(keys),
    )


def _chart(holder: ChartGameKeys | FollowUpKeys, id: str, name: str, game: ChartGameKeys) -> Chart:
    claimed = {total for row in holder.chart.values() for total in row.on}
    rest = tuple(total for total in holder.dice.totals if total not in claimed)
    rows = []
    for key, row in holder.chart.items():
        then = None
        if row.then and (follow_up := key_in(game.follow_ups, row.then)):
            then = _chart(
                game.follow_ups[follow_up], follow_up, _name(follow_up, game.follow_ups[follow_up].name), game
            )
        effect = Effect(
            row.points, row.opponent_points, row.again, row.wins, row.out and bool(game.match.outs)
        )
        if row.on or rest:
            rows.append((not row.on, ChartRow(key, _name(key, row.name), row.on or rest, effect, then)))
    # Lowest total first and "rest" last, however the rows were written or patched in.
    rows.sort(key=lambda pair: (pair[0], pair[1].on))
    return Chart(holder.dice, tuple(row for _, row in rows), name, id)


def _schedule(keys: MatchKeys) -> Schedule:
    """The coherence check has already made sure that just one length is given, with keys that suit it."""
    win_by_lead, tiebreak = keys.win_by_lead or None, keys.tiebreak or None
    if keys.target:
        return Race(
            target=keys.target,
            win_by=keys.win_by,
            rolls_per_turn=keys.rolls_per_turn,
            win_by_lead=win_by_lead,
        )
    periods: TomlTable = {
        "periods": keys.periods,
        "starts": tuple(keys.starts),
        "period_minutes": keys.period_minutes or None,
    }
    if keys.rolls_per_period:
        return Rolls(
            rolls_per_period=keys.rolls_per_period,
            win_by_lead=win_by_lead,
            tiebreak=FirstScore() if tiebreak else None,
            **periods,
        )
    if keys.outs:
        return Innings(
            turns_per_side=keys.turns_per_side, outs=keys.outs, extra_rolls=keys.extra_rolls, **periods
        )
    return Turns(
        turns_per_side=keys.turns_per_side,
        extra_rolls=keys.extra_rolls,
        win_by_lead=win_by_lead,
        tiebreak=tiebreak,
        **periods,
    )
