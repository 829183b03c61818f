"""Checked keys into rules. Every key of the schema is present here, with its meaning or its default."""

from dataclasses import replace
from typing import Any

from printkit.definitions.faults import FaultyTableError, KeyFault, named
from printkit.definitions.mechanic_faults import sides_named
from printkit.definitions.play_faults import play_faults
from printkit.definitions.schema import POINTS_ROLLED
from printkit.definitions.tables import key_in
from printkit.definitions.typed_dice import named_dice, resolved
from printkit.definitions.values import fixed_word
from printkit.limits import WORD_LENGTH
from printkit.plaintext import tidy
from printkit.problems import TypedTerm, mention
from printkit.rules.chart import Chart, ChartRow, Effect
from printkit.rules.claims import share_rolls
from printkit.rules.dice import Dice
from printkit.rules.game import (
    BlockRoll,
    ChartedGame,
    ChartGame,
    Flavour,
    Move,
    PoolGame,
    PotGame,
    Series,
    SideGame,
    Tally,
    Words,
)
from printkit.rules.schedule import Innings, Race, Rolls, Schedule, Turns

CheckedKeys = dict[str, Any]


def chart_game(keys: CheckedKeys) -> ChartedGame:
    """The rules of a game with a chart, if they can be played. Its rows and its match say which sort."""
    charts = _Charts(keys)
    flavour, chart, schedule = _flavour(keys), charts.main(), _schedule(keys["match"])
    dice_set = tuple(named_dice(keys["dice_set"]).values()) if chart.dice.read == "contest" else ()
    game: ChartedGame
    if sides := charts.sides(chart):
        assert isinstance(schedule, Race | Rolls), "The coherence check allows sides no turns."
        # It makes no difference who rolls.
        without_turns = replace(schedule, rolls_per_turn=1) if isinstance(schedule, Race) else schedule
        game = SideGame(flavour, chart, sides, without_turns, dice_set)
    elif keys["match"]["pot"]:
        assert isinstance(schedule, Race | Turns), "The coherence check allows a pot only these lengths."
        game = PotGame(flavour, chart, schedule, keys["match"]["hold_at"], _series(keys["series"]), dice_set)
    else:
        tallies = tuple(
            Tally(
                key, _name(key, tally), _possible(tally["on"], chart.dice), tally["limit"], tally["players"]
            )
            for key, tally in keys["tallies"].items()
        )
        game = ChartGame(flavour, chart, schedule, _block(keys), tallies, _series(keys["series"]), dice_set)
    if faults := list(play_faults(game)):
        raise FaultyTableError(*faults)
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


def _block(keys: CheckedKeys) -> BlockRoll | None:
    if keys["block"] is None:
        return None
    dice = _dice(keys["block"], keys)
    return BlockRoll(dice, _possible(keys["block"]["on"], dice))


def _dice(holder: CheckedKeys, game: CheckedKeys) -> Dice:
    dice = resolved(holder["dice"], game["dice_set"], holder.get("read", "total"))
    assert dice, "The coherence check has found every named die."
    return dice


def _possible(values: tuple[int, ...], dice: Dice) -> tuple[int, ...]:
    """A range may span values that cannot come up."""
    return tuple(value for value in values if value in dice.ways)


class _Charts:
    """Builds a game's charts, each just once however many rows lead to it."""

    def __init__(self, game: CheckedKeys) -> None:
        self._game = game
        self._sides = sides_named(game)
        self._follow_ups: dict[str, Chart] = {}

    def main(self) -> Chart:
        return self._chart(self._game, name="", id="")

    def sides(self, main: Chart) -> tuple[str, ...]:
        """In order of first mention. One that is named only in a follow-up that is never rolled is none."""
        in_play = {row.side for chart in (main, *main.follow_ups) for row in chart.rows}
        return tuple(side for side in self._sides.values() if side in in_play)

    def _chart(self, holder: CheckedKeys, name: str, id: str) -> Chart:
        """Its rows are in order of precedence and then of value, however they were written or patched in."""
        dice, typed = _dice(holder, self._game), holder["chart"]
        shares = share_rolls(dice, [row["on"] for row in typed.values()]).by_claim
        # A row with no rolls left to it is dropped, unless pupils are to find out that its side has none.
        rows = [
            self._row(key, row, ways)
            for (key, row), ways in zip(typed.items(), shares, strict=True)
            if ways or row["for"]
        ]
        chart = Chart(dice, tuple(sorted(rows, key=lambda row: row.claim)), name, id)
        if not any(row.ways and not row.reroll for row in rows):
            what = mention(
                "Every row of {} is rolled again, so it could never end.", named(("follow_ups",), id)
            )
            remedy = mention(
                "Remove {} from one that can come up.", TypedTerm("reroll", ("chart", "", "reroll"))
            )
            raise FaultyTableError(KeyFault(("follow_ups", id, "chart"), what, remedy))
        return chart

    def _row(self, key: str, row: CheckedKeys, ways: dict[int, int]) -> ChartRow:
        scores_roll = row["points"] == POINTS_ROLLED
        effect = Effect(
            points=0 if scores_roll else row["points"],
            opponent_points=row["opponent_points"],
            again=row["again"],
            wins=row["wins"],
            out=row["out"] and self._game["match"]["outs"] is not None,
            loses=row["loses"],
        )
        return ChartRow(
            id=key,
            name=_name(key, row),
            claim=row["on"],
            on=tuple(ways),
            ways_by_value=tuple(ways.values()),
            effect=effect,
            then=self._follow_up(row["then"]) if row["then"] and ways else None,
            scores_roll=scores_roll,
            reroll=row["reroll"],
            side=self._sides[str(fixed_word(row["for"]))] if row["for"] else "",
            icon=row["icon"],
        )

    def _follow_up(self, typed: str) -> Chart | None:
        key = key_in(self._game["follow_ups"], typed)
        if key and key not in self._follow_ups:
            holder = self._game["follow_ups"][key]
            self._follow_ups[key] = self._chart(holder, _name(key, holder), key)
        return self._follow_ups[key] if key else None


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
