"""What a class can count in a game, and the words that a teacher may use for each."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import assert_never

from printkit.definitions.typed_claims import CLAIMS_IN_WORDS
from printkit.odds.result import MatchOdds, either
from printkit.odds.sides import SideOdds
from printkit.roster.names import folded
from printkit.rules.chart import Chart, ChartRow
from printkit.rules.claims import Rank
from printkit.rules.game import ChartGame, Game, PoolGame, PotGame, SideGame
from printkit.rules.in_play import claim_in_play, follow_ups_in_play
from printkit.wording.numbers import runs
from printkit.wording.rolls import claim_label
from printkit.wording.voice import Voice

WON_BY = "won by "  # and then a side's name: the id of a way to end

_OPENING_WORDS = ("by", "on", "in", "a", "an", "the")  # as in "by a pin"
_DRAW_WORDS = ("draw", "tie", "drawn", "tied")


@dataclass(frozen=True)
class Result:
    """Some rolls that do the same thing: a row of a chart, or a pool game's kick-out numbers."""

    id: str
    name: str
    on: tuple[int, ...]  # the values that it can hold, which another result may hold too
    chance: Fraction
    rolls: str  # which rolls they are: "3–5", "Any double"
    numbers: tuple[int, ...] = ()  # the values that can stand for it, since it has every roll of them
    other_words: tuple[str, ...] = ()  # that can stand for it too, such as "doubles"
    side: str = ""


@dataclass(frozen=True)
class WayToEnd:
    """One way in which a match can end."""

    id: str  # an Ending, or WON_BY and a side's name
    chance: Fraction
    words: tuple[str, ...]  # that stand for it. A message offers the first


def values_of(game: Game) -> tuple[int, ...]:
    """The numbers that a class can tally by. A contest has none."""
    return () if game.dice.read == "contest" else game.dice.values


def results_of(game: Game, say: Voice) -> list[Result]:
    """In the order of their values, or else in the chart's. Every roll is in one of them."""
    match game:
        case ChartGame() | SideGame() | PotGame():
            results = [_result_of_row(game.chart, row, say) for row in game.chart.rows]
            is_in_order_of_values = all(result.numbers for result in results)
        case PoolGame():
            rest = tuple(face for face in game.dice.values if face not in game.kick_out_on)
            parts = (("kick_out", "kick_out", game.kick_out_on), ("other", "no_kick_out", rest))
            results = [
                Result(key, say(f"class_results.{name}"), on, game.dice.chance(on), ", ".join(runs(on)), on)
                for key, name, on in parts
                if on
            ]
            is_in_order_of_values = True
        case _:
            assert_never(game)
    return sorted(results, key=lambda result: min(result.numbers)) if is_in_order_of_values else results


def _result_of_row(chart: Chart, row: ChartRow, say: Voice) -> Result:
    dice, claim, label = chart.dice, claim_in_play(chart, row), claim_label(say, chart, row)
    numbers: tuple[int, ...] = ()
    if dice.read != "contest" and row.ways == dice.ways_of(row.on):
        numbers = row.on or (claim.numbers if claim.rank is Rank.VALUES else ())
    words = [typed for typed, each in CLAIMS_IN_WORDS.items() if each == claim]
    if claim.rank is not Rank.VALUES or dice.read == "contest":
        words.append(label)
    elif not numbers:
        label = say("class_results.other_rolls", numbers=label)
    return Result(row.id, row.name, row.on, chart.chance(row), label, numbers, tuple(words), row.side)


def do_values_pick_results(results: Iterable[Result]) -> bool:
    """Whether a tally of values is a tally of results too. It is not where 3 and 3 differs from 2 and 4."""
    return all(result.numbers for result in results if result.chance)


def has_a_lane_for_each_value(game: Game, results: Iterable[Result]) -> bool:
    """As in a horse race, where a tally of results says no more than one of values."""
    return isinstance(game, SideGame) and all(len(result.on) <= 1 for result in results)


def results_as_counted(results: list[Result], names: Iterable[int | str], say: Voice) -> list[Result]:
    """A class may tally who scored, so the several rows of a side that it names become one result."""
    for name in names:
        meant = results_called(str(name), results, say)
        if len(meant) > 1 and all(folded(each.side) == folded(str(name)) for each in meant):
            side, on = meant[0].side, tuple(sorted({value for each in meant for value in each.on}))
            chance = sum((each.chance for each in meant), Fraction(0))
            joined = Result(side, side, on, chance, "; ".join(each.rolls for each in meant), side=side)
            results = [joined if each is meant[0] else each for each in results if each not in meant[1:]]
    return results


