"""Checked keys into rules. Every key of the schema is present here, with its meaning or its default."""

from typing import Any

from printkit.definitions.faults import NO_TIEBREAK, FaultyTableError, KeyFault
from printkit.definitions.tables import key_in
from printkit.definitions.values import Rest
from printkit.limits import WORD_LENGTH
from printkit.plaintext import tidy
from printkit.problems import TypedTerm, mention
from printkit.rules.chart import Chart, ChartRow, Effect
from printkit.rules.endless import race_can_end, tiebreak_can_end
from printkit.rules.game import BlockRoll, ChartGame, Flavour, Move, PoolGame, Series, Tally, Words
from printkit.rules.schedule import Innings, Race, Rolls, Schedule, Turns

CheckedKeys = dict[str, Any]


def chart_game(keys: CheckedKeys) -> ChartGame:
    """The rules of a chart game, unless play under them could never end."""
    block = keys["block"]
    game = ChartGame(
        flavour=_flavour(keys),
        chart=Chart(keys["dice"], _rows(keys, keys), name="", id=""),
        schedule=_schedule(keys["match"]),
        block=BlockRoll(block["dice"], block["on"]) if block else None,
        tallies=tuple(
            Tally(key, _name(key, tally), tally["on"], tally["limit"], tally["players"])
            for key, tally in keys["tallies"].items()
        ),
        series=_series(keys["series"]),
    )
    _refuse_endless_play(game, win_by=keys["match"]["win_by"])
    return game


def pool_game(keys: CheckedKeys) -> PoolGame:
    """The rules of a pool game."""
    pool = keys["pool"]
    return PoolGame(
        flavour=_flavour(keys),
        pool=pool["dice"],
        kick_out_on=pool["kick_out_on"],
        fatigue_on_equal=pool["fatigue"] == "lower or equal",
        moves=tuple(
            Move(key, _name(key, move), tuple(move["needs"]), move["pins"])
            for key, move in keys["moves"].items()
        ),
        series=_series(keys["series"]),
    )


def _name(key: str, table: CheckedKeys) -> str:
    """What is printed for a row, tally or move: its `name`, or else its key as words."""
    return table["name"] or key_as_words(key)


def key_as_words(key: str) -> str:
    """Such as "Near fall", for near-fall."""
    words = tidy(key.replace("_", " ").replace("-", " "))[:WORD_LENGTH] or "?"
    return words[0].upper() + words[1:]


def _flavour(keys: CheckedKeys) -> Flavour:
    return Flavour(
        title=keys["title"],
        summary=keys["summary"],
        words=_words(keys["words"] or {}),
        tips=tuple(keys["tips"]),
        rulings=tuple(keys["rulings"]),
        minutes=keys["minutes"],
        seconds_per_roll=keys["seconds_per_roll"],
        team_players=keys["team_players"],
        emblem=keys["emblem"],
        colour=keys["colour"],
    )


def _words(words: CheckedKeys) -> Words:
    stated = {name: word for name, word in words.items() if word}
    return Words(**stated, stated=tuple(stated))


def _series(series: CheckedKeys | None) -> Series | None:
    if series is None:
        return None
    is_dual = series["team_size"] is not None
    matches = series["team_size"] if is_dual else series["best_of"]
    return Series(matches, is_dual) if matches > 1 else None


def _rows(holder: CheckedKeys, game: CheckedKeys) -> tuple[ChartRow, ...]:
    """A chart's rows, lowest total first and "rest" last, however they were written or patched in."""
    chart = holder["chart"]
    numbered = {key: row for key, row in chart.items() if row["on"] is not Rest.TOTALS}
    rows = [_row(key, row, row["on"], game) for key, row in numbered.items()]
    rows.sort(key=lambda row: row.on)
    claimed = {total for row in rows for total in row.on}
    # A "rest" row with no totals left to it is dropped.
    if rest := tuple(total for total in holder["dice"].totals if total not in claimed):
        rows += [_row(key, row, rest, game) for key, row in chart.items() if key not in numbered]
    return tuple(rows)


def _row(key: str, row: CheckedKeys, totals: tuple[int, ...], game: CheckedKeys) -> ChartRow:
    effect = Effect(
        points=row["points"],
        opponent_points=row["opponent_points"],
        again=row["again"],
        wins=row["wins"],
        out=row["out"] and game["match"]["outs"] is not None,
    )
    follow_up = _follow_up(row["then"], game) if row["then"] else None
    return ChartRow(key, _name(key, row), totals, effect, follow_up, row["icon"])


def _follow_up(typed: str, game: CheckedKeys) -> Chart | None:
    key = key_in(game["follow_ups"], typed)
    if not key:
        return None
    holder = game["follow_ups"][key]
    return Chart(holder["dice"], _rows(holder, game), name=_name(key, holder), id=key)


def _schedule(match: CheckedKeys) -> Schedule:
    """The coherence check has already made sure that just one length is given, with keys that suit it."""
    if match["target"]:
        return Race(
            target=match["target"],
            win_by=match["win_by"],
            rolls_per_turn=match["rolls_per_turn"],
            win_by_lead=match["win_by_lead"],
        )
    periods = {
        "periods": match["periods"],
        "starts": tuple(match["starts"]),
        "period_minutes": match["period_minutes"],
    }
    if match["rolls_per_period"]:
        return Rolls(
            rolls_per_period=match["rolls_per_period"],
            win_by_lead=match["win_by_lead"],
            tiebreak=match["tiebreak"],
            **periods,
        )
    if match["outs"]:
        return Innings(
            turns_per_side=match["turns_per_side"],
            outs=match["outs"],
            extra_rolls=match["extra_rolls"],
            **periods,
        )
    return Turns(
        turns_per_side=match["turns_per_side"],
        extra_rolls=match["extra_rolls"],
        win_by_lead=match["win_by_lead"],
        tiebreak=match["tiebreak"],
        **periods,
    )


def _refuse_endless_play(game: ChartGame, win_by: int) -> None:
    scoring = (("chart",), ("block",))
    if not tiebreak_can_end(game):
        what = "The tiebreak could never end: no roll can put one side ahead."
        remedy = mention("Give the rows different points, or set {}.", NO_TIEBREAK)
        raise FaultyTableError(KeyFault(("match", "tiebreak"), what, remedy, related=scoring))
    if not race_can_end(game):
        what = f"The race could never end: no side can get {win_by} ahead."
        remedy = mention(
            "Give the rows different points, or lower {}.", TypedTerm("win_by", ("match", "win_by"))
        )
        related = (("match", "win_by"), *scoring)
        raise FaultyTableError(KeyFault(("match", "target"), what, remedy, related))