def neither_value_nor_result(game: Game, say: Voice) -> str:
    """To follow "is", in a message about something that cannot be counted."""
    return f"neither {say.reading().a} nor a result" if values_of(game) else "not a result"


def results_called(name: str, results: list[Result], say: Voice) -> list[Result]:
    """By id or name, or failing that by a plural, its values ("3-5"), both ("Escape (3-5)") or its side."""
    wanted = folded(name)
    return (
        [result for result in results if result.id == name]
        or [result for result in results if name.casefold() == result.name.casefold()]
        or [result for result in results if wanted and wanted in _spellings(result, say)]
        or [
            result
            for result in results
            if wanted and wanted in map(folded, (*result.other_words, result.side))
        ]
    )


def named_as_result(result_id: str) -> str:
    """For an id such as "2", which would otherwise be read as a total."""
    return f"result {result_id}"


def _spellings(result: Result, say: Voice) -> set[str]:
    names = [result.id, named_as_result(result.id), result.name, say.language.plural(result.name)]
    values = [" ".join(runs(result.numbers, between)) for between in ("-", " to ")]
    values.append(" ".join(map(str, result.numbers)))
    return set(map(folded, [*names, *values, *(f"{result.name} {each}" for each in (*values, result.rolls))]))


def ways_to_end(game: ChartGame, odds: MatchOdds, say: Voice) -> list[WayToEnd]:
    """All five, whether or not these rules allow them. The words include the keys of `odds --json`."""
    rows = [word for row in game.winning_rows for word in (say.named(row), row.id)]
    tiebreak = say.language.without_article(say.word("tiebreak"))
    points = say.language.noun(say.word("point")).s
    lead = filter(None, [game.flavour.words.lead])
    return [
        WayToEnd("instant", either(odds.instant), (*rows, "instant", "instant_first", "instant_second")),
        WayToEnd("lead", either(odds.lead), (*lead, "lead")),
        WayToEnd("points", either(odds.points), (points, "points", "race")),
        WayToEnd("tiebreak", either(odds.tiebreak), (tiebreak, "tiebreak")),
        WayToEnd("draw", odds.draw, _DRAW_WORDS),
    ]


def ways_to_win(game: SideGame, odds: SideOdds) -> list[WayToEnd]:
    """One for each side, whether or not it can win, and a draw if there can be one."""
    rows = [row for chart in (game.chart, *follow_ups_in_play(game.chart)) for row in chart.rows]
    nicknames = {
        # "Horse 7" is also "7".
        side: [
            *re.findall(r"\d+$", side),
            *(word for row in rows if row.side == side for word in (row.name, row.id)),
        ]
        for side in game.sides
    }
    ways = []
    for side, chance in odds.wins.items():
        taken = {_bare(word) for other in game.sides if other != side for word in (other, *nicknames[other])}
        own = (word for word in nicknames[side] if _bare(word) not in taken)
        ways.append(WayToEnd(WON_BY + side, chance, (side, WON_BY + side, *own)))
    return [*ways, WayToEnd("draw", odds.draw, _DRAW_WORDS)] if odds.draw else ways


def winner_of(way_id: str) -> str | None:
    """The side that a way to end is named after. A draw has none."""
    return way_id.removeprefix(WON_BY) if way_id.startswith(WON_BY) else None


def way_called(name: str, ways: Iterable[WayToEnd], say: Voice) -> WayToEnd | None:
    """A key beats a game's own word, and a way that can happen beats one that cannot."""
    wanted = _bare(name)

    def rank(way: WayToEnd) -> tuple[bool, ...]:
        # Sides such as "Red" and "Reds" are told apart by their exact names.
        return way.id != name, way.id.casefold() != (WON_BY + name).casefold(), not way.chance

    for way in sorted(ways, key=rank):
        spellings = [*way.words, *map(say.language.plural, way.words)]
        if name in way.words or (wanted and wanted in map(_bare, spellings)):
            return way
    return None


def _bare(name: str) -> str:
    """Without opening words or spaces, so that "in the tie-break" is "tiebreak"."""
    words = folded(name).split()
    while len(words) > 1 and words[0] in _OPENING_WORDS:
        del words[0]
    return "".join(words)
